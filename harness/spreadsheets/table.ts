// Reads a table as a spreadsheet or a platform saved it.
import { parse } from "csv-parse/sync";
import * as z from "zod";
import { UsageError } from "../errors.js";
import { decodeBytes, isPlainUtf8 } from "../files/decode.js";
import { readIfPresent } from "../files/paths.js";
import { isWorkbook, readWorkbook } from "./workbook.js";

const rowSchema = z.object({
  /** As a spreadsheet numbers it. */
  number: z.int(),
  cells: z.array(z.string()),
});

/** A table from its header down. */
export const tableSchema = z.object({
  path: z.string(),
  header: rowSchema,
  rows: z.array(rowSchema),
  delimiter: z.string(),
  lineEnd: z.string(),
  /** Whether a copy, which is always UTF-8, needs a byte-order mark to be read as the original was. */
  needsMark: z.boolean(),
});

export type TableRow = z.infer<typeof rowSchema>;
export type Table = z.infer<typeof tableSchema>;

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

/** Picks the header out from any title rows above it. */
export type HeaderTest = (cells: string[], below: string[][]) => boolean;

const MOST_TITLE_ROWS = 30;

function fromHeader(records: string[][], isHeader: HeaderTest): Pick<Table, "header" | "rows"> | undefined {
  const start = records
    .slice(0, MOST_TITLE_ROWS)
    .findIndex((cells, index) => cells.length > 1 && isHeader(cells, records.slice(index + 1)));
  const [header, ...rows] = records.map((cells, index) => ({ number: index + 1, cells })).slice(start);
  if (start < 0 || !header) return undefined;
  return { header, rows: rows.filter(({ cells }) => cells.some((cell) => cell.trim() !== "")) };
}

function csvTable(path: string, bytes: Buffer, isHeader: HeaderTest): Table | undefined {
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
    const found = fromHeader(records, isHeader);
    if (!found) continue;
    if (broken !== undefined)
      throw new UsageError(`${path}, row ${broken}: a quotation mark is never closed. Close it, or take it out.`);
    const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
    return { path, ...found, delimiter, lineEnd, needsMark: bytes[0] === 0xef || !isPlainUtf8(bytes) };
  }
  return undefined;
}

async function workbookTables(path: string, bytes: Buffer, isHeader: HeaderTest): Promise<Table[]> {
  const sheets = await readWorkbook(path, bytes);
  return sheets.flatMap(([name, records]) => {
    const found = fromHeader(records, isHeader);
    const place = sheets.length > 1 ? `${path}, sheet "${name}"` : path;
    return found ? { path: place, ...found, delimiter: ",", lineEnd: "\r\n", needsMark: true } : [];
  });
}

/** A CSV file's table, or those of a workbook's sheets. `wanted` says what `isHeader` looks for. */
export async function readTables(path: string, isHeader: HeaderTest, wanted: string): Promise<[Table, ...Table[]]> {
  const bytes = readIfPresent(path);
  if (!bytes) throw new UsageError(`There is no file at ${path}. Check the path.`);
  const [first, ...others] = isWorkbook(bytes)
    ? await workbookTables(path, bytes, isHeader)
    : [csvTable(path, bytes, isHeader)];
  if (!first) throw new UsageError(`${path}: no row looks like the header. It needs ${wanted}.`);
  return [first, ...others.filter((table) => table !== undefined)];
}

export function cellAt({ cells }: TableRow, place: number): string {
  return cells[place]?.trim() ?? "";
}

/** Gives a row's cell under a heading, or nothing if the table has no such heading. */
export function cellReader({ header }: Table): (row: TableRow, heading: string) => string {
  const headings = header.cells.map(plain);
  return (row, heading) => cellAt(row, headings.indexOf(plain(heading)));
}
