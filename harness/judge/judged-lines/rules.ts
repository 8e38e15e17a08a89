// The lines of a transcript that are judged. A problem can leave printing, prompts or wording out of that.
import type { Event } from "../../transcript/events.js";
import { type Line, linesOf } from "../events-to-lines.js";
import { isOnScreen, numberLinesIn, numbersLike } from "./numbers.js";
import type { OutputMatch } from "./output-alone.js";
import { outputAlone } from "./output-alone.js";
import { type Prompts, withoutGoldenPrompts, withoutPrompts } from "./prompts.js";
import { type Calls, subjectsLike, withSubjects } from "./subjects.js";

export interface ReadingRules {
  calls: Calls;
  ignoresPrinting: boolean;
  onlyNumbers: boolean;
  /** Where no case has or makes a file, one that a program writes is its own affair. */
  judgesFiles: boolean;
  /** What a program shows in place of a value that it failed to work out. A line of nothing else is never free wording. */
  missingValue?: RegExp;
  /** Set when prompts are free. */
  prompts?: Prompts;
  /** Set when the cases give only the output that they expect. */
  output?: OutputMatch;
}

export const AS_WRITTEN: ReadingRules = {
  calls: "calls",
  ignoresPrinting: false,
  onlyNumbers: false,
  judgesFiles: false,
};

/** A golden belongs to one problem, and so is always read in the same way. */
const goldenLines = new WeakMap<readonly Event[], Line[]>();

function judgedLinesOf(
  events: readonly Event[],
  golden: readonly Event[],
  { ignoresPrinting, judgesFiles, output }: ReadingRules,
): Line[] {
  if (output) return linesOf(outputAlone(events, golden));
  const isJudged = ({ kind }: Event): boolean =>
    kind === "printed" ? !ignoresPrinting : judgesFiles || (kind !== "wrote" && kind !== "removed");
  return linesOf(events.filter(isJudged));
}

export function linesOfGolden(golden: readonly Event[], reading: ReadingRules = AS_WRITTEN): Line[] {
  let lines = goldenLines.get(golden);
  if (lines) return lines;
  lines = judgedLinesOf(golden, golden, reading);
  if (reading.prompts) lines = withoutGoldenPrompts(lines, reading.prompts);
  if (reading.onlyNumbers) lines = numberLinesIn(lines);
  lines = withSubjects(lines, reading.calls);
  goldenLines.set(golden, lines);
  return lines;
}

/** What is a prompt, or which value is which, can be told only beside the golden. */
export function linesOfRun(
  events: readonly Event[],
  golden: readonly Event[],
  reading: ReadingRules = AS_WRITTEN,
): Line[] {
  const expected = linesOfGolden(golden, reading);
  let lines = judgedLinesOf(events, golden, reading);
  const isDue = (line: Line): boolean => linesOf(golden).some(({ text }) => text === line.text);
  const isFree = reading.prompts !== undefined || reading.onlyNumbers;
  const isMissingValue = (line: Line): boolean =>
    isOnScreen(line) && reading.missingValue?.exec(line.text)?.[0] === line.text.trim();
  if (isFree) lines = lines.map((line) => (isMissingValue(line) && !isDue(line) ? { ...line, kind: "number" } : line));
  if (reading.prompts) lines = withoutPrompts(lines, expected, reading.prompts, reading.onlyNumbers);
  if (reading.onlyNumbers) lines = numbersLike(lines, expected);
  return subjectsLike(lines, expected);
}
