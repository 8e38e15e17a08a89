// cs1300 spring 2019
// author: noor vandersloot
// recitation: 303 - emeka thorne
// project 1 problem 1

// this function goes through 1 to x and skips the even numbers. it takes an int x
// as input, prints the odd numbers and doesnt return anything
void printOddNums(int x) {
    for (int i = 1; i < x + 1; i++) {
        // skip evens
        if (i % 2 == 0) { continue; }
    cout << i << endl;
    }
}