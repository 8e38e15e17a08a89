// The code that holds some cases' steps, with a main that runs the case that a script names.
import type { Driver } from "../compile/assemble.js";
import { HEADER_OF } from "../compile/headers.js";
import type { StepCode } from "./step-code.js";

/** What the compiler calls a step's lines. */
export function labelOf(caseNumber: number, place: number): string {
  return `step-${caseNumber}-${place}`;
}

/** `failureAt` gives the number of the failure of a step that does not compile. Nothing can follow a declaration that fails. */
export function caseCode(
  steps: readonly StepCode[],
  caseNumber: number,
  failureAt: (label: string) => number | undefined = () => undefined,
): string {
  const lines = [`static void dicegradeCase${caseNumber}() {`, "using namespace std;"];
  for (const [place, { code, declares }] of steps.entries()) {
    const failure = failureAt(labelOf(caseNumber, place));
    const failing = `dicegrade::noteCall(); dicegrade::${declares ? "stopAtFailure" : "noteFailure"}(${failure});`;
    lines.push(
      `#line 1 "${labelOf(caseNumber, place)}"`,
      `dicegrade::nextStep(); ${failure === undefined ? code : failing}`,
    );
    if (failure !== undefined && declares) break;
  }
  return [...lines, "}", '#line 1 "ending"'].join("\n");
}

/** The headers that some steps need, whatever the student has included. */
export function frontOf(steps: readonly StepCode[], objects: string): string {
  const words = steps.flatMap(({ code }) => code.replace(/"(?:[^"\\]|\\.)*"/g, "").match(/(?<![\w.])\w+/g) ?? []);
  const headers = new Set(words.flatMap((word) => HEADER_OF.get(word) ?? []));
  // Some students define int as long long.
  return ["#undef int", ...[...headers].map((header) => `#include <${header}>`), "namespace std {}", objects].join(
    "\n",
  );
}

export function stepsDriver(front: string, cases: readonly string[]): Driver {
  const choices = cases.map((_code, number) => `if (number == ${number}) dicegradeCase${number}();`);
  const main = [
    "int main() {",
    "const int number = dicegrade::beginSteps();",
    ...choices,
    "dicegrade::endSteps();",
    "}",
  ];
  return { text: [front, ...cases, ...main].join("\n"), takesSteps: true };
}
