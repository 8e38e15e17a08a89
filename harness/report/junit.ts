import type { ProblemResult, Result } from "../result/result.js";
import { render } from "./markup.js";
import { failureText } from "./terminal.js";
import { findingLine } from "./wording.js";

interface TestCase {
  name: string;
  file?: string;
  failure?: { message: string; type: string; text: string };
  skipped?: boolean;
}

function casesOf(problem: ProblemResult): TestCase[] {
  const { failure, file } = problem;
  return problem.cases.map(({ name, verdict }) => {
    // A missing program is a failure in CI. Only cases that another's timeout blocked are skipped.
    if (verdict === "pass" || (verdict === "not-run" && problem.status !== "missing"))
      return { name, file, skipped: verdict === "not-run" };
    const explained = failure && (failure.case ?? name) === name;
    const text = explained
      ? failureText(problem)
      : `${verdict}. Mend ${failure?.case} first, or run this one with --problem ${problem.id} --case ${name}.`;
    return { name, file, failure: { message: explained ? failure.message : verdict, type: verdict, text } };
  });
}

export function junitReport({ assignment, problems, requirements }: Result): string {
  const checks = requirements.map(({ id, met, findings }): TestCase => {
    const failure = { message: findings[0]?.message ?? "", type: "unmet", text: findings.map(findingLine).join("\n") };
    return { name: id, file: findings[0]?.place?.file, failure: met ? undefined : failure };
  });
  const groups: [string, TestCase[]][] = [
    ...problems.map((problem): [string, TestCase[]] => [problem.id, casesOf(problem)]),
    ["requirements", checks],
  ];
  const counted = (cases: TestCase[]): object => ({
    tests: cases.length,
    failures: cases.filter(({ failure }) => failure).length,
    skips: cases.filter(({ skipped }) => skipped).length,
  });
  // GitLab keeps only the first test of each name, so each carries its problem's.
  const suites = groups
    .filter(([, cases]) => cases.length > 0)
    .map(([suite, cases]) => ({ suite, cases, ...counted(cases) }));
  return render("junit.xml", { assignment, suites, ...counted(groups.flatMap(([, cases]) => cases)) });
}
