// @module-tag slow
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { writeFileSet } from "../../harness/assignment/file-set.js";
import { openLauncher } from "../../harness/sandbox/launcher.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { lacks, onPath } from "../support/machine.js";
import { dicegrade, folder } from "../support/project.js";

describe.skipIf(
  lacks("Linux, unzip and bubblewrap", process.platform === "linux" && onPath("unzip") && onPath("bwrap")),
)("in Gradescope's layout", () => {
  const root = folder();
  const results = join(root, "results", "results.json");
  beforeAll(async () => {
    const built = folder();
    await dicegrade(["handout", "-a", "jeopardy-dice", "--out", built, "--for", "gradescope"], { reject: true });
    await execa("unzip", ["-q", join(built, "autograder.zip"), "-d", join(root, "source")]);
    await execa("bash", [join(root, "source", "setup.sh")], { env: { npm_config_prefer_offline: "true" } });
    cpSync(join(root, "source", "run_autograder"), join(root, "run_autograder"));
    chmodSync(root, 0o755);
  });

  async function submit(files, metadata = {}) {
    rmSync(join(root, "submission"), { recursive: true, force: true });
    writeFileSet(join(root, "submission"), new Map(Object.entries(files)));
    const usual = {
      created_at: "2027-03-03T09:05:41.120000-08:00",
      assignment: { due_date: "2027-03-04T00:00:00.000000-08:00" },
      users: [{}],
      previous_submissions: [],
    };
    writeFileSync(join(root, "submission_metadata.json"), JSON.stringify({ ...usual, ...metadata }));
    const { exitCode } = await execa("./run_autograder", { cwd: root, reject: false });
    return existsSync(results) ? JSON.parse(readFileSync(results, "utf8")) : exitCode;
  }
  const earlier = (amount, more) =>
    Array.from({ length: amount }, (_, index) => ({
      submission_time: `2027-03-01T10:${10 + index}:00Z`,
      score: "0.0",
      ...more,
    }));

  test("a right submission gets its points, as plain text, with the hidden cases held back", {
    tags: ["sample"],
  }, async () => {
    const report = await submit(JEOPARDY);
    expect(report).toMatchObject({ score: 80, output_format: "text", stdout_visibility: "hidden" });
    // One hidden test would hide the total.
    expect(report.tests.filter(({ visibility }) => visibility !== "visible")).toEqual([]);
    expect(JSON.stringify(await submit(edited(JEOPARDY, "diceSum.ts", "< 2", "< 3")))).not.toContain("generated-");
    expect(["source", "results"].map((name) => statSync(join(root, name)).mode & 0o077)).toEqual([0, 0]);
  });

  test("attempts cost, but not those that the autograder failed on", async () => {
    expect(await submit(JEOPARDY, { previous_submissions: earlier(15) })).toMatchObject({
      score: 79.5,
      output: expect.stringContaining("attempt 16 costs 5%"),
    });
    expect((await submit(JEOPARDY, { previous_submissions: earlier(15, { autograder_error: true }) })).score).toBe(80);
  });

  test("a repeat is no attempt, and a worse attempt never lowers the mark", async () => {
    const fifteenth = await submit(JEOPARDY, { previous_submissions: earlier(14) });
    const history = {
      previous_submissions: [{ submission_time: "2027-03-02T10:00:00Z", results: fifteenth }, ...earlier(14)],
    };
    expect((await submit(JEOPARDY, history)).extra_data.dicegrade.attempts.diceSum).toHaveLength(15);
    expect((await submit(edited(JEOPARDY, "diceSum.ts", "< 2", "< 3"), history)).score).toBe(80);
  });

  test("late work earns nothing, unless the student has an extension", async () => {
    const late = { created_at: "2027-03-04T00:00:01.000000-08:00" };
    expect((await submit(JEOPARDY, late)).score).toBe(0);
    expect(
      (await submit(JEOPARDY, { ...late, users: [{ assignment: { due_date: "2027-03-06T00:00:00-08:00" } }] })).score,
    ).toBe(80);
  });

  test("a deadline of 23:59 includes that minute", async () => {
    const assignment = { due_date: "2027-03-03T23:59:00.000000-08:00" };
    expect((await submit(JEOPARDY, { assignment, created_at: "2027-03-03T23:59:30.000000-08:00" })).score).toBe(80);
    expect((await submit(JEOPARDY, { assignment, created_at: "2027-03-04T00:00:00.000000-08:00" })).score).toBe(0);
  });

  test("a late resubmission leaves the score that was earned on time", async () => {
    const onTime = { submission_time: "2027-03-02T10:00:00Z", score: "80.0", results: await submit(JEOPARDY) };
    expect(
      await submit(JEOPARDY, { created_at: "2027-03-05T10:00:00Z", previous_submissions: [onTime] }),
    ).toMatchObject({
      score: 80,
      output: expect.stringContaining("an earlier submission scored 80"),
    });
  });

  test("a run that failed does not lose the best attempt", async () => {
    const previous = [
      { submission_time: "2027-03-01T10:00:00Z", score: "80.0" },
      { submission_time: "2027-03-02T10:00:00Z", score: null, autograder_error: true, results: {} },
    ];
    const worse = edited(JEOPARDY, "diceSum.ts", "< 2", "< 3");
    expect((await submit(worse, { previous_submissions: previous })).score).toBe(80);
  });

  test("a fault of ours leaves no results, not even the last ones", async () => {
    expect(await submit(JEOPARDY, { created_at: null })).toBe(2);
  });

  test("without bubblewrap, the sandbox is never root", async () => {
    const launcher = await openLauncher("node");
    const { stdout } = await execa("ps", ["-o", "uid=,args=", "--ppid", `${process.pid}`]).finally(() =>
      launcher.close(),
    );
    expect(stdout.split("\n").find((line) => line.includes("child.cjs"))).toMatch(/^\s*[1-9]\d* /);
  });
});
