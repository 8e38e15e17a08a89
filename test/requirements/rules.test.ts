// `uses` and `avoids` follow the code that the problem runs, and no other.
import { describe, expect, test } from "vitest";
import { useAssignment } from "../support/assignment.js";
import { requirement } from "../support/project.js";

const RULES = ["recursion", "loops", "classes", "globals", ".sort", "Math.max"];
const idOf = (check, what) => `${check}-${what.replace(".", "")}`;
const requirements = RULES.flatMap((what) =>
  ["uses", "avoids"].map((check) => ({ id: idOf(check, what), check, problem: "p", what: [what], points: 1 })),
);
const PROBLEM = { kind: "returns", cases: [{ name: "one" }] };
const REFERENCE = { "reference/p.ts": "export function p() { return 1; }" };

describe("a rule on the code", () => {
  const grade = useAssignment(PROBLEM, REFERENCE, { requirements });
  const isMet = (result, check, what) => requirement(result, idOf(check, what)).met;

  test.each([
    [
      "recursion",
      "function even(n): boolean { return !n || odd(n - 1); }\nconst odd = (n) => !!n && even(n - 1);",
      "even(2)",
    ],
    ["loops", "function helper() { do {} while (false); }", "[1].map(helper)"],
    ["classes", "class Box {}", "new Box()"],
    ["globals", "let calls = 0;", "calls++"],
    ["globals", "const seen: number[] = [];", "seen.push(1)"],
    [".sort", "", '[2, 1]["sort"]()'],
    ["Math.max", "const { max } = Math;", "max(1, 2)"],
  ])("sees %s in %s %s", async (what, above, inside) => {
    const { result } = await grade(`${above}\nexport function p() { ${inside}; return 1; }`);
    expect([isMet(result, "uses", what), isMet(result, "avoids", what)]).toEqual([true, false]);
  });

  test("follows a helper into another file", async () => {
    const files = {
      "p.ts": 'import { one } from "./lib/one.js";\nexport const p = () => one();',
      "lib/one.ts": "export function one() {\n  for (;;) return 1;\n}",
    };
    const { findings } = requirement((await grade(files)).result, "avoids-loops");
    expect(findings[0].place).toMatchObject({ file: "lib/one.ts", line: 2 });
  });

  test("is not met, or broken, by comments, text or code that is never reached", async () => {
    const { result } = await grade(`const LIMIT = 1;
function unused() { let n = 0; while (n) unused(); return [Math.max(n)].sort(); }
class Unused {}
// for (;;) [].sort();
export function p() { return "while (true) Math.max()".length && LIMIT; }`);
    expect(RULES.filter((what) => !isMet(result, "avoids", what))).toEqual([]);
    expect(RULES.filter((what) => what !== "globals" && isMet(result, "uses", what))).toEqual([]);
  });
});

describe("with zeroes", () => {
  const rule = { check: "avoids", problem: "p", what: ["loops"], zeroes: true };
  const grade = useAssignment(PROBLEM, REFERENCE, { requirements: [rule] });

  test("right output keeps its verdict, and earns nothing", async () => {
    const { status, score, mistakes } = await grade("export function p() { for (;;) return 1; }");
    expect([status, score, mistakes]).toEqual(["pass", 0, [expect.objectContaining({ kind: "rule", cost: 10 })]]);
  });

  test("the costs of a wrong program still add up", async () => {
    const { score, mistakes } = await grade("export function p() { for (;;) return 2; }");
    expect(mistakes.reduce((total, { cost }) => total + cost, score)).toBe(10);
  });
});
