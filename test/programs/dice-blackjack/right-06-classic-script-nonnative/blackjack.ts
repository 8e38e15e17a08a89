// CS 0004 — second project, the Blackjack with dice
// made by Nguyễn Thị Lan, recitation of Monday

var myPoint = 0;
var pcPoint = 0;

// get the id, search it in page and send back the element. show nothing
function el(id: string): any {
  return document.getElementById(id);
}

// no input. make random and send back number 1 to 6. show nothing
// (import from course not work in my script tag so I copy it)
function rollDie(): number {
  return Math.floor(Math.random() * 6) + 1;
}

// get the number, check each dot and show so many dot on the dice. send back nothing
function paint(n: number): void {
  for (var i = 1; i <= 6; i++) {
    // the dot have id p1 until p6
    el("p" + i).setAttribute("class", i <= n ? "pip on" : "pip");
  }
}

// get the sentence, show it in big box and lock the button of play. send back nothing
function theEnd(sentence: string): void {
  el("winner").value = sentence;
  el("roll").setAttribute("disabled", "true");
  el("stay").setAttribute("disabled", "true");
  el("reset").removeAttribute("disabled"); // now can play other time
}

// no input. put all to zero and show the empty page. send back nothing
function begin(): void {
  myPoint = pcPoint = 0;
  el("player-total").value = el("computer-total").value = 0;
  el("player-rolls").innerHTML = el("computer-rolls").innerHTML = el("winner").value = "";
  el("roll").disabled = el("stay").disabled = false;
  el("reset").disabled = true; // only can use after finish
  paint(0);
}

// no input. roll one time for me, show the roll and total, and check if too much. send back nothing
function playerPlay(): void {
  var n = rollDie();
  paint(n);
  el("player-rolls").innerHTML += "<li>" + n + "</li>";
  el("player-total").value = myPoint += n;
  if (myPoint > 21) theEnd("Computer wins!"); // I lose immediately
}

// no input. computer roll and call itself until 18, show the rolls and who win. send back nothing
function computerPlay(): void {
  el("roll").disabled = true;
  var n = rollDie();
  paint(n);
  el("computer-rolls").innerHTML += "<li>" + n + "</li>";
  el("computer-total").value = pcPoint += n;
  // wait half second so people can see
  if (pcPoint < 18) setTimeout(computerPlay, 500);
  else if (pcPoint > 21 || myPoint > pcPoint) theEnd("You win!");
  else if (myPoint == pcPoint) theEnd("It's a tie!");
  else theEnd("Computer wins!");
}
