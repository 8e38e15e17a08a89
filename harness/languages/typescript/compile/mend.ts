// Gets past a few errors of syntax, so that the rest of a file can be read.

import { lineAt } from "../../../words.js";
import type { Allowance } from "../../allowance.js";
import { braceFaults } from "../syntax-errors/braces.js";
import { fatalErrorIn } from "./parse.js";

const MOST_MENDS = 4;

function occurrences(text: string, character: string): number {
  return text.split(character).length - 1;
}

/** The ways to get past an error on a line: put a brace right, drop the line, or drop all of it but its braces. */
function mendings(text: string, line: number): string[] {
  const lines = text.split("\n");
  const replaced = (index: number): string[] => {
    const [code = "", ...comment] = (lines[index] ?? "").split(/(?=\/\/)/);
    const opened = occurrences(code, "{") - occurrences(code, "}");
    const braces = opened > 0 ? "{".repeat(opened) : "}".repeat(-opened);
    return index < 0 ? [] : [braces, ""].map((kept) => lines.with(index, kept + comment.join("")).join("\n"));
  };
  const unclosed = Math.max(0, occurrences(text, "{") - occurrences(text, "}"));
  // An error often shows only on the line after the one that has it.
  return [
    ...braceFaults(text, 1).map((fault) => fault.mended),
    `${text}\n${"}".repeat(unclosed)}`,
    ...replaced(Math.min(line, lines.length) - 1),
    ...replaced(line - 2),
  ];
}

/**
 * A source that does not parse, changed just enough that it does, with its comments and its lines where they were.
 * It is never run: it is there so that one slip of syntax does not also cost a student the marks for their comments.
 */
export function mended(source: string, allowance: Allowance): string {
  const lineOfError = (text: string): number => {
    const error = fatalErrorIn(text);
    return error ? lineAt(text, error.index) : Number.POSITIVE_INFINITY;
  };
  const mend = (): string => {
    let best = { text: source, reached: lineOfError(source) };
    for (let round = 0; round < MOST_MENDS && Number.isFinite(best.reached); round++) {
      const tries = mendings(best.text, best.reached).map((text) => ({ text, reached: lineOfError(text) }));
      best = tries.reduce((a, b) => (b.reached > a.reached ? b : a));
    }
    return best.text;
  };
  return allowance.run(mend) ?? source;
}
