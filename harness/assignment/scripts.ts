// Turns a manifest's cases and generators into the dice, typing and calls of each run.
import { seededNumbers } from "../transcript/dice.js";
import type { Script } from "../transcript/events.js";
import type { CaseSpec, Generator, ProblemSpec } from "./manifest-schema.js";
import { controlsOf, functionOf } from "./names.js";

/** A case as the manifest describes it, before its golden is read or recorded. */
export interface PlannedCase {
  name: string;
  hint?: string;
  weight: number;
  hidden: boolean;
  /** Whether a generator made it, in which case it may leave some of its typing unused. */
  generated: boolean;
  /** Where the manifest has it, from its problem. */
  key: [string, number];
  /** A generated script can be cut to `most` drawn lines or clicks. */
  script(most?: number): Script;
}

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

export function scriptFor(problem: ProblemSpec, spec: Partial<CaseSpec>): Script {
  const name = functionOf(problem);
  return {
    calls: spec.call ?? (name ? [`${name}()`] : []),
    dice: spec.dice ?? [],
    seed: spec.seed,
    typed: spec.typed ?? [],
    clicks: spec.clicks ?? [],
    watch: spec.watch ?? Object.keys(controlsOf(problem).watch),
    stops: problem.promptOrder && !spec.eof,
  };
}

export function generatedScript(
  problem: ProblemSpec,
  generator: Generator,
  index: number,
  most: number = Number.POSITIVE_INFINITY,
): Script {
  // Neighbouring seeds are stirred apart, so that no generated game is the game of a small `play --seed`.
  const draw = seededNumbers(Math.imul(generator.seed ^ 0x5bd1e995, 0x9e3779b1) + Math.imul(index + 1, 0x85ebca6b));
  const fill = (text: string): string => fillRanges(text, draw);
  const { choices } = generator;
  const into = problem.kind === "page" ? "clicks" : "typed";
  const script = scriptFor(problem, {
    ...generator,
    seed: draw(),
    call: generator.call?.map(fill),
    typed: generator.typed.map(fill),
  });
  const length = choices.length > 0 ? Math.min(most, generator.draws ?? DEFAULT_DRAWS[into]) : 0;
  return {
    ...script,
    [into]: [...script[into], ...Array.from({ length }, () => fill(choices[draw() % choices.length] ?? ""))],
  };
}

export function plannedCases(problem: ProblemSpec): PlannedCase[] {
  const shared = ({ hint, weight }: CaseSpec | Generator): Pick<PlannedCase, "hint" | "weight"> => ({
    hint,
    weight: weight ?? problem.caseWeight,
  });
  const listed = problem.cases.map(
    (spec, index): PlannedCase => ({
      ...shared(spec),
      name: spec.name,
      hidden: spec.hidden,
      generated: false,
      key: ["cases", index],
      script: () => scriptFor(problem, spec),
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
        script: (most) => generatedScript(problem, generator, index, most),
      }),
    ),
  );
  return [...listed, ...generated];
}
