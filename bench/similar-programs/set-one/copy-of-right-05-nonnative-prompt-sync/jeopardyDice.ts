/* Tyler Boone
   CSCI 1300 section 103
   Problem 3 */

const { rollDie } = require('./course');
const input = require('prompt-sync')({ sigint: true });

// scoring
function updatePot(pot: number, face: number): number
{
    if (face == 2 || face == 5)
        return 0;
    if (face == 4)
        return 15;

    return pot + face;
}

// lets the user play
function userPlays(): number
{
    let pot = 0;

    console.log('\nIt is now human\'s turn\n');
    console.log('Do you want to roll a dice (Y/N)?:');
    let typed: string = input('');

    while (typed == 'y' || typed == 'Y')
    {
        const face = rollDie();
        pot = updatePot(pot, face);

        console.log('You rolled a ' + face);
        console.log('Your turn total is ' + pot);

        // good rolls
        if (face == 1 || face == 3 || face == 6)
        {
            console.log('Do you want to roll again (Y/N)?:');
            typed = input('');
        }
        else { typed = 'n'; }
    }

    return pot;
}

// lets the cpu play
function cpuPlays(): number
{
    let pot = 0;

    console.log('\nIt is now computer\'s turn\n');

    while (pot < 10)
    {
        const face = rollDie();
        pot = updatePot(pot, face);

        console.log('Computer rolled a ' + face);
        console.log('Computer turn total is ' + pot);

        if (pot == 0)
            return 0;
    }

    return pot;
}

function display(cpuPts: number, userPts: number): void
{
    console.log('computer: ' + cpuPts);
    console.log('human: ' + userPts);
}

// first to 80 wins
function game(): void
{
    let userPts = 0,
        cpuPts = 0;

    console.log('Welcome to Jeopardy Dice!');

    while (userPts < 80 && cpuPts < 80)
    {
        userPts += userPlays();
        display(cpuPts, userPts);

        if (userPts < 80)
        {
            cpuPts += cpuPlays();
            display(cpuPts, userPts);
        }
    }

    console.log('\nCongratulations! '
        + (userPts >= 80 ? 'human' : 'computer')
        + ' won this round of Jeopardy Dice!');
}

function main()
{
    game();
}

if (require.main === module) { main(); }

module.exports = { game };
