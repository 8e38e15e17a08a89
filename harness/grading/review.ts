// From a program's runs to its score: finds its mistakes, charges them, and has each explained.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { byFirstUnequal } from "../collections.js";
import type { Rules } from "../judge/compare.js";
import { GoldenFacts } from "../judge/mistakes/golden-facts.js";
import { casesOf, chargesFor } from "../marks/charges.js";
import type { Charge } from "../marks/mistake-costs.js";
import { type Failure, isSlip, type Mistake } from "../result/result.js";
import { byCodeUnit, listedBriefly } from "../words.js";
import { withBrokenRulesOnly } from "./broken-rule.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { drawbacksOf, Explainer, exampleOf } from "./examples.js";
import { counterpartOf, judgeRuns, withAllVisible } from "./judged.js";
import type { Prepared } from "./prepare.js";
import type { Review } from "./problem-result.js";
import type { ProblemRuns } from "./problem-runs.js";
import { failsOnSubject, reviewOfBugs, withWholeCost } from "./student-tests.js";

export interface Subject {
  manifest: Manifest;
  problem: ProblemSpec;
  /** All of the problem's cases, even when only some were run. */
  cases: readonly Case[];
  prepared: Prepared;
}

const knownFacts = new WeakMap<readonly Case[], GoldenFacts>();

export function factsOf(cases: readonly Case[], { promptOrder, reading }: Rules): GoldenFacts {
  const known = knownFacts.get(cases);
  if (known) return known;
  const goldens = cases.toSorted((a, b) => byCodeUnit(a.name, b.name)).map(({ golden }) => golden);
  const facts = new GoldenFacts(goldens, promptOrder, reading);
  knownFacts.set(cases, facts);
  return facts;
}

function failureIn({ verdict, message, notes, hint, before, expected, actual, places, stderr }: Mistake): Failure {
  return { verdict, message, notes, hint, before, expected, actual, places, stderr };
}

function withOtherTests(mistake: Mistake): Mistake {
  const others = mistake.cases.filter((name) => name !== mistake.case).map((name) => `"${name}"`);
  const note = `${others.length === 1 ? "This test fails" : "These tests fail"} too: ${listedBriefly(others, 8)}.`;
  return others.length === 0 ? mistake : { ...mistake, notes: [...mistake.notes, note] };
}

async function reviewMistakes(runs: ProblemRuns, sandbox: CaseSandbox, subject: Subject): Promise<Review> {
  const { manifest, cases, problem, prepared } = subject;
  const facts = factsOf(cases, runs.setting);
  const judged = await judgeRuns(runs, facts, sandbox);
  const { found, seen } = judged;
  // What the starter prints is none of the student's doing.
  const passesNone = runs.played.every(({ verdict }) => verdict !== "pass");
  const isStarter = prepared.isUntouched(problem) && (passesNone || problem.kind === "tests");
  const charges = chargesFor(
    { played: runs.played, mistakes: found, seen: isStarter ? 0 : seen, isStarter },
    manifest,
    problem,
  );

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
  if (manifest.findLines && !isStarter && problem.kind !== "student-tests") {
    const { withWrongLines } = await import("./wrong-lines.js");
    mistakes = await withWrongLines(mistakes, counterparts, wider, sandbox, prepared);
  }
  if (problem.kind === "tests") mistakes = mistakes.map(withOtherTests);
  mistakes = withBrokenRulesOnly(mistakes, counterparts, wider.runs.played);
  const [first] = mistakes;
  return { mistakes, failure: first && { case: ranked[0]?.example.played.testCase.name, ...failureIn(first) } };
}

export async function reviewRuns(runs: ProblemRuns, sandbox: CaseSandbox, subject: Subject): Promise<Review> {
  if (runs.played.every(({ verdict }) => verdict === "pass")) return { mistakes: [] };
  if (runs.problem.kind !== "student-tests") return reviewMistakes(runs, sandbox, subject);
  if (!failsOnSubject(runs)) return reviewOfBugs(runs);
  return withWholeCost(await reviewMistakes(runs, sandbox, subject), runs.problem.points);
}
