// Everyone who gets a row in the gradebook.
import { groupBy } from "../collections.js";
import { byCodeUnit, count, listedBriefly } from "../words.js";
import type { ResultsFolder } from "./results-folder.js";
import { RosterMatch } from "./rosters/match.js";
import type { Enrolled, Roster } from "./rosters/roster.js";
import type { StoredClass, Student } from "./store.js";
import { plain } from "./table.js";

/** Someone who handed something in, is on the roster, or both. */
export interface Member {
  id: string;
  name: string;
  /** Their id in the roster, where that differs. Staff may have marked them under it before their work came. */
  otherIds: string[];
  student?: Student;
  enrolled: Enrolled[];
  /** They have no hand-in of their own, but may belong to a group that has one. */
  mayBeInGroup?: boolean;
}

function withRoster(students: readonly Student[], roster: Roster): Member[] {
  const match = new RosterMatch(roster, students);
  const matched = students.map((student) => ({ student, enrolled: match.enrolledAs(student) }));
  const claims = groupBy(
    matched.flatMap(({ enrolled }) => enrolled),
    (one) => one,
  );
  const ids = new Set(students.map(({ id }) => id));
  const rosterId = ({ id }: Enrolled): string => (ids.has(id) ? `${id}~roster` : id);
  const hasGroups = students.some((student) => match.isCanvasGroup(student));
  const handedIn = matched.map(({ student, enrolled: claimed }): Member => {
    // A roster row that two hand-ins could fill gets neither's mark.
    const enrolled = claimed.filter((one) => claims.get(one)?.length === 1);
    const [only, another] = enrolled;
    // Canvas squeezes a name into one word in its download, and spells it properly in its gradebook.
    const isSqueezed = student.source === "canvas" && !match.isCanvasGroup(student);
    const name = (isSqueezed && claimed[0]?.name) || student.name;
    return { id: student.id, name, otherIds: only && !another ? [rosterId(only)] : [], student, enrolled };
  });
  const others = roster.enrolled.filter((one) => !claims.has(one));
  return [
    ...handedIn,
    ...others.map((one): Member => {
      const mayBeInGroup = hasGroups && match.groupOf(one) === "";
      return { id: rosterId(one), name: one.name || one.id, otherIds: [], enrolled: [one], mayBeInGroup };
    }),
  ];
}

/** In the order of their names. */
export function membersOf(students: readonly Student[], roster: Roster | undefined): Member[] {
  const members = roster
    ? withRoster(students, roster)
    : students.map((student): Member => ({ id: student.id, name: student.name, otherIds: [], student, enrolled: [] }));
  const sortKeys = new Map(members.map((member) => [member, plain(member.name)]));
  return members.sort((a, b) => byCodeUnit(sortKeys.get(a) ?? "", sortKeys.get(b) ?? "") || byCodeUnit(a.id, b.id));
}

/** A download may hold only the late-comers, so those whom an earlier run graded stay in the class. */
export function withEarlierStudents(latest: StoredClass, folder: ResultsFolder, forgetsAbsent: boolean): StoredClass {
  const { earlier, store, notices } = folder;
  if (!earlier) return latest;
  const present = new Map(latest.students.map((student) => [student.id, student]));
  for (const { id, name } of earlier.students) {
    const now = present.get(id)?.name ?? name;
    if (plain(now) !== plain(name))
      notices.push(`The id ${id} was ${name}'s, and is now ${now}'s. Check that its staff marks still belong to it.`);
  }
  const absent = earlier.students.filter(({ id }) => !present.has(id) && store.readResult(id, earlier));
  if (absent.length === 0) return latest;
  const who = `${count(absent.length, "student")} (${listedBriefly(absent.map(({ name }) => name))})`;
  // Shards divide the class by each student's place in it, so they must all see the same one.
  if (forgetsAbsent || latest.shard.of > 1) {
    notices.push(`Not in this download, and now left out: ${who}.`);
    return latest;
  }
  notices.push(`Not in this download, and kept from earlier runs: ${who}. To leave them out, add --forget absent.`);
  const students = [...latest.students, ...absent.map((student) => ({ ...student, absent: true }))];
  return { ...latest, students: students.sort((a, b) => byCodeUnit(a.id, b.id)) };
}
