// Course: CSCI 1300
// Author: Student Two
// Recitation: 204
// Problem: jeopardyDice

import { readLine, rollDie } from "./course.js";

const WINNING_SCORE: number = 80;
const COMPUTER_LIMIT: number = 10;

class Player
{
    private name: string;
    private score: number = 0;
    private turnTotal: number = 0;
    private turnOver: boolean = false;

    public constructor(name: string)
    {
        this.name = name;
    }

    public getName(): string { return this.name; }
    public getScore(): number { return this.score; }
    public getTurnTotal(): number { return this.turnTotal; }
    public isTurnOver(): boolean { return this.turnOver; }

    public startTurn(): void
    {
        this.turnTotal = 0;
        this.turnOver = false;
        console.log("It is now " + this.name + "'s turn");
        console.log("");
    }

    public applyRoll(roll: number): void
    {
        switch (roll)
        {
            case 2:
            case 5:
                this.turnTotal = 0;
                this.turnOver = true;
                break;
            case 4:
                this.turnTotal = 15;
                this.turnOver = true;
                break;
            default:
                this.turnTotal += roll;
                break;
        }
    }

    public endTurn(): void
    {
        this.score += this.turnTotal;
    }

    public hasWon(): boolean
    {
        return this.score >= WINNING_SCORE;
    }
}

function askYesNo(prompt: string): boolean
{
    console.log(prompt);
    const response: string = readLine();
    return response.toUpperCase() === "Y";
}

function playHumanTurn(player: Player): void
{
    player.startTurn();
    let prompt: string = "Do you want to roll a dice (Y/N)?:";
    while (!player.isTurnOver() && askYesNo(prompt))
    {
        const roll: number = rollDie();
        player.applyRoll(roll);
        console.log("You rolled a " + roll);
        console.log("Your turn total is " + player.getTurnTotal());
        prompt = "Do you want to roll again (Y/N)?:";
    }
    player.endTurn();
}

function playComputerTurn(cpu: Player): void
{
    cpu.startTurn();
    do
    {
        const roll: number = rollDie();
        cpu.applyRoll(roll);
        console.log("Computer rolled a " + roll);
        console.log("Computer turn total is " + cpu.getTurnTotal());
    } while (!cpu.isTurnOver() && cpu.getTurnTotal() < COMPUTER_LIMIT);
    cpu.endTurn();
}

function printScoreboard(first: Player, second: Player): void
{
    console.log(first.getName() + ": " + first.getScore());
    console.log(second.getName() + ": " + second.getScore());
    console.log("");
}

function game(): void
{
    const human: Player = new Player("human");
    const computer: Player = new Player("computer");

    console.log("Welcome to Jeopardy Dice!");
    console.log("");

    while (!human.hasWon() && !computer.hasWon())
    {
        playHumanTurn(human);
        printScoreboard(computer, human);

        if (!human.hasWon())
        {
            playComputerTurn(computer);
            printScoreboard(computer, human);
        }
    }

    const winner: Player = human.hasWon() ? human : computer;
    console.log("Congratulations! " + winner.getName() + " won this round of Jeopardy Dice!");
}

// Leave main as it is.
function main(): void
{
    game();
}

main();
