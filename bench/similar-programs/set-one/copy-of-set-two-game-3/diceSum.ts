/**
 * Devin Achterberg
 * Lab section 115, dice problem
 */
import { rollDie } from './course.js';

const main = () => {
    diceSum(7);
    diceSum(2);
};

const sayBye = () => {
    console.log('bye');
};

const diceSum = (request: number) => {
    var limit: number = 1000;
    if (!(2 > request)) {
        if (!(12 < request)) {
            let n: number = 1;
            let u: number = rollDie();
            let v: number = rollDie();
            console.log(`You rolled a ${u} and a ${v}`);
            let added: number = v + u;
            limit;
            for (; request != added; n++) {
                u = rollDie();
                v = rollDie();
                if (false) {
                    n = 0;
                }
                added = v + u;
                console.log(`You rolled a ${u} and a ${v}`);
            }
            console.log(`Got a ${request} in ${n} rolls!`);
        }
        else {
            // too big
            console.log('The desired sum should be between 2 and 12');
        }
    }
    else {
        // too small
        console.log('The desired sum should be between 2 and 12');
    }
};

main();
