// Looks for a short script on which a mutant and the reference part ways.

import type { Assignment } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { controlsOf, isSearchedFor, isSuite } from "../assignment/names.js";
import { generatedScript } from "../assignment/scripts.js";
import { compare } from "../judge/compare.js";
import type { Setting } from "../judge/explain/causes.js";
import { type Runner, runOnce } from "../languages/language.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { seededNumbers } from "../transcript/dice.js";
import { type Event, endedWell, type Run, type Script, scriptOf } from "../transcript/events.js";

const TRIES = { console: 400, page: 80, compiled: 80 };
const SEARCH_SEED = 20_270_101;
const BATCH = 40;
const MOST_SHRINKS = 300;
const DRAWS = { typed: 300, clicks: 14 };

/** A golden, and a run that does not pass it. */
export interface Failed {
  golden: Event[];
  run: Run;
}

export interface Comparison {
  sandbox: Sandbox;
  setting: Setting;
  reference: Runner;
}

const WHOLE_NUMBER = /(?<![\w.$"'])-?\d+(?![\w.])/g;

/** Inputs like the author's own: more from the generators, and the listed cases' calls and answers mixed anew. */
export function candidateScripts(
  problem: ProblemSpec,
  { cases: allCases, attached, starter }: Assignment,
  constants: readonly number[],
): Script[] {
  // Only a person can write a new test, or say what an output has to hold.
  if (isSuite(problem) || isSearchedFor(problem)) return [];
  const cases = allCases.get(problem.id) ?? [];
  const { declares, isNative } = starter.conventions;
  const tries =
    problem.kind === "page" ? TRIES.page : isNative && problem.kind === "script" ? TRIES.compiled : TRIES.console;
  const draw = seededNumbers(SEARCH_SEED);
  const pick = <Item>(items: readonly Item[]): Item => items[draw() % items.length] as Item;
  const scripts = cases.map(({ script }) => script);
  const stops = problem.promptOrder && !cases.some(({ golden }) => golden.some(({ kind }) => kind === "input-ended"));
  const drawn = (key: "typed" | "clicks", extra: string[] = []): string[] => {
    const pool = [...scripts.flatMap((script) => script[key]), ...extra];
    // Some players keep to one answer, and some use them all.
    const favourite = pick(pool);
    const loyalty = draw() % 4;
    const changed = (text: string): string => (key === "typed" && /^-?\d+$/.test(text) ? near(text) : text);
    return pool.length === 0
      ? []
      : Array.from({ length: DRAWS[key] }, () => (draw() % 4 < loyalty ? favourite : changed(pick(pool))));
  };
  const near = (number: string): string =>
    String(pick([Number(number), pick([...constants, Number(number)])]) + pick([-1, 0, 0, 1]));
  const varied = (text: string): string => text.replace(WHOLE_NUMBER, near);
  const plainSteps = scripts.flatMap(({ calls }) => calls).filter((step) => !declares(step));
  const mixedSteps = (steps: string[]): string[] => [
    ...steps.slice(0, 1 + (draw() % steps.length)),
    ...Array.from({ length: plainSteps.length > 0 ? 1 + (draw() % 4) : 0 }, () => pick(plainSteps)),
  ];
  const mayThrow = (calls: string[]): number[] =>
    calls.length === 0 ? [0] : calls.flatMap((call, place) => (declares(call) ? [] : place));
  return Array.from({ length: tries }, (_, index): Script => {
    if (index % 2 === 1 && problem.generate.length > 0)
      return generatedScript(problem, { ...pick(problem.generate), seed: draw() }, index, attached);
    const model = pick(scripts);
    const calls = (problem.kind === "script" ? mixedSteps(model.calls) : model.calls).map(varied);
    const files = Object.entries(model.files ?? {}).map(([name, text]) => [name, varied(text)]);
    const typed = stops
      ? drawn("typed")
      : pick([model.typed, drawn("typed").slice(0, draw() % 5)]).map((text) =>
          /^-?\d+$/.test(text) ? near(text) : text,
        );
    return {
      calls,
      dice: [],
      seed: draw(),
      typed,
      clicks: drawn("clicks", Object.keys(controlsOf(problem).buttons)),
      watch: Object.keys(controlsOf(problem).watch),
      stops,
      args: model.args?.map(varied),
      files: model.files && Object.fromEntries(files),
      throws: scripts.some(({ throws }) => throws) ? mayThrow(calls) : undefined,
      mayExit: scripts.some(({ mayExit }) => mayExit) || undefined,
    };
  });
}

/** What the reference does on each script that it can finish. */
export async function goldensFor(
  scripts: readonly Script[],
  { sandbox, reference, setting }: Comparison,
): Promise<Event[][]> {
  const goldens: Event[][] = [];
  for await (const { events, ending } of reference.runs(sandbox, scripts, setting))
    if (endedWell(ending) && !events.some(({ kind }) => kind === "failed"))
      goldens.push(events.filter((event) => event.kind !== "exited" || event.code !== 0));
  return goldens;
}

/** Whether a manifest could ask for this run, and its errors and exit code are of kinds that the author's cases have. */
export function isLikeOwn(golden: readonly Event[], own: readonly (readonly Event[])[], problem: ProblemSpec): boolean {
  const failuresIn = (events: readonly Event[]): string[] =>
    events.flatMap((event) =>
      event.kind === "threw" ? event.text : event.kind === "exited" ? String(event.code) : [],
    );
  const { calls, throws = [] } = scriptOf(golden);
  const throwsInSome = problem.kind !== "script" && throws.length > 0 && throws.length < calls.length;
  return (
    !throwsInSome && failuresIn(golden).every((failure) => own.some((events) => failuresIn(events).includes(failure)))
  );
}

/** The first of some goldens that a program does not pass. Small batches let it stop early, with the process kept. */
export async function firstFailed(
  goldens: readonly Event[][],
  program: Runner,
  { sandbox, setting }: Comparison,
): Promise<Failed | undefined> {
  for (let start = 0, size = 2; start < goldens.length; start += size, size = Math.min(size * 2, BATCH)) {
    const batch = goldens.slice(start, start + size);
    const queue = batch.values();
    let failed: Failed | undefined;
    for await (const run of program.runs(sandbox, batch.map(scriptOf), setting)) {
      const golden = queue.next().value as Event[];
      if (compare(golden, run, setting).verdict !== "pass") failed ??= { golden, run };
      if (run.ending.reason === "timeout" || run.ending.reason === "memory") break;
    }
    if (failed) return failed;
  }
  return undefined;
}

/** Scripts with a stretch of the run cut out: its dice, its typing and its clicks together. */
function* shortenings(golden: Event[], seed: number): Iterable<Script> {
  const whole = scriptOf(golden);
  const stops = !golden.some(({ kind }) => kind === "input-ended");
  const inputs = golden.filter(({ kind }) => kind === "rolled" || kind === "typed" || kind === "clicked");
  for (let size = Math.ceil(inputs.length / 2); size > 0; size = size > 4 ? Math.ceil(size / 2) : size - 1) {
    for (let end = inputs.length; end >= size; end -= Math.ceil(size / 2)) {
      const { dice, typed, clicks } = scriptOf(inputs.toSpliced(end - size, size));
      yield { ...whole, dice, typed, clicks, stops, seed };
    }
  }
}

/** Cuts a telling run down for as long as it still tells. */
export async function shrink(golden: Event[], mutant: Runner, comparison: Comparison): Promise<Event[]> {
  let best = golden;
  let budget = MOST_SHRINKS;
  for (let improved = true; improved; ) {
    improved = false;
    for (const script of shortenings(best, SEARCH_SEED)) {
      if (--budget < 0) return best;
      const [shorter] = await goldensFor([script], comparison);
      if (!shorter || shorter.length >= best.length) continue;
      const run = await runOnce(mutant, comparison.sandbox, scriptOf(shorter), comparison.setting);
      if (run.ending.reason === "timeout" || run.ending.reason === "memory") budget -= MOST_SHRINKS / 4;
      improved = compare(shorter, run, comparison.setting).verdict !== "pass";
      if (!improved) continue;
      best = shorter;
      break;
    }
  }
  return best;
}
