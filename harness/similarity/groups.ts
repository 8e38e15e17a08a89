// Which hand-ins belong to one group, whose members are meant to be alike.

import type { Plan } from "../class-run/plan.js";
import { groupBy } from "../collections.js";
import type { Student } from "../gradebook/students.js";
import { cellReader } from "../spreadsheets/table.js";

/** A larger group in a roster is a section, whose members work apart. */
const LARGEST_GROUP = 6;
const HEADINGS = ["group", "team", "group name", "team name"];

/** Each member's group, by their id. */
export function groupsInRoster({ roster, students }: Plan): Map<string, string> {
  if (!roster) return new Map();
  const cellIn = cellReader(roster.table);
  const groupOf = ({ rosterRows: [first] }: Student): string =>
    (first && HEADINGS.map((heading) => cellIn(first.row, heading)).find(Boolean)) ?? "";
  const groups = [...groupBy(students, groupOf)].filter(([name, { length }]) => name && length <= LARGEST_GROUP);
  return new Map(groups.flatMap(([name, members]) => members.map(({ id }) => [id, name])));
}

/** "Lab-3-Ann Lee" gives "Lab" and "Lab-3". */
function prefixesOf(name: string): string[] {
  return [...name.matchAll(/(?<=.)-(?=.)/g)].map(({ index }) => name.slice(0, index));
}

/**
 * Older Moodle gives each member a copy of the group's files, under "Team Red-Mira Holt". So everyone under a group's name
 * has the same work. It is told from the Anne of Anne-Marie by a space or a digit, or by most of the class having one.
 */
export function groupsInNames({ students }: Plan, workOf: (id: string) => string | undefined): Map<string, string> {
  const onMoodle = students.filter(({ handIn }) => handIn?.source === "moodle");
  const named = onMoodle.flatMap(({ id, handIn }) => prefixesOf(handIn?.name ?? "").map((prefix) => ({ id, prefix })));
  const isUsual = new Set(named.map(({ id }) => id)).size > onMoodle.length / 2;
  const isGroup = (prefix: string, members: typeof named): boolean =>
    members.length > 1 && (isUsual || /[\s\d]/.test(prefix)) && new Set(members.map(({ id }) => workOf(id))).size === 1;
  const groups = [...groupBy(named, ({ prefix }) => prefix)].filter(([prefix, members]) => isGroup(prefix, members));
  return new Map(groups.flatMap(([prefix, members]) => members.map(({ id }) => [id, prefix])));
}
