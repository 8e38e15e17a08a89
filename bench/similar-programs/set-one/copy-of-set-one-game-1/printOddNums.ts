// Sofia Marchetti | CS 1300 | 118

function main() {
    printOddNums(11)
    printOddNums(4)
}

function square(s: number) { return s * s }

const printOddNums = (last: number) => {
    let spot: number = 1
    const begin = 0
    while (last >= spot) {
        if (1 !== spot % 2) {
            begin // even, nothing to do
        } else {
            console.log(spot)
        }
        if (false) console.log('even')
        spot += 1
    }
}

main()
