// The words for a failure that has no run to show: the program could not be called, or the case is hidden.

import { functionOf } from "../../assignment/names.js";
import type { Finding } from "../../languages/finding.js";
import type { SourceFacts } from "../../languages/source-facts.js";
import type { Failure, Verdict } from "../../result/result.js";
import { isSlip, type MistakeKind } from "../../result/result.js";
import { nearest } from "../../words.js";

export function plainFailure(verdict: Verdict, message: string): Failure {
  return { verdict, message, notes: [], before: [], expected: [], actual: [], places: [], stderr: "" };
}

export function missingFunction({ problem, entry, functions }: SourceFacts): Finding {
  const name = functionOf(problem) ?? "";
  const fact = `${entry.path} has no function named ${name}.`;
  const names = functions.map((other) => other.name).filter((other) => other !== "main");
  const nearestName = nearest(name, names);
  const near = functions.find((other) => other.name === nearestName);
  if (!near) return { message: `${fact} Write it there.` };
  const advice =
    near.name === name
      ? "Move it out to the top level of that file."
      : `The nearest name is ${near.name}: if that is the one, rename it.`;
  return { message: `${fact} ${advice}`, at: near.place };
}

export function hiddenMessage(visiblePass: boolean, kind: MistakeKind): string {
  const another = isSlip(kind)
    ? "A hidden case has a slip that no visible case shows."
    : "A hidden case fails too, and would still fail with the other mistakes mended.";
  const fact = visiblePass ? "A hidden case fails, though every visible one passes." : another;
  const advice = isSlip(kind)
    ? "Check the wording and spacing of lines that are seldom printed."
    : "Make sure that the program follows the rules for any input, not only for the examples.";
  return `${fact} ${advice}`;
}
