// Lets hints and the handout take a rule's number from the reference, as in {{reference.WINNING_SCORE}}.

import { UsageError } from "../errors.js";
import { conventionsOf, isSource } from "../languages/conventions.js";
import type { Submission } from "../submission/submission.js";
import { nearest } from "../words.js";
import type { KeyPath } from "./kind-rules.js";
import type { ManifestFile } from "./manifest-file.js";
import type { Manifest } from "./manifest-schema.js";

const TAG = /\{\{\s*reference\.([\w$]+)\s*\}\}/g;

export function constantsOf(manifest: Manifest, reference: Submission | undefined): Map<string, string> {
  const conventions = conventionsOf(manifest);
  const sources = [...(reference?.files ?? [])].filter(([path]) => isSource(path, conventions));
  const all = sources.flatMap(([, text]) => [...conventions.constantsIn(text)]);
  // A name that has two values says nothing.
  return new Map(all.filter(([name, value]) => all.every((other) => other[0] !== name || other[1] === value)));
}

export function withConstants(text: string, constants: ReadonlyMap<string, string>, place: string): string {
  return text.replace(TAG, (_tag, name: string) => {
    const value = constants.get(name);
    if (value !== undefined) return value;
    const near = nearest(name, constants.keys());
    throw new UsageError(
      `${place}: the reference has no one constant ${name} that is a plain number. ${near ? `Did you mean ${near}?` : "Declare it there."}`,
    );
  });
}

export function withHintsFilled({ manifest, locate }: ManifestFile, reference: Submission | undefined): Manifest {
  const constants = constantsOf(manifest, reference);
  const filled = <Spec extends { hint?: string }>(spec: Spec, key: KeyPath): Spec =>
    spec.hint === undefined ? spec : { ...spec, hint: withConstants(spec.hint, constants, locate(key)) };
  const problems = manifest.problems.map((problem, index) => ({
    ...problem,
    cases: problem.cases.map((spec, place) => filled(spec, ["problems", index, "cases", place])),
    generate: problem.generate.map((spec, place) => filled(spec, ["problems", index, "generate", place])),
  }));
  return { ...manifest, problems };
}
