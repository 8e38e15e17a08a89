// `term` joins results folders that `grade` really wrote.
// @module-tag slow
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { assignmentOf, record } from "../support/assignment.js";
import { startDesk } from "../support/desk.js";
import { dicegrade, file, folder, readCsv } from "../support/project.js";

const RIGHT = "export function p(n: number): number { return n * 2; }";
const WRONG = "export function p(n: number): number { return -1; }";
const results = folder();

async function graded(name, work, { top, more = [] } = {}) {
  const problem = { kind: "returns", parameters: ["n: number"], cases: [{ name: "two", call: ["p(2)", "p(5)"] }] };
  const path = assignmentOf(problem, { "reference/p.ts": RIGHT }, { id: name, ...top });
  await record(path);
  const handIns = Object.entries(work).map(([who, code]) => [`${who}_assignsubmission_file/p.ts`, code]);
  const out = join(results, name);
  await dicegrade(["grade", folder(Object.fromEntries(handIns)), "-a", path, "--out", out, ...more], { reject: true });
}

async function term(...args) {
  const out = join(folder(), "term.csv");
  const run = await dicegrade(["term", ...args, "--out", out], { cwd: results });
  const rows = run.exitCode === 0 ? readCsv(out) : [];
  return { ...run, rows, of: (name) => rows.find((row) => row.name === name) };
}

beforeAll(async () => {
  // Moodle gives the same numbers to other people in each assignment.
  await graded("lab-1", { "Ann Lee_1": RIGHT, "Bo Chen_2": WRONG, "Cyrus Diaz_3": RIGHT });
  await graded("lab-2", { "Ann Lee_2": WRONG, "Bo Chen_3": RIGHT, "Cy Diaz_1": RIGHT });
  await graded("exam", { "Ann Lee_7": RIGHT, "Bo Chen_8": WRONG }, { top: { staff: [{ id: "talk", points: 10 }] } });
});

test("people are matched by more than Moodle's numbers, and the rest are named", async () => {
  const { stdout, rows, of } = await term("lab-1", "lab-2");
  expect(rows).toHaveLength(4);
  expect(of("Ann Lee")).toMatchObject({ "lab-1": "10", "lab-2": "0", percent: "50", status: "final" });
  expect(of("Cy Diaz")).toMatchObject({ "lab-1": "", percent: "50", status: "not matched" });
  expect(stdout).toMatch(/Cy Diaz \(1\): Not found in lab-1.* the same student as Cyrus Diaz \(3\)/);
});

test("weights, drops and kept marks", { tags: ["sample"] }, async () => {
  const weights = ["--weight", "lab-1=30", "--weight", "lab-2=10"];
  expect((await term("lab-1", "lab-2", ...weights)).of("Ann Lee").percent).toBe("75");
  const { of } = await term("lab-1", "lab-2", ...weights, "--drop", "1", "--keep", "lab-1");
  expect(of("Ann Lee")).toMatchObject({ dropped: "lab-2", percent: "100" });
  expect(of("Bo Chen")).toMatchObject({ dropped: "", percent: "25" });
});

test("a mark that is not final is said to be so, and is not dropped", async () => {
  expect((await term("lab-2", "exam", "--drop", "1")).of("Bo Chen")).toMatchObject({ status: "pending", dropped: "" });
});

test("two people of one name are told apart by their rosters, and never by a guess", async () => {
  const roster = (ids) =>
    file(
      "roster.csv",
      `Identifier,Full name,Email address,Grade,Maximum Grade\n${ids.map((id, n) => `Participant ${id},Li Wei,li${n}@example.edu,,10`).join("\n")}`,
    );
  const work = { "Li Wei_11": RIGHT, "Li Wei_12": WRONG };
  await graded("first", work, { more: ["--roster", roster([11, 12])] });
  await graded("second", work, { more: ["--roster", roster([12, 11])] });
  await graded("third", { "Li Wei_21": RIGHT, "Li Wei_22": WRONG });
  expect((await term("first", "second")).rows.map(({ percent }) => percent)).toEqual(["50", "50"]);
  expect((await term("first", "third")).rows.map(({ status }) => status)).toEqual(Array(4).fill("not matched"));
});

test("a results folder of the first release can be joined", async () => {
  cpSync("test/released/ecc63ed/results", join(results, "old"), { recursive: true });
  const before = readCsv(join(results, "old/gradebook.csv"));
  const { rows } = await term("old");
  expect(rows.map((row) => Object.values(row)[2]).sort()).toEqual(before.map(({ total }) => total).sort());
});

test.each([
  [["lab-1", "lab-1"], "given twice"],
  [["lab-1", "nowhere"], "not a results folder"],
  [["lab-1", "lab-2", "--weight", "lab-1=5"], "Give a --weight for lab-2 too"],
  [["lab-1", "--weight", "lab-9=5"], '"lab-9" is not one of the assignments'],
  [["lab-1", "--drop", "1"], "too few marks are left"],
])("%j is refused", async (args, words) => {
  expect(await term(...args)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(words) });
});

test("a sheet that has been edited is not replaced", async () => {
  const out = join(folder(), "term.csv");
  const write = () => dicegrade(["term", join(results, "lab-1"), "--out", out]);
  expect([(await write()).exitCode, (await write()).exitCode]).toEqual([0, 0]);
  writeFileSync(out, "mine");
  expect([(await write()).exitCode, readFileSync(out, "utf8")]).toEqual([2, "mine"]);
});

test("what was saved at the desk counts, with no gradebook written since", async () => {
  cpSync(join(results, "exam"), join(results, "exam-marked"), { recursive: true });
  await (await startDesk(join(results, "exam-marked"), "Tia")).mark("7", "talk", "6");
  expect((await term("exam-marked")).of("Ann Lee")).toMatchObject({ exam: "16", status: "final" });
});

test("names in another order are joined only with a note, and never while each has its own match", async () => {
  await graded("east", { "Li Wei_1": RIGHT, "Holt, Mira_2": RIGHT });
  await graded("west", { "Wei Li_3": WRONG, "Mira Holt_4": RIGHT });
  await graded("both", { "Wei Li_5": RIGHT, "Li Wei_6": WRONG });
  const { of, stdout } = await term("east", "west");
  expect(of("Wei Li")).toMatchObject({
    status: "check the match",
    notes: expect.stringContaining("Li Wei in east and Wei Li in west"),
  });
  expect([of("Mira Holt").status, stdout]).toEqual(["final", expect.stringContaining("1 student matched by a guess")]);
  expect((await term("east", "both")).of("Li Wei")).toMatchObject({ east: "10", both: "0", status: "final" });
});
