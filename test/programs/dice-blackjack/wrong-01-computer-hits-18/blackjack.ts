// cs0004 project 2 (dice blackjack) - Min-jun Seo - recitation 3
import { rollDie } from './course.js'

const app = document.getElementById('app')!
let state = { you: [] as number[], cpu: [] as number[], youTotal: 0, cpuTotal: 0, last: 0, msg: '' }

// rebuilds the die's cells. in: face n. shows: n dots. returns: nothing
function paintDie(n: number): void {
  let html = ''
  // always 6 cells, only n of them lit
  for (let i = 1; i <= 6; i++) html += `<i class="pip${i <= n ? ' on' : ''}"></i>`
  document.getElementById('die')!.innerHTML = html
}

// rebuilds everything from state. in: nothing. shows: the whole page. returns: nothing
function render(): void {
  const off = state.msg ? 'disabled' : '' // a message means the round is over
  app.innerHTML = `
    <p>you <b id="player-total"> ${state.youTotal} </b></p>
    <ol id="player-rolls">${state.you.map(r => `<li>${r}</li>`).join('\n')}</ol>
    <p>cpu <b id="computer-total"> ${state.cpuTotal} </b></p>
    <ol id="computer-rolls">${state.cpu.map(r => `<li>${r}</li>`).join('\n')}</ol>
    <div id="die"></div>
    <button id="roll" ${off}>roll</button>
    <button id="stay" ${off}>stay</button>
    <button id="reset" ${off ? '' : 'disabled'}>reset</button>
    <div id="winner">
      ${state.msg}
    </div>`
  paintDie(state.last)
}

// one listener on the parent since the buttons keep getting replaced
app.addEventListener('click', e => {
  switch ((e.target as HTMLElement).closest('button')?.id) {
    case 'roll':
      state.you.push(state.last = rollDie())
      state.youTotal += state.last
      if (state.youTotal > 21) state.msg = 'Computer wins!'
      break
    case 'stay': {
      while (state.cpuTotal <= 18) {
        state.cpu.push(state.last = rollDie())
        state.cpuTotal += state.last
      }
      // a bust counts as a lead for the player
      const lead = state.cpuTotal > 21 ? 1 : state.youTotal - state.cpuTotal
      state.msg = ['Computer wins!', 'It&#39;s a tie!', 'You win!'][Math.sign(lead) + 1]
      break
    }
    case 'reset':
      state = { you: [], cpu: [], youTotal: 0, cpuTotal: 0, last: 0, msg: '' }
      break
    default:
      return
  }
  render()
})

render()
