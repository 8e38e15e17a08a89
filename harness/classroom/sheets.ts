import type { DateTime } from "luxon";
import { byCodeUnit } from "../words.js";
import { deadlineOf } from "./lateness.js";
import { type Marks, readMarks } from "./marks-sheet.js";
import { type Enrolled, type Roster, readRoster } from "./roster.js";
import { enrolledAs } from "./roster-match.js";
import type { StoredClass, Student } from "./store.js";
import { plain } from "./table.js";

export interface SheetOptions {
  /** Moodle's grading worksheet, or Canvas's gradebook export. */
  roster?: string;
  rosterColumn?: string;
  /** The marks sheet that staff have filled in. */
  marks?: string;
  /** Such as "2027-03-05 23:59 America/Denver". */
  deadline?: string;
  /** Fills the roster in even where staff marks are pending. */
  exportPending?: boolean;
}

/** Someone who handed something in, is on the roster, or both. */
export interface Member {
  id: string;
  name: string;
  student?: Student;
  enrolled: Enrolled[];
}

export interface Sheets {
  options: SheetOptions;
  members: Member[];
  roster?: Roster;
  marks: Marks;
  deadline?: DateTime;
}

/** Reads what staff have given. This comes before any grading, so that a mistake in it costs no waiting. */
export function readSheets({ manifest, students }: StoredClass, options: SheetOptions): Sheets {
  const roster = options.roster === undefined ? undefined : readRoster(options.roster, manifest, options.rosterColumn);
  const matched = students.map((student) => ({ student, enrolled: roster ? enrolledAs(student, roster) : [] }));
  const claims = new Map<Enrolled, number>();
  for (const one of matched.flatMap(({ enrolled }) => enrolled)) claims.set(one, (claims.get(one) ?? 0) + 1);
  const ids = new Set(students.map(({ id }) => id));
  const members: Member[] = [
    ...matched.map(({ student, enrolled }) => ({
      id: student.id,
      // Canvas squeezes a name into one word in its download, and spells it properly in its gradebook.
      name: (student.source === "canvas" && enrolled[0]?.name) || student.name,
      student,
      // A roster row that two hand-ins could fill gets neither's mark.
      enrolled: enrolled.filter((one) => claims.get(one) === 1),
    })),
    ...(roster?.enrolled ?? [])
      .filter((one) => !claims.has(one))
      .map((one) => ({ id: ids.has(one.id) ? `${one.id}~roster` : one.id, name: one.name || one.id, enrolled: [one] })),
  ];
  const sortKeys = new Map(members.map((member) => [member, plain(member.name)]));
  members.sort((a, b) => byCodeUnit(sortKeys.get(a) ?? "", sortKeys.get(b) ?? "") || byCodeUnit(a.id, b.id));
  const marks =
    options.marks === undefined ? { entries: new Map(), flags: [] } : readMarks(options.marks, members, manifest);
  return { options, members, roster, marks, deadline: deadlineOf(manifest, options.deadline) };
}
