// A small made-up assignment with no dice, for tests of the marking rule.
import { beforeAll } from "vitest";
import { edited } from "../made-up/reference.js";
import { dicegrade, folder, inside } from "./project.js";

const callsOf = (name, lists, hidden = false) =>
  lists.map((list, place) => ({ name: `${hidden ? "hidden" : "case"}-${place}`, call: `${name}(${list})`, hidden }));

export const LAB = {
  "prime.ts": `function prime(n: number) {
  let divisors = 0;
  for (let d = 1; d <= n; d++) {
    if (n % d === 0) divisors++;
  }
  if (divisors === 2) console.log(n + " is prime");
  else console.log(n + " is composite");
}
`,
  "shift.ts": `function shift(text: string, by: number): string {
  const letters = "abcdefghijklmnopqrstuvwxyz";
  const moved: string[] = [];
  for (let place = 0; place < text.length; place++) {
    const found = letters.indexOf(text[place]);
    moved.push(found < 0 ? text[place] : letters[(found + by) % 26]);
  }
  return moved.join("");
}
`,
  "book.ts": `class Gradebook {
  marks: number[] = [];
  add(mark: number) {
    this.marks.push(mark);
  }
  total(): number {
    let sum = 0;
    for (const mark of this.marks) sum += mark;
    return sum;
  }
  report(): string {
    return "Marks: " + this.marks.length + ", total: " + this.total();
  }
}
`,
};

export const STARTER = {
  "prime.ts": "function prime(n: number) {}\n",
  "shift.ts": "function shift(text: string, by: number): string {\n  return text;\n}\n",
  "book.ts": "class Gradebook {}\n",
};

const stepsOf = (marks) => ["const book = new Gradebook()", ...marks.map((mark) => `book.add(${mark})`)];
const PROBLEMS = [
  { id: "prime", kind: "prints", cases: callsOf("prime", [2, 4, 7, 9, 13, 15, 23, 49]) },
  {
    id: "shift",
    kind: "returns",
    cases: [
      ...callsOf("shift", ['"abc", 1', '"hello there", 3', '"same", 0', '"dog", 2', '"", 4']),
      ...callsOf("shift", ['"zyzzyva", 5', '"quiz", 13'], true),
    ],
  },
  {
    id: "book",
    kind: "script",
    cases: [[], [70], [40, 55], [90, 80, 65]].map((marks, place) => ({
      name: `case-${place}`,
      steps: [...stepsOf(marks), "book.total()", "book.report()"],
    })),
  },
].map((problem) => ({ file: `${problem.id}.ts`, points: 100, ...problem }));

export const labWith = (problem, ...edits) => edited(LAB, `${problem}.ts`, ...edits);

/** The assignment's folder, which is recorded before the suite's tests. `settings` go into its manifest. */
export function useLab(settings = {}) {
  const manifest = { version: 1, id: "lab", title: "Lab", marking: "by-mistake", problems: PROBLEMS, ...settings };
  const path = folder({
    "assignment.yaml": JSON.stringify(manifest),
    ...inside("reference/", LAB),
    ...inside("starter/", STARTER),
  });
  beforeAll(() => dicegrade(["record", "-a", path], { reject: true }));
  return path;
}
