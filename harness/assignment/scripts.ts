// Turns a manifest's cases and generators into the dice, typing and calls of each run.
import { seededNumbers } from "../transcript/dice.js";
import type { Script } from "../transcript/events.js";
import type { CaseSpec, Generator, StepSpec } from "./case-schema.js";
import type { ProblemSpec } from "./manifest-schema.js";
import { controlsOf, functionOf } from "./names.js";
import { ROLE } from "./roles.js";

/** A case as the manifest describes it, before its golden is read or recorded. */
export interface PlannedCase {
  name: string;
  hint?: string;
  weight: number;
  hidden: boolean;
  /** Whether a generator made it, in which case it may leave some of its typing unused. */
  generated: boolean;
  /** Where the manifest has it, from its problem. */
  key: (string | number)[];
  /** The exit code that the manifest asks for. */
  exit?: number;
  /** The output that the manifest asks for. */
  expected?: string;
  /** A generated script can be cut to `most` drawn lines or clicks. */
  script(most?: number): Script;
}

/** The text of the files that a manifest names, by their paths. */
type Texts = ReadonlyMap<string, string>;

const DEFAULT_DRAWS = { typed: 500, clicks: 12 };

/** Replaces each {low..high} by a whole number in that range. */
export function fillRanges(text: string, draw: () => number): string {
  return text.replace(/\{(-?\d+)\.\.(-?\d+)\}/g, (_range, low: string, high: string) =>
    String(Math.min(Number(low), Number(high)) + (draw() % (Math.abs(Number(high) - Number(low)) + 1))),
  );
}

export function generatedName({ name }: Generator, index: number): string {
  return `${name}-${index + 1}`;
}

export function linesIn(text: string): string[] {
  return text === "" ? [] : text.replace(/\n$/, "").split("\n");
}

function codeOf(step: StepSpec): string {
  return (typeof step === "string" ? step : step.throws).trim();
}

function throwingAmong(calls: string[], { steps, throws }: Partial<CaseSpec>): number[] | undefined {
  if (throws) return calls.length > 0 ? [...calls.keys()] : [0];
  const places = steps?.flatMap((step, place) => (typeof step === "string" ? [] : place));
  return places?.length ? places : undefined;
}

export function scriptFor(problem: ProblemSpec, spec: Partial<CaseSpec>, texts: Texts = new Map()): Script {
  const name = functionOf(problem);
  const calls = spec.steps?.map(codeOf) ?? spec.call ?? (name ? [`${name}()`] : []);
  const files = Object.entries(spec.files ?? {}).map(([path, content]) => [
    path,
    typeof content === "string" ? content : texts.get(content.path),
  ]);
  const input = spec.typedPath === undefined ? undefined : (texts.get(spec.typedPath) ?? "");
  return {
    calls,
    dice: spec.dice ?? [],
    seed: spec.seed,
    typed: input === undefined ? (spec.typed ?? []) : linesIn(input),
    // An expected output came of just these bytes, and a program that reads letter by letter can tell.
    endsMidLine: (spec.expected !== undefined && /[^\n]$/.test(input ?? "")) || undefined,
    clicks: spec.clicks ?? [],
    watch: spec.watch ?? Object.keys(controlsOf(problem).watch),
    stops: problem.promptOrder && !spec.eof,
    args: spec.args?.length ? spec.args : undefined,
    files: files.length > 0 ? Object.fromEntries(files) : undefined,
    throws: throwingAmong(calls, spec),
    mayExit: spec.exit ? true : undefined,
  };
}

export function generatedScript(
  problem: ProblemSpec,
  generator: Generator,
  index: number,
  texts: Texts,
  most: number = Number.POSITIVE_INFINITY,
): Script {
  // Neighbouring seeds are stirred apart, so that no generated game is the game of a small `play --seed`.
  const draw = seededNumbers(Math.imul(generator.seed ^ 0x5bd1e995, 0x9e3779b1) + Math.imul(index + 1, 0x85ebca6b));
  const fill = (text: string): string => fillRanges(text, draw);
  const { choices } = generator;
  const into = problem.kind === "page" ? "clicks" : "typed";
  const fillFile = ([name, content]: [string, unknown]): unknown[] => [
    name,
    typeof content === "string" ? fill(content) : content,
  ];
  const filled = {
    seed: draw(),
    call: generator.call?.map(fill),
    typed: generator.typed.map(fill),
    steps: generator.steps?.map((step) => (typeof step === "string" ? fill(step) : { throws: fill(step.throws) })),
    args: generator.args?.map(fill),
    files: Object.fromEntries(Object.entries(generator.files ?? {}).map(fillFile)),
  };
  const script = scriptFor(problem, { ...generator, ...filled }, texts);
  const length = choices.length > 0 ? Math.min(most, generator.draws ?? DEFAULT_DRAWS[into]) : 0;
  return {
    ...script,
    [into]: [...script[into], ...Array.from({ length }, () => fill(choices[draw() % choices.length] ?? ""))],
  };
}

/** A student's tests are run on the subject, which earns nothing by itself, and then on each bug. */
function casesOfBugs(problem: ProblemSpec): PlannedCase[] {
  const plannedFor = (name: string, role: string, key: PlannedCase["key"], isBug: boolean): PlannedCase => ({
    name,
    weight: Number(isBug),
    hidden: isBug,
    generated: false,
    key,
    script: () => ({ ...scriptFor(problem, { eof: true }), with: role }),
  });
  return [
    plannedFor("right-code", ROLE.subject, ["subject"], false),
    ...(problem.bugs ?? []).map((_path, index) =>
      plannedFor(`bug-${index + 1}`, ROLE.bug(index), ["bugs", index], true),
    ),
  ];
}

/** The cases of an instructor's tests are not among these. Only running the test file can name them. */
export function plannedCases(problem: ProblemSpec, texts: Texts): PlannedCase[] {
  if (problem.kind === "student-tests") return casesOfBugs(problem);
  const shared = ({ hint, weight, exit }: CaseSpec | Generator): Pick<PlannedCase, "hint" | "weight" | "exit"> => ({
    hint,
    exit,
    weight: weight ?? problem.caseWeight,
  });
  const listed = problem.cases.map(
    (spec, index): PlannedCase => ({
      ...shared(spec),
      name: spec.name,
      hidden: spec.hidden,
      generated: false,
      key: ["cases", index],
      expected: typeof spec.expected === "object" ? texts.get(spec.expected.path) : spec.expected,
      script: () => scriptFor(problem, spec, texts),
    }),
  );
  const generated = problem.generate.flatMap((generator, place) =>
    Array.from(
      { length: generator.count },
      (_, index): PlannedCase => ({
        ...shared(generator),
        name: generatedName(generator, index),
        hidden: true,
        generated: true,
        key: ["generate", place],
        script: (most) => generatedScript(problem, generator, index, texts, most),
      }),
    ),
  );
  return [...listed, ...generated];
}
