// From a program's runs to its score: finds its mistakes, charges them, and has each explained.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { byFirstUnequal } from "../collections.js";
import { GoldenFacts } from "../judge/mistakes/golden-facts.js";
import { casesOf, chargesFor } from "../marks/charges.js";
import type { Charge } from "../marks/mistake-costs.js";
import { type Failure, isSlip, type Mistake } from "../result/result.js";
import { byCodeUnit } from "../words.js";
import { withBrokenRulesOnly } from "./broken-rule.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { drawbacksOf, Explainer, exampleOf } from "./examples.js";
import { counterpartOf, judgeRuns, withAllVisible } from "./judged.js";
import type { Prepared } from "./prepare.js";
import type { ProblemRuns } from "./problem-runs.js";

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

function failureIn({ verdict, message, notes, hint, before, expected, actual, places, stderr }: Mistake): Failure {
  return { verdict, message, notes, hint, before, expected, actual, places, stderr };
}

export async function reviewRuns(runs: ProblemRuns, sandbox: CaseSandbox, subject: Subject): Promise<Review> {
  if (runs.played.every(({ verdict }) => verdict === "pass")) return { mistakes: [] };
  const { manifest, cases, problem, prepared } = subject;
  const facts = factsOf(cases, problem);
  const judged = await judgeRuns(runs, facts, sandbox);
  const { found, seen } = judged;
  // What the starter prints is none of the student's doing.
  const isStarter = prepared.isUntouched(problem) && runs.played.every(({ verdict }) => verdict !== "pass");
  const charges = chargesFor({ played: runs.played, mistakes: found, seen: isStarter ? 0 : seen }, manifest, problem);

  const ranked = found.map((mistake, place) => {
    const example = exampleOf(mistake, cases);
    const rank = [Number(example.played.secret), Number(isSlip(mistake.kind)), ...drawbacksOf(example, cases)];
    return { mistake, example, rank, charge: charges[place] as Charge };
  });
  ranked.sort((a, b) => byFirstUnequal(a.rank, b.rank));
  const wider = await withAllVisible(judged, cases, facts, sandbox);
  const counterparts = ranked.map(({ mistake }) => counterpartOf(mistake, wider));
  const explainer = new Explainer(runs, sandbox, prepared);
  let mistakes: Mistake[] = [];
  for (const { mistake, example, charge } of ranked) {
    const { secret, testCase } = example.played;
    const failed = casesOf(mistake).filter(({ verdict }) => verdict !== "pass");
    const shown = new Set(failed.filter((played) => !played.secret).map((played) => played.testCase));
    mistakes.push({
      id: mistake.id,
      kind: mistake.kind,
      ...(await explainer.explain(mistake, example)),
      case: secret ? undefined : testCase.name,
      hint: secret ? undefined : testCase.hint,
      ...charge,
      cases: cases.filter((other) => shown.has(other)).map(({ name }) => name),
      hiddenCases: failed.length - shown.size,
    });
  }
  if (manifest.findLines && !isStarter) {
    const { withWrongLines } = await import("./wrong-lines.js");
    mistakes = await withWrongLines(mistakes, counterparts, wider, sandbox, prepared);
  }
  mistakes = withBrokenRulesOnly(mistakes, counterparts, wider.runs.played);
  const [first] = mistakes;
  return { mistakes, failure: first && { case: ranked[0]?.example.played.testCase.name, ...failureIn(first) } };
}
