/* CSCI 1300, Spring 2019
   Author: Dmitri Okonkwo-Vale
   Recitation: 204 (Priya Lindqvist)
   Project 1, problem 2: diceSum */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Takes a random number mod 6, plus one.
   in: nothing.  prints: nothing.  returns: 1..6. */
int rollDie(void) {
	return rand() % 6 + 1;
}

/* Rolls pairs until one adds up to want.
   in: want, the sum.  prints: the pairs and the count.  returns: nothing. */
void diceSum(int want) {
	int a, b, n;

	if (want < 2 || want > 12) {	/* can't be rolled */
		puts("The desired sum should be between 2 and 12");
		return;
	}
	n = 0;
	do {	/* always need at least one pair */
		a = rollDie();
		b = rollDie();
		printf("You rolled a %d and a %d\n", a, b);
		++n;
	} while (a + b != want);
	printf("Got a %d in %d rolls!\n", want, n);
}

int main(void) {
	srand(time(NULL));
	diceSum(9);
	diceSum(1);	/* error message */
	return 0;
}
