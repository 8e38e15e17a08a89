// The tables of `each`, and the titles that are made from their rows.
import { util } from "chai";

/** A list of rows, or a template whose first line names the columns. */
export function rowsOf(table: readonly unknown[], cells: readonly unknown[]): unknown[] {
  if (!("raw" in table)) return [...table];
  const columns = String(table[0])
    .split("|")
    .map((name) => name.trim());
  return Array.from({ length: Math.floor(cells.length / columns.length) }, (_, row) =>
    Object.fromEntries(columns.map((name, column) => [name, cells[row * columns.length + column]])),
  );
}

export function argumentsOf(row: unknown, rows: readonly unknown[]): unknown[] {
  return rows.every(Array.isArray) ? (row as unknown[]) : [row];
}

function formatted(letter: string, value: unknown): string {
  if (letter === "j") return String(JSON.stringify(value));
  if (letter === "i") return String(Math.trunc(Number(value)));
  if (letter === "d" || letter === "f") return String(Number(value));
  return letter === "s" && Object(value) !== value ? String(value) : util.inspect(value);
}

/** Fills in `%s` and its like from the arguments in order, and `$name` from the fields of the first. */
export function titleFor(template: string, args: readonly unknown[], index: number): string {
  const left = [...args];
  const [first] = args;
  return template.replace(/%([sdifjoOp#$%])|\$(#|\w+(?:\.\w+)*)/g, (whole, letter?: string, path: string = "") => {
    if (letter === "#" || path === "#") return String(index);
    if (letter === "$") return String(index + 1);
    if (letter === "%") return "%";
    if (letter) return left.length > 0 ? formatted(letter, left.shift()) : whole;
    const [field = ""] = path.split(".");
    if (typeof first !== "object" || first === null || !(field in first)) return whole;
    return formatted(
      "s",
      path.split(".").reduce((value: unknown, key) => Object(value)[key], first),
    );
  });
}
