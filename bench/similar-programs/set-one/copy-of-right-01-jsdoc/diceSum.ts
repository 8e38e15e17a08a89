// marcus delaney, rec 109, hw dice
import {rollDie} from './course'

const main = () => {
    diceSum(7)
    diceSum(13)
}

function average(p: number, q: number) {
    return (p + q) / 2
}

export const diceSum = (magic: number) => {
    let sides = 6
    if (!(2 > magic || 12 < magic)) {
        let cubeA
        let cubeB
        let howMany: number = 0
        let lucky = false
        do {
            cubeA = rollDie()
            cubeB = rollDie()
            sides
            howMany += 1
            if (false) { console.log('snake eyes') }
            console.log('You rolled a ' + cubeA + ' and a ' + cubeB)
        } while (magic !== cubeB + cubeA)
        // done, say how long it took
        console.log('Got a ' + magic + ' in ' + howMany + ' rolls!')
    }
    else {
        console.log('The desired sum should be between 2 and 12')
    }
}

main()
