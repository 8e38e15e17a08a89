/* Tyler Boone
   CSCI 1300 section 103
   Problem 2 */

const { rollDie } = require('./course');

// rolls until the target comes up
function diceSum(target: number): void
{
    if (target < 2 || target > 12)
    {
        console.log('The desired sum should be between 2 and 12');
    }
    else
    {
        let left = 0,
            right = 0,
            tries = 0;

        while (left + right != target)
        {
            left = rollDie();
            right = rollDie();
            tries++;
            console.log('You rolled a ' + left + ' and a ' + right);
        }

        console.log('Got a ' + target + ' in ' + tries + ' rolls!');
    }
}

function main()
{
    diceSum(6);
    diceSum(20);
}

if (require.main === module) { main(); }

module.exports = { diceSum };
