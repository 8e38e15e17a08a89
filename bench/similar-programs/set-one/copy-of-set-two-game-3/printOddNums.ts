/**
 * Devin Achterberg
 * Lab section 115, odds problem
 */
const main = () => {
    printOddNums(11);
    printOddNums(12);
    printOddNums(-3);
};

const half = (h: number): number => h / 2;

const printOddNums = (upTo: number) => {
    var evens: number = 0;
    for (let idx: number = 1; upTo >= idx; idx++) {
        if (0 == idx % 2) {
            evens;
        }
        else {
            console.log(idx);
        }
        if (idx < 0) {
            return;
        }
    }
};

main();
