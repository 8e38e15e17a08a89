/*
Aisha Rahman
Computer Science 1: Starting Computing (1300)
Rec. section 015
Project One, Question One
*/

/*
What does it do? Collects the odd numbers up to max in a string.
What goes in? max.
What shows up? The odd numbers, one to a line.
What comes back? Nothing.
*/
function printOddNums(max: number): void {
  let text = "";
  for (let x = 1; x <= max; x = x + 2) text += x + "\n";
  // skip printing when the list is empty or there would be a blank line
  if (text != "") console.log(text.trimEnd());
}

main();

function main() {
  printOddNums(4);
  printOddNums(17);
}
export { printOddNums };
