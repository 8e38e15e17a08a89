// Reads an .xlsx file's sheets as text, as a CSV file would have held them.
import { DateTime } from "luxon";
import { UsageError } from "../errors.js";

export function isWorkbook(bytes: Buffer): boolean {
  return ["504b0304", "d0cf11e0"].includes(bytes.toString("hex", 0, 4));
}

function textOf(cell: unknown): string {
  // A formula's result may be 37.250000000000007, which the spreadsheet shows as 37.25.
  if (typeof cell === "number") return String(Number(cell.toPrecision(15)));
  if (!(cell instanceof Date)) return String(cell ?? "");
  // A time is stored as a fraction of a day, and so comes back a little off.
  const moment = DateTime.fromMillis(Math.round(cell.getTime() / 1000) * 1000, { zone: "UTC" });
  return moment.toFormat("yyyy-MM-dd HH:mm:ss").replace(/( 00:00)?:00$/, "");
}

/** Each sheet's name, with its rows of cells. */
export async function readWorkbook(path: string, bytes: Buffer): Promise<[name: string, rows: string[][]][]> {
  const { default: readSheets } = await import("read-excel-file/universal");
  try {
    const sheets = await readSheets(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => [sheet, data.map((row) => row.map(textOf))]);
  } catch {
    throw new UsageError(`${path} is a workbook that cannot be read. Save it as .xlsx with no password, or as CSV.`);
  }
}
