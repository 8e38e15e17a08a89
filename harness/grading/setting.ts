// The rules and limits under which a problem's cases are run and judged.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { controlsOf } from "../assignment/names.js";
import { sum } from "../collections.js";
import type { Setting } from "../judge/explain/causes.js";
import type { Limits } from "../sandbox/protocol.js";

/** A DOM costs more than a console does. */
const PAGE_CPU_FACTOR = 3;
const SHORT_CPU_SHARE = 0.25;
/** Under the short limit, all of a problem's cases share this many turns of a loop for each second of the full limit. */
const SHORT_LOOPS = 400_000_000;
/** A loop that changes a page is thousands of times slower. Each case gets this many turns for each second. */
const SHORT_PAGE_LOOPS = 1000;
const SHORT_SPARE_ROLLS = 50;
const SHORT_SPARE_KB = 8;

export function settingFor({ limits }: Manifest, problem: ProblemSpec, ownDie: boolean = false): Setting {
  return {
    promptOrder: problem.promptOrder,
    tolerance: problem.tolerance,
    ownDie,
    limits: { ...limits, cpuSeconds: limits.cpuSeconds * (problem.kind === "page" ? PAGE_CPU_FACTOR : 1) },
    labels: Object.fromEntries(Object.entries(controlsOf(problem).watch).map(([name, { label }]) => [name, label])),
  };
}

/** For a program that has already been stopped. Counting a loop's turns ends it sooner than the clock, and keeps its process. */
export function shortLimits({ cpuSeconds, outputKB }: Limits, cases: readonly Case[], inPage: boolean): Limits {
  const sizes = cases.map(({ golden }) =>
    sum(golden.map((event) => (event.kind === "printed" ? event.text.length : 0))),
  );
  return {
    cpuSeconds: cpuSeconds * SHORT_CPU_SHARE,
    outputKB: Math.min(outputKB, Math.ceil((4 * Math.max(...sizes)) / 1024) + SHORT_SPARE_KB),
    spareRolls: SHORT_SPARE_ROLLS,
    loops: Math.ceil(cpuSeconds * (inPage ? SHORT_PAGE_LOOPS : SHORT_LOOPS / Math.max(cases.length, 4))),
  };
}
