// A failed assertion shows only the test's line. This finds the student's function that the test had last named.
import type { FunctionFacts, SourceFacts } from "../languages/source-facts.js";
import type { Place } from "../transcript/events.js";

const LINES_LOOKED_AT = 30;

export function testedFunction(place: Place, tests: string, { functions }: SourceFacts): FunctionFacts | undefined {
  const lines = tests.split("\n", place.line).slice(-LINES_LOOKED_AT).reverse();
  const usable = functions.filter(({ outer }) => !outer);
  for (const line of lines) {
    const used = Array.from(line.matchAll(/([\w$]+)\s*\(|<([A-Z]\w*)/g), ([, called, tag]) => called ?? tag);
    const found = used.toReversed().flatMap((name) => usable.find((own) => own.name === name) ?? [])[0];
    if (found) return found;
  }
  return undefined;
}
