// A rule with `zeroes` takes whatever its problem has earned.
import type { Manifest } from "../assignment/manifest-schema.js";
import { requirementId } from "../assignment/names.js";
import { plainFailure } from "../judge/explain/not-run.js";
import { mistakeId } from "../judge/mistakes/grouping.js";
import { assessRule } from "../requirements/rules.js";
import type { Failure, Mistake, ProblemResult } from "../result/result.js";
import type { Prepared } from "./prepare.js";
import type { ProblemOutcome } from "./problem-result.js";

export function withZeroingRules(
  result: ProblemResult,
  { facts }: ProblemOutcome,
  { requirements }: Manifest,
  prepared: Prepared,
): ProblemResult {
  if (!facts.ok || result.score === 0) return result;
  for (const rule of requirements) {
    if ((rule.check !== "uses" && rule.check !== "avoids") || !rule.zeroes || rule.problem !== result.id) continue;
    // Code that could not be analysed in time has not been shown to break the rule.
    const assessment = facts.value.withinLimit(() => assessRule(rule, facts.value));
    const finding = assessment.ok ? assessment.value.shortfalls[0]?.finding : undefined;
    if (!finding) continue;
    const places = finding.at ? [prepared.quote(finding.at)] : [];
    const failure: Failure = { ...plainFailure("pass", finding.message), places };
    const mistake: Mistake = {
      id: mistakeId("rule", requirementId(rule)),
      kind: "rule",
      ...failure,
      cost: result.score,
      costReason: "This problem earns nothing while that rule is broken, even if its output is right.",
      cases: [],
      hiddenCases: 0,
    };
    return { ...result, score: 0, failure, mistakes: [mistake, ...result.mistakes] };
  }
  return result;
}
