// Marking by mistake knows no one game. These are small made-up assignments whose answers are words, symbols or values.
// @module-tag slow
import { beforeAll, describe, expect, test } from "vitest";
import { edited } from "../made-up/reference.js";
import { dicegrade, folder, percentOf, useGrader } from "../support/project.js";

const calls = (name, ...lists) => lists.map((list, place) => ({ name: `case-${place}`, call: `${name}(${list})` }));

const LEAP_RULE = "year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)";

/** Each with its reference, and wrong programs as [what it does, least, most, kinds, edits…]. */
const ASSIGNMENTS = {
  guess: {
    problem: {
      kind: "prints",
      sides: 20,
      cases: [
        [7, 7],
        [12, 11, 13, 12],
        [3, 9, 5, 3],
        [18, 1, 17, 18],
        [5, 6, 4, 1],
      ].map(([secret, ...typed], place) => ({
        name: `case-${place}`,
        dice: [secret],
        typed,
      })),
    },
    reference: `function guess() {
      const secret = Math.floor(Math.random() * 20) + 1;
      for (let tries = 1; tries <= 3; tries++) {
        console.log("Your guess?");
        const answer = Number(require("readline-sync").question(""));
        if (answer === secret) return console.log("Right, on try " + tries);
        console.log(answer < secret ? "Higher." : "Lower.");
      }
      console.log("It was " + secret);
    }`,
    wrong: [
      ["rewords one hint", 60, 80, ["wrong-value"], '"Higher."', '"Too small"'],
      ["misspells both hints", 92, 92, ["wording", "wording"], '"Higher."', '"Higer."', '"Lower."', '"Lowr."'],
      ["swaps the hints", 80, 80, ["wrong-value"], "answer < secret", "answer > secret"],
      [
        "swaps them in its own words",
        50,
        80,
        ["wrong-value", "wording"],
        '"Higher." : "Lower."',
        '"Go lower" : "Go higher"',
      ],
      ["gives no hint", 40, 80, ["wrong-step"], "console.log(answer <", "String(answer <"],
    ],
  },
  backwards: {
    problem: { kind: "prints", cases: calls("backwards", '"hello"', '"Mira"', '"a"', '"level"', '"two words"') },
    reference: 'function backwards(text: string) { console.log("Backwards: " + [...text].reverse().join("")); }',
    wrong: [
      ["rewords the label", 96, 96, ["wording"], "Backwards:", "Reversed:"],
      ["drops a letter", 50, 80, ["wrong-value"], "[...text]", "[...text].slice(1)"],
    ],
  },
  triangle: {
    problem: { kind: "prints", cases: calls("triangle", 1, 2, 3, 5) },
    reference:
      'function triangle(size: number) { console.log("Triangle:"); for (let row = 1; row <= size; row++) console.log("*".repeat(row)); }',
    wrong: [
      ["misspells the heading", 96, 96, ["wording"], "Triangle:", "Triangel:"],
      ["draws a square", 80, 80, ["wrong-step"], "repeat(row)", "repeat(size)"],
      ["draws no stars", 0, 30, ["wrong-step"], 'console.log("*"', 'String("*"'],
    ],
  },
  share: {
    problem: { kind: "prints", cases: calls("share", "6, 2", "-10, 2", "9, 3", "-8, 4") },
    reference:
      'function share(a: number, b: number) { console.log(`${a} / ${b} = ${a / b}`); console.log(`Each: ${a < 0 ? "-" : ""}$${Math.abs(a / b)}`); }',
    wrong: [
      ["shows the wrong operator", 96, 96, ["wording"], "} / ${", "} * ${"],
      ["loses the sign", 50, 80, ["wrong-value", "wording"], '"-"', '""'],
      ["leaves out the spaces", 96, 96, ["spacing"], "} / ${b} = $", "}/${b}=$"],
    ],
  },
  table: {
    problem: { kind: "prints", cases: calls("table", 2, 5, 12) },
    reference:
      "function table(last: number) { for (let n = 1; n <= last; n++) console.log(String(n).padStart(4) + String(n * n).padStart(6)); }",
    wrong: [["has wrong numbers of another width", 50, 80, ["wrong-value"], "n * n", "n * n * 100"]],
  },
  score: {
    problem: { kind: "prints", cases: calls("score", "1, 0", "2, 3", "4, 4", "0, 7") },
    reference: "function score(you: number, them: number) { console.log(`Score: ${you}-${them}`); }",
    wrong: [["puts it in words", 96, 96, ["wording"], "Score: ${you}-", "You ${you}, computer "]],
  },
  bank: {
    problem: {
      kind: "prints",
      cases: [[3], [2, 3], [1, 40, 2, 3], [1, 100, 2, 3], [1, 500, 2, 3], [9, 3], [1, 5, 1, 7, 2, 3]].map(
        (typed, place) => ({ name: `case-${place}`, typed }),
      ),
    },
    reference: `function bank() {
      const ask = (prompt: string) => Number(require("readline-sync").question(prompt + "\\n"));
      for (let balance = 100, round = 0; ; round++) {
        if (round >= 0) console.log("1) Withdraw\\n2) Show the balance\\n3) Quit");
        const choice = ask("Choice?");
        if (choice === 3) return;
        if (choice === 2) console.log("Balance: " + balance);
        else if (choice !== 1) console.log("No such choice.");
        else {
          const amount = ask("How much?");
          console.log(amount > balance ? "Too much." : "Took " + amount);
          balance -= amount > balance ? 0 : amount;
        }
      }
    }`,
    wrong: [
      ["shows the menu only once", 92, 92, ["missing-line"], "round >= 0", "round === 0"],
      [
        "cannot be emptied",
        80,
        90,
        ["wrong-step"],
        '> balance ? "',
        '>= balance ? "',
        "> balance ? 0",
        ">= balance ? 0",
      ],
    ],
  },
  divisors: {
    problem: { kind: "returns", cases: calls("divisors", 1, 13, 6, 36, 10, 49) },
    reference:
      "function divisors(n: number) { const all = []; for (let d = 1; d <= n; d++) if (n % d === 0) all.push(d); return all; }",
    wrong: [
      ["leaves out the last", 80, 80, ["wrong-value"], "d <= n", "d < n"],
      ["gives texts", 80, 80, ["wrong-value"], "push(d)", "push(String(d))"],
      ["prints its result", 80, 80, ["wrong-value"], "return all", "console.log(all)"],
      ["finds none", 0, 10, ["wrong-value"], "all.push(d)", "all.pop()"],
    ],
  },
  isLeap: {
    problem: { kind: "returns", cases: calls("isLeap", 2024, 2023, 1900, 2000, 1996, 2001, 2010, 4, 1, 8) },
    reference: `function isLeap(year: number) { return ${LEAP_RULE}; }`,
    wrong: [
      ["forgets 400", 90, 90, ["wrong-value"], " || year % 400 === 0", ""],
      ["prints its result", 80, 80, ["wrong-value"], "return year", "console.log(year", "0); }", "0)); }"],
      ["is inverted", 80, 80, ["wrong-value"], "return year", "return !(year", "0); }", "0)); }"],
      ["always says true", 0, 10, ["wrong-value"], LEAP_RULE, "true"],
      ["returns the year", 0, 0, ["wrong-value"], LEAP_RULE, "year"],
      ["prints for debugging", 96, 96, ["extra-line"], "return", "console.log(year); return"],
    ],
  },
};

describe.each(Object.entries(ASSIGNMENTS))("%s", (id, { problem, reference, wrong }) => {
  const file = `${id}.ts`;
  const problems = [{ id, file, points: 10, ...problem }];
  const path = folder({
    "assignment.yaml": JSON.stringify({ version: 1, id, title: id, marking: "by-mistake", problems }),
    [`reference/${file}`]: reference,
    [`starter/${file}`]: "",
  });
  beforeAll(() => dicegrade(["record", "-a", path], { reject: true }));
  const grade = useGrader(path);

  test.each(wrong)("a program that %s", async (_name, least, most, kinds, ...edits) => {
    const [result] = (await grade(edited({ [file]: reference }, file, ...edits))).problems;
    expect(result.mistakes.map(({ kind }) => kind)).toEqual(kinds);
    expect(percentOf(result)).toSatisfy((percent) => percent >= least && percent <= most);
  });
});
