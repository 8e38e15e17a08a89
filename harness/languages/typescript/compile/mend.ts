// Gets past a few errors of syntax, so that the rest of a file can be read.
import type { Allowance } from "./allowance.js";
import { parseSource } from "./syntax.js";

const MOST_MENDS = 4;

function occurrences(text: string, character: string): number {
  return text.split(character).length - 1;
}

/** The ways to get past an error on a line: close what is open, drop the line, or drop all of it but its braces. */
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
  return [`${text}\n${"}".repeat(unclosed)}`, ...replaced(Math.min(line, lines.length) - 1), ...replaced(line - 2)];
}

/**
 * A source that does not parse, changed just enough that it does, with its comments and its lines where they were.
 * It is never run: it is there so that one slip of syntax does not also cost a student the marks for their comments.
 */
export function mended(path: string, source: string, allowance: Allowance): string {
  let text = source;
  for (let round = 0; round < MOST_MENDS; round++) {
    const file = parseSource(path, text, allowance);
    // Only an error of syntax has a line to mend. Others, such as deep nesting, are slow to meet again.
    if (file.ok || !file.finding.isSyntax) break;
    const tries = mendings(text, file.finding.at?.line ?? 1).map((candidate) => {
      const parsed = parseSource(path, candidate, allowance);
      return { candidate, reached: parsed.ok ? Number.POSITIVE_INFINITY : (parsed.finding.at?.line ?? 0) };
    });
    text = tries.reduce((best, candidate) => (candidate.reached > best.reached ? candidate : best)).candidate;
  }
  return text;
}
