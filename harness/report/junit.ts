// The result as JUnit XML.

import type { ProblemResult, Result } from "../result/result.js";
import { mistakeTitle } from "../result/titles.js";
import { caseHandle } from "../transcript/case-handle.js";
import { render } from "./markup.js";
import { mistakeText } from "./terminal.js";
import { findingLine } from "./wording.js";

interface TestCase {
  name: string;
  file?: string;
  failure?: { message: string; type: string; text: string };
  skipped?: boolean;
}

function casesOf(problem: ProblemResult): TestCase[] {
  const { mistakes, file } = problem;
  // A mistake that only hidden cases show is told in the first of them that fails.
  const firstHidden = problem.cases.find(({ hidden, verdict }) => hidden && verdict !== "pass")?.name;
  return problem.cases.map(({ name, verdict }) => {
    // A missing program is a failure in CI. Only cases that another's timeout blocked are skipped.
    if (verdict === "pass" || (verdict === "not-run" && problem.status !== "missing"))
      return { name, file, skipped: verdict === "not-run" };
    const told = mistakes.filter((mistake) => mistake.kind === "not-run" || (mistake.case ?? firstHidden) === name);
    const others = mistakes.filter((mistake) => !told.includes(mistake) && mistake.cases.includes(name));
    const texts = [
      ...told.map((mistake) => mistakeText(problem, mistake)),
      ...others.map(
        (mistake) => `${mistakeTitle(mistake)}: the mistake that ${mistake.case} shows, and is charged there.`,
      ),
      ...(told.length === 0 ? [`${verdict}. Run it with --problem ${problem.id} --case ${caseHandle(name)}.`] : []),
    ];
    return { name, file, failure: { message: told[0]?.message ?? verdict, type: verdict, text: texts.join("\n\n\n") } };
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
