// Course: CSCI 1300
// Author: Odette Kaminski
// Recitation: 203
// Problem: Dice sum

import { rollDie } from './course.js'

function main() {
    diceSum(7)
    diceSum(2)
    diceSum(12)
    diceSum(13)
}

// Rolls until my number comes up and says how long that took
function diceSum(my_number: number) {
    let times_rolled = 0
    let status = 'waiting'
    let too_small = my_number < 2
    let too_big = my_number > 12

    if (too_big || too_small) {
        console.log('The desired sum should be between 2 and 12')
        return
    }

    while (true) {
        let white_die = rollDie()
        let black_die = rollDie()
        times_rolled = times_rolled + 1
        status = 'rolling'

        console.log(`You rolled a ${white_die} and a ${black_die}`)

        if (my_number == black_die + white_die) break
    }

    console.log(`Got a ${my_number} in ${times_rolled} rolls!`)
}

main()
