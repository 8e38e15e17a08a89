// Which hand-ins belong to one group, whose members are meant to be alike.
import { groupBy } from "../../collections.js";
import type { Plan } from "../plan.js";
import type { Student } from "../students.js";
import { cellReader } from "../table.js";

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

/**
 * Older Moodle gives each member a copy of the group's files, under "Team Red-Mira Holt". That is told from a name such
 * as Anne-Marie Roux by the group's name having a space or a digit, or by most of the class having such names.
 */
export function groupsInNames({ students }: Plan): Map<string, string> {
  const onMoodle = students.filter(({ handIn }) => handIn?.source === "moodle");
  const prefixed = onMoodle.flatMap(({ id, handIn }): [string, string][] => {
    const prefix = /^(.+?)-./.exec(handIn?.name ?? "")?.[1];
    return prefix ? [[id, prefix]] : [];
  });
  const isUsual = prefixed.length > onMoodle.length / 2;
  return new Map(prefixed.filter(([, prefix]) => isUsual || /[\s\d]/.test(prefix)));
}
