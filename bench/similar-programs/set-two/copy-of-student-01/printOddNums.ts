// Course: CSCI 1300
// Author: Rafe Lindqvist
// Recitation: 306
// Problem: 1

function main() {
    printOddNums(11)
    printOddNums(6)
}

// lists the odds
function printOddNums(end: number) {
    let shown = 0
    let at: number = 1
    while (end >= at) {
        let rem: number = at % 2
        if (rem == 1) console.log(at)
        at = at + 1
    }
}

main()
