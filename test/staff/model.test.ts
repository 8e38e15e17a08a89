// Several markers do random things with the real desk, sheets, copies, merges and regrades. Every value that they enter is
// in the end in force, replaced on purpose, or shown as a conflict, and none is final if it was given for something else.
// @module-tag slow
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { gradeClass, openCourse } from "../../harness/class-run/grade-class.js";
import { mergeFolders } from "../../harness/class-run/merge.js";
import { republish } from "../../harness/class-run/republish.js";
import { saveChanges } from "../../harness/desk/changes.js";
import { OpenClass } from "../../harness/desk/open-class.js";
import { studentView } from "../../harness/desk/student-view.js";
import { rowsOf } from "../support/class.js";
import { downloadOf, editionOf, filledIn, twice, useCourse } from "../support/course.js";
import { file } from "../support/project.js";

const STUDENTS = ["ann", "bob", "cy"];
const COLUMNS = ["interview", "twice override", "comment"];
const MARKERS = ["Tia", "Uli", "Vic"];
const STEPS = 40;
const SEEDS = Number(process.env.MODEL_SEEDS ?? 8);

const { results, programs, firstEdition } = useCourse();
let courses;
beforeAll(async () => {
  const changes = [{ interview: 50 }, { points: 20 }, { cases: ["one", "five"] }];
  const paths = [firstEdition(), ...(await Promise.all(changes.map(editionOf)))];
  courses = await Promise.all(paths.map((assignment) => openCourse({ assignment })));
});

const rowsIn = (text) => parse(text, { bom: true, columns: true });
const cellIn = (text, student, column) => rowsIn(text).find(({ id }) => id === student)[column];

async function viewsIn(out, who = "Nobody") {
  const open = await OpenClass.open(out, who);
  return { open, views: Object.fromEntries(STUDENTS.map((id) => [id, studentView(open.student(id), open)])) };
}

/** What a value in a column is a judgement of. */
function basisOf({ work, against }, column) {
  return column === "comment" ? "" : JSON.stringify([work, against[column]]);
}

/** What the markers have done, and what they meant by it. Every value is used once. */
class Staff {
  /** By value: its cell, and each state that it was given or confirmed for. */
  entered = new Map();
  replacedOnPurpose = new Set();
  refusedAloud = new Set();
  copies = MARKERS.map(() => results());
  /** Each marker's open sheet. */
  sheets = [];
  inbox = file("marks.csv", "");
  log = [];

  enter(student, column, view) {
    const value = String((this.entered.size + 1) / 100);
    this.entered.set(value, { student, column, bases: [basisOf(view, column)] });
    return value;
  }

  async desk({ marker, student, column, isBlank }) {
    const { open, views } = await viewsIn(this.copies[marker], MARKERS[marker]);
    const { name, work, against, held } = views[student];
    const seen = held.filter(({ fact }) => fact.column === column);
    for (const { fact } of seen) this.replacedOnPurpose.add(fact.value);
    const value = isBlank ? null : this.enter(student, column, views[student]);
    const fact = { kind: "mark", student, name, work, column, value, reason: "Agreed.", against: against[column] };
    const { refused } = await saveChanges(
      [{ id: crypto.randomUUID(), fact, replaces: seen.map(({ id }) => id) }],
      open,
    );
    expect(refused).toEqual({});
  }

  /** A marker opens a copy's fresh sheet, and keeps it open. One who saves it in the shared place marks one student. */
  async openSheet({ marker, other, isShared }) {
    await this.handIn({ marker, other: marker });
    const out = this.copies[other];
    await this.readOwnSheet(other);
    rmSync(join(out, "marks.csv"));
    await republish(out, "Nobody", {});
    const text = readFileSync(join(out, "marks.csv"), "utf8");
    const path = isShared ? this.inbox : file("marks.csv", "");
    this.sheets[marker] = { text, opened: text, path, isShared, views: (await viewsIn(out)).views };
  }

  type(text, { student, column, isBlank }, views) {
    this.replacedOnPurpose.add(cellIn(text, student, column));
    return filledIn(text, { [student]: { [column]: isBlank ? "" : this.enter(student, column, views[student]) } });
  }

  async editSheet(step) {
    if (!this.sheets[step.marker]) await this.openSheet(step);
    const sheet = this.sheets[step.marker];
    const student = sheet.isShared ? STUDENTS[step.marker] : step.student;
    sheet.text = this.type(sheet.text, { ...step, student, isBlank: step.isBlank && !sheet.isShared }, sheet.views);
  }

