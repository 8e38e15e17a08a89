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
  | { kind: "called" | "printed" | "typed" | "returned"; text: string }
  /** A traced run also says when nothing listens for the click. */
  | { kind: "clicked"; text: string; isUnheard?: boolean }
  | { kind: "rolled"; value: number }
  | { kind: "showed"; name: string; text: string }
  /** The program asked for a line and the script had none: the case stopped there, or the input ended. */
  | { kind: "waited" }
  | { kind: "input-ended" }
  /** The last line of the input has no line break after it, as in some files. Only a golden has this. */
  | { kind: "ends-mid-line" }
  /** What the run began with: its command-line arguments, and each file of its working folder. */
  | { kind: "started"; args: string[] }
  | { kind: "had"; name: string; text: string }
  /** A call that had to throw did so. The text is the error's class. */
  | { kind: "threw"; text: string }
  /** The call's arguments, as it left them. */
  | { kind: "left"; text: string; changed: boolean }
  /** What had become of the working folder by the end. */
  | { kind: "wrote"; name: string; text: string }
  | { kind: "removed"; name: string }
  /** Only a case that may end with a code other than 0 has this. */
  | { kind: "exited"; code: number }
  /** Which of the assignment's own files the run used, such as its tests. */
  | { kind: "with"; text: string }
  /** The tests above this one were run first. */
  | { kind: "continued" }
  /** A test did not pass. The values are those of the assertion, where it has any. One that is `unable` got to none. */
  | { kind: "failed"; text: string; expected?: string; actual?: string; unable?: boolean }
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
  "files-limit",
  "asked-for-ever",
  "rolled-for-ever",
  "broke-sandbox",
] as const;

/** The first reason that a run ended. */
export type Ending = { at?: Place[] } & (
  | { reason: (typeof PLAIN_ENDINGS)[number] }
  | { reason: "exited"; code: number }
  | { reason: "threw" | "threw-value" | "rejected" | "overflowed"; message: string }
  /** The page lacks a button that the case clicks. */
  | { reason: "no-button"; message: string }
  /** It did something that its language leaves undefined. `isComplete` says that it went on to its end all the same. */
  | { reason: "unset"; title: string; message: string; isComplete?: boolean }
);

/** Something undefined that a program did in a run that ended well. */
export interface Warning {
  title: string;
  message: string;
  /** In the student's source. */
  at: Place;
  /** Whether it is bad enough to fail a case that is all or nothing. */
  failsCase: boolean;
}

export interface Run {
  events: Event[];
  ending: Ending;
  /** The end of what was written to stderr. */
  stderr: string;
  /** The start of what was printed while the file loaded. It is not judged. */
  loadText: string;
  /** For a program with probes: those that it reached before each event, and then those after the last. */
  trail?: number[][];
  /** For a script that asks for it. */
  wants?: Wants;
  /** The tests of a suite that were skipped. */
  skipped?: string[];
  warnings?: Warning[];
}

/** What a program asked of the sandbox. It may have caught the error, so the rest of its run need not show this. */
export interface Wants {
  /** What Node has, and the sandbox does not. */
  refused: string[];
  /** The files that it looked for. */
  found: string[];
  missed: string[];
  /** The calls whose values show none of their data. */
  opaque: string[];
}

/** What any language's run says was returned, when a call or a step gave no value. */
const NO_VALUE = "undefined";

export function gaveNoValue(line: { kind: string; text?: string } | undefined): boolean {
  return line?.kind === "returned" && line.text === NO_VALUE;
}

/** What a test gives back, as if it were a function. */
export const PASSED = "passed";
export const SKIPPED = "skipped";

/** All that a program is given for one case. It holds nothing of what is expected back. */
export interface Script {
  /** The calls to make, the steps to take, or the test to run. A suite is run whole when there are none. */
  calls: string[];
  dice: number[];
  typed: string[];
  clicks: string[];
  /** The page's watches to record. */
  watch: string[];
  /** Whether the case stops when the typing runs out. If not, the program gets end of input. */
  stops: boolean;
  /** Whether the last line comes with no line break. */
  endsMidLine?: boolean;
  args?: string[];
  /** The text of each file in the working folder, by its name. */
  files?: Record<string, string>;
  /** The places, among `calls`, of those that may throw. For a whole program it is [0]. */
  throws?: number[];
  /** Whether an exit code is recorded, rather than taken for a crash. */
  mayExit?: boolean;
  /** Which of the assignment's own files to use, such as its tests. */
  with?: string;
  /** Whether the tests above the one that is named are run first. */
  continues?: boolean;
  /** Whether a suite's tests are only named, and not run. */
  listsTests?: boolean;
  notesWants?: boolean;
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
    else if (event.kind === "started") script.args = event.args;
    else if (event.kind === "had") script.files = { ...script.files, [event.name]: event.text };
    else if (event.kind === "threw") script.throws = [...(script.throws ?? []), Math.max(0, script.calls.length - 1)];
    else if (event.kind === "ends-mid-line") script.endsMidLine = true;
    else if (event.kind === "exited") script.mayExit = true;
    else if (event.kind === "with") script.with = event.text;
    else if (event.kind === "continued") script.continues = true;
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

export function isAboutFiles({ kind }: Event): boolean {
  return kind === "had" || kind === "wrote" || kind === "removed";
}

export function printedLength(events: readonly Event[]): number {
  return events.reduce((length, event) => length + (event.kind === "printed" ? event.text.length : 0), 0);
}
