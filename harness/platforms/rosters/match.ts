// Whom a hand-in's mark goes to: one student, a whole group, or nobody when that is not certain.
import { appendTo, groupBy } from "../../collections.js";
import type { HandIn } from "../../results-folder/store.js";
import { cellAt, plain } from "../../spreadsheets/table.js";
import type { Roster, RosterRow } from "./roster.js";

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
  readonly #byId: Map<string, RosterRow[]>;
  readonly #byName: Map<string, RosterRow[]>;
  readonly #byHandle = new Map<string, RosterRow[]>();
  readonly #groupColumn: number | undefined;
  readonly #groups: Map<string, RosterRow[]>;
  readonly #isGroupDownload: boolean;

  constructor(
    private readonly roster: Roster,
    handIns: readonly HandIn[],
  ) {
    const { rosterRows, groupColumns } = roster;
    this.#byId = groupBy(rosterRows, ({ id }) => id);
    this.#byName = groupBy(rosterRows, ({ name }) => wordsOf(name));
    for (const rosterRow of rosterRows)
      for (const handle of new Set(rosterRow.handles.map(plain)))
        if (handle !== "") appendTo(this.#byHandle, handle, rosterRow);
    const names = handIns.map(({ name }) => cleaned(name));
    const hits = (column: number): number => {
      const groups = this.#groupsIn(column);
      return names.filter((name) => groups.has(name)).length;
    };
    [this.#groupColumn] = groupColumns.toSorted((a, b) => hits(b) - hits(a));
    this.#groups = this.#groupsIn(this.#groupColumn);
    this.#isGroupDownload = names.some((name) => this.#groups.has(name));
  }

  rowsFor(handIn: HandIn): RosterRow[] {
    const { platform } = this.roster;
    if (handIn.source === platform && platform === "moodle") return this.#onMoodle(handIn);
    if (handIn.source === platform && platform === "canvas") return this.#onCanvas(handIn);
    // Brightspace's download has a number of its own for each student, which its gradebook lacks.
    const handle = handIn.source === "brightspace" ? (handIn.handle ?? "") : handIn.id;
    const byHandle = this.#byHandle.get(plain(handle)) ?? [];
    const byName = (wordsOf(handIn.name) && this.#byName.get(wordsOf(handIn.name))) || [];
    const byBoth = byHandle.filter((rosterRow) => byName.includes(rosterRow));
    const matches = byBoth.length > 0 ? byBoth : [...byHandle, ...byName];
    return matches.length === 1 ? matches : [];
  }

  /** Canvas gives a group's work the group's name, and the id of one member. */
  isCanvasGroup({ source, id, name }: HandIn): boolean {
    const lettersOf = (text: string): string => [...text.toLowerCase().replace(/[^a-z\d]/g, "")].sort().join("");
    const [member] = source === "canvas" && this.roster.platform === "canvas" ? (this.#byId.get(id) ?? []) : [];
    if (!member || name === id) return false;
    return lettersOf(name) !== lettersOf(member.name) && lettersOf(plain(name)) !== lettersOf(plain(member.name));
  }

  groupOf({ row }: RosterRow): string {
    return cellAt(row, this.#groupColumn ?? -1);
  }

  #onMoodle({ id, name }: HandIn): RosterRow[] {
    const members = /^\d+$/.test(id) ? (this.#groups.get(cleaned(name)) ?? []) : [];
    // The names of two groups can be cleaned to one.
    if (members.length > 0)
      return new Set(members.map((rosterRow) => this.groupOf(rosterRow))).size === 1 ? members : [];
    // A group's number is not a participant's, so the name has to agree as well.
    const agrees = (rosterRow: RosterRow): boolean =>
      (rosterRow.name === "" ? !this.#isGroupDownload : plain(name).includes(plain(rosterRow.name))) ||
      wordsOf(rosterRow.name) === wordsOf(name) ||
      plain(name).endsWith(plain(rosterRow.row.cells[0]?.replace(/\d+$/, "") ?? ""));
    return (this.#byId.get(id) ?? []).filter(agrees);
  }

  #onCanvas(handIn: HandIn): RosterRow[] {
    const own = this.#byId.get(handIn.id) ?? [];
    const group = own[0] && this.isCanvasGroup(handIn) ? this.groupOf(own[0]) : "";
    return group === "" ? own : this.roster.rosterRows.filter((rosterRow) => this.groupOf(rosterRow) === group);
  }

  #groupsIn(column: number | undefined): Map<string, RosterRow[]> {
    const groups = new Map<string, RosterRow[]>();
    for (const rosterRow of this.roster.rosterRows)
      for (const spelling of spellingsOf(rosterRow.row.cells[column ?? -1] ?? ""))
        if (spelling !== "") appendTo(groups, spelling, rosterRow);
    return groups;
  }
}
