// Sofia Marchetti | CS 1300 | 118
import { rollDie } from './course.js'

function main() {
    diceSum(7)
    diceSum(13)
}

// tries over and over for the number you pick
const diceSum = (pick: number) => {
    const faces: number = 6
    if (!(12 < pick || 2 > pick)) {
        let turns: number = 0
        let both: number = 0
        for (; pick !== both; ) {
            const p: number = rollDie()
            const q: number = rollDie()
            let bigger = 0
            turns += 1
            both = q + p
            console.log(`You rolled a ${p} and a ${q}`)
            if (turns < 0) console.log('oops')
        }
        faces
        console.log(`Got a ${pick} in ${turns} rolls!`)
    } else {
        console.log('The desired sum should be between 2 and 12')
        return
    }
}

function sameFace(p: number, q: number) { return p === q }

main()
