// What users stored with 576a17b opens whole. test/released/README.md describes the class.
// Tests that run no code pin every mark. Those that run code pin no automatic mark of a wrong program.
// @module-tag slow

import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import * as z from "zod";
import { resultSchema } from "../harness/result/result-schema.js";
import { filesIn } from "./made-up/reference.js";
import { entriesIn, startDesk } from "./support/desk.js";
import { checkJson, dicegrade, folder, inside, readCsv } from "./support/project.js";

const frozen = (...parts) => resolve("test/released/576a17b", ...parts);
const workOf = (student) => frozen("class", `${student}_assignsubmission_file`);
const json = (path) => JSON.parse(readFileSync(path, "utf8"));
const gradebookIn = (out) => readCsv(join(out, "gradebook.csv"));
/** The last column says what the sheet was written from, and holds no mark. That release had no column "excused". */
const cellsOf = (path) => readCsv(path).map(({ excused: _excused, ...row }) => Object.entries(row).slice(0, -1));
const sheetIn = (out) => cellsOf(join(out, "marks.csv"));
const byId = (rows, column) => Object.fromEntries(rows.map((row) => [row.id, row[column]]));

/** The earlier term comes too, since the folder remembers that it is next door. */
function copyOfResults() {
  const root = folder();
  for (const name of ["results", "earlier-results"]) cpSync(frozen(name), join(root, name), { recursive: true });
  return join(root, "results");
}

const ENTRIES = entriesIn(frozen("results"));
const REPLACED = new Set(ENTRIES.flatMap(({ replaces }) => replaces));
const MARKINGS = ENTRIES.filter(({ kind }) => !["deadline", "roster", "sheet"].includes(kind));

/** The desk shows all that was ever said of a student, and what now stands for the class. */
async function expectEveryEntryAt(desk) {
  const { held, students } = await desk.ask("class");
  const views = await Promise.all(students.map(({ id }) => desk.ask(`student?id=${id}`)));
  const standing = [...held, ...views.flatMap((view) => view.held)];
  const past = views.flatMap(({ history }) => history);
  for (const { version: _version, replaces: _replaces, id, who, when, ...fact } of MARKINGS) {
    const find = (shown) => shown.find((entry) => entry.id === id);
    if (REPLACED.has(id)) expect(find(standing)).toBeUndefined();
    else expect(find(standing)).toMatchObject({ who, when, fact });
    if (fact.student) expect(find(past)).toMatchObject({ who, when, fact });
  }
}

describe.concurrent("the assignments and the result of 576a17b", () => {
  test.each(["assignment", "cpp"])("the manifest and the goldens in %s are still current", async (name) => {
    expect(await dicegrade(["verify", "-a", frozen(name)])).toMatchObject({ exitCode: 0 });
  });

  test("the result is read with nothing lost", { tags: ["sample"] }, () => {
    expect(resultSchema.parse(json(frozen("result.json")))).toMatchObject(json(frozen("result.json")));
  });

  test("a result made today fits the schema that was published then", async () => {
    const schema = z.fromJSONSchema(json(frozen("result.schema.json")));
    const result = await checkJson(workOf("BugA_4"), frozen("assignment"));
    expect(schema.safeParse(result).error).toBeUndefined();
    expect(schema.safeParse({ ...result, score: "1" }).success).toBe(false);
  });

  test("Gradescope's history is carried on, and its best attempt counts", async () => {
    const results = json(frozen("gradescope-results.json"));
    const earlier = [
      { submission_time: "2027-03-01T10:00:00-07:00", score: 35 },
      { submission_time: "2027-03-02T10:00:00-07:00", score: results.score, results },
    ];
    const metadata = { created_at: "2027-03-03T10:00:00-07:00", previous_submissions: earlier };
    const root = folder({
      ...inside("submission/", filesIn(workOf("Right_1"))),
      "submission_metadata.json": JSON.stringify(metadata),
    });
    const source = join(root, "source");
    await dicegrade(["handout", "-a", frozen("assignment"), "--out", source, "--for", "gradescope"], { reject: true });
    symlinkSync(resolve("node_modules"), join(source, "node_modules"), "junction");
    await execa(process.execPath, [join(source, "dicegrade", "bin", "dicegrade"), "gradescope", root]);
    const { score, extra_data: carried } = json(join(root, "results", "results.json"));
    const { attempts } = results.extra_data.dicegrade;
    expect(carried.dicegrade).toMatchObject({
      submissions: 3,
      attempts: { ...attempts, haggle: [...attempts.haggle, { score: 20 }] },
    });
    // The second attempt's 19 less 10% beats this one's 20 less 20%.
    expect(score).toBe(37.1);
  });
});

