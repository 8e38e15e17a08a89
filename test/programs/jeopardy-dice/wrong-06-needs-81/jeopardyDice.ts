/*****************************************
 *  NAME ........ DEREK VANCE            *
 *  CLASS ....... CSCI-1300              *
 *  RECITATION .. 205                    *
 *  PROBLEM ..... #3 JEOPARDY DICE       *
 *****************************************
 *  PRINT WELCOME                        *
 *  REPEAT                               *
 *    WHILE HUMAN SAYS Y, ROLL           *
 *      1 3 6 ADD / 2 5 ZERO / 4 IS 15   *
 *    BANK, PRINT SCORES, CHECK FOR 80   *
 *    WHILE COMPUTER UNDER 10, ROLL      *
 *    BANK, PRINT SCORES, CHECK FOR 80   *
 *  UNTIL SOMEONE HAS 80                 *
 *  PRINT WINNER                         *
 *****************************************/
import readline from "readline";
import * as Course from "./course";

var Human = 0, Computer = 0, Turn = 0;
var RL = readline.createInterface({ input: process.stdin, terminal: false });

//========================================
// ALGORITHM : roll once and update Turn
// INPUT     : A, B = words to start lines
// OUTPUT    : the roll and turn total
// RETURNS   : true if the turn may go on
//========================================

function Roll(A: string, B: string): boolean
{
	var D = Course.rollDie(), More = false;
	switch (D)
	{
		case 2: case 5: Turn = 0; break;	/* LOSE THE TURN */
		case 4: Turn = 15; break;
		default: Turn += D; More = true;
	}
	console.log(A + " rolled a " + D);
	console.log(B + " turn total is " + Turn);
	return More;
}

//========================================
// ALGORITHM : reset Turn, quit on a win
// INPUT     : Who just played, their Score
// OUTPUT    : scores and maybe the winner
// RETURNS   : N/A
//========================================

function EndTurn(Who: string, Score: number): void
{
	Turn = 0;
	console.log("computer: " + Computer + "\nhuman: " + Human + "\n");
	if (Score > 80)
	{
		console.log("Congratulations! " + Who + " won this round of Jeopardy Dice!");
		process.exit(0);	/* NOBODY ELSE GETS A TURN */
	}
}

//========================================
// ALGORITHM : open the human's turn
// INPUT     : N/A
// OUTPUT    : heading and first question
// RETURNS   : N/A
//========================================

function StartHuman(): void
{
	console.log("It is now human's turn\n\nDo you want to roll a dice (Y/N)?:");
}

//========================================
// ALGORITHM : roll on Y, otherwise bank
//             and let the computer play
// INPUT     : Line that was typed
// OUTPUT    : next question or heading
// RETURNS   : N/A
//========================================

function HandleLine(Line: string): void
{
	if (Line.toUpperCase() == "Y" && Roll("You", "Your"))
	{
		console.log("Do you want to roll again (Y/N)?:");
		return;
	}
	EndTurn("human", Human += Turn);
	console.log("It is now computer's turn\n");
	while (Roll("Computer", "Computer") && Turn < 10);	/* ALL THE WORK IS IN THE CONDITION */
	EndTurn("computer", Computer += Turn);
	StartHuman();
}

//========================================
// ALGORITHM : greet, then listen for keys
// INPUT     : N/A
// OUTPUT    : welcome message
// RETURNS   : N/A
//========================================

function game(): void
{
	console.log("Welcome to Jeopardy Dice!\n");
	StartHuman();
	/* EVERY TYPED LINE MOVES THE GAME ALONG */
	RL.on("line", HandleLine);
}

function main(): void
{
	game();
}

RL.on("close", function () { process.exit(0); });
main();
