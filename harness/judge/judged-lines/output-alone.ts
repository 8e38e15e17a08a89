// Where a case gives only the output that it expects, all that is judged is what was printed, and any exit code it names.

import { setFlagsFromString } from "node:v8";
import { LINEAR_PATTERNS } from "../../installation.js";
import type { Ending, Event } from "../../transcript/events.js";

/** `text` and `numbers` are judged line by line, as any other problem is. */
export type OutputMatch = "text" | "numbers" | "exact" | "contains" | "pattern";

const GOES_IN: readonly Event["kind"][] = ["started", "had", "called", "rolled", "typed"];

/** The golden's own input, and then what some events put out. */
export function outputAlone(events: readonly Event[], golden: readonly Event[]): Event[] {
  const judgesExit = golden.some(({ kind }) => kind === "exited");
  const isOutput = ({ kind }: Event): boolean =>
    kind === "printed" || kind === "failed" || (judgesExit && kind === "exited");
  return [...golden.filter(({ kind }) => GOES_IN.includes(kind)), ...events.filter(isOutput)];
}

/** A case that names no exit code does not judge it. */
export function endingAsJudged(ending: Ending, match: OutputMatch | undefined): Ending {
  return match && ending.reason === "exited" ? { reason: "finished" } : ending;
}

export function printedIn(events: readonly Event[]): string {
  return events
    .map((event) => (event.kind === "printed" ? event.text : ""))
    .join("")
    .replaceAll("\r\n", "\n");
}

/** Spaces and blank lines round the whole output never count. Undefined for a match that goes line by line. */
export function hasOutput(
  events: readonly Event[],
  golden: readonly Event[],
  match: OutputMatch | undefined,
): boolean | undefined {
  if (match !== "exact" && match !== "contains" && match !== "pattern") return undefined;
  const [printed, expected] = [printedIn(events).trim(), printedIn(golden)];
  if (match === "exact") return printed === expected.trim();
  if (match === "contains") return printed.includes(expected.trim());
  // A long output would otherwise keep a pattern such as .*1.*2.*3 busy for hours.
  setFlagsFromString(LINEAR_PATTERNS);
  return new RegExp(expected.replace(/\n$/, "")).test(printed);
}
