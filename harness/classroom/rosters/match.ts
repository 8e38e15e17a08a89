// Whom a hand-in's mark goes to: one student, a whole group, or nobody when that is not certain.
import { appendTo, groupBy } from "../../collections.js";
import type { Student } from "../store.js";
import { plain } from "../table.js";
import type { Enrolled, Roster } from "./roster.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** A person's name, whatever the order of its words. */
function wordsOf(name: string): string {
  const words = name.split(/[\s,_-]+/).map(plain);
  return words.filter(Boolean).sort().join(" ");
}

/** A name as it comes out of Moodle's cleaning of file names. */
function cleaned(name: string): string {
  const kept = name.normalize().replace(/[\p{Cc}&<>"`|':\\/]/gu, "");
  return kept.replace(/[\s_]+/g, " ").trim();
}

/** How a group's name may be spelt in the download. Moodle escapes it as HTML and then cleans it, so & becomes amp;. */
function spellingsOf(group: string): Set<string> {
  const text = Object.entries(ENTITIES).reduce((name, [sign, entity]) => name.replaceAll(entity, sign), group);
  const typed = text.replace(/^'(?=[=+@-])/, "");
  return new Set([cleaned(typed), cleaned(typed.replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? sign))]);
}

export class RosterMatch {
  readonly #byId: Map<string, Enrolled[]>;
  readonly #byName: Map<string, Enrolled[]>;
  readonly #byHandle = new Map<string, Enrolled[]>();
  readonly #groupColumn: number | undefined;
  readonly #groups: Map<string, Enrolled[]>;
  readonly #isGroupDownload: boolean;

  constructor(
    private readonly roster: Roster,
    students: readonly Student[],
  ) {
    const { enrolled, groupColumns } = roster;
    this.#byId = groupBy(enrolled, ({ id }) => id);
    this.#byName = groupBy(enrolled, ({ name }) => wordsOf(name));
    for (const one of enrolled)
      for (const handle of new Set(one.handles.map(plain))) if (handle !== "") appendTo(this.#byHandle, handle, one);
    const names = students.map(({ name }) => cleaned(name));
    const hits = (column: number): number => {
      const groups = this.#groupsIn(column);
      return names.filter((name) => groups.has(name)).length;
    };
    [this.#groupColumn] = groupColumns.toSorted((a, b) => hits(b) - hits(a));
    this.#groups = this.#groupsIn(this.#groupColumn);
    this.#isGroupDownload = names.some((name) => this.#groups.has(name));
  }

  enrolledAs(student: Student): Enrolled[] {
    const { platform } = this.roster;
    if (student.source === platform && platform === "moodle") return this.#onMoodle(student);
    if (student.source === platform && platform === "canvas") return this.#onCanvas(student);
    // Brightspace's download has a number of its own for each student, which its gradebook lacks.
    const handle = student.source === "brightspace" ? (student.handle ?? "") : student.id;
    const byHandle = this.#byHandle.get(plain(handle)) ?? [];
    const byName = (wordsOf(student.name) && this.#byName.get(wordsOf(student.name))) || [];
    const byBoth = byHandle.filter((one) => byName.includes(one));
    const matches = byBoth.length > 0 ? byBoth : [...byHandle, ...byName];
    return matches.length === 1 ? matches : [];
  }

  /** Canvas gives a group's work the group's name, and the id of one member. */
  isCanvasGroup({ source, id, name }: Student): boolean {
    const lettersOf = (text: string): string => [...text.toLowerCase().replace(/[^a-z\d]/g, "")].sort().join("");
    const [member] = source === "canvas" && this.roster.platform === "canvas" ? (this.#byId.get(id) ?? []) : [];
    if (!member || name === id) return false;
    return lettersOf(name) !== lettersOf(member.name) && lettersOf(plain(name)) !== lettersOf(plain(member.name));
  }

  groupOf({ row }: Enrolled): string {
    return row.cells[this.#groupColumn ?? -1]?.trim() ?? "";
  }

  #onMoodle({ id, name }: Student): Enrolled[] {
    const members = /^\d+$/.test(id) ? (this.#groups.get(cleaned(name)) ?? []) : [];
    // The names of two groups can be cleaned to one.
    if (members.length > 0) return new Set(members.map((one) => this.groupOf(one))).size === 1 ? members : [];
    // A group's number is not a participant's, so the name has to agree as well.
    const agrees = (one: Enrolled): boolean =>
      (one.name === "" ? !this.#isGroupDownload : plain(name).includes(plain(one.name))) ||
      wordsOf(one.name) === wordsOf(name) ||
      plain(name).endsWith(plain(one.row.cells[0]?.replace(/\d+$/, "") ?? ""));
    return (this.#byId.get(id) ?? []).filter(agrees);
  }

  #onCanvas(student: Student): Enrolled[] {
    const own = this.#byId.get(student.id) ?? [];
    const group = own[0] && this.isCanvasGroup(student) ? this.groupOf(own[0]) : "";
    return group === "" ? own : this.roster.enrolled.filter((one) => this.groupOf(one) === group);
  }

  #groupsIn(column: number | undefined): Map<string, Enrolled[]> {
    const groups = new Map<string, Enrolled[]>();
    for (const one of this.roster.enrolled)
      for (const spelling of spellingsOf(one.row.cells[column ?? -1] ?? ""))
        if (spelling !== "") appendTo(groups, spelling, one);
    return groups;
  }
}
