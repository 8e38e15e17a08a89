// What a schema cannot say about a manifest: how its parts agree with each other.
import { type Conventions, conventionsOf } from "../languages/conventions.js";
import { isFace } from "../transcript/dice.js";
import { listed, nearest } from "../words.js";
import { type KeyPath, kindMistakes, type Mistake } from "./kind-rules.js";
import { KINDS } from "./kinds.js";
import type { CaseSpec, Generator, Manifest, ProblemSpec, StaffPart } from "./manifest-schema.js";
import {
  controlsOf,
  functionOf,
  isSuite,
  parametersOf,
  problemsNamedBy,
  requirementId,
  requirementPart,
} from "./names.js";
import { parseRegime } from "./penalty-regime.js";
import { fillRanges, generatedName } from "./scripts.js";

export type { KeyPath, Mistake };

/** What is let through, for a command that is about to mend it. */
export interface LetThrough {
  anyDice?: boolean;
}

function* repeats(names: [KeyPath, string][], what: string): Iterable<Mistake> {
  const seen = new Set<string>();
  for (const [path, name] of names) {
    if (seen.has(name.toLowerCase())) yield [path, `the name "${name}" is already taken. Give each ${what} its own.`];
    seen.add(name.toLowerCase());
  }
}

function* unknown(names: readonly string[], known: string[], what: string, path: KeyPath): Iterable<Mistake> {
  for (const name of names.filter((name) => !known.includes(name))) {
    const near = nearest(name, known);
    yield [
      path,
      `there is no ${what} "${name}". ${near ? `Did you mean "${near}"?` : `Give the problem a ${what} first.`}`,
    ];
  }
}

function* callMistakes(
  { call: calls }: CaseSpec | Generator,
  problem: ProblemSpec,
  path: KeyPath,
  conventions: Conventions,
): Iterable<Mistake> {
  const name = functionOf(problem);
  if (name === undefined) {
    if (calls) yield [[...path, "call"], `a ${problem.kind} has no function to call. Take "call" out.`];
    return;
  }
  if (!calls && parametersOf(problem).length > 0) yield [path, `this case needs a call, such as "call: ${name}(…)".`];
  const examples = (calls ?? []).map((call) => fillRanges(call, () => 0));
  const faultOf = (call: string): string | undefined =>
    conventions.isCallOf(call, name)
      ? conventions.callFault(call, parametersOf(problem))
      : `write the call as ${name}(…), on one line.`;
  const fault = examples.map(faultOf).find(Boolean);
  if (fault) yield [[...path, "call"], fault];
}

/** `choices` are a generator's. */
function* inputMistakes(
  spec: CaseSpec | Generator,
  choices: readonly string[],
  problem: ProblemSpec,
  path: KeyPath,
): Iterable<Mistake> {
  const { buttons, watch } = controlsOf(problem);
  if ([...spec.typed, ...choices].some((line) => /[\r\n]/.test(line)))
    yield [[...path, "typed"], "each typed item is one line. Make a list item of each."];
  if (problem.kind === "page" && spec.typed.length > 0)
    yield [[...path, "typed"], 'a page takes "clicks", not typing.'];
  const clicks = problem.kind === "page" ? [...spec.clicks, ...choices] : spec.clicks;
  yield* unknown(clicks, Object.keys(buttons), "button", [...path, "clicks"]);
  yield* unknown(spec.watch ?? [], Object.keys(watch), "watch", [...path, "watch"]);
}

function* diceMistakes({ dice }: CaseSpec, { sides }: ProblemSpec, path: KeyPath): Iterable<Mistake> {
  const index = dice.findIndex((roll) => !isFace(roll, sides));
  if (index < 0) return;
  const allowed = sides === "raw" ? "Math.random gives 0 or more, and less than 1" : `this die has ${sides} sides`;
  const fix = 'Change the roll or the problem\'s "sides", or run `dicegrade record --fit`.';
  yield [[...path, "dice", index], `roll ${index + 1} is ${dice[index]}, but ${allowed}. ${fix}`];
}

