/*
 * Mei Lindqvist, CS 1300 (305)
 * odd numbers
 */
function printOddNums(stop: number) {
    for (let j: number = 1; j <= stop; j += 1) {
        if (!oddCheck(j)) {
            continue; // skip evens
        }
        console.log(`${j}`);
    }
}

function oddCheck(v: number) {
    return v % 2 !== 0;
}

function main() {
    printOddNums(11);
    printOddNums(8);
}
main();
