// A tiny made-up course, for tests of what staff do with a class. It has no dice, and grades in about a second.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { beforeAll } from "vitest";
import { rowsOf } from "./class.js";
import { dicegrade, folder } from "./project.js";

export const twice = (body) => `export function twice(n: number): number { return ${body}; }\n`;
export const RIGHT = twice("n + n");
/** It is wrong for the case "minus". */
export const WRONG = twice("Math.abs(n) * 2");

const CALLS = { one: "twice(1)", five: "twice(5)", minus: "twice(-3)" };

/** Writes and records an assignment, and gives its folder. */
export async function editionOf({ id = "twice", points = 10, interview = 40, ...more } = {}) {
  const { rubric, lab = "lab", cases = Object.keys(CALLS), ...top } = more;
  const problem = { id, function: "twice", kind: "returns", file: "twice.ts", parameters: ["n: number"], points };
  const manifest = {
    version: 1,
    id: lab,
    title: "Lab",
    marking: "by-mistake",
    staff: [{ id: "interview", points: interview, rubric }],
    ...top,
    problems: [{ ...problem, cases: cases.map((name) => ({ name, call: CALLS[name] })) }],
  };
  const path = folder({
    "assignment.yaml": JSON.stringify(manifest),
    "reference/twice.ts": twice("n * 2"),
    "starter/twice.ts": twice("0"),
  });
  await dicegrade(["record", "-a", path], { reject: true });
  return path;
}

/** A folder of folders, from each student's program. */
export function downloadOf(programs) {
  return folder(Object.fromEntries(Object.entries(programs).map(([id, text]) => [`${id}/twice.ts`, text])));
}

export function copyOf(out) {
  const copy = folder();
  cpSync(out, copy, { recursive: true });
  return copy;
}

/** A sheet's text with some cells filled in, as `{ ann: { interview: 30 } }`. */
export function filledIn(text, cells) {
  const rows = parse(text, { bom: true, columns: true });
  return stringify(
    rows.map((row) => ({ ...row, ...cells[row.id] })),
    { header: true },
  );
}

export function fillIn(path, cells) {
  writeFileSync(path, filledIn(readFileSync(path, "utf8"), cells));
  return path;
}

/** Such as `{ ann: "40 final" }`. */
export function marksIn(out) {
  return Object.fromEntries(Object.values(rowsOf(out)).map(({ id, total, status }) => [id, `${total} ${status}`]));
}

/** Grades ann and bob, who are right, and cy, who is not. `results` gives a new copy of that. */
export function useCourse() {
  const programs = { ann: RIGHT, bob: twice("2 * n"), cy: WRONG };
  const [download, graded] = [downloadOf(programs), folder()];
  let first;
  const grade = (out, { assignment = first, from = download, more = [] } = {}) =>
    dicegrade(["grade", from, "-a", assignment, "--out", out, ...more]);
  beforeAll(async () => {
    first = await editionOf();
    await grade(graded);
  });
  return {
    programs,
    download,
    grade,
    firstEdition: () => first,
    results: () => copyOf(graded),
    read: (out, ...sheets) => grade(out, { more: sheets.flatMap((path) => ["--marks", path]) }),
  };
}
