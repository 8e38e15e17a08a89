/* CSCI 1300, Spring 2019
   Author: Dmitri Okonkwo-Vale
   Recitation: 204 (Priya Lindqvist)
   Project 1, problem 3: Jeopardy Dice */

/* PSEUDOCODE
   greet the player
   repeat
       human turn: ask, roll, stop on no or on 2/4/5
       bank the turn total, show scores, stop if human has 80
       computer turn: roll until 10 or more, or 2/4/5
       bank the turn total, show scores
   until computer has 80
   print the winner */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define GOAL 80
#define CPU_HOLD 10

/* Takes a random number mod 6, plus one.
   in: nothing.  prints: nothing.  returns: 1..6. */
int rollDie(void) {
	return rand() % 6 + 1;
}

/* Applies one roll to the turn total with a switch.
   in: roll, pointer to total.  prints: nothing.  returns: 1 if the turn goes on, else 0. */
int apply_roll(int roll, int *total) {
	switch (roll) {
	case 2:
	case 5:		/* bust */
		*total = 0;
		return 0;
	case 4:		/* flat 15 */
		*total = 15;
		return 0;
	default:
		*total += roll;
		return 1;
	}
}

/* Asks a yes/no question and reads one letter.
   in: what, the end of the question.  prints: the question.  returns: 1 for yes. */
int ask(const char *what) {
	char c;
	printf("Do you want to roll %s (Y/N)?:\n", what);
	scanf(" %c", &c);	/* the space skips the old newline */
	return c == 'y' || c == 'Y';
}

/* Rolls for as long as the human wants to and may.
   in: nothing.  prints: the turn.  returns: points to bank. */
int human_turn(void) {
	int total = 0, roll, alive;
	printf("\nIt is now human's turn\n\n");
	if (!ask("a dice"))	/* passed */
		return 0;
	do {
		roll = rollDie();
		alive = apply_roll(roll, &total);
		printf("You rolled a %d\nYour turn total is %d\n", roll, total);
	} while (alive && ask("again"));
	return total;
}

/* Rolls until CPU_HOLD or a turn-ending roll.
   in: nothing.  prints: the turn.  returns: points to bank. */
int cpu_turn(void) {
	int total = 0, roll, alive;
	printf("\nIt is now computer's turn\n\n");
	do {	/* first roll is automatic */
		roll = rollDie();
		alive = apply_roll(roll, &total);
		printf("Computer rolled a %d\nComputer turn total is %d\n", roll, total);
	} while (alive && total < CPU_HOLD);
	return total;
}

/* Writes out the scoreboard.
   in: both scores.  prints: two lines.  returns: nothing. */
void show(int cpu, int hum) {
	printf("computer: %d\nhuman: %d\n", cpu, hum);
}

/* Alternates turns until a score reaches GOAL.
   in: nothing.  prints: the game.  returns: nothing. */
void game(void) {
	int hum = 0, cpu = 0;
	printf("Welcome to Jeopardy Dice!\n");
	do {
		hum += human_turn();
		show(cpu, hum);
		if (hum >= GOAL)	/* no last turn for the computer */
			break;
		cpu += cpu_turn();
		show(cpu, hum);
	} while (cpu < GOAL);
	printf("\nCongratulations! %s won this round of Jeopardy Dice!\n", hum >= GOAL ? "human" : "computer");
}

int main(void) {
	srand(time(NULL));
	game();
	return 0;
}
