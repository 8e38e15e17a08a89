// Course: cs 1300
// Author: Rafferty Osei
// Recitation: 211
// Problem: blackjack

import { rollDie } from "./course.js";

var me = 0;
var cpu = 0;

function showDice(n: number) {
    var dots = document.getElementsByClassName("pip");
    for (var i = 0; i < 9; i++) {
        dots[i].className = "pip";
    }
    if (n == 1 || n == 3 || n == 5) {
        dots[4].className = "pip on";
    }
    if (n >= 2) {
        dots[2].className = "pip on";
        dots[6].className = "pip on";
    }
    if (n >= 4) {
        dots[0].className = "pip on";
        dots[8].className = "pip on";
    }
    if (n == 6) {
        dots[3].className = "pip on";
        dots[5].className = "pip on";
    }
}

document.getElementById("roll")!.addEventListener("click", function () {
    var num = rollDie();
    showDice(num);
    me = me + num;
    document.getElementById("player-total")!.innerHTML = "" + me;
    document.getElementById("player-rolls")!.innerHTML += "<li>" + num + "</li>";
    if (me >= 22) {
        // bust
        document.getElementById("winner")!.innerHTML = "Computer wins!";
        (document.getElementById("roll") as HTMLButtonElement).disabled = true;
        (document.getElementById("stay") as HTMLButtonElement).disabled = true;
        (document.getElementById("reset") as HTMLButtonElement).disabled = false;
    }
});

document.getElementById("stay")!.addEventListener("click", function () {
    (document.getElementById("roll") as HTMLButtonElement).disabled = true;
    (document.getElementById("stay") as HTMLButtonElement).disabled = true;
    while (cpu <= 17) {
        var num2 = rollDie();
        showDice(num2);
        cpu = cpu + num2;
        document.getElementById("computer-total")!.innerHTML = "" + cpu;
        document.getElementById("computer-rolls")!.innerHTML += "<li>" + num2 + "</li>";
    }
    var msg = "";
    if (cpu > 21) {
        msg = "You win!";
    } else if (cpu > me) {
        msg = "Computer wins!";
    } else if (me > cpu) {
        msg = "You win!";
    } else {
        msg = "It's a tie!";
    }
    document.getElementById("winner")!.innerHTML = msg;
    (document.getElementById("reset") as HTMLButtonElement).disabled = false;
});

document.getElementById("reset")!.addEventListener("click", function () {
    me = 0;
    cpu = 0;
    showDice(0);
    document.getElementById("player-total")!.innerHTML = "0";
    document.getElementById("computer-total")!.innerHTML = "0";
    document.getElementById("player-rolls")!.innerHTML = "";
    document.getElementById("computer-rolls")!.innerHTML = "";
    document.getElementById("winner")!.innerHTML = "";
    (document.getElementById("roll") as HTMLButtonElement).disabled = false;
    (document.getElementById("stay") as HTMLButtonElement).disabled = false;
    (document.getElementById("reset") as HTMLButtonElement).disabled = true;
});
