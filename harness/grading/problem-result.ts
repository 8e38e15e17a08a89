import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import type { Outline } from "../compile/program.js";
import { type Finding, placeOf } from "../compile/syntax.js";
import type { Failure, ProblemResult, Verdict } from "../result/result.js";
import { problemScore } from "../rubric/points.js";
import { ownFunctions } from "../rubric/requirements/evidence.js";
import { nearest } from "../words.js";
import type { Prepared } from "./prepare.js";
import { plainFailure, Trial } from "./trial.js";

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
function withPlace(
  failure: Failure | undefined,
  { graph, entry, problem }: Outline,
  prepared: Prepared,
): Failure | undefined {
  const routine =
    failure?.before.length && failure.places.length === 0 && graph.named(entry, functionOf(problem) ?? "");
  return failure && routine ? { ...failure, places: [prepared.quote(placeOf(routine.file, routine.holder))] } : failure;
}

export interface Tried {
  problem: ProblemSpec;
  cases: Case[];
  outline: Outline | Finding;
  /** The cases' runs, or why the program could not be run. */
  outcome: Trial | Finding;
}

function failureOf({ problem, outline, outcome }: Tried, prepared: Prepared): Failure | undefined {
  if (outcome instanceof Trial) {
    return outcome.noFunction
      ? missingFunction(outline as Outline, prepared)
      : withPlace(outcome.failure, outline as Outline, prepared);
  }
  const failure = plainFailure(prepared.absence(problem) ? "not-run" : "compile-error", outcome.message);
  return { ...failure, places: outcome.at ? [prepared.quote(outcome.at)] : [] };
}

export function problemResult(tried: Tried, manifest: Manifest, prepared: Prepared): ProblemResult {
  const { problem, cases, outcome } = tried;
  const failure = failureOf(tried, prepared);
  const ran = outcome instanceof Trial && !outcome.noFunction;
  const verdictOf = (one: Case): Verdict => (ran ? outcome.verdicts.get(one) : failure?.verdict) ?? "not-run";
  const judged = cases.map((one) => ({ ...one, verdict: verdictOf(one) }));
  const all = (...verdicts: Verdict[]): boolean => judged.every(({ verdict }) => verdicts.includes(verdict));
  const untouched = prepared.isUntouched(problem);
  return {
    id: problem.id,
    status: all("pass") ? "pass" : all("pass", "near") ? "near" : all("not-run") ? "missing" : "fail",
    score: problemScore(judged, { ...problem, near: manifest.near }),
    maxScore: problem.points,
    file: prepared.found.get(problem.file)?.path,
    untouched,
    cases: judged.map(({ name, verdict, hidden }) => ({ name, verdict, hidden })),
    failure,
  };
}
