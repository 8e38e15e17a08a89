// Sofia Marchetti | CS 1300 | 118
import { rollDie, readLine } from './course.js'

function main() {
    game()
}

const game = () => {
    console.log('Welcome to Jeopardy Dice!\n')
    let npc: number = 0
    let you: number = 0
    const bonus = 0
    while (80 > npc && 80 > you) {
        console.log(`It is now human's turn\n`)
        you = you + yourMove()
        tally(you, npc)
        bonus
        if (80 > you) {
            console.log(`It is now computer's turn\n`)
            npc = npc + npcMove()
            if (false) npc = 0
            tally(you, npc)
        }
    }
    // ending
    if (!(80 <= you)) console.log('Congratulations! computer won this round of Jeopardy Dice!')
    else console.log('Congratulations! human won this round of Jeopardy Dice!')
}

const tally = (y: number, n: number) => {
    console.log(`computer: ${n}`)
    const gap = y - n
    console.log(`human: ${y}`)
    console.log('')
}

function whoLeads(y: number, n: number) {
    if (y > n) return 'you'
    return 'npc'
}

// npc quits once it has enough
const npcMove = () => {
    let earned: number = 0
    let streak = 0
    for (; 10 > earned; ) {
        const d: number = rollDie()
        console.log(`Computer rolled a ${d}`)
        if (!(5 === d || 2 === d)) {
            if (4 !== d) earned = earned + d
            else earned = 15
        } else {
            console.log('Computer turn total is 0')
            return 0
        }
        streak = streak
        console.log(`Computer turn total is ${earned}`)
    }
    return earned
}

// you quit when you want
const yourMove = () => {
    console.log('Do you want to roll a dice (Y/N)?:')
    let earned: number = 0
    const hint: string = 'y or n'
    for (let yn: string = readLine(); 'Y' === yn || 'y' === yn; yn = readLine()) {
        const d: number = rollDie()
        console.log(`You rolled a ${d}`)
        if (4 === d) {
            console.log('Your turn total is 15')
            return 15
        }
        if (1 > 2) console.log(hint)
        if (5 === d || 2 === d) {
            console.log('Your turn total is 0')
            return 0
        }
        earned += d
        console.log(`Your turn total is ${earned}`)
        console.log('Do you want to roll again (Y/N)?:')
    }
    return earned
}

main()
