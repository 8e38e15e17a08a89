// Free prompts, numbers only, printing ignored and tolerance: each frees what it says, and nothing else.
// @module-tag slow
import { describe, expect, test } from "vitest";
import { useAssignment } from "../support/assignment.js";

const ASK = 'import promptSync from "prompt-sync";\nconst ask = promptSync();\n';

describe("free prompts", () => {
  const game = ({ open = "", prompt = '"Your guess? "', hint = 'guess < secret ? "Higher." : "Lower."', after = "" }) =>
    `${ASK}${open}
const secret = Math.floor(Math.random() * 20) + 1;
for (let tries = 1; tries <= 4; tries++) {
  const guess = Number(ask(${prompt}));
  if (guess === secret) { console.log("Right, on try " + tries + "!"); process.exit(); }
  ${hint && `console.log(${hint});`}${after}
}
console.log("It was " + secret + ".");`;
  const grade = useAssignment(
    {
      kind: "program",
      prompts: "free",
      sides: 20,
      cases: [
        { name: "at-once", dice: [7], typed: [7] },
        { name: "low", dice: [12], typed: [11, 12] },
        { name: "high", dice: [3], typed: [9, 5, 3] },
        { name: "never", dice: [10], typed: [1, 20, 2, 19] },
      ],
      generate: [{ name: "any", count: 6, seed: 5, choices: ["{1..20}"] }],
    },
    { "reference/p.ts": game({ open: 'console.log("Guess my number.");' }) },
  );

  test.each([
    ["other words", { prompt: '"Take a guess: "' }],
    ["no prompt at all", { prompt: '""' }],
    ["a prompt with numbers in it", { prompt: '"Guess " + tries + " of 4 (1-20)> "' }],
    ["a banner, and a prompt of two lines", { open: 'console.log("***\\nHello\\n***");', prompt: '"Go on.\\n> "' }],
    ["a prompt on a line of its own", { prompt: '(console.log("Enter a number"), "")' }],
  ])("%s is right", { tags: ["sample"] }, async (_, parts) => {
    expect(await grade(game(parts))).toMatchObject({ score: 10, mistakes: [] });
  });

  test.each([
    ["the hints the wrong way round", { hint: 'guess > secret ? "Higher." : "Lower."' }],
    ["always the same hint", { hint: '"Higher."' }],
    ["no hints", { hint: "" }],
    ["both hints, to be safe", { hint: '"Higher.\\nLower."' }],
    ["a claim to have won", { after: 'console.log("Right, on try " + tries + "!");' }],
  ])("%s is a bug", async (_, parts) => {
    const { status, score } = await grade(game({ prompt: '"? "', ...parts }));
    expect(status).toBe("fail");
    expect(score).toBeLessThanOrEqual(8);
  });

  test("a program that only asks earns next to nothing", async () => {
    expect((await grade(`${ASK}for (let turn = 0; turn < 4; turn++) ask("Your guess? ");`)).score).toBeLessThan(1);
  });
});

describe("numbers only", () => {
  const READ = `${ASK}const [a, b] = [Number(ask("a? ")), Number(ask("b? "))];\n`;
  const grade = useAssignment(
    {
      kind: "program",
      match: "numbers",
      prompts: "free",
      cases: [
        { name: "small", typed: [3, 8] },
        { name: "large", typed: [2500, 4] },
      ],
      generate: [{ name: "any", count: 4, seed: 9, typed: ["{1..50}", "{51..99}"] }],
    },
    { "reference/p.ts": `${READ}console.log("Difference: " + (a - b) + "\\nProduct: " + a * b);` },
  );

  test.each([
    "console.log(a - b, a * b);",
    'console.log("They differ by " + (a - b).toFixed(2) + ", and make " + (a * b).toLocaleString("en-US") + ".");',
  ])("%s is right", async (line) => {
    expect((await grade(READ + line)).mistakes).toEqual([]);
  });

  test.each([
    "console.log(Math.abs(a - b), a * b);",
    "console.log(a * b, a - b);",
    "console.log(a - b);",
    'console.log("Difference: \\nProduct: ");',
    "for (let n = -100; n <= 10000; n++) console.log(n);",
  ])("%s is wrong", async (line) => {
    const { status, score } = await grade(READ + line);
    expect(status).toBe("fail");
    expect(score).toBeLessThanOrEqual(8.5);
  });
});

describe("tolerance, with printing ignored", () => {
  const grade = useAssignment(
    {
      kind: "returns",
      parameters: ["x: number"],
      printing: "ignored",
      tolerance: { absolute: 1e-6, relative: 0.001 },
      cases: ["0", "2", "1e9"].map((x, place) => ({ name: `case-${place}`, call: `p(${x})` })),
    },
    { "reference/p.ts": "export function p(x: number) { return x * 3; }" },
  );
  const failing = async (value) =>
    (await grade(`export function p(x: number) { console.log("debug"); return ${value}; }`)).cases
      .filter(({ verdict }) => verdict !== "pass")
      .map(({ name }) => name);

  test("a value may be within either margin", async () => {
    expect(await failing("x * 3.002 + 5e-7")).toEqual([]);
    expect(await failing("x * 3.004")).toEqual(["case-1", "case-2"]);
    expect(await failing("x * 3 + 1e-4")).toEqual(["case-0"]);
  });

  test("NaN, Infinity and text are near to nothing", async () => {
    for (const value of ["NaN", "Infinity", "String(x * 3)"]) expect(await failing(value)).toHaveLength(3);
  });
});
