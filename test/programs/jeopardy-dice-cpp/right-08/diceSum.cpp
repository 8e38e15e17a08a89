// cs1300 spring 2019
// author: noor vandersloot
// recitation: 303 - emeka thorne
// project 1 problem 2

// this function rolls two dice over and over until they add to x. it takes an int x
// as input, prints every roll and the count (or an error) and doesnt return anything
void diceSum(int x) {
    int a = 0; int b = 0; int count = 0;
    // check x first
    if (x < 2) { cout << "The desired sum should be between 2 and 12" << endl; }
    else if (x > 12) { cout << "The desired sum should be between 2 and 12" << endl; }
    else {
    while (a + b != x) {
        // coderunner already has rollDie
        a = rollDie(); b = rollDie();
        count = count + 1;
        cout << "You rolled a " << a << " and a " << b << endl;
        }
    cout << "Got a " << a + b << " in " << count << " rolls!" << endl;
    }
}
