// The `import` command.

import { shownPath } from "../assignment/manifest.js";
import type { ImportOptions } from "../authoring/import/import.js";
import { importAssignment } from "../authoring/import/import.js";
import { withLauncher } from "../grading/open-grader.js";
import { isSolved } from "../grading/prepare.js";
import { visible } from "../report/safe-text.js";
import { count } from "../words.js";
import type { CommonOptions } from "./options.js";
import { ownCommand, quoted } from "./shell.js";

function paragraph(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${visible(line)}`)] : [];
}

export async function run(source: string, options: ImportOptions & Pick<CommonOptions, "isolation">): Promise<number> {
  const { assignment, leftOut, differences, failures } = await withLauncher(options.isolation, (launcher) =>
    importAssignment(source, options, launcher),
  );
  const { manifest, cases } = assignment;
  const problems = manifest.problems.map((problem) => {
    const own = cases.get(problem.id) ?? [];
    const hidden = own.filter((testCase) => testCase.hidden).length;
    const proof = isSolved(assignment, problem) ? "The solution passes." : "No solution has been tried.";
    return `${problem.id}: ${problem.file}, ${count(problem.points, "point")}, ${count(own.length, "case")}${hidden > 0 ? ` (${hidden} hidden)` : ""}. ${proof}`;
  });
  const compiles = manifest.requirements.map(({ points }) => `A program that compiles: ${count(points, "point")}.`);
  const command = (name: string): string => `${ownCommand(shownPath)} ${name} -a ${quoted(options.out)}`;
  const next = ["verify", ...(assignment.reference ? ["audit"] : []), "handout --out kit"].map(command);
  const lines = [
    ...paragraph(`Made ${options.out}, with ${count(problems.length, "problem")}:`, [...problems, ...compiles]),
    ...paragraph("Not carried over:", leftOut),
    ...paragraph("Different here:", differences),
    ...paragraph("The solution does not pass, so it was not kept:", failures),
    ...paragraph("Next:", next),
  ];
  console.log(lines.slice(1).join("\n"));
  return failures.length > 0 ? 1 : 0;
}
