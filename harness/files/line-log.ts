// A log of JSON values, one on each line. It is only ever added to, so a crash can spoil no more than its last line.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "./decode.js";
import { readIfPresent } from "./paths.js";

/** The value of each line, or undefined for a line that is not whole. */
export function readLog(path: string): unknown[] {
  const lines = decodeText(readIfPresent(path) ?? Buffer.alloc(0)).split("\n");
  return lines.filter((line) => line.trim() !== "").map(parseJson);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function appendToLog(path: string, values: readonly object[], durable: boolean): void {
  if (values.length === 0) return;
  // The newline comes first, so that a line that a crash cut short cannot swallow the next.
  const text = values.map((value) => `\n${JSON.stringify(value)}`).join("");
  try {
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, text, { flush: durable });
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}
