/* Welcome to my casino! I'm Tasha Greene, this is Project 2 (dice blackjack) for CS 0004,
   and I go to the Wednesday recitation. */
import { rollDie } from "./course";

const totals = { player: 0, computer: 0 };
const dots = ["000000000", "000010000", "100000001", "100010001", "101000101", "101010101", "101101101"];

// Shortcut! Give it an id and it looks up that element and returns it, without showing anything.
const $ = (id: string) => document.getElementById(id) as HTMLButtonElement;

// Hand it a face and it lights up the dots on screen from my pattern strings. Nothing comes back.
function showFace(face: number) {
  Array.from($("die").children).forEach((cell, i) => {
    // a 1 in the string means there's a dot there
    if (dots[face][i] == "1") cell.classList.add("on");
    else cell.classList.remove("on");
  });
}

// Pass in true or false for playing and for reset, and it greys the buttons to match. Shows no text, returns nothing.
function buttons(playing: boolean, canReset: boolean) {
  $("roll").disabled = $("stay").disabled = !playing;
  $("reset").disabled = !canReset;
}

// Tell it whose roll it is. It tumbles the die for a bit, then shows the real roll in their
// list and total. It doesn't return a value, you just await it.
async function tumble(who: "player" | "computer") {
  // these faces are just for show, they aren't real rolls
  await new Promise<void>((done) => {
    let frame = 0;
    const timer = window.setInterval(() => {
      showFace((frame % 6) + 1);
      if (++frame == 8) { clearInterval(timer); done(); }
    }, 60);
  });
  await new Promise((r) => requestAnimationFrame(r));
  const face = rollDie();
  showFace(face);
  totals[who] += face;
  const li = document.createElement("li");
  li.innerText = face.toString();
  $(who + "-rolls").append(li);
  $(who + "-total").innerText = totals[who].toString();
}

// Takes the message, waits a dramatic second, then shows it and unlocks reset. Returns nothing.
function announce(message: string) {
  setTimeout(() => {
    $("winner").innerText = message;
    buttons(false, true);
  }, 1000);
}

window.onload = () => {
  for (let i = 0; i < 9; i++) $("die").insertAdjacentHTML("beforeend", '<span class="pip"></span>');
  buttons(true, false);

  $("roll").onclick = async () => {
    buttons(false, false); // no clicking while it spins!
    await tumble("player");
    if (totals.player > 21) announce("Computer wins!");
    else buttons(true, false);
  };
  $("stay").onclick = async () => {
    buttons(false, false);
    while (totals.computer < 18) {
      await new Promise((r) => setTimeout(r, 700));
      await tumble("computer");
    }
    if (totals.computer == totals.player) announce("It's a tie!");
    else if (totals.computer > 21 || totals.computer < totals.player) announce("You win!");
    else announce("Computer wins!");
  };
  $("reset").onclick = () => {
    totals.player = totals.computer = 0;
    $("player-rolls").innerHTML = $("computer-rolls").innerHTML = $("winner").innerText = "";
    $("player-total").innerText = $("computer-total").innerText = "0";
    showFace(0);
    buttons(true, false);
  };
};
