// For each example that `new --from` offers: a right solution in another style, and wrong ones.
// A wrong one is the reference with some edits, or files of its own. `line` is in its first file.
import { readFileSync } from "node:fs";

const COUNTER_PAGE = readFileSync("templates/examples/page/starter/index.html", "utf8");

export const EXAMPLES = {
  cpp: {
    file: "addUp.cpp",
    right: {
      "highest.cpp": "long highest(const vector<int>& all) { return *max_element(all.begin(), all.end()); }",
      "addUp.cpp": `#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  if (count != 2) exit(2);
  FILE* in = fopen(words[1], "r");
  if (in == NULL) exit(1);
  int n = 0, sum = 0, one;
  for (; fscanf(in, "%d", &one) == 1; n++) sum += one;
  fprintf(fopen("total.txt", "w"), "%d\\n", sum);
  printf("Added up %d readings.\\n", n);
}`,
    },
    wrong: [
      { edit: ["return 2", "return 1"], says: "exit code", mark: [80, 97] },
      { edit: ["total += reading", "total = reading"], says: "wrong number", mark: [50, 95] },
      { edit: ["int count = 0", "int count"], says: "count is read before", mark: [95, 96], line: 15 },
    ],
  },
  "cpp-class": {
    file: "Account.cpp",
    right: {
      "Account.h": `#include <stdexcept>
#include <string>
using namespace std;
struct Account {
  Account(const string& owner, long cents) : owner(owner), cents(cents) {}
  const string& getOwner() { return owner; }
  long getBalance() { return cents; }
  void deposit(int amount) { if (amount < 1) throw invalid_argument("no"); cents += amount; }
  bool withdraw(int amount) { return amount <= cents && (cents -= amount, true); }
  string owner;
  long cents;
};`,
    },
    wrong: [
      { edit: ["amount > balance", "amount >= balance"], says: "wrong value", mark: [80, 92], line: 26 },
      { edit: ["amount <= 0", "amount < 0"], says: "should throw", mark: [80, 92], line: 19 },
    ],
  },
  javascript: {
    file: "basketTotal.js",
    right: {
      "basketTotal.mjs": "export const basketTotal = (all, off) => Math.max(all.reduce((a, b) => a + b, -off), 0);",
    },
    wrong: [{ edit: ["sum += price", "sum = price"], says: "wrong value", mark: [80, 80], line: 4 }],
  },
  runner: {
    file: "advice.js",
    right: {
      "advice.js": `import * as weather from "./weather.js";
export const adviceFor = (city) => weather.temperatureIn(city).then((degrees) => (degrees >= 10 ? "shirt" : "coat"));`,
    },
    wrong: [{ edit: ["< 10", "<= 10"], says: "expected 'coat' to be 'shirt'", mark: [50, 75], line: 3 }],
  },
  prints: {
    file: "race.ts",
    right: {
      "race.ts": `const race = (total = 0): void => {
  if (total >= 10) return console.log("You made it!");
  console.log("Roll (y/n)?");
  if (readLine() !== "y") return console.log("You stopped at " + total + ".");
  const roll = rollDie();
  console.log("You rolled a " + roll + ", and have " + (total + roll) + ".");
  race(total + roll);
};
race();`,
    },
    wrong: [
      { edit: ["total < 10", "total <= 10"], says: "kept going", mark: [70, 90], line: 5 },
      { edit: ["You made it!", "You made it"], says: "Nearly right", mark: [96, 96], line: 15 },
    ],
  },
  returns: {
    file: "grow.ts",
    right: {
      "grow.ts": `const grow = (amount: number, percent: number, years: number): number => {
  if (years < 0) throw RangeError("no");
  for (let year = 0; year < years; year++) amount += (amount * percent) / 100;
  console.log("debug", amount);
  return amount;
};`,
    },
    wrong: [
      { edit: ["RangeError", "Error"], says: "should throw RangeError here, and it threw Error", mark: [85, 95] },
      { edit: ["years < 0", "years < -5"], says: "it threw nothing", mark: [85, 95], line: 2 },
      { edit: ["** years", "* years"], says: "wrong value", mark: [0, 50] },
      {
        files: {
          "grow.ts":
            "export function grow(a: number, p: number, y: number): number {\n  return y === 0 ? a : grow(a * (1 + p / 100), p, y - 1);\n}",
        },
        says: "ran out of stack",
        mark: [85, 95],
      },
    ],
  },
  arguments: {
    file: "lists.ts",
    right: {
      "lists.ts": `function capAll(values: number[], most: number) {
  values.splice(0, values.length, ...values.map((value) => (value > most ? most : value)));
}
const median = (values: number[]) => values.toSorted((a, b) => b - a)[values.length >> 1];`,
    },
    wrong: [
      { edit: ["[...values].sort", "values.sort"], says: "sort changes the list", mark: [85, 95], line: 8 },
      {
        edit: ["values[index] = Math.min(value, most);", "values = values.with(index, Math.min(value, most));"],
        says: "should change what was passed to it",
        mark: [50, 55],
      },
    ],
  },
  script: {
    file: "account.ts",
    right: {
      "account.ts": `class Account {
  #moves: number[];
  constructor(opening: number) { this.#moves = [opening]; }
  getBalance = () => this.#moves.reduce((a, b) => a + b);
  deposit(amount: number) { if (!(amount > 0)) throw new RangeError(); this.#moves.push(amount); }
  withdraw(amount: number) { return amount <= this.getBalance() && this.#moves.push(-amount) > 0; }
}
const account = new Account(5);
account.deposit(-3);
console.log(account.getBalance());`,
    },
    wrong: [
      {
        edit: ["amount > this.balance", "amount >= this.balance"],
        says: "gave the wrong value",
        mark: [80, 95],
        line: 20,
      },
      { edit: ["amount <= 0", "amount < 0"], says: "This step should throw RangeError", mark: [80, 95], line: 13 },
      {
        edit: ["this.balance += amount", "this.balance = amount"],
        says: "gave the wrong value",
        mark: [50, 80],
        line: 16,
      },
      { edit: ["class Account", "class Acount"], says: "Account is not defined", mark: [80, 80] },
    ],
  },
  program: {
    file: "bill.ts",
    right: {
      "bill.ts": `import { createInterface } from "node:readline/promises";
const lines = createInterface({ input: process.stdin, output: process.stdout });
console.log("*** Bill splitter 3000 ***");
const bill = +(await lines.question("1. How much was it? "));
const tip = +(await lines.question("2. Tip (0-100)?\\n> "));
const people = +(await lines.question(""));
const all = bill + (bill * tip) / 100;
console.log("With the tip: $" + all.toFixed(3) + " - so $" + all / people + " each");
lines.close();`,
    },
    wrong: [
      { edit: ["total / people", "bill / people"], says: "not the one that is due", mark: [50, 80], line: 10 },
      { edit: ["Each pays", "Each of the ${people} pays"], says: "one too many", mark: [80, 95] },
      { edit: ["1 + percent / 100", "1 + percent"], says: "not the one that is due", mark: [80, 80] },
    ],
  },
  "command-line": {
    file: "count.ts",
    right: {
      "count.ts": `import { parseArgs } from "node:util";
const words = process.argv[2]?.startsWith("-") ? process.argv.slice(2) : parseArgs({ allowPositionals: true }).positionals;
const [from, to] = words.map(Number);
if (words.length !== 2) process.exitCode = 2;
else if (from > to) process.exitCode = 1;
else console.log(Array.from({ length: to - from + 1 }, (_, step) => from + step).join("\\n"));`,
    },
    wrong: [
      { edit: ["process.exit(1)", "process.exit(0)"], says: "should end with exit code 1", mark: [80, 95], line: 11 },
      { edit: ["number <= last", "number < last"], says: "printed nothing", mark: [50, 85], line: 14 },
    ],
  },
  files: {
    file: "passList.ts",
    right: {
      "passList.ts": `import * as fs from "node:fs";
import { access, readFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
try {
  await access(join(process.cwd(), "scores.csv"));
  const least = +(await readFile(new URL("./pass-mark.txt", import.meta.url), "utf8"));
  const out = fs.createWriteStream("./passed.txt");
  let [passed, all] = [0, 0];
  for await (const line of createInterface({ input: fs.createReadStream("scores.csv") })) {
    all++;
    if (+line.split(",")[1] >= least) out.write((passed++ ? "\\n" : "") + line.split(",")[0]);
  }
  out.end(() => console.log(passed + " of " + all + " passed."));
} catch (error) {
  if (error instanceof Error) console.log("There is no scores.csv.");
}`,
    },
    wrong: [
      { edit: [">= passMark", "> passMark"], says: "wrong number", mark: [80, 95], line: 6 },
      {
        edit: ['writeFileSync("passed.txt"', 'writeFileSync("pass.txt"'],
        says: "should write passed.txt",
        mark: [30, 80],
        line: 7,
      },
      {
        edit: ['.join(""));', '.join(""), { flag: "a" });'],
        says: "should not be in passed.txt",
        mark: [80, 96],
      },
    ],
  },
  project: {
    file: "src/text/report.ts",
    right: {
      "work/src/main.ts": `import * as readline from "readline";
import show from "./text/report";
import { Words } from "./text/words.ts";
const words = new Words();
readline.createInterface({ input: process.stdin }).on("line", (line) => words.add(line)).on("close", () => show(words.all));`,
      "work/src/text/words.ts":
        "export class Words { all: string[] = []; add(line: string) { this.all.push(...(line.match(/\\S+/g) ?? [])); } }",
      "work/src/text/report.ts": `export default function (all: string[]) {
  console.log("Words:", all.length);
  console.log("Longest:", all.find((word) => all.every((other) => other.length <= word.length)));
}`,
    },
    wrong: [
      {
        edit: ["word.length > best", "word.length >= best"],
        says: "not as it should be",
        mark: [80, 90],
        line: 2,
      },
      { edit: ["${words.length}", "${words.length + 1}"], says: "wrong number", mark: [60, 85], line: 3 },
    ],
  },
  rules: {
    file: "digitSum.ts",
    right: {
      "digitSum.ts": `const BASE = 10;
const add = (left: number, total: number): number => (left ? add((left - (left % BASE)) / BASE, total + (left % BASE)) : total);
export const digitSum = (number: number) => add(number, 0);
function main() { for (const number of [1, 22]) console.log(digitSum(number).toString()); }
main();`,
    },
    wrong: [
      {
        files: {
          "digitSum.ts":
            "export function digitSum(n: number): number {\n  let sum = 0;\n  for (; n > 0; n = Math.floor(n / 10)) sum += n % 10;\n  return sum;\n}\nfunction unused(): void { unused(); }",
        },
        says: "must use recursion",
        mark: [0, 0],
        line: 1,
      },
      { edit: ["number < 10", "number <= 10"], says: "wrong value", mark: [80, 90], line: 2 },
    ],
  },
  tests: {
    file: "queue.ts",
    right: {
      "queue.ts": `export class Queue<Item> {
  #items = new Map<number, Item>();
  #front = 0;
  size = 0;
  join = (item: Item) => void this.#items.set(this.#front + this.size++, item);
  leave() {
    console.log("leaving");
    if (!this.size) throw new RangeError();
    this.size--;
    return this.#items.get(this.#front++);
  }
}`,
    },
    wrong: [
      {
        edit: ["shift()", "pop()"],
        says: "expected [ 'Bo', 'Ada' ] to deeply equal [ 'Ada', 'Bo' ]",
        mark: [66, 67],
        line: 16,
      },
      { edit: ["this.size === 0", "this.size < 0"], says: "to throw", mark: [83, 84], line: 13 },
      { edit: ["export class", "class"], says: "The test needs Queue, which is not exported", mark: [0, 0] },
    ],
  },
  "student-tests": {
    file: "letters.test.ts",
    right: {
      "letters.spec.ts": `import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { letterFor } from "./letters.ts";
describe("letterFor", () => {
  it("follows the bands", () => {
    for (let score = 0; score <= 100; score++) assert.equal(letterFor(score), "CBA"[Number(score >= 75) + Number(score >= 90)]);
  });
  it("refuses the rest", () => assert.throws(() => letterFor(101), RangeError));
});`,
    },
    wrong: [
      { edit: ['  [74, "C"],\n', ""], says: "pass on 1 of the 4 versions with a bug", mark: [75, 75] },
      { edit: ['[89, "B"]', '[89, "A"]'], says: "expected 'B' to be 'A'", mark: [0, 0], line: 12 },
      { files: { "letters.test.ts": 'import "./letters.js";' }, says: "There is no test in this file", mark: [0, 0] },
      {
        files: { "letters.test.ts": 'test("once", () => { expect("seen" in Buffer).toBe(false); Buffer.seen = 1; });' },
        says: "pass on 4 of the 4 versions with a bug",
        mark: [0, 0],
      },
    ],
  },
  page: {
    file: "counter.ts",
    right: {
      "index.html": COUNTER_PAGE,
      "counter.ts": `const count = document.getElementById("count") as HTMLElement;
document.body.onclick = ({ target }) => {
  const next = Number(count.textContent) + ((target as HTMLElement).id === "up" ? 1 : -1);
  count.textContent = \`\${next}\`;
  document.getElementById("down")?.toggleAttribute("disabled", next < 1);
};`,
    },
    wrong: [
      { edit: ["count === 0", "count < 0"], says: "the Down button should be disabled", mark: [50, 90], line: 9 },
      { edit: ["add(-1)", "add(-2)"], says: "the count should be", mark: [40, 85], line: 13 },
    ],
  },
};
