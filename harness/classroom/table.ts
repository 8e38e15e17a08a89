import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { errorCode, UsageError } from "../errors.js";
import { decodeBytes, encodingOf } from "../submission/decode.js";

export interface TableRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

/** A CSV file as a spreadsheet or a platform saved it, from its header down. */
export interface Table {
  path: string;
  header: TableRow;
  rows: TableRow[];
  delimiter: string;
  lineEnd: string;
  /** Whether a copy, which is always UTF-8, needs a byte-order mark to be read as the original was. */
  needsMark: boolean;
}

/** A heading, or a name, without its letter case, spacing and punctuation. */
export function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A number with a decimal point or comma. */
export function parseNumber(text: string): number | undefined {
  const digits = text.trim().replace(/^'/, "").replace("−", "-");
  return /^[-+]?(\d+([.,]\d*)?|[.,]\d+)$/.test(digits) ? Number(digits.replace(",", ".")) : undefined;
}

/** `isHeader` picks the header out from any title rows above it. `wanted` says what it looks for. */
export function readTable(
  path: string,
  isHeader: (cells: string[], below: string[][]) => boolean,
  wanted: string,
): Table {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw errorCode(error) === "ENOENT" ? new UsageError(`There is no file at ${path}. Check the path.`) : error;
  }
  if (["504b0304", "d0cf11e0"].includes(bytes.toString("hex", 0, 4)))
    throw new UsageError(`${path} is a workbook. Save it as CSV, and give that file.`);
  const text = decodeBytes(bytes)
    .replace(/^"?sep=."?\r?\n/i, "")
    .replace(/\p{Cc}(?<![\t\r\n])\s*$/u, "");
  for (const delimiter of [",", ";", "\t", "|"]) {
    let broken: number | undefined;
    const records: string[][] = parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      skip_records_with_error: true,
      on_skip: (error) => {
        broken ??= Number(error?.records) + 1;
        return undefined;
      },
    });
    const start = records
      .slice(0, 30)
      .findIndex((cells, index) => cells.length > 1 && isHeader(cells, records.slice(index + 1)));
    if (start < 0) continue;
    if (broken !== undefined)
      throw new UsageError(`${path}, row ${broken}: a quotation mark is never closed. Close it, or take it out.`);
    const [header, ...rows] = records.map((cells, index) => ({ number: index + 1, cells })).slice(start);
    return {
      path,
      header: header as TableRow,
      rows: rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== "")),
      delimiter,
      lineEnd: text.includes("\r\n") ? "\r\n" : "\n",
      needsMark: bytes[0] === 0xef || encodingOf(bytes) !== "utf-8",
    };
  }
  throw new UsageError(`${path}: no row looks like the header. It needs ${wanted}.`);
}
