// The rules and limits under which a problem's cases are run and judged.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { controlsOf, isJudgedByOutput, isSuite } from "../assignment/names.js";
import { AnswerKey } from "../judge/answer-key/answer-key.js";
import type { Setting } from "../judge/explain/causes.js";
import { learnPrompts } from "../judge/judged-lines/prompts.js";
import type { ReadingRules } from "../judge/judged-lines/rules.js";
import { conventionsOf, isSource } from "../languages/conventions.js";
import { type Limits, TIME } from "../sandbox/limits.js";
import { isAboutFiles } from "../transcript/events.js";
import { byCodeUnit } from "../words.js";

type Goldens = readonly Pick<Case, "golden" | "hidden">[];

const readings = new WeakMap<Goldens, ReadingRules>();
const keys = new WeakMap<Goldens, AnswerKey>();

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
export function readingFor(manifest: Manifest, problem: ProblemSpec, cases: Goldens): ReadingRules {
  const visible = cases.flatMap(({ golden, hidden }) => (hidden ? [] : [golden]));
  const reading = readings.get(cases) ?? {
    calls: problem.kind === "script" ? "steps" : isSuite(problem) ? "tests" : "calls",
    ignoresPrinting: problem.printing === "ignored",
    onlyNumbers: problem.match === "numbers",
    missingValue: conventionsOf(manifest).missingValue,
    judgesFiles: hasFiles(manifest, problem, cases),
    output: isJudgedByOutput(problem) ? (problem.match ?? "text") : undefined,
    prompts: problem.prompts === "free" ? learnPrompts(visible) : undefined,
  };
  readings.set(cases, reading);
  return reading;
}

/** Sorts goldens by their text, so that moving a case in the manifest cannot change a mark. */
function inOwnOrder(cases: Goldens): Case["golden"][] {
  const keyed = cases.map(({ golden }) => ({ golden, text: JSON.stringify(golden) }));
  return keyed.sort((a, b) => byCodeUnit(a.text, b.text)).map(({ golden }) => golden);
}

/** It is worked out when it is first needed, and then kept. */
export function keyFor(manifest: Manifest, problem: ProblemSpec, cases: Goldens): AnswerKey {
  const key = keys.get(cases) ?? new AnswerKey(inOwnOrder(cases), readingFor(manifest, problem, cases), problem);
  keys.set(cases, key);
  return key;
}

export function settingFor(manifest: Manifest, problem: ProblemSpec, cases: Goldens, ownDie: boolean = false): Setting {
  return {
    key: () => keyFor(manifest, problem, cases),
    missingValue: conventionsOf(manifest).missingValue,
    promptOrder: problem.promptOrder,
    tolerance: problem.tolerance,
    reading: readingFor(manifest, problem, cases),
    ownDie,
    missingIn: conventionsOf(manifest).missingIn,
    phrases: conventionsOf(manifest).phrases,
    limits: limitsFor(manifest, problem),
    labels: Object.fromEntries(Object.entries(controlsOf(problem).watch).map(([name, { label }]) => [name, label])),
  };
}
