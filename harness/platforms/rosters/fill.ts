// The roster with the marks filled in, ready to upload.
import { stringify } from "csv-stringify/sync";
import { hundredths, shareOf } from "../../marks/points.js";
import { escaped } from "../../report/markup.js";
import type { TableRow } from "../../spreadsheets/table.js";
import type { Roster } from "./roster.js";

export interface RosterMark {
  /** Absent when there is none to give yet. */
  total?: number;
  comment?: string;
  isExcused?: boolean;
}

/** Moodle takes no grade above its maximum, so extra credit stops there. */
export function takesExtraCredit({ platform }: Roster): boolean {
  return platform !== "moodle";
}

function scaledGrade(total: number, outOf: number, roster: Roster): number {
  const scaled = (points: number): number =>
    hundredths(shareOf(roster.outOf || outOf, hundredths(points), hundredths(outOf)));
  const extra = takesExtraCredit(roster) ? Math.max(0, total - outOf) : 0;
  return (scaled(total) + scaled(extra)) / 100;
}

/** `outOf` is the assignment's own full marks. Every cell that is kept, and is not ours, is as it was. */
export function filledRoster(roster: Roster, marks: ReadonlyMap<TableRow, RosterMark>, outOf: number): string {
  const { table, gradeColumn, commentColumn, keptColumns } = roster;
  const filled = table.rows.map((row) => {
    const { total, comment, isExcused } = marks.get(row) ?? {};
    const cells = [...row.cells];
    const wasExcused = cells[gradeColumn]?.trim().toUpperCase() === "EX";
    if (total !== undefined && !wasExcused) cells[gradeColumn] = String(scaledGrade(total, outOf, roster));
    if (isExcused && roster.platform === "canvas") cells[gradeColumn] = "EX";
    // Moodle stores a comment as HTML, and takes a backslash for an escape.
    if (comment && commentColumn !== undefined)
      cells[commentColumn] = `<p>${escaped(comment).replaceAll("\\", "&#92;").replaceAll("\n", "<br>")}</p>`;
    return cells;
  });
  return stringify(
    [table.header.cells, ...filled].map((cells) => keptColumns.map((place) => cells[place] ?? "")),
    { bom: table.needsMark, delimiter: table.delimiter, record_delimiter: table.lineEnd, quoted_match: /[\r\n]/ },
  );
}
