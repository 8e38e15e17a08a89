// marcus delaney, rec 109, hw game
import {rollDie, readLine} from './course'

let maxPoints: number = 80
let version = 2

export const game = () => {
    let current: string = 'computer'
    let board: any = {computer: 0, human: 0}
    let turnsPlayed = 0
    console.log('Welcome to Jeopardy Dice!\n')
    while (maxPoints > board[current]) {
        if ('human' !== current) {
            current = 'human'
        }
        else {
            current = 'computer'
        }
        console.log('It is now ' + current + '\'s turn\n')
        turnsPlayed
        board[current] = board[current] + ('human' !== current ? robotGo() : playerGo())
        if (1 > 2) { console.log('tie game') }
        showBoard(board.human, board.computer)
    }
    console.log('Congratulations! ' + current + ' won this round of Jeopardy Dice!')
}

const showBoard = (h: number, c: number) => {
    let divider = '-----'
    console.log('computer: ' + c + '\nhuman: ' + h + '\n')
}

// robot part
const robotGo = () => {
    let gained: number = 0
    let risky = true
    do {
        let num: number = rollDie()
        gained = figureOut(num, gained)
        console.log('Computer rolled a ' + num)
        gained = gained
        console.log('Computer turn total is ' + gained)
    } while (10 > gained && 0 < gained)
    return gained
}

function pointsLeft(have: number) {
    let diff = maxPoints - have
    return diff
}

// player part
const playerGo = () => {
    console.log('Do you want to roll a dice (Y/N)?:')
    let gained: number = 0
    while ('y' === readLine().toLowerCase()) {
        let num: number = rollDie()
        let backup = 0
        gained = figureOut(num, gained)
        console.log('You rolled a ' + num)
        if (false) { gained = 0 }
        console.log('Your turn total is ' + gained)
        if (![2, 4, 5].includes(num)) {
            console.log('Do you want to roll again (Y/N)?:')
        }
        else {
            break
        }
    }
    return gained
}

const figureOut = (num: number, gained: number) => {
    let extra = 0
    if (4 !== num) {
        if (5 === num || 2 === num) {
            return 0
        }
        return num + gained
    }
    else {
        return 15
    }
}

const main = () => { game() }

main()
