// How a class is shared among processes, and what is graded again.
// @module-tag slow
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { gradeInto, rowsOf } from "../support/class.js";
import { MISSPELT, moodleDownload } from "../support/desk.js";
import { dicegrade, folder } from "../support/project.js";

const WRONG_SUM = edited(JEOPARDY, "diceSum.ts", "< 2", "< 3");

describe("a class of six", () => {
  const work = [JEOPARDY, MISSPELT, WRONG_SUM, JEOPARDY, MISSPELT, WRONG_SUM];
  const download = moodleDownload(Object.fromEntries(work.map((files, place) => [`Kim Lee_${place + 1}`, files])));
  const gradebookOf = (out) => readFileSync(join(out, "gradebook.csv"), "utf8");
  const alone = folder();
  beforeAll(() => gradeInto(alone, download, "--jobs", "1"));

  async function gradingProcessesOf(pid) {
    const { stdout } = await execa("ps", ["-A", "-ww", "-o", "pid=,ppid=,args="]);
    const all = stdout.split("\n").map((line) => line.trim().split(/\s+/));
    return all
      .filter((words) => Number(words[1]) === pid && words.includes("serve-grading"))
      .map(([own]) => Number(own));
  }

  test("five jobs are shared among three processes, and give the gradebook that one job gives", async () => {
    const out = folder();
    const running = gradeInto(out, download, "--jobs", "5");
    await vi.waitFor(async () => expect(await gradingProcessesOf(running.pid)).toHaveLength(3), 120_000);
    expect((await running).exitCode).toBe(0);
    expect(gradebookOf(out)).toBe(gradebookOf(alone));
    expect(rowsOf(out)[2].jeopardyDice).toBe("57.6");
  });

  test("a grading process that is killed costs nobody a mark", async () => {
    const out = folder();
    const running = gradeInto(out, download, "--jobs", "2");
    await vi.waitFor(() => expect(readdirSync(join(out, "stored")).join()).toMatch(/\d-/), 120_000);
    const [victim] = await gradingProcessesOf(running.pid);
    process.kill(victim, "SIGKILL");
    expect((await running).exitCode).toBe(0);
    expect(gradebookOf(out)).toBe(gradebookOf(alone));
  });
});

describe("grading again", () => {
  const assignment = join(folder(), "dice");
  const grade = (out, files) =>
    dicegrade(["grade", moodleDownload({ "Ann Lee_1": files }), "-a", assignment, "--out", out], { reject: true });
  const marksIn = (out) => ["printOddNums", "diceSum", "jeopardyDice"].map((id) => Number(rowsOf(out)[1][id]));
  beforeAll(() => dicegrade(["new", assignment, "--from", "jeopardy-dice"], { reject: true }));

  /** A folder in which every problem has a stored mark of 1, which no run of its cases would give. */
  async function withFalseMarks() {
    const out = folder();
    await grade(out, JEOPARDY);
    const name = readdirSync(join(out, "stored")).find((own) => own.startsWith("1-"));
    const path = join(out, "stored", name);
    const stored = JSON.parse(readFileSync(path, "utf8"));
    for (const problem of stored.result.problems) problem.score = 1;
    writeFileSync(path, JSON.stringify(stored));
    return out;
  }

  test("runs only the problem whose file has changed", async () => {
    const out = await withFalseMarks();
    await grade(out, MISSPELT);
    expect(marksIn(out)).toEqual([1, 1, 57.6]);
  });

  test("runs a problem again when a file that it imports has changed", async () => {
    const withLimit = (limit) => ({
      ...edited(JEOPARDY, "diceSum.ts", "< 2", "< LEAST", "import ", 'import { LEAST } from "./least.js";\nimport '),
      "least.ts": `export const LEAST = ${limit};\n`,
    });
    const out = folder();
    await grade(out, withLimit(3));
    expect(marksIn(out)[1]).toBeLessThan(5);
    await grade(out, withLimit(2));
    expect(marksIn(out)[1]).toBe(5);
  });

  test("runs only the problem whose cases have changed", async () => {
    const out = await withFalseMarks();
    const manifest = join(assignment, "assignment.yaml");
    writeFileSync(manifest, readFileSync(manifest, "utf8").replace("lowest-sum-is-2", "two-is-allowed"));
    await dicegrade(["record", "-a", assignment], { reject: true });
    await grade(out, JEOPARDY);
    expect(marksIn(out)).toEqual([1, 5, 1]);
  });
});
