// Which keys go with which kind of problem. A key that would be ignored is a mistake, since its author relies on it.
import { listed } from "../words.js";
import type { CaseSpec, ProblemSpec } from "./manifest-schema.js";
import { isJudgedByOutput, isSearchedFor, isSuite, needsNoReference } from "./names.js";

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
  runner: ["tests", "student-tests"],
  subject: ["student-tests"],
  bugs: ["student-tests"],
};

const OF_CASE: Partial<Record<keyof CaseSpec, Kind[]>> = {
  steps: ["script"],
  throws: [...FUNCTIONS, "program"],
  args: CONSOLE,
  exit: CONSOLE,
  files: CONSOLE,
  expected: ["prints", "program", "script"],
};

function* strayKeys(spec: object, kinds: Record<string, Kind[]>, kind: Kind, path: KeyPath): Iterable<Mistake> {
  for (const [key, value] of Object.entries(spec)) {
    const own = kinds[key];
    if (value === undefined || !own || own.includes(kind)) continue;
    const fix = key === "throws" && kind === "script" ? 'Write the step as { throws: "…" }.' : "Take it out.";
    yield [[...path, key], `"${key}" is for the kind ${listed(own, "or")}, and this problem is ${kind}. ${fix}`];
  }
}

export function isPattern(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

function* matchMistakes(problem: ProblemSpec, path: KeyPath): Iterable<Mistake> {
  const { match, cases } = problem;
  const needsExpected = isSearchedFor(problem)
    ? !needsNoReference(problem)
    : match === "exact" && !isJudgedByOutput(problem);
  if (needsExpected)
    yield [[...path, "match"], `with "match: ${match}", each case needs "expected", and none can be generated.`];
  if (
    isJudgedByOutput(problem) &&
    (problem.prompts === "free" || problem.printing === "ignored" || problem.arguments === "judged")
  )
    yield [
      path,
      `"expected" gives only what is printed, so "prompts", "printing" and "arguments" cannot go with it. Take them out.`,
    ];
  for (const [index, { expected, throws }] of cases.entries()) {
    if (match === "pattern" && typeof expected === "string" && !isPattern(expected))
      yield [[...path, "cases", index], '"expected" is not a regular expression. Check its brackets.'];
    if (expected !== undefined && throws)
      yield [[...path, "cases", index], '"expected" cannot say what is thrown. Take one of them out.'];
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
  yield* matchMistakes(problem, path);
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
