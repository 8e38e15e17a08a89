import { stringify } from "csv-stringify/sync";
import { escaped } from "../report/markup.js";
import { hundredths, shareOf } from "../rubric/points.js";
import type { Roster } from "./roster.js";
import { plain, type TableRow } from "./table.js";

export interface RosterMark {
  total?: number;
  outOf: number;
  comment?: string;
}

/** The roster with the marks filled in. Every other cell is as it was. */
export function filledRoster(
  { platform, table, gradeColumn, outOf }: Roster,
  marks: ReadonlyMap<TableRow, RosterMark>,
): string {
  const commentColumn = table.header.cells.map(plain).indexOf("feedbackcomments");
  const filled = table.rows.map((row) => {
    const mark = marks.get(row);
    const cells = [
      ...row.cells,
      ...new Array<string>(Math.max(0, table.header.cells.length - row.cells.length)).fill(""),
    ];
    if (mark?.total !== undefined && cells[gradeColumn]?.trim().toUpperCase() !== "EX") {
      const over = Math.max(0, mark.total - mark.outOf);
      const scaled = (points: number): number =>
        hundredths(shareOf(outOf || mark.outOf, hundredths(points), hundredths(mark.outOf)));
      // Moodle skips a grade above its maximum, so extra credit stops there.
      cells[gradeColumn] = String((scaled(mark.total) + (platform === "canvas" ? scaled(over) : 0)) / 100);
    }
    // Moodle stores a comment as HTML, and takes a backslash for an escape.
    if (mark?.comment && commentColumn > 0)
      cells[commentColumn] = `<p>${escaped(mark.comment).replaceAll("\\", "&#92;").replaceAll("\n", "<br>")}</p>`;
    return cells;
  });
  return stringify([table.header.cells, ...filled], {
    bom: table.needsMark,
    delimiter: table.delimiter,
    record_delimiter: table.lineEnd,
    quoted_match: /[\r\n]/,
  });
}
