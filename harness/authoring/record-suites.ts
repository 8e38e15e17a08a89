// Finds the tests in an instructor's test files, and proves that the reference passes each.

import type { Draft } from "../assignment/assignment.js";
import { type Companion, companionsOf } from "../assignment/attachments.js";
import { goldenPath } from "../assignment/cases.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { formatSuite, type Suite, stampOf, suitesOf } from "../assignment/suite-goldens.js";
import { isSolved } from "../grading/prepare.js";
import { limitsFor } from "../grading/rules-and-limits.js";
import { type Runner, runOnce } from "../languages/language.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Event } from "../transcript/events.js";
import { EMPTY_SCRIPT, PASSED, type Run, type Script, SKIPPED, scriptOf } from "../transcript/events.js";
import { count, listed } from "../words.js";
import { failureOf, type Misfit, missingFiles } from "./misfits.js";

/** A recording that is under way. */
export interface Recording {
  /** For tests that have no reference, it is the starter, which can only list them. */
  reference: Runner;
  sandbox: Sandbox;
  variation?: number;
  /** The text of each golden so far, by its path. */
  goldens: Map<string, string>;
  misfits: Misfit[];
  tell(note: string): void;
}

/** A reference that takes this share of the time limit leaves students too little room. */
const TIGHT = 1 / 3;

export const USE_A_RUNNER = `If the tests pass under the project's own runner, add "runner: vitest", "jest" or "node" to the problem.`;

function gave({ events }: Run, outcome: string): boolean {
  return events.some((event) => event.kind === "returned" && event.text === outcome);
}

/** `taken` holds the names of the problem's tests so far. */
async function recordSuite(
  recording: Recording,
  draft: Draft,
  problem: ProblemSpec,
  suite: Suite,
  taken: Set<string>,
): Promise<void> {
  const { reference, sandbox, variation, misfits } = recording;
  const companion = companionsOf(problem, draft.attached).get(suite.role) as Companion;
  const limits = limitsFor(draft.manifest, problem);
  const play = (more: Partial<Script>): Promise<Run> => {
    const script = { ...EMPTY_SCRIPT, with: suite.role, variation, notesWants: true, ...more };
    return runOnce(reference, sandbox, script, { limits });
  };
  const refuse = (why: string | undefined, name?: string): void => {
    if (why) misfits.push({ why: problem.runner ? why : `${why} ${USE_A_RUNNER}`, name, problem, key: [suite.key] });
  };
  const listing = await play({ listsTests: true });
  const names = scriptOf(listing.events).calls;
  const none = `${companion.name} has no test that is not skipped. Write one, or set "xit: run" if they start with an x.`;
  refuse(failureOf(listing, problem, draft, reference) ?? (names.length === 0 ? none : undefined));
  const passed: Run[] = [];
  const skipped = listing.skipped ?? [];
  for (const name of names) {
    if (!isSolved(draft, problem)) {
      const events: Event[] = [
        { kind: "with", text: suite.role },
        { kind: "called", text: name },
        { kind: "returned", text: PASSED },
      ];
      passed.push({ ...listing, events });
      continue;
    }
    const began = performance.now();
    let run = await play({ calls: [name] });
    const seconds = (performance.now() - began) / 1000;
    if (seconds > limits.cpuSeconds * TIGHT && gave(run, PASSED))
      recording.tell(
        `"${name}" takes the reference ${seconds.toFixed(1)} s, and the limit is ${limits.cpuSeconds} s. Raise "cpuSeconds" under "limits", or a slower right solution will fail.`,
      );
    // A test that needs what the earlier ones did is run after them.
    const mayNeedOthers =
      failureOf(run, problem, draft, reference) &&
      run.ending.reason !== "timeout" &&
      name !== names[0] &&
      !problem.runner;
    if (mayNeedOthers) run = await play({ calls: [name], continues: true });
    if (gave(run, SKIPPED)) skipped.push(name);
    else if (gave(run, PASSED)) passed.push(run);
    refuse(
      taken.has(name) ? "another test has this name. Give it its own." : failureOf(run, problem, draft, reference),
      name,
    );
    taken.add(name);
  }
  for (const why of missingFiles(passed, draft)) refuse(why);
  const crossedOut = problem.runner ? "have .skip, or start with an x" : "start with an x";
  const hint = problem.xit === "run" ? "" : ` Set "xit: run" to count those that ${crossedOut}.`;
  const which = listed(skipped.map((name) => `"${name}"`));
  if (skipped.length > 0)
    recording.tell(
      `${companion.name} skips ${count(skipped.length, "test")}, which will not be marked: ${which}.${hint}`,
    );
  const text = formatSuite(
    passed.map(({ events }) => events),
    stampOf(problem, companion),
  );
  recording.goldens.set(goldenPath(draft, problem, suite.name), text);
}

export async function recordSuites(recording: Recording, draft: Draft, problem: ProblemSpec): Promise<void> {
  const taken = new Set<string>();
  for (const suite of suitesOf(problem)) await recordSuite(recording, draft, problem, suite, taken);
}
