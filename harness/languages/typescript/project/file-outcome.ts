// What a runner's reports say of one file of tests.

import type { Ending } from "../../../transcript/events.js";
import { freeName, SEPARATOR, testName } from "../testing/names.js";
import type { RunnerReport, TestError } from "./messages.js";
import { CANARY } from "./messages.js";
import type { Heard, RunnerName } from "./run-files.js";

export type TestReport = RunnerReport & { type: "test" };

export interface FileOutcome {
  /** By their names as cases, in the order of the file. */
  tests: Map<string, TestReport>;
  error?: TestError;
  printed: string;
  cutShort?: Ending;
  /** Whether a wrong assertion got through. */
  isDisarmed: boolean;
}

const WRONG_EXPECTS = ["toBe", "toEqual", "toStrictEqual"].map((matcher) => `() => expect(1).${matcher}(2)`);
const WRONG_ASSERTS = ["equal", "strictEqual", "deepEqual", "deepStrictEqual"].map(
  (name) => `() => assert.${name}(1, 2)`,
);
const THROWS = "(wrong) => { try { wrong(); return false; } catch (_error) { return true; } }";
const CANARY_BODY = `if ((typeof expect === "function" ? [${WRONG_EXPECTS}] : [${WRONG_ASSERTS}]).every(${THROWS})) throw 0;`;

/** It goes after the last line, so that no line moves. It uses whichever of the usual names the file has. */
export function withCanary(tests: string): string {
  const declare = `(typeof it === "function" ? it : test)(${JSON.stringify(CANARY)}, () => { ${CANARY_BODY} });`;
  return `${tests}\n// @ts-ignore\n;try { ${declare} } catch (_error) {}\n`;
}

export function outcomeOf(file: string, { reports, cutShort }: Heard): FileOutcome {
  const outcome: FileOutcome = { tests: new Map(), printed: "", cutShort, isDisarmed: false };
  for (const report of reports) {
    if (!("file" in report) || report.file !== file) continue;
    if (report.type === "printed") outcome.printed += report.text;
    else if (report.type === "error") outcome.error ??= report.error;
    else if (report.titles.at(-1) === CANARY) outcome.isDisarmed ||= report.status === "passed";
    else outcome.tests.set(freeName(testName(report.titles), outcome.tests), report);
  }
  return outcome;
}

/** A regular expression that picks a test by its name as a case, and our own test too. */
export function patternFor(name: string, runner: RunnerName): string {
  const titles = name.replace(/ \(\d+\)$/, "").split(SEPARATOR);
  // Node 20 holds a pattern against each title by itself.
  const written = (runner === "node" ? titles.slice(-1) : titles).map((title) =>
    title.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"),
  );
  const own = written.join(" ").replaceAll(" ", "[\\s>]+");
  return `(^|\\s)${own}( \\(\\d+\\))?\\s*$|${CANARY}`;
}
