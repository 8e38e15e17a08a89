/* Tyler Boone
   CSCI 1300 section 103
   Problem 1 */

// lists the odds up to limit
function printOddNums(limit: number): void
{
    let odd = 1;

    while (odd <= limit)
    {
        console.log(odd.toString());
        odd += 2;
    }
}

function main()
{
    printOddNums(7);
    printOddNums(10);
}

if (require.main === module) { main(); }

module.exports = { printOddNums };
