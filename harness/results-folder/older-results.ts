// Results that were stored before they listed mistakes have only a failure. This gives them what the reports need.
import type { Manifest } from "../assignment/manifest-schema.js";
import { requirementId, requirementPart } from "../assignment/names.js";
import { sumOf } from "../marks/points.js";
import type { MistakeKind, ProblemResult, Result, Verdict } from "../result/result.js";

import { withOwnTitles } from "../result/titles.js";

const KINDS: Partial<Record<Verdict, MistakeKind>> = {
  near: "wording",
  "wrong-dice": "dice",
  "wrong-input": "input",
  crash: "crash",
  timeout: "limit",
  "memory-limit": "limit",
  "output-limit": "limit",
  "compile-error": "not-run",
  "not-run": "not-run",
};

function withMistake(problem: ProblemResult): ProblemResult {
  const { failure, mistakes, cases, score, maxScore } = problem;
  if (!failure || mistakes.length > 0) return problem;
  const failed = cases.filter(({ verdict }) => verdict !== "pass");
  const visible = failed.filter(({ hidden }) => !hidden).map(({ name }) => name);
  const kind = KINDS[failure.verdict] ?? "wrong-step";
  const name = visible.find((candidate) => candidate === failure.case);
  const mistake = {
    id: `${kind}-${name ?? failure.verdict}`,
    kind,
    ...failure,
    case: name,
    cost: sumOf([maxScore, -score]),
    costReason: "Each case that does not pass loses its own points. Only the first failure was recorded.",
    cases: visible,
    hiddenCases: failed.length - visible.length,
  };
  return { ...problem, mistakes: [mistake] };
}

/** Older results tell a choice between copies, or a file that was left out, in their notes alone. */
function flagsInNotes({ notes, flags }: Result): Result["flags"] {
  return notes
    .filter((text) => /, and not | was left out/.test(text) && !flags.some((flag) => flag.text === text))
    .map((text) => ({ code: text.includes(", and not ") ? "other-copy" : "left-out", text }));
}

export function broughtUpToDate(result: Result, manifest: Manifest): Result {
  const parts = new Map(
    manifest.requirements.map((requirement) => [requirementId(requirement), requirementPart(requirement)]),
  );
  return {
    ...result,
    problems: result.problems
      .map(withMistake)
      .map((problem) => ({ ...problem, mistakes: withOwnTitles(problem.mistakes) })),
    flags: [...flagsInNotes(result), ...result.flags],
    requirements: result.requirements.map((requirement) => ({
      ...requirement,
      part: requirement.part ?? parts.get(requirement.id),
    })),
  };
}
