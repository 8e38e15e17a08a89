// Hi again, Maddie Kowalski here, CSCI 1300, recitation 301.
// This one is problem 2, the dice sum one.
import { rollDie } from "./course.js";

// You tell it the sum you want and it just keeps throwing two dice until it gets it.
// It shows you every throw and then how many it took (or complains if you asked for
// something silly like 50). Nothing gets returned.
function diceSum(desiredSum: number): void {
    if (desiredSum >= 2 && desiredSum <= 12) {
        const throws: number[][] = [];
        // first I do all the throwing and remember it...
        while (true) {
            const pair = [rollDie(), rollDie()];
            throws.push(pair);
            if (pair[0] + pair[1] === desiredSum) break;
        }
        // ...and then I tell you about it
        throws.forEach(p => console.log("You rolled a " + p.join(" and a ")));
        console.log(`Got a ${desiredSum} in ${throws.length} rolls!`);
    } else {
        console.log("The desired sum should be between 2 and 12");
    }
}

async function main() {
    diceSum(8);
    diceSum(50);
}

await main();
