import type { Case } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import type { Outline } from "../compile/program.js";
import { type Finding, placeOf } from "../compile/syntax.js";
import { mistakeId } from "../judge/mistakes/grouping.js";
import type { Failure, Mistake, ProblemResult, Verdict } from "../result/result.js";
import { sumOf } from "../rubric/points.js";
import { ownFunctions } from "../rubric/requirements/evidence.js";
import { nearest } from "../words.js";
import { plainFailure } from "./examples.js";
import type { Prepared } from "./prepare.js";
import type { Review } from "./review-trial.js";
import { Trial } from "./trial.js";

function missingFunction(outline: Outline, prepared: Prepared): Failure {
  const name = functionOf(outline.problem) ?? "";
  const functions = ownFunctions(outline).filter((one) => one.name !== "main");
  const near = functions.find(
    (one) =>
      one.name ===
      nearest(
        name,
        functions.map((other) => other.name),
      ),
  );
  let advice = "Write it there.";
  if (near) {
    advice =
      near.name === name
        ? "Move it out to the top level of that file."
        : `The nearest name is ${near.name}: if that is the one, rename it.`;
  }
  const failure = plainFailure("not-run", `${outline.entry.path} has no function named ${name}. ${advice}`);
  return { ...failure, places: near ? [prepared.quote(placeOf(near.file, near.holder))] : [] };
}

/** A function that did nothing has no line to blame, so its first line stands in. */
function withPlace<Explained extends Failure>(
  failure: Explained,
  { graph, entry, problem }: Outline,
  prepared: Prepared,
): Explained {
  const isUnplaced = failure.before.length > 0 && failure.places.length === 0;
  const routine = isUnplaced && graph.named(entry, functionOf(problem) ?? "");
  return routine ? { ...failure, places: [prepared.quote(placeOf(routine.file, routine.holder))] } : failure;
}

export interface Tried {
  problem: ProblemSpec;
  cases: Case[];
  outline: Outline | Finding;
  /** The cases' runs, or why the program could not be run. */
  outcome: Trial | Finding;
  /** Absent when the program could not be run. */
  review?: Review;
}

function whyNotRun({ problem, outline, outcome }: Tried, prepared: Prepared): [Failure, cause: string] {
  if (outcome instanceof Trial) return [missingFunction(outline as Outline, prepared), "no function"];
  const verdict = prepared.absence(problem) ? "not-run" : "compile-error";
  const places = outcome.at ? [prepared.quote(outcome.at)] : [];
  return [{ ...plainFailure(verdict, outcome.message), places }, verdict];
}

function reviewOf(tried: Tried, prepared: Prepared): Review {
  const { problem, cases, review } = tried;
  if (review) {
    const outline = tried.outline as Outline;
    return {
      failure: review.failure && withPlace(review.failure, outline, prepared),
      mistakes: review.mistakes.map((mistake) => withPlace(mistake, outline, prepared)),
    };
  }
  const [failure, cause] = whyNotRun(tried, prepared);
  const visible = cases.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const mistake: Mistake = {
    id: mistakeId("not-run", cause),
    kind: "not-run",
    ...failure,
    cost: problem.points,
    costReason: "A program that cannot be run earns nothing.",
    cases: visible,
    hiddenCases: cases.length - visible.length,
  };
  return { failure, mistakes: [mistake] };
}

export function problemResult(tried: Tried, prepared: Prepared): ProblemResult {
  const { problem, cases, outcome } = tried;
  const { failure, mistakes } = reviewOf(tried, prepared);
  const played = tried.review && outcome instanceof Trial ? outcome.played : [];
  const verdicts = new Map(played.map(({ one, verdict }) => [one, verdict]));
  const judged = cases.map((one) => ({
    name: one.name,
    verdict: verdicts.get(one) ?? failure?.verdict ?? "not-run",
    hidden: one.hidden,
  }));
  const all = (...wanted: Verdict[]): boolean => judged.every(({ verdict }) => wanted.includes(verdict));
  return {
    id: problem.id,
    status: all("pass") ? "pass" : all("pass", "near") ? "near" : all("not-run") ? "missing" : "fail",
    score: sumOf([problem.points, ...mistakes.map(({ cost }) => -cost)]),
    maxScore: problem.points,
    file: prepared.found.get(problem.file)?.path,
    untouched: prepared.isUntouched(problem),
    cases: judged,
    failure,
    mistakes,
  };
}
