// A rule with `zeroes` takes whatever its problem has earned.
import type { Manifest } from "../assignment/manifest-schema.js";
import { requirementId } from "../assignment/names.js";
import { plainFailure } from "../judge/explain/not-run.js";
import { mistakeId } from "../judge/mistakes.js";
import type { Outcome } from "../languages/finding.js";
import type { SourceFacts } from "../languages/source-facts.js";
import { assessRule } from "../requirements/rules.js";
import type { Failure, Mistake, ProblemResult } from "../result/result.js";
import type { Prepared } from "./prepare.js";

/** `facts` are read past any error of syntax, since a mend may have got past that too. */
export function withZeroingRules(
  result: ProblemResult,
  facts: Outcome<SourceFacts>,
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
