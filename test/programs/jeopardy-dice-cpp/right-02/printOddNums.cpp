/* CSCI 1300, Spring 2019
   Author: Dmitri Okonkwo-Vale
   Recitation: 204 (Priya Lindqvist)
   Project 1, problem 1: printOddNums */
#include <stdio.h>

/* Walks from 1 to n in steps of two.
   in: n, the limit.  prints: each odd number.  returns: nothing. */
void printOddNums(int n) {
	int i;
	for (i = 1; i <= n; i += 2)	/* odd + 2 is odd */
		printf("%d\n", i);
}

int main(void) {
	printOddNums(10);	/* 1..9 */
	printOddNums(1);	/* just 1 */
	return 0;
}
