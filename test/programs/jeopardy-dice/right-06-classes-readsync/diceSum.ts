/* Wei-Lin Chao
   CS1300 Fall, Recitation 210 (TA: Morgan)
   Project 1 part 2 - diceSum */
import { rollDie } from "./course";

enum Limit { Low = 2, High = 12 }

/* Purpose: rolls two dice until they total desiredSum, displaying each pair and the final count.
   Pre: desiredSum is an integer. Post: nothing is returned. */
export function diceSum(desiredSum: number): void {
    try {
        if (desiredSum < Limit.Low || desiredSum > Limit.High) {
            throw new RangeError(`The desired sum should be between ${Limit.Low} and ${Limit.High}`);
        }
        let n = 0;
        // keep going until the pair matches
        for (let hit = false; !hit; n++) {
            const [a, b] = [rollDie(), rollDie()];
            console.log(`You rolled a ${a} and a ${b}`);
            hit = a + b === desiredSum;
        }
        console.log(`Got a ${desiredSum} in ${n} rolls!`);
    } catch (e) {
        // the range message ends up here
        console.log((e as Error).message);
    }
}

function main(): void {
    diceSum(Limit.Low);
    diceSum(Limit.High + 1);
}

void main();
