// Trims or extends the dice and the typing of each listed case, so that it fits a reference that has changed.
import type { Draft } from "../assignment/assignment.js";
import { goldenPath } from "../assignment/cases.js";
import type { CaseSpec, ProblemSpec } from "../assignment/manifest-schema.js";
import { isJudgedByOutput, isSuite } from "../assignment/names.js";
import { scriptFor } from "../assignment/scripts.js";
import { digest } from "../digest.js";
import { decodeText } from "../files/decode.js";
import { readIfPresent } from "../files/paths.js";
import { buildReference } from "../grading/prepare.js";
import { limitsFor } from "../grading/rules-and-limits.js";
import { runOnce } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { isFace, type Sides } from "../transcript/dice.js";
import { type Event, endedWell, type Run, scriptOf } from "../transcript/events.js";
import { isGolden, parseGolden } from "../transcript/golden.js";
import { listNode, manifestText, openManifest, replaceValue } from "./manifest-text.js";

const MOST_ADDED_LINES = 500;

type Inputs = Pick<CaseSpec, "dice" | "typed">;

export interface Fitted {
  problem: ProblemSpec;
  before: CaseSpec;
  after: Inputs;
}

export interface Fitting {
  cases: Fitted[];
  /** The assignment with the fitted cases in it. Nothing has been written. */
  draft: Draft;
  manifestText: string;
}

function ranOutOfTyping(events: readonly Event[]): boolean {
  return events.some(({ kind }) => kind === "waited" || kind === "input-ended");
}

/** Whether the case's golden shows a program that came to its own end. */
function wasWhole(draft: Draft, problem: ProblemSpec, { name }: CaseSpec): boolean {
  const path = goldenPath(draft, problem, name);
  const text = decodeText(readIfPresent(path) ?? Buffer.alloc(0));
  return isGolden(text) && !ranOutOfTyping(parseGolden(text, path));
}

/** A face that the die no longer has is counted round to one that it does. */
function faceFor(roll: number, sides: Sides): number {
  if (isFace(roll, sides)) return roll;
  return sides === "raw" ? (Math.abs(roll) / 7) % 1 : (Math.abs(Math.round(roll) - 1) % sides) + 1;
}

async function fitCase(
  spec: CaseSpec,
  isWhole: boolean,
  sides: Sides,
  play: (spec: CaseSpec) => Promise<Run>,
): Promise<Inputs> {
  const dice = spec.dice.map((roll) => faceFor(roll, sides));
  const open = { ...spec, dice, seed: spec.seed ?? Number.parseInt(digest(spec.name).slice(0, 7), 16) };
  let run = await play(open);
  // A game that was played to its end still is. The player goes on as they began.
  if (isWhole && ranOutOfTyping(run.events) && spec.typed.length > 0) {
    const length = spec.typed.length + MOST_ADDED_LINES;
    const longer = await play({
      ...open,
      typed: Array.from({ length }, (_, line) => spec.typed[line % spec.typed.length] ?? ""),
    });
    if (endedWell(longer.ending) && !ranOutOfTyping(longer.events)) run = longer;
  }
  if (!endedWell(run.ending)) return { dice, typed: spec.typed };
  const used = scriptOf(run.events);
  return { dice: spec.seed === undefined ? used.dice : dice.slice(0, used.dice.length), typed: used.typed };
}

async function fitProblem(draft: Draft, problem: ProblemSpec, launcher: Launcher, sandbox: Sandbox): Promise<Fitted[]> {
  if (isJudgedByOutput(problem) || isSuite(problem)) return [];
  const reference = await buildReference(draft, problem, launcher);
  const options = { limits: limitsFor(draft.manifest, problem) };
  const play = (spec: CaseSpec): Promise<Run> =>
    runOnce(reference, sandbox, scriptFor(problem, spec, draft.attached), options);
  const fitted: Fitted[] = [];
  for (const before of problem.cases) {
    const after = await fitCase(before, wasWhole(draft, problem, before), problem.sides, play);
    if (JSON.stringify([after.dice, after.typed]) !== JSON.stringify([before.dice, before.typed]))
      fitted.push({ problem, before, after });
  }
  return fitted;
}

function textWith(fitted: readonly Fitted[], { path, manifest }: Draft): string {
  const document = openManifest(path);
  for (const { problem, before, after } of fitted) {
    const place = ["problems", manifest.problems.indexOf(problem), "cases", problem.cases.indexOf(before)];
    for (const key of ["dice", "typed"] as const) {
      if (JSON.stringify(after[key]) === JSON.stringify(before[key])) continue;
      replaceValue(document, [...place, key], after[key].length > 0 ? listNode(document, after[key]) : undefined);
    }
  }
  return manifestText(document);
}

export async function fitCases(draft: Draft, launcher: Launcher): Promise<Fitting> {
  const sandbox = new Sandbox(launcher);
  const cases: Fitted[] = [];
  try {
    for (const problem of draft.manifest.problems) cases.push(...(await fitProblem(draft, problem, launcher, sandbox)));
  } finally {
    await sandbox.close();
  }
  const refitted = (spec: CaseSpec): CaseSpec => ({ ...spec, ...cases.find(({ before }) => before === spec)?.after });
  const problems = draft.manifest.problems.map((problem) => ({ ...problem, cases: problem.cases.map(refitted) }));
  return {
    cases,
    draft: { ...draft, manifest: { ...draft.manifest, problems } },
    manifestText: textWith(cases, draft),
  };
}
