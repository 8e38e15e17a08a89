// Which visible cases an assignment has, as digests. A kit gives the same ones as the whole assignment that it came from.
import { digest } from "../digest.js";
import type { Edition } from "../submission/edition-file.js";
import { formatGolden } from "../transcript/golden.js";
import type { Assignment, Case } from "./assignment.js";
import { companionsOf } from "./attachments.js";
import type { ProblemSpec } from "./problem-schema.js";
import { ROLE } from "./roles.js";

/** The text of one test, roughly: from its start to that of the next. With none that has its title, it is the whole file. */
function textOfTest(name: string, tests: string): string {
  const title = name.split(" > ").at(-1) ?? name;
  const pieces = tests.split(/(?=\b(?:it|test|describe)(?:\.\w+)*\s*\()/).filter((piece) => piece.includes(title));
  return (pieces.join("") || tests).replace(/[\s;)}]/g, "");
}

function digestOfCase({ name, golden }: Case, problem: ProblemSpec, { attached }: Assignment): string {
  const { tolerance, match, prompts, printing, promptOrder } = problem;
  const tests = companionsOf(problem, attached).get(ROLE.tests)?.text;
  const content = tests === undefined ? formatGolden(golden) : textOfTest(name, tests);
  return digest(JSON.stringify([content, tolerance, match, prompts, printing, promptOrder])).slice(0, 10);
}

const editions = new WeakMap<Assignment, Edition>();

export function editionOfKit(assignment: Assignment): Edition {
  const entriesOf = (problem: ProblemSpec): [string, string][] => {
    const visible = (assignment.cases.get(problem.id) ?? []).filter(({ hidden }) => !hidden);
    return visible.map((own) => [`${problem.id}/${own.name}`, digestOfCase(own, problem, assignment)]);
  };
  const edition = editions.get(assignment) ?? Object.fromEntries(assignment.manifest.problems.flatMap(entriesOf));
  editions.set(assignment, edition);
  return edition;
}
