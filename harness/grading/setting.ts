// The rules and limits under which a problem's cases are run and judged.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { controlsOf, isSuite } from "../assignment/names.js";
import type { Setting } from "../judge/explain/causes.js";
import { learnPrompts } from "../judge/reading/prompts.js";
import type { Reading } from "../judge/reading/reading.js";
import { conventionsOf, isSource } from "../languages/conventions.js";
import { type Limits, TIME } from "../sandbox/limits.js";
import { isAboutFiles } from "../transcript/events.js";

type Goldens = readonly Pick<Case, "golden" | "hidden">[];

const readings = new WeakMap<Goldens, Reading>();

export function limitsFor({ limits }: Manifest, problem: ProblemSpec): Limits {
  const factor = problem.kind === "page" ? TIME.pageFactor : isSuite(problem) ? TIME.testFactor : 1;
  return { ...limits, cpuSeconds: limits.cpuSeconds * factor };
}

function hasFiles(manifest: Manifest, problem: ProblemSpec, cases: Goldens): boolean {
  return (
    manifest.given.some((name) => !isSource(name, conventionsOf(manifest))) ||
    [...problem.cases, ...problem.generate].some(({ files }) => files !== undefined) ||
    cases.some(({ golden }) => golden.some(isAboutFiles))
  );
}

/** `cases` are all of the problem's, even when only some are run. */
export function readingFor(manifest: Manifest, problem: ProblemSpec, cases: Goldens): Reading {
  const visible = cases.flatMap(({ golden, hidden }) => (hidden ? [] : [golden]));
  const reading = readings.get(cases) ?? {
    calls: problem.kind === "script" ? "steps" : isSuite(problem) ? "tests" : "calls",
    ignoresPrinting: problem.printing === "ignored",
    onlyNumbers: problem.match === "numbers",
    judgesFiles: hasFiles(manifest, problem, cases),
    prompts: problem.prompts === "free" ? learnPrompts(visible) : undefined,
  };
  readings.set(cases, reading);
  return reading;
}

export function settingFor(manifest: Manifest, problem: ProblemSpec, cases: Goldens, ownDie: boolean = false): Setting {
  return {
    promptOrder: problem.promptOrder,
    tolerance: problem.tolerance,
    reading: readingFor(manifest, problem, cases),
    ownDie,
    phrases: conventionsOf(manifest).phrases,
    limits: limitsFor(manifest, problem),
    labels: Object.fromEntries(Object.entries(controlsOf(problem).watch).map(([name, { label }]) => [name, label])),
  };
}
