// Everyone who gets a row in the gradebook.
import { groupBy } from "../collections.js";
import { RosterMatch } from "../platforms/rosters/match.js";
import type { Roster, RosterRow } from "../platforms/rosters/roster.js";
import type { HandIn } from "../results-folder/store.js";
import { plain } from "../spreadsheets/table.js";
import { byCodeUnit } from "../words.js";

/** Someone who handed something in, is on the roster, or both. */
export interface Student {
  id: string;
  name: string;
  /** Their id in the roster, where that differs. Staff may have marked them under it before their work came. */
  otherIds: string[];
  handIn?: HandIn;
  rosterRows: RosterRow[];
  /** They have no hand-in of their own, but may belong to a group that has one. */
  mayBeInGroup?: boolean;
}

function withRoster(handIns: readonly HandIn[], roster: Roster): Student[] {
  const match = new RosterMatch(roster, handIns);
  const matched = handIns.map((handIn) => ({ handIn, rosterRows: match.rowsFor(handIn) }));
  const claims = groupBy(
    matched.flatMap(({ rosterRows }) => rosterRows),
    (rosterRow) => rosterRow,
  );
  const ids = new Set(handIns.map(({ id }) => id));
  const rosterId = ({ id }: RosterRow): string => (ids.has(id) ? `${id}~roster` : id);
  const hasGroups = handIns.some((handIn) => match.isCanvasGroup(handIn));
  const handedIn = matched.map(({ handIn, rosterRows: claimed }): Student => {
    // A roster row that two hand-ins could fill gets neither's mark.
    const rosterRows = claimed.filter((rosterRow) => claims.get(rosterRow)?.length === 1);
    const [only, another] = rosterRows;
    // Canvas squeezes a name into one word in its download, and spells it properly in its gradebook.
    const isSqueezed = handIn.source === "canvas" && !match.isCanvasGroup(handIn);
    const name = (isSqueezed && claimed[0]?.name) || handIn.name;
    return { id: handIn.id, name, otherIds: only && !another ? [rosterId(only)] : [], handIn, rosterRows };
  });
  const others = roster.rosterRows.filter((rosterRow) => !claims.has(rosterRow));
  return [
    ...handedIn,
    ...others.map((rosterRow): Student => {
      const mayBeInGroup = hasGroups && match.groupOf(rosterRow) === "";
      return {
        id: rosterId(rosterRow),
        name: rosterRow.name || rosterRow.id,
        otherIds: [],
        rosterRows: [rosterRow],
        mayBeInGroup,
      };
    }),
  ];
}

/** In the order of their names. */
export function studentsOf(handIns: readonly HandIn[], roster: Roster | undefined): Student[] {
  const students = roster
    ? withRoster(handIns, roster)
    : handIns.map((handIn): Student => ({ id: handIn.id, name: handIn.name, otherIds: [], handIn, rosterRows: [] }));
  const sortKeys = new Map(students.map((student) => [student, plain(student.name)]));
  return students.sort((a, b) => byCodeUnit(sortKeys.get(a) ?? "", sortKeys.get(b) ?? "") || byCodeUnit(a.id, b.id));
}
