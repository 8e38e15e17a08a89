// Hi! I'm Maddie Kowalski, I'm in CSCI 1300 (recitation 301, the 8am one, ugh)
// and this is my answer to problem 1, printing odd numbers :)

// Okay so you hand this one a number called max, and it starts at 1 and keeps hopping
// up by two, printing wherever it lands, until it goes past max. You don't get anything back.
function printOddNums(max: number): void {
    let hop = 1;
    while (hop <= max) { // I had < here at first and kept losing the last one!!
        console.log(`${hop}`);
        hop = hop + 2;
    }
}

async function main() {
    console.log("--- trying 9 ---");
    printOddNums(9);
    console.log("--- trying 2 ---");
    printOddNums(2);
}

await main();
console.log("yay done");
export {};
