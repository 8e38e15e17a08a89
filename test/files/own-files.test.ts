// We delete or replace only what we can prove that we wrote, unchanged.
// @module-tag slow
import { appendFileSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { BLACKJACK, JEOPARDY } from "../made-up/reference.js";
import { BIN, checkJson, dicegrade, folder } from "../support/project.js";

const text = (...path) => readFileSync(join(...path), "utf8");
const refusal = { exitCode: 2, stderr: expect.stringContaining("would be overwritten") };
/** No file may grow past this many blocks of 512 bytes, which is how a full disk looks to a writer. */
const onFullDisk = (blocks, args, options) =>
  execa("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", process.execPath, BIN, ...args], {
    reject: false,
    ...options,
  });

describe("a report", () => {
  const check = (cwd, ...more) => dicegrade(["check", ".", "-a", "dice-blackjack", ...more], { cwd });

  test("never replaces the student's own page", { tags: ["sample"] }, async () => {
    const cwd = folder(BLACKJACK);
    expect([await check(cwd, "--html", "index.html"), text(cwd, "index.html")]).toMatchObject([
      refusal,
      BLACKJACK["index.html"],
    ]);
  });

  test("replaces an earlier one, and is no part of the submission", async () => {
    const cwd = folder(BLACKJACK);
    await check(cwd, "--html", "index (1).html");
    const { exitCode, stdout } = await check(cwd, "--html", "index (1).html", "--json");
    expect([exitCode, JSON.parse(stdout).notes]).toEqual([0, []]);
    appendFileSync(join(cwd, "index (1).html"), "my notes");
    expect(await check(cwd, "--html", "index (1).html")).toMatchObject(refusal);
  });
});

test("a saved game never replaces a source file", { tags: ["sample"] }, async () => {
  const cwd = folder(JEOPARDY);
  const played = await dicegrade(["play", ".", "-a", "jeopardy-dice", "--save", "diceSum.ts"], {
    cwd,
    input: "n\n".repeat(99),
  });
  expect([played, text(cwd, "diceSum.ts")]).toMatchObject([refusal, JEOPARDY["diceSum.ts"]]);
});

test("a second handout keeps what was edited, and says so", async () => {
  const kit = folder();
  const names = ["README.md", "package.json", ".github/workflows/check.yml"];
  await dicegrade(["handout", "-a", "jeopardy-dice", "--out", kit], { reject: true });
  for (const name of names) appendFileSync(join(kit, name), "\n\n");
  const before = names.map((name) => text(kit, name));
  const { exitCode, stdout } = await dicegrade(["handout", "-a", "jeopardy-dice", "--out", kit]);
  expect([exitCode, names.map((name) => text(kit, name))]).toEqual([0, before]);
  expect(stdout).toContain("README.md");
});

describe("a good zip", () => {
  const ARGS = ["zip", "-a", "jeopardy-dice", "--first", "Ann", "--last", "Lee"];
  const zipped = async () => {
    const cwd = folder(JEOPARDY);
    await dicegrade(ARGS, { cwd, reject: true });
    return cwd;
  };
  const scoreOf = async (cwd) => (await checkJson(join(cwd, "Ann_Lee_project1.zip"))).score;

  test.each([[Object.keys(JEOPARDY)], [["diceSum.ts"]]])("is kept when %j has gone from the folder", async (names) => {
    const cwd = await zipped();
    for (const name of names) rmSync(join(cwd, name));
    const { exitCode, stdout } = await dicegrade(ARGS, { cwd });
    expect([exitCode > 0, stdout.includes("hand it in"), await scoreOf(cwd)]).toEqual([true, false, 80]);
  });

  test.skipIf(process.platform === "win32")("is kept when the disk fills", async () => {
    const cwd = await zipped();
    const before = readdirSync(cwd);
    expect([(await onFullDisk(2, ARGS, { cwd })).failed, await scoreOf(cwd), readdirSync(cwd)]).toEqual([
      true,
      80,
      before,
    ]);
  });
});

test.skipIf(process.platform === "win32")("--save-case leaves the manifest whole when the disk fills", async () => {
  const assignment = join(folder(), "race");
  await dicegrade(["new", assignment], { reject: true });
  const manifest = text(assignment, "assignment.yaml");
  const args = ["play", join(assignment, "reference"), "-a", assignment, "--save-case", "mine"];
  expect([(await onFullDisk(1, args, { input: "n\n" })).failed, text(assignment, "assignment.yaml")]).toEqual([
    true,
    manifest,
  ]);
});
