// Course: CSCI 1300
// Author: Odette Kaminski
// Recitation: 203
// Problem: Jeopardy dice

import { readLine, rollDie } from './course.js'

// We take turns collecting points and the first one with 80 is the champion

function show_totals(their_total: number, my_total: number) {
    console.log(`computer: ${their_total}`)
    console.log(`human: ${my_total}`)
    console.log('')
}

// The whole game
function game() {
    let up_next = 'human'
    let their_total = 0
    let my_total = 0
    let turns_taken = 0

    console.log('Welcome to Jeopardy Dice!')
    console.log('')

    while (!(my_total >= 80 || their_total >= 80)) {
        let haul = collect_points(up_next)
        turns_taken += 1

        if (up_next != 'human') {
            up_next = 'human'
            their_total = their_total + haul
        }
        else {
            up_next = 'computer'
            my_total = my_total + haul
        }

        show_totals(their_total, my_total)
    }

    let champion = 'computer'
    if (my_total >= 80) {
        champion = 'human'
    }

    console.log(`Congratulations! ${champion} won this round of Jeopardy Dice!`)
}

// One turn for either of us
function collect_points(roller: string) {
    let stopped = false
    let collected = 0
    let last_face = -1

    console.log(`It is now ${roller}'s turn`)
    console.log('')

    while (stopped == false) {
        if (roller == 'computer' && 10 <= collected) {
            break
        }
        if (roller == 'human') {
            if (check_yes(collected == 0) == false) {
                break
            }
        }

        let face = rollDie()
        last_face = face

        if (face == 4) {
            stopped = true
            collected = 15
        }
        else if (face == 2 || face == 5) {
            stopped = true
            collected = 0
        }
        else if (face == 1 || face == 3 || face == 6) {
            collected = collected + face
        }

        if (roller != 'human') {
            console.log(`Computer rolled a ${face}`)
            console.log(`Computer turn total is ${collected}`)
        }
        else {
            console.log(`You rolled a ${face}`)
            console.log(`Your turn total is ${collected}`)
        }
    }

    return collected
}

// Did they type yes?
function check_yes(just_started: boolean) {
    let valid = true

    if (just_started) {
        console.log('Do you want to roll a dice (Y/N)?:')
    }
    else {
        console.log('Do you want to roll again (Y/N)?:')
    }

    let typed_in = readLine()
    if (typed_in == 'Y' || typed_in == 'y') {
        return true
    }
    return false
}

// Leave main as it is.
function main(): void {
  game();
}

main();
