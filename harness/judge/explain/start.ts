// Holds a run of the whole file against a run of its function alone, and says what keeps the file from working.
import type { Finding } from "../../languages/finding.js";
import type { StartDoubt } from "../../languages/language.js";
import { endedWell, errorMessageOf, type Place, printedLength, type Run } from "../../transcript/events.js";
import { clipped } from "../../words.js";

export interface Starts {
  doubts: readonly StartDoubt[];
  /** The function, called as it is for grading. */
  called: Run;
  /** The file, run as the student would run it. */
  whole: Run;
  /** Whether the two were to do the same. They are not when the file makes calls of its own choosing. */
  areAlike: boolean;
  /** Where the whole run ended, as a line of the source. */
  endedAt?: Place;
  /** What the language says was missing, if that is why the whole run crashed. */
  missing?: "name" | "value";
}

const LEAD = "When you run the file yourself,";

function linesRead({ events }: Run): number {
  return events.filter(({ kind }) => kind === "typed").length;
}

function printedText({ events }: Run): string {
  return events.map((event) => (event.kind === "printed" ? event.text : "")).join("");
}

export function startFault({ doubts, called, whole, areAlike, endedAt, missing }: Starts): Finding | undefined {
  // What is wrong with the function itself is told with its cases.
  if (!endedWell(called.ending)) return undefined;
  const ofKind = (kind: StartDoubt["kind"]): StartDoubt[] => doubts.filter((doubt) => doubt.kind === kind);
  const error = errorMessageOf(whole.ending) ?? "";

  const [idle] = ofKind("never-started");
  if (idle && printedLength(whole.events) === 0 && error === "")
    return { message: `${LEAD} nothing happens: ${idle.name} is never called. Call it on the last line.`, at: idle.at };

  const differs = areAlike && !printedText(whole).includes(printedText(called));
  const lateNames = ofKind("declared-late");
  const late =
    lateNames.find(({ name }) => error.includes(`'${name}'`)) ?? (error || differs ? lateNames[0] : undefined);
  const [closing] = ofKind("closed-early");
  const isCutOff = linesRead(called) > 0 ? linesRead(whole) === 0 : differs;
  if (closing && isCutOff && missing !== "name") {
    const message = `${LEAD} this line ends it too soon: it runs while ${closing.name} is still waiting. Let ${closing.name} finish first, with await.`;
    return { message, at: closing.at };
  }
  if (late) {
    const message = `${LEAD} it goes wrong: ${late.name} is defined below the line that starts the program, so it has no value yet. Start the program on the last line.`;
    return { message, at: late.at };
  }
  return missing ? { message: `${LEAD} it crashes. ${clipped(error, 300)}`, at: endedAt ?? doubts[0]?.at } : undefined;
}
