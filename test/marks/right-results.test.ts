// Which results earn marks, and which differences are only slips.
import { describe, expect, test } from "vitest";
import { BLACKJACK, edited } from "../made-up/reference.js";
import { LAB, labWith, STARTER, useLab } from "../support/lab.js";
import { dicegrade, useGrader, withFewCases } from "../support/project.js";

const lab = useLab();
const grade = useGrader(lab);
const problemOf = async (problem, files) => (await grade(files, { problem })).problems[0];
const only = (problem, source) => problemOf(problem, { [`${problem}.ts`]: source });
const printing = (body) => `function prime(n: number) { ${body} }`;

test.each([
  ["the starter", "shift", STARTER["shift.ts"]],
  ["an echo", "shift", "function shift(text: string, by: number) { const same = text; return same; }"],
  ["a constant", "prime", printing('console.log(n + " is prime");')],
  ["both answers", "prime", printing('console.log(n + " is prime"); console.log(n + " is composite");')],
  ["one example, and an echo", "shift", 'function shift(text: string) { return text === "dog" ? "fqi" : text; }'],
  ["a pasted example", "shift", 'function shift(text: string) { return text === "abc" ? "bcd" : "khoor wkhuh"; }'],
])("%s earns nothing", async (_name, problem, source) => {
  expect((await only(problem, source)).score).toBe(0);
});

test.each([
  ["a misspelt answer", "prime", "composite", "compsite"],
  ["other words round a returned value", "book", '"Marks: "', '"Number of marks: "'],
  ["other spacing in a returned string", "book", '", total: "', '",total: "'],
])("%s is a slip", async (_name, problem, ...edits) => {
  expect(await problemOf(problem, labWith(problem, ...edits))).toMatchObject({ score: 96, mistakes: [{ cost: 4 }] });
});

test("an extra undefined is never a slip", async () => {
  const { score, mistakes } = await problemOf(
    "book",
    labWith("book", "this.total();\n", "this.total() + this.unit;\n"),
  );
  expect([score <= 92, mistakes[0].kind]).toEqual([true, "wrong-value"]);
});

test("unknown words count as wrong, and the student is shown the expected ones", async () => {
  const { score, mistakes } = await problemOf("prime", labWith("prime", "is composite", "has more factors"));
  expect(score).toBeLessThanOrEqual(50);
  expect(mistakes).toMatchObject([{ expected: [{ text: "4 is composite" }], notes: [expect.stringMatching(/staff/)] }]);
});

test("real work with a low mark and no mend is flagged, and a stub is not", async () => {
  const astray = `function shift(text: string, by: number): string {
    const words = text.split(" ").filter((word) => word.length > by || word !== "");
    const turned = words.map((word) => word.slice(by % word.length) + word.slice(0, by % word.length));
    return turned.reverse().join("-").toUpperCase();
  }`;
  const codesFor = async (source) => (await grade({ ...LAB, "shift.ts": source })).flags.map(({ code }) => code);
  expect([await codesFor(astray), await codesFor('function shift() { return "x"; }')]).toEqual([["real-work"], []]);
});

test("`verify` shows the author what counts as a result", async () => {
  expect((await dicegrade(["verify", "-a", lab])).stdout).toMatch(/result .*is «composite»/);
});

describe("code that is not written is told so, and no line is blamed", () => {
  const gradePage = useGrader("dice-blackjack", { change: (assignment) => withFewCases(assignment, 1000) });

  test("in a class", async () => {
    const files = labWith("book", '    return "Marks: " + this.marks.length + ", total: " + this.total();\n', "");
    expect((await problemOf("book", files)).mistakes).toMatchObject([
      { message: expect.stringContaining("report is not written yet."), places: [] },
    ]);
  });

  test("in a page", async () => {
    const source = BLACKJACK["blackjack.ts"];
    const files = edited(BLACKJACK, "blackjack.ts", /^.*"click", playerStays\).*$/m.exec(source)[0], "");
    expect((await gradePage(files, { problem: "blackjack" })).problems[0].mistakes).toMatchObject([
      { message: expect.stringContaining("Stay has no click handler"), places: [] },
    ]);
  });
});
