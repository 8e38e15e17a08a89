// Course: cs1300
// Author: Dag Okonkwo
// Recitation: 211
// Problem: jeopardy dice

import { readLine, rollDie } from "./course.js";

var playerPoints = 0;
var compPoints = 0;
var turnPoints = 0;

function ask(question: string): string
{
    console.log(question);
    return readLine();
}

function scoreboard(): void
{
    console.log("computer: " + compPoints);
    console.log("human: " + playerPoints);
    console.log();
}

function playerGoes(): void
{
    console.log("It is now human's turn\n");
    turnPoints = 0;
    var going = true;
    var choice = ask("Do you want to roll a dice (Y/N)?:");
    while (going == true)
    {
        if (choice == "n" || choice == "N")
        {
            going = false;
        }
        else
        {
            var dice = rollDie();
            console.log("You rolled a " + dice);
            if (dice == 1 || dice == 3 || dice == 6)
            {
                turnPoints = turnPoints + dice;
                console.log("Your turn total is " + turnPoints);
                choice = ask("Do you want to roll again (Y/N)?:");
            }
            else if (dice == 4)
            {
                turnPoints = 15;
                console.log("Your turn total is " + turnPoints);
                going = false;
            }
            else
            {
                turnPoints = 0;
                console.log("Your turn total is 0");
                going = false;
            }
        }
    }
    playerPoints = playerPoints + turnPoints;
}

function compGoes(): void
{
    console.log("It is now computer's turn\n");
    turnPoints = 0;
    var busted = false;
    while (turnPoints < 10 && busted == false)
    {
        var dice = rollDie();
        console.log("Computer rolled a " + dice);
        if (dice == 2 || dice == 5)
        {
            turnPoints = 0;
            busted = true;
        }
        else if (dice == 4)
        {
            turnPoints = 15;
        }
        else
        {
            turnPoints = turnPoints + dice;
        }
        console.log("Computer turn total is " + turnPoints);
    }
    compPoints = compPoints + turnPoints;
}

function game(): void
{
    playerPoints = 0;
    compPoints = 0;
    console.log("Welcome to Jeopardy Dice!\n");
    var whoseTurn = 1; // 1 is me 2 is the computer
    while (playerPoints < 80 && compPoints < 80)
    {
        if (whoseTurn == 1)
        {
            playerGoes();
            whoseTurn = 2;
        }
        else
        {
            compGoes();
            whoseTurn = 1;
        }
        scoreboard();
    }
    if (playerPoints > compPoints)
    {
        console.log("Congratulations! human won this round of Jeopardy Dice!");
    }
    else
    {
        console.log("Congratulations! computer won this round of Jeopardy Dice!");
    }
}

// Leave main as it is.
function main(): void
{
    game();
}

main();