  /** A refusal names each value that is in conflict. Its marker gives those up, and sends the rest. */
  async handIn({ marker, other }) {
    const sheet = this.sheets[marker];
    if (!sheet || sheet.text === sheet.opened) return;
    writeFileSync(sheet.path, sheet.text);
    try {
      await republish(this.copies[other], "Nobody", { marks: [sheet.path] });
    } catch (error) {
      const conflicts = [...error.message.matchAll(/column "(.+?)": "(.+?)" for (\w+) .* conflicts with/g)];
      if (conflicts.length === 0) throw error;
      for (const [, column, value, student] of conflicts) {
        this.refusedAloud.add(value);
        sheet.text = filledIn(sheet.text, { [student]: { [column]: "" } });
      }
      await this.handIn({ marker, other });
    }
  }

  /** The copy's own sheet is filled in where it lies, and left for a merge to find. */
  async editOwnSheet(step) {
    const out = this.copies[step.marker];
    await this.readOwnSheet(step.marker);
    rmSync(join(out, "marks.csv"));
    await republish(out, "Nobody", {});
    const path = join(out, "marks.csv");
    writeFileSync(path, this.type(readFileSync(path, "utf8"), step, (await viewsIn(out)).views));
  }

  readOwnSheet(marker) {
    return this.merge({ marker, other: marker });
  }

  merge({ marker, other }) {
    return mergeFolders([this.copies[other]], { out: this.copies[marker] });
  }

  regrade({ marker, student, edition, isBlank }) {
    const work = isBlank ? programs : { ...programs, [student]: twice(`n + n /* ${this.log.length} */`) };
    return gradeClass(courses[edition], downloadOf(work), { out: this.copies[marker] });
  }

  async confirm({ marker }) {
    await republish(this.copies[marker], MARKERS[marker], { confirm: ["marks"] });
    for (const view of Object.values((await viewsIn(this.copies[marker])).views))
      for (const { fact } of view.held) this.entered.get(fact.value)?.bases.push(basisOf(view, fact.column));
  }
}

const often = (action, weight) => ({ arbitrary: fc.constant(action), weight });
const step = fc.record({
  action: fc.oneof(
    ...Object.entries({
      desk: 5,
      openSheet: 2,
      editSheet: 6,
      handIn: 4,
      editOwnSheet: 2,
      merge: 4,
      regrade: 2,
      confirm: 1,
    }).map(([action, weight]) => often(action, weight)),
  ),
  marker: fc.constantFrom(0, 1, 2),
  other: fc.constantFrom(0, 1, 2),
  student: fc.constantFrom(...STUDENTS),
  column: fc.constantFrom(...COLUMNS),
  edition: fc.constantFrom(0, 1, 2, 3),
  isBlank: fc.constantFrom(false, false, false, false, true),
  isShared: fc.constantFrom(false, false, true),
});

test.each(Array.from({ length: SEEDS }, (_, place) => place + 1))("with the seed %i, nothing is lost", async (seed) => {
  const staff = new Staff();
  for (const next of fc.sample(step, { seed, numRuns: STEPS, unbiased: true })) {
    staff.log.push(JSON.stringify(next));
    await staff[next.action](next);
  }
  for (const marker of MARKERS.keys()) await staff.handIn({ marker, other: marker });
  const [out] = staff.copies;
  await mergeFolders(staff.copies, { out });

  const { views } = await viewsIn(out);
  const story = staff.log.join("\n");
  expect(staff.entered.size).toBeGreaterThan(5);
  for (const [value, { student, column, bases }] of staff.entered) {
    const view = views[student];
    const standing = new Set(view.held.flatMap(({ fact }) => (fact.column === column ? (fact.value ?? []) : [])));
    const what = `${value}, the ${column} of ${student}, after\n${story}`;
    if (!standing.has(value)) {
      expect(staff.replacedOnPurpose.has(value) || staff.refusedAloud.has(value), `lost ${what}`).toBe(true);
      continue;
    }
    const { status, notes, interview } = rowsOf(out)[student];
    if (standing.size > 1)
      expect([status, notes], what).toEqual([
        expect.stringContaining("pending"),
        expect.stringContaining(`"${value}"`),
      ]);
    else if (column === "interview") expect(interview, what).toBe(value);
    else if (column === "twice override") expect(view.standing.twice, what).toBe(Number(value));
    if (standing.size === 1 && !bases.includes(basisOf(view, column))) expect(status, what).toContain("confirmation");
  }
});
