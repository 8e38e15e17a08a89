// CS1300 Spring 2019
// Author: Beto Fairweather
// Recitation: 110 - Nell Oyelaran
// Project 1 - Problem 2

/* Algorithm - random number from one to six
   Input - none
   Prints - nothing
   Returns - the roll */
int rollDie ()
    {
    return (random() % 6) + 1;
    }

/* Algorithm - count pairs of rolls until one adds up right
   Input - the_sum we want
   Prints - the pairs and the count, or an error
   Returns - nothing */
void diceSum (int the_sum)
    {
    int d_one, d_two, how_many;
    bool got_it = false;
    if ((the_sum > 12) || (the_sum < 2))
        {
        cout << "The desired sum should be between 2 and 12" << endl;
        return;                     // dont roll at all
        }
    for (how_many = 0; !got_it; how_many++)
        {
        d_one = rollDie ();
        d_two = rollDie ();
        cout << "You rolled a " << d_one << " and a " << d_two << endl;
        got_it = (d_one + d_two == the_sum);    // stops the loop
        }
    cout << "Got a " << the_sum << " in " << how_many << " rolls!" << endl;
    }
