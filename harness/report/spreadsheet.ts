// Writes CSV that a spreadsheet opens safely.
import { stringify } from "csv-stringify/sync";
import { visible } from "./safe-text.js";

export type Cell = string | number | undefined;

/** Text that a spreadsheet would run as a formula gets an apostrophe in front, wherever a cell might be cut from it. */
export function inert(text: string): string {
  return visible(text.replace(/\s+/g, " ")).replace(/(^|;)(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
}

/** CSV as Excel likes it: a byte-order mark, so that it is read as UTF-8, and CRLF. */
export function spreadsheet(rows: readonly Cell[][]): string {
  const cells = rows.map((row) => row.map((cell) => (typeof cell === "string" ? inert(cell) : (cell ?? ""))));
  return stringify(cells, { bom: true, record_delimiter: "\r\n", quoted_match: /;/ });
}
