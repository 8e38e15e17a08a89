// The last cell of each row of a marks sheet: the state that the row was written from. It travels with the row, under any
// file name, so a cell that nobody has touched can be told from one that was filled in.
//
//   row-5e1f0a project1 4c05ef65f28e4899 interview=40~d41f07 diceSum=3.5/5 #9f3a1c ?77e0aa ?03b2c4
//
// That is the student, the assignment, their work, each part's automatic score, points and rubric, and the entries that
// the row shows. Those with a question mark were in conflict, so their cell was written blank.
import { groupBy } from "../../collections.js";
import { digest } from "../../digest.js";
import type { Student } from "../../gradebook/students.js";
import type { Against, Entry } from "../facts.js";
import { valuesOf } from "../staff-marks.js";
import type { StudentState } from "../student-state.js";

export interface RowState extends StudentState {
  assignment: string;
  shows(entry: Entry): boolean;
  disputes(entry: Entry): boolean;
}

const NONE = "none";
const PART = /^(?<part>.+)=(?:(?<score>none|[\d.]+)\/)?(?<points>[\d.]+)(?:~(?<rubric>\w+))?$/;

function tagOf(id: string): string {
  return digest(id).slice(0, 6);
}

function partText({ part, points, automatic, rubric }: Against): string {
  if (automatic !== undefined) return `${part}=${automatic ?? NONE}/${points}`;
  return rubric === undefined ? `${part}=${points}` : `${part}=${points}~${rubric}`;
}

function partIn(word: string): Against[] {
  const { part, score, points, rubric } = PART.exec(word)?.groups ?? {};
  if (part === undefined) return [];
  const against = { part, points: Number(points), rubric };
  return [score === undefined ? against : { ...against, automatic: score === NONE ? null : Number(score) }];
}

export function rowStateText(
  { id }: Student,
  assignment: string,
  { work, parts }: StudentState,
  marks: readonly Entry<"mark">[],
): string {
  const cells = [...groupBy(marks, ({ column }) => column).values()];
  const tags = cells
    .flatMap((cell) => cell.map((mark) => (valuesOf(cell).length > 1 ? "?" : "#") + tagOf(mark.id)))
    .sort();
  return [`row-${tagOf(id)}`, assignment, work ?? NONE, ...parts.map(partText), ...tags].join(" ");
}

/** Undefined when the cell is blank, or was copied from another student's row. */
export function rowStateIn(text: string, { id, otherIds }: Student): RowState | undefined {
  const [row, assignment = "", work, ...words] = text.split(" ");
  if (![id, ...otherIds].some((own) => row === `row-${tagOf(own)}`)) return undefined;
  return {
    assignment,
    work: work === NONE ? undefined : work,
    parts: words.flatMap(partIn),
    shows: (entry) => words.includes(`#${tagOf(entry.id)}`),
    disputes: (entry) => words.includes(`?${tagOf(entry.id)}`),
  };
}
