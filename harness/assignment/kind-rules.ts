// Which keys go with which kind of problem. A key that would be ignored is a mistake, since its author relies on it.
import { listed } from "../words.js";
import type { CaseSpec, ProblemSpec } from "./manifest-schema.js";
import { isSuite } from "./names.js";

export type KeyPath = (string | number)[];
export type Mistake = [path: KeyPath, message: string];

type Kind = ProblemSpec["kind"];

const FUNCTIONS: Kind[] = ["prints", "returns"];
const CONSOLE: Kind[] = [...FUNCTIONS, "program", "script"];

const OF_PROBLEM: Partial<Record<keyof ProblemSpec, Kind[]>> = {
  arguments: FUNCTIONS,
  printing: CONSOLE,
  prompts: CONSOLE,
  match: CONSOLE,
  tests: ["tests"],
  hiddenTests: ["tests"],
  xit: ["tests"],
  subject: ["student-tests"],
  bugs: ["student-tests"],
};

const OF_CASE: Partial<Record<keyof CaseSpec, Kind[]>> = {
  steps: ["script"],
  throws: [...FUNCTIONS, "program"],
  args: CONSOLE,
  exit: CONSOLE,
  files: CONSOLE,
};

function* strayKeys(spec: object, kinds: Record<string, Kind[]>, kind: Kind, path: KeyPath): Iterable<Mistake> {
  for (const [key, value] of Object.entries(spec)) {
    const own = kinds[key];
    if (value === undefined || !own || own.includes(kind)) continue;
    const fix = key === "throws" && kind === "script" ? 'Write the step as { throws: "…" }.' : "Take it out.";
    yield [[...path, key], `"${key}" is for the kind ${listed(own, "or")}, and this problem is ${kind}. ${fix}`];
  }
}

/** A kit has no bugs. */
export function* kindMistakes(problem: ProblemSpec, path: KeyPath, isKit: boolean): Iterable<Mistake> {
  const { kind, id } = problem;
  yield* strayKeys(problem, OF_PROBLEM, kind, path);
  if (kind === "tests" && problem.tests === undefined) yield [path, `${id} needs its test file. Add "tests: …".`];
  if (kind === "student-tests" && problem.subject === undefined)
    yield [path, `${id} needs the code that is to be tested. Add "subject: …".`];
  if (kind === "student-tests" && !problem.bugs?.length && !isKit)
    yield [path, `${id} needs wrong versions of its subject. Add "bugs: […]".`];
  for (const list of ["cases", "generate"] as const) {
    if (isSuite(problem) && problem[list].length > 0) {
      yield [[...path, list], `each ${kind === "tests" ? "test" : "bug"} is a case by itself. Take "${list}" out.`];
      continue;
    }
    for (const [index, spec] of problem[list].entries()) {
      const place = [...path, list, index];
      yield* strayKeys(spec, OF_CASE, kind, place);
      if (kind === "script" && !spec.steps) yield [place, 'a case of a script needs "steps".'];
    }
  }
}