describe("the results folder of 576a17b, with no code run", () => {
  test("gives the same gradebook, marks sheet and roster", { tags: ["sample"] }, async () => {
    const out = folder();
    await dicegrade(["merge", copyOfResults(), "--out", out], { reject: true });
    for (const name of ["gradebook.csv", "roster-filled.csv"])
      expect(readCsv(join(out, name))).toEqual(readCsv(frozen("results", name)));
    expect(sheetIn(out)).toEqual(sheetIn(frozen("results")));
    expect(readdirSync(join(out, "students"))).toEqual(readdirSync(frozen("results", "students")));
    expect(readFileSync(join(out, "students", "6-e7f6c011.html"), "utf8")).toContain("This lets 0 through.");
  });

  test("shows every entry and every total at the desk, which can write over the folder's own files", async () => {
    const out = copyOfResults();
    const desk = await startDesk(out, "Marker C");
    await expectEveryEntryAt(desk);
    const { students, mistakes } = await desk.ask("class");
    const totals = students.map(({ id, total }) => ({ id, total: String(total) }));
    expect(byId(totals, "total")).toEqual(byId(gradebookIn(frozen("results")), "total"));
    const madeBy = (price) => mistakes.find(({ mistake }) => mistake === price.mistake)?.students.join();
    expect(
      MARKINGS.filter(({ kind }) => kind === "price")
        .map(madeBy)
        .sort(),
    ).toEqual(["2,3", "4,5", "6"]);
    const dismissal = MARKINGS.find(({ field }) => field === "dismissed");
    const { pairs, notes } = await desk.ask("similar");
    expect(pairs).toMatchObject([{ key: dismissal.key, work: dismissal.value }]);
    expect(notes.join()).not.toContain("is not on this machine");
    await desk.ask("write", { exportPending: false, readsSheet: false });
    expect(gradebookIn(out)).toEqual(gradebookIn(frozen("results")));
  });

  test("remembers the earlier term that `similar` was given", async () => {
    const out = copyOfResults();
    rmSync(join(out, "..", "earlier-results"), { recursive: true });
    const desk = await startDesk(out, "Marker C");
    expect((await desk.ask("similar")).notes[0]).toContain("earlier-results is not on this machine");
  });

  test("lets its sheet, which was read then, correct a mark", async () => {
    const out = copyOfResults();
    const path = join(out, "..", "marks.csv");
    writeFileSync(path, readFileSync(frozen("marks.csv"), "utf8").replace("SlipB,8,", "SlipB,9,"));
    const { stdout } = await dicegrade(["merge", out, "--out", out, "--marks", path], { reject: true });
    expect([stdout, byId(gradebookIn(out), "interview")[3]]).toEqual([expect.stringContaining("1 cell changed"), "9"]);
  });

  test("takes every cell of the filled-in marks sheet", async () => {
    const [unmarked, out] = [copyOfResults(), folder()];
    rmSync(join(unmarked, "staff"), { recursive: true });
    await dicegrade(["merge", unmarked, "--out", out, "--marks", frozen("marks.csv")], { reject: true });
    expect(sheetIn(out)).toEqual(cellsOf(frozen("marks.csv")));
    const totals = { 1: "49.13", 2: "39", 3: "46.5", 4: "35", 5: "40.5", 6: "42", 7: "35", 8: "40" };
    expect(byId(gradebookIn(out), "total")).toEqual(totals);
  });
});

describe("the class of 576a17b, graded again into its folder", () => {
  let out;
  beforeAll(async () => {
    out = copyOfResults();
    await dicegrade(["grade", frozen("class"), "-a", frozen("assignment"), "--out", out], { reject: true });
  });

  test("keeps every entry, in the record, in the marks sheet and at the desk", async () => {
    expect(entriesIn(out)).toEqual(expect.arrayContaining(ENTRIES));
    expect(sheetIn(out)).toEqual(sheetIn(frozen("results")));
    await expectEveryEntryAt(await startDesk(out, "Marker C"));
  });

  test("keeps the staff's marks, and the whole rows of right programs", () => {
    const [now, then] = [gradebookIn(out), gradebookIn(frozen("results"))];
    expect(byId(now, "interview")).toEqual(byId(then, "interview"));
    const isRight = ({ name }) => name === "Right" || name === "Late";
    expect(now.filter(isRight)).toEqual(then.filter(isRight));
  });

  test.each([
    ["the override", ["7"], "One word was missing, and the rest is right."],
    ["the kept comment", ["4", "5"], "Nothing calls this function."],
  ])("still applies %s to the same students", (_what, ids, words) => {
    const reached = gradebookIn(out).filter(({ notes }) => notes.includes(words));
    expect(reached.map(({ id }) => id)).toEqual(ids);
  });

  test("holds the students of each waiver and price until staff have confirmed it", async () => {
    const waiting = gradebookIn(out).filter(
      ({ status, notes }) => notes.includes("told apart in another way") && status.includes("confirmation"),
    );
    expect(waiting.map(({ id }) => id).sort()).toEqual(["2", "3", "4", "5", "6"]);
    const desk = await startDesk(out, "Marker C");
    const { mistakes, students } = await desk.ask("class");
    const { problem, mistake } = mistakes.find(({ students }) => students.join() === "2,3");
    await desk.say({ kind: "price", problem, mistake, title: "Wording", value: { cost: 0, reason: "As before." } });
    const confirmations = students.flatMap(({ id: student, doubts }) =>
      doubts.flatMap(({ keys, text }) => keys.map((key) => ({ kind: "resolved", student, key, value: text }))),
    );
    await desk.say(...confirmations);
    await desk.ask("write", { exportPending: false, readsSheet: false });
    const [now, then] = [gradebookIn(out), gradebookIn(frozen("results"))];
    expect(byId(now, "status")).toEqual(byId(then, "status"));
    for (const id of ["2", "3"]) expect(byId(now, "total")[id]).toBe(byId(then, "total")[id]);
  });
});

test("the marks of 576a17b wait when their part's points change, and go on waiting in a later run", async () => {
  const [out, assignment] = [copyOfResults(), folder()];
  cpSync(frozen("assignment"), assignment, { recursive: true });
  const manifest = join(assignment, "assignment.yaml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace(/(id: interview\s+points:) 10/, "$1 20"));
  for (const _run of [1, 2]) {
    await dicegrade(["grade", frozen("class"), "-a", assignment, "--out", out], { reject: true });
    expect(gradebookIn(out).find(({ name }) => name === "Right")).toMatchObject({
      status: "pending: confirmation",
      notes: expect.stringContaining("worth 10 points. It is now worth 20."),
    });
  }
});
