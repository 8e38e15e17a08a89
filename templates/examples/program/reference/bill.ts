import promptSync from "prompt-sync";

const ask = promptSync();
const bill = Number(ask("Bill: "));
const percent = Number(ask("Tip, in percent: "));
const people = Number(ask("People: "));

const total = bill * (1 + percent / 100);
console.log(`The total is ${total.toFixed(2)}.`);
console.log(`Each pays ${(total / people).toFixed(2)}.`);