function* problemMistakes(
  problem: ProblemSpec,
  path: KeyPath,
  manifest: Manifest,
  letThrough: LetThrough,
): Iterable<Mistake> {
  const conventions = conventionsOf(manifest);
  if (conventions.lacks.includes(problem.kind)) {
    const kinds = listed(
      KINDS.filter((kind) => !conventions.lacks.includes(kind)),
      "or",
    );
    yield [[...path, "kind"], `${conventions.name} has no problems of the kind ${problem.kind}. Use ${kinds}.`];
    return;
  }
  yield* kindMistakes(problem, path, manifest.kit);
  for (const fault of parametersOf(problem).map(conventions.parameterFault))
    if (fault) yield [[...path, "parameters"], fault];
  const hasCases = problem.cases.length + problem.generate.length > 0;
  if (manifest.casesFrom === undefined && !hasCases && !isSuite(problem))
    yield [path, `${problem.id} has no cases. Add one under "cases".`];
  const { extensions } = conventions;
  if (!extensions.some((extension) => problem.file.endsWith(extension)))
    yield [[...path, "file"], `a problem's file is a ${listed(extensions, "or")} file.`];
  if (!/^[\w$]*$/.test(functionOf(problem) ?? ""))
    yield [path, `"${problem.id}" cannot be a function's name. Add "function: …".`];
  if (problem.kind === "page" && Object.keys(problem.watch).length === 0)
    yield [path, 'a page needs something under "watch".'];
  if (problem.attempts !== undefined && !parseRegime(problem.attempts)) {
    yield [[...path, "attempts"], 'write percents such as "0, 10, 25", or "10, 20, ..." where the last two rise.'];
  }
  const names: [KeyPath, string][] = [];
  for (const [index, spec] of problem.cases.entries()) {
    const place = [...path, "cases", index];
    names.push([place, spec.name]);
    yield* callMistakes(spec, problem, place, conventions);
    yield* inputMistakes(spec, [], problem, place);
    if (!letThrough.anyDice) yield* diceMistakes(spec, problem, place);
  }
  for (const [index, spec] of problem.generate.entries()) {
    const place = [...path, "generate", index];
    for (let number = 0; number < spec.count; number++) names.push([place, generatedName(spec, number)]);
    yield* callMistakes(spec, problem, place, conventions);
    yield* inputMistakes(spec, spec.choices, problem, place);
  }
  yield* repeats(names, "case");
}

function* rubricMistakes({ id, points, rubric = [] }: StaffPart, path: KeyPath): Iterable<Mistake> {
  // A marks sheet tells its columns apart by their letters and digits alone.
  const names = rubric.map((item, index): [KeyPath, string] => [[...path, index], item.id.replace(/[-_]/g, "")]);
  yield* repeats(names, "item");
  for (const [index, item] of rubric.entries()) {
    if (Math.abs(item.points) > points)
      yield [
        [...path, index, "points"],
        `${id} is worth ${points}, so no item can be worth more. Change one or the other.`,
      ];
  }
}

export function* mistakesIn(manifest: Manifest, letThrough: LetThrough): Iterable<Mistake> {
  const { problems, requirements, staff, deductions } = manifest;
  for (const [index, problem] of problems.entries())
    yield* problemMistakes(problem, ["problems", index], manifest, letThrough);
  const named = (key: string, items: { id: string }[]): [KeyPath, string][] =>
    items.map(({ id }, index) => [[key, index], id]);
  const scored = new Map(
    requirements.flatMap((requirement, index) =>
      requirement.points > 0 ? [[requirementPart(requirement), index] as const] : [],
    ),
  );
  yield* repeats(
    [
      ...["id", "name", "total", "status", "comment"].map((column): [KeyPath, string] => [[], column]),
      ...named("problems", problems),
      ...[...scored].map(([part, index]): [KeyPath, string] => [["requirements", index], part]),
      ...named("staff", staff),
      ...named("deductions", deductions),
    ],
    "problem and part of the mark",
  );
  yield* repeats(
    named(
      "requirements",
      requirements.map((requirement) => ({ id: requirementId(requirement) })),
    ),
    "requirement an id of",
  );
  for (const [index, part] of staff.entries()) yield* rubricMistakes(part, ["staff", index, "rubric"]);
  const { name: language, lacks } = conventionsOf(manifest);
  for (const [index, requirement] of requirements.entries()) {
    if (lacks.includes(requirement.check))
      yield [
        ["requirements", index],
        `${language} has no check ${requirement.check}, which is for pages. Take it out.`,
      ];
    yield* unknown(
      problemsNamedBy(requirement),
      problems.map(({ id }) => id),
      "problem",
      ["requirements", index],
    );
  }
}
