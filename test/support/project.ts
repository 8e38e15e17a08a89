import { mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import { afterAll, beforeAll } from "vitest";
import { loadAssignment } from "../../harness/assignment/assignment.js";
import { writeFileSet } from "../../harness/assignment/file-set.js";
import { Grader } from "../../harness/grading/grader.js";
import { openLauncher } from "../../harness/sandbox/launcher.js";
import { submissionOf } from "../../harness/submission/submission.js";
import { zipOf } from "../../harness/submission/write-zip.js";

export const BIN = resolve("bin/dicegrade");
/** The tests may themselves be running under GitHub Actions, or with colour forced. */
export const PLAIN_ENV = { GITHUB_ACTIONS: "", GITHUB_STEP_SUMMARY: "", FORCE_COLOR: undefined, NO_COLOR: undefined };

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "dicegrade-test-")));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder outside the checkout, with these files in it. */
export function folder(files = {}) {
  const path = mkdtempSync(join(scratch, "a-"));
  writeFileSet(path, new Map(Object.entries(files)));
  return path;
}

export function file(name, content) {
  return join(folder({ [name]: content }), name);
}

export function zip(files) {
  return zipOf(Object.entries(files));
}

export function inside(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [prefix + path, content]));
}

export function dicegrade(args, { env, ...options } = {}) {
  return execa(process.execPath, [BIN, ...args], {
    reject: false,
    stripFinalNewline: false,
    // Extra certificates slow every start of Node, and the grader uses no network.
    env: { ...PLAIN_ENV, NODE_EXTRA_CA_CERTS: undefined, ...env },
    ...options,
  });
}

export async function checkJson(path, assignment = "jeopardy-dice", ...more) {
  const { stdout, stderr } = await dicegrade(["check", path, "-a", assignment, "--json", ...more]);
  if (stdout === "") throw new Error(stderr);
  return JSON.parse(stdout);
}

export function readCsv(path, options = {}) {
  return parse(readFileSync(path), { bom: true, columns: true, ...options });
}

/**
 * A real grader, in this process, for the tests of one suite. `change` makes the assignment smaller, for tests that do
 * not need all of it.
 */
export function useGrader(name, { isolation, watcher, change = (assignment) => assignment } = {}) {
  let grader;
  beforeAll(async () => {
    grader = new Grader(change(await loadAssignment(name)), await openLauncher(isolation, watcher));
  });
  afterAll(() => grader?.close());
  return (files, selection) => grader.grade(submissionOf(Object.entries(files)), selection);
}

/** An assignment with only the first few visible cases of each problem, and some of the hidden ones. */
export function withFewCases(assignment, visible, hidden = 0) {
  const few = (cases) => [
    ...cases.filter((testCase) => !testCase.hidden).slice(0, visible),
    ...cases.filter((testCase) => testCase.hidden).slice(0, hidden),
  ];
  return { ...assignment, cases: new Map([...assignment.cases].map(([id, cases]) => [id, few(cases)])) };
}

export function requirement(result, id) {
  return result.requirements.find((requirement) => requirement.id === id);
}

export function verdictOf(result, name) {
  return result.problems.flatMap(({ cases }) => cases).find((testCase) => testCase.name === name)?.verdict;
}

/** A problem's mark, in percent. */
export function percentOf({ score, maxScore }) {
  return Math.round((10_000 * score) / maxScore) / 100;
}
