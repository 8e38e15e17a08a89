import type { Enrolled, Roster } from "./roster.js";
import type { Student } from "./store.js";
import { plain } from "./table.js";

/** Whom a hand-in's mark goes to: one student, a whole group, or nobody when that is not certain. */
export function enrolledAs(student: Student, { platform, enrolled }: Roster): Enrolled[] {
  const name = plain(student.name);
  if (student.source === platform) {
    const group = enrolled.filter(
      (one) => one.group !== undefined && wordsOf(one.group) === wordsOf(student.name) && /^\d+$/.test(student.id),
    );
    // A group's number is not a participant's, so on Moodle the name has to agree as well.
    const agrees = (one: Enrolled): boolean =>
      platform === "canvas" ||
      one.name === "" ||
      name.includes(plain(one.name)) ||
      wordsOf(one.name) === wordsOf(student.name) ||
      name === plain(one.row.cells[0]?.replace(/\d+$/, "") ?? "");
    return group.length > 0 ? group : enrolled.filter((one) => one.id === student.id && agrees(one));
  }
  const matches = enrolled.filter(
    (one) =>
      wordsOf(one.name) === wordsOf(student.name) ||
      one.handles.some((handle) => handle !== "" && wordsOf(handle) === wordsOf(student.id)),
  );
  return matches.length === 1 ? matches : [];
}

const wordLists = new Map<string, string>();

/** A name, whatever the order of its words. Every student is compared with every row, so each is worked out once. */
function wordsOf(name: string): string {
  const words =
    wordLists.get(name) ??
    name
      .split(/[\s,_-]+/)
      .map(plain)
      .filter(Boolean)
      .sort()
      .join(" ");
  wordLists.set(name, words);
  return words;
}
