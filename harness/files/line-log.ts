// A log of JSON values, one on each line. It is only ever added to, so a crash can spoil no more than its last line.
import { appendFileSync, mkdirSync, readFileSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "./decode.js";
import { parseJson } from "./json.js";
import { readIfPresent } from "./paths.js";

export function linesOfLog(path: string): string[] {
  const lines = decodeText(readIfPresent(path) ?? Buffer.alloc(0)).split("\n");
  return lines.filter((line) => line.trim() !== "");
}

/** The value of each line, or undefined for a line that is not whole. */
export function readLog(path: string): unknown[] {
  return linesOfLog(path).map(parseJson);
}

/** A full disk may take the start of a line. That is cut off again, unless someone has added to the file since. */
function takeBack(path: string, size: number, text: string): void {
  try {
    const added = readFileSync(path).subarray(size);
    if (added.length > 0 && Buffer.from(text).subarray(0, added.length).equals(added)) truncateSync(path, size);
  } catch {
    // The first error is the one to report.
  }
}

export function appendToLog(path: string, values: readonly object[], durable: boolean): void {
  if (values.length === 0) return;
  // The newline comes first, so that a line that a crash cut short cannot swallow the next.
  const text = values.map((value) => `\n${JSON.stringify(value)}`).join("");
  let size: number | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true });
    size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
    appendFileSync(path, text, { flush: durable });
  } catch (error) {
    if (size !== undefined) takeBack(path, size, text);
    throw Object.assign(error as Error, { path });
  }
}
