//Name: Greg Marchetti
//Class: CS 0004
//Recitation: Tues 2pm
//Assignment: Project 2 Blackjack
import { rollDie } from "./course";

var intPlayer = 0;
var intComputer = 0;
var lstPlayer = document.getElementById("player-rolls") as HTMLSelectElement;
var lstComputer = document.getElementById("computer-rolls") as HTMLSelectElement;
var txtPlayer = document.getElementById("player-total") as HTMLInputElement;
var txtComputer = document.getElementById("computer-total") as HTMLInputElement;
var txtWinner = document.getElementById("winner") as HTMLTextAreaElement;

//Takes a number and shows that many dots by looping over the cells. Returns nothing.
function ShowDie(intValue: number) {
    var cells = document.getElementsByTagName("td");
    for (var i = 0; i < cells.length; i++) {
        cells[i].className = i < intValue ? "pip on" : "pip"; //the first cells get the dots
    }
}

//Takes true if the round is over and greys out the buttons you cant use. No text output, returns nothing.
function SetButtons(blnOver: boolean) {
    (<HTMLInputElement>document.getElementById("roll")).disabled = blnOver;
    (<HTMLInputElement>document.getElementById("stay")).disabled = blnOver;
    (<HTMLInputElement>document.getElementById("reset")).disabled = !blnOver; //reset is the opposite
}

//No inputs. Rolls once for the player and shows the roll, the total and a loss if they bust. Returns nothing.
function btnRoll_Click() {
    var intRoll = rollDie();
    ShowDie(intRoll);
    lstPlayer.add(new Option("" + intRoll));
    intPlayer += intRoll;
    txtPlayer.value = "" + intPlayer;
    //21 is still ok
    if (intPlayer >= 22) {
        txtWinner.value = "Computer wins!";
        SetButtons(true);
    }
}

//No inputs. Rolls for the computer until 18, compares totals, and shows the rolls and the winner. Returns nothing.
function btnStay_Click() {
    while (intComputer <= 17) {
        var intRoll = rollDie();
        ShowDie(intRoll);
        lstComputer.options[lstComputer.options.length] = new Option("" + intRoll);
        intComputer += intRoll;
    }
    txtComputer.value = "" + intComputer;
    //check for a bust before comparing
    if (intComputer > 21) txtWinner.value = "You win!";
    else if (intComputer > intPlayer) txtWinner.value = "Computer wins!";
    else if (intComputer < intPlayer) txtWinner.value = "You win!";
    else txtWinner.value = "It's a tie!";
    SetButtons(true);
}

//No inputs. Zeroes the totals and shows an empty board. Returns nothing.
function btnReset_Click() {
    intPlayer = 0;
    //a length of 0 empties the listbox
    lstPlayer.options.length = 0;
    lstComputer.length = 0;
    txtPlayer.value = "0";
    txtComputer.value = "0";
    txtWinner.value = "";
    ShowDie(0);
    SetButtons(false);
}

//TA said onclick cant see them without this
(window as any).btnRoll_Click = btnRoll_Click;
(window as any).btnStay_Click = btnStay_Click;
(window as any).btnReset_Click = btnReset_Click;
