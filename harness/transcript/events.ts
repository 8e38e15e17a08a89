// What goes into a run, and what comes out of it.

export interface Place {
  file: string;
  line: number;
  column?: number;
}

export function isSameLine(a: Place, b: Place | undefined): boolean {
  return a.file === b?.file && a.line === b.line;
}

/** One thing that happened in a run. `at` lists the student's own stack frames, innermost first. */
export type Event = { at?: Place[] } & (
  | { kind: "called" | "printed" | "typed" | "returned" | "clicked"; text: string }
  | { kind: "rolled"; value: number }
  | { kind: "showed"; name: string; text: string }
  /** The program asked for a line and the script had none: the case stopped there, or the input ended. */
  | { kind: "waited" }
  | { kind: "input-ended" }
  /** A sample of where a busy program is. Only traced runs have it. */
  | { kind: "looped" }
);

export const PLAIN_ENDINGS = [
  "finished",
  "no-function",
  "timeout",
  "memory",
  "stdout-limit",
  "stderr-limit",
  "asked-for-ever",
  "rolled-for-ever",
  "broke-sandbox",
] as const;

/** The first reason that a run ended. */
export type Ending = { at?: Place[] } & (
  | { reason: (typeof PLAIN_ENDINGS)[number] }
  | { reason: "exited"; code: number }
  | { reason: "threw" | "threw-value" | "rejected" | "overflowed"; message: string }
);

export interface Run {
  events: Event[];
  ending: Ending;
  /** The end of what was written to stderr. */
  stderr: string;
  /** The start of what was printed while the file loaded. It is not judged. */
  loadText: string;
  /** For a program with probes: those that it reached before each event, and then those after the last. */
  trail?: number[][];
}

/** All that a program is given for one case. It holds nothing of what is expected back. */
export interface Script {
  calls: string[];
  dice: number[];
  typed: string[];
  clicks: string[];
  /** The page's watches to record. */
  watch: string[];
  /** Whether the case stops when the typing runs out. If not, the program gets end of input. */
  stops: boolean;
  /** Where the dice come from after `dice`. */
  seed?: number;
  /** Moves the clock, and each roll within its face's share of Math.random. A sound program does not notice. */
  variation?: number;
  /** Whether long values are to be cut short, as they are in this case's golden. */
  cutsValues?: boolean;
  /** For a program that holds several changed versions of itself, the one to run. */
  variant?: number;
}

export const EMPTY_SCRIPT: Script = { calls: [], dice: [], typed: [], clicks: [], watch: [], stops: false };

/** The script that makes a transcript happen again. */
export function scriptOf(events: readonly Event[]): Script {
  const script: Script = { calls: [], dice: [], typed: [], clicks: [], watch: [], stops: false };
  for (const event of events) {
    if (event.kind === "rolled") script.dice.push(event.value);
    else if (event.kind === "typed") script.typed.push(event.text);
    else if (event.kind === "called") script.calls.push(event.text);
    else if (event.kind === "clicked") script.clicks.push(event.text);
    else if (event.kind === "waited") script.stops = true;
    else if (event.kind === "showed" && !script.watch.includes(event.name)) script.watch.push(event.name);
  }
  return script;
}

export function endedWell(ending: Ending): boolean {
  return ending.reason === "finished" || (ending.reason === "exited" && ending.code === 0);
}

/** What was thrown, when a run ended with an error. */
export function errorMessageOf(ending: Ending): string | undefined {
  switch (ending.reason) {
    case "threw":
    case "threw-value":
    case "rejected":
    case "overflowed":
      return ending.message;
    default:
      return undefined;
  }
}

export function textOf(event: Event): string | undefined {
  const { kind } = event;
  return kind === "rolled" || kind === "waited" || kind === "input-ended" || kind === "looped" ? undefined : event.text;
}

export function printedLength(events: readonly Event[]): number {
  return events.reduce((length, event) => length + (event.kind === "printed" ? event.text.length : 0), 0);
}
