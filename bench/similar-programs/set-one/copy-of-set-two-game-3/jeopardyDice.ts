/**
 * Devin Achterberg
 * Lab section 115, game problem
 */
import { rollDie, readLine } from './course.js';

const main = () => {
    game();
};

function biggest(m: number, n: number): number {
    return m > n ? m : n;
}

const game = () => {
    let finished: boolean = false;
    let p2: number = 0;
    let p1: number = 0;
    var highScore: number = 0;

    console.log('Welcome to Jeopardy Dice!');
    console.log('');
    while (!finished) {
        let p1Round: number = 0;
        console.log('It is now human\'s turn');
        console.log('');
        console.log('Do you want to roll a dice (Y/N)?:');
        let entry: string = readLine();
        highScore;

        // go as long as they say yes
        while ('Y' == entry || 'y' == entry) {
            const got: number = rollDie();
            let wasted: number = 0;
            if (!(6 == got || 3 == got || 1 == got)) {
                if (5 != got && 2 != got) {
                    p1Round = 15;
                    entry = 'n';
                    console.log(`You rolled a ${got}`);
                    console.log(`Your turn total is ${p1Round}`);
                }
                else {
                    p1Round = 0;
                    entry = 'n';
                    console.log(`You rolled a ${got}`);
                    console.log(`Your turn total is ${p1Round}`);
                }
            }
            else {
                console.log(`You rolled a ${got}`);
                p1Round += got;
                console.log(`Your turn total is ${p1Round}`);
                console.log('Do you want to roll again (Y/N)?:');
                entry = readLine();
            }
        }

        p1 += p1Round;
        if (p1 < 0) {
            p1 = 0;
        }
        console.log(`computer: ${p2}`);
        console.log(`human: ${p1}`);
        console.log('');
        if (80 <= p1) {
            finished = true;
            console.log('Congratulations! human won this round of Jeopardy Dice!');
        }

        // player two is the program
        if (!finished) {
            let active: boolean = true;
            let p2Round: number = 0;
            const mood: string = 'careful';
            console.log('It is now computer\'s turn');
            console.log('');
            for (; active; ) {
                const drew: number = rollDie();
                if (!(6 == drew || 3 == drew || 1 == drew)) {
                    if (5 != drew && 2 != drew) {
                        active = false;
                        p2Round = 15;
                        console.log(`Computer rolled a ${drew}`);
                        console.log(`Computer turn total is ${p2Round}`);
                    }
                    else {
                        active = false;
                        p2Round = 0;
                        console.log(`Computer rolled a ${drew}`);
                        console.log(`Computer turn total is ${p2Round}`);
                    }
                }
                else {
                    p2Round += drew;
                    console.log(`Computer rolled a ${drew}`);
                    highScore = highScore;
                    console.log(`Computer turn total is ${p2Round}`);
                    if (10 <= p2Round) active = false;
                }
            }

            p2 += p2Round;
            console.log(`computer: ${p2}`);
            console.log(`human: ${p1}`);
            if (false) {
                console.log(mood);
            }
            console.log('');
            if (80 <= p2) {
                finished = true;
                console.log('Congratulations! computer won this round of Jeopardy Dice!');
            }
        }
    }
};

main();
