// From a program's runs to its score: finds its mistakes, charges them, and has each explained.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { byFirstUnequal } from "../collections.js";
import { MistakeFinder } from "../judge/mistakes/find-mistakes.js";
import { GoldenFacts } from "../judge/mistakes/golden-facts.js";
import { casesOf, chargesFor } from "../marks/charges.js";
import type { Charge } from "../marks/mistake-costs.js";
import { type Failure, isSlip, type Mistake } from "../result/result.js";
import { byCodeUnit } from "../words.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { drawbacksOf, Explainer, exampleOf } from "./examples.js";
import type { Prepared } from "./prepare.js";
import type { ProblemRuns } from "./problem-runs.js";
import { spareWastedRolls } from "./wasted-rolls.js";

export interface Review {
  mistakes: Mistake[];
  /** The first mistake's example. Unlike a mistake, it names a hidden case. */
  failure?: Failure;
}

export interface Subject {
  manifest: Manifest;
  problem: ProblemSpec;
  /** All of the problem's cases, even when only some were run. */
  cases: readonly Case[];
  prepared: Prepared;
}

const knownFacts = new WeakMap<readonly Case[], GoldenFacts>();

export function factsOf(cases: readonly Case[], { promptOrder }: ProblemSpec): GoldenFacts {
  const known = knownFacts.get(cases);
  if (known) return known;
  const goldens = cases.toSorted((a, b) => byCodeUnit(a.name, b.name)).map(({ golden }) => golden);
  const facts = new GoldenFacts(goldens, promptOrder);
  knownFacts.set(cases, facts);
  return facts;
}

export async function reviewRuns(runs: ProblemRuns, sandbox: CaseSandbox, subject: Subject): Promise<Review> {
  if (runs.played.every(({ verdict }) => verdict === "pass")) return { mistakes: [] };
  const { manifest, cases, problem, prepared } = subject;
  const facts = factsOf(cases, problem);
  let finder = new MistakeFinder(runs.played, facts, runs.setting);
  // Runs that get further may show lines that the first ones never reached.
  if (await spareWastedRolls(runs, finder, sandbox)) finder = new MistakeFinder(runs.played, facts, runs.setting);
  const { mistakes: found, seen } = finder.find();
  // What the starter prints is none of the student's doing.
  const isStarter = prepared.isUntouched(problem) && runs.played.every(({ verdict }) => verdict !== "pass");
  const charges = chargesFor({ played: runs.played, mistakes: found, seen: isStarter ? 0 : seen }, manifest, problem);

  const ranked = found.map((mistake, place) => {
    const example = exampleOf(mistake, cases);
    const rank = [Number(example.played.secret), Number(isSlip(mistake.kind)), ...drawbacksOf(example, cases)];
    return { mistake, example, rank, charge: charges[place] as Charge };
  });
  const explainer = new Explainer(runs, sandbox, prepared);
  const review: Review = { mistakes: [] };
  for (const { mistake, example, charge } of ranked.sort((a, b) => byFirstUnequal(a.rank, b.rank))) {
    const failure = await explainer.explain(mistake, example);
    const failed = casesOf(mistake).filter(({ verdict }) => verdict !== "pass");
    const shown = new Set(failed.filter(({ secret }) => !secret).map(({ testCase }) => testCase));
    review.failure ??= failure;
    review.mistakes.push({
      id: mistake.id,
      kind: mistake.kind,
      ...failure,
      case: example.played.secret ? undefined : failure.case,
      ...charge,
      cases: cases.filter((testCase) => shown.has(testCase)).map(({ name }) => name),
      hiddenCases: failed.length - shown.size,
    });
  }
  return review;
}
