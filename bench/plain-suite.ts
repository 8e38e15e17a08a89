// What an instructor might write without dicegrade: the same cases as a plain vitest suite, run once for each student.
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import pLimit from "p-limit";
import { loadAssignment } from "../harness/assignment/assignment.js";
import { functionOf } from "../harness/assignment/names.js";
import { JOBS, node, secondsOf } from "./measure.js";
import { copyReference } from "./reference.js";

const SAMPLE = 20;

const SUITE = `import { expect, test, vi } from "vitest";
import cases from "./cases.json";
import * as diceSum from "./diceSum";
import * as jeopardyDice from "./jeopardyDice";
import * as printOddNums from "./printOddNums";

const script = vi.hoisted(() => ({ dice: [], typed: [] }));
vi.mock("./course", () => ({
  rollDie: () => script.dice.shift(),
  readLine: () => {
    if (script.typed.length === 0) throw "stops";
    return script.typed.shift();
  },
}));

test.each(cases)("$name", ({ dice, typed, calls, printed }) => {
  Object.assign(script, { dice, typed });
  let text = "";
  console.log = (line = "") => (text += line + "\\n");
  try {
    const all = { ...diceSum, ...jeopardyDice, ...printOddNums };
    for (const [name, ...given] of calls) all[name](...given.map(Number));
  } catch (thrown) {
    if (thrown !== "stops") throw thrown;
  }
  expect(text).toBe(printed);
});
`;

/** The seconds for one student, with as many at a time as `grade` has. */
export async function plainSuiteSeconds(scratch: string): Promise<number> {
  const { cases, manifest } = await loadAssignment("jeopardy-dice");
  const folder = copyReference(scratch, "suite");
  for (const problem of manifest.problems) {
    const path = join(folder, problem.file);
    writeFileSync(path, readFileSync(path, "utf8").replace(/^main\(\);$/m, `export { ${functionOf(problem)} };`));
  }
  const all = [...cases.values()].flat().map(({ name, script: { dice, typed, calls }, golden }) => ({
    name,
    dice,
    typed,
    calls: calls.map((call) => call.match(/[\w.-]+/g)),
    printed: golden.map((event) => (event.kind === "printed" ? event.text : "")).join(""),
  }));
  writeFileSync(join(folder, "cases.json"), JSON.stringify(all));
  writeFileSync(join(folder, "all.test.js"), SUITE);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));

  const runSuite = (): Promise<unknown> => node(["node_modules/vitest/vitest.mjs", "run", "--root", folder]);
  await runSuite();
  return (await secondsOf(() => pLimit(JOBS).map(Array.from({ length: SAMPLE }), runSuite))) / SAMPLE;
}
