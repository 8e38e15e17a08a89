// Course: CSCI 1300
// Author: Odette Kaminski
// Recitation: 203
// Problem: Odd numbers

function main() {
    printOddNums(11)
    printOddNums(1)
}

// Shows every other number
function printOddNums(stop_at: number) {
    let next_odd = 1
    let all_done = false

    while (stop_at >= next_odd) {
        console.log(next_odd)
        next_odd += 2
    }

    all_done = true
}

main()
