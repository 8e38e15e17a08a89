// The requirements that a program uses some things, or avoids them. Any doubt goes the student's way.
import { functionOf } from "../assignment/names.js";
import type { RequirementOf } from "../assignment/requirement-schema.js";
import type { SourceFacts } from "../languages/source-facts.js";
import { type Assessment, costing, inShares, MET } from "./assessment.js";
import { type Evidence, inStructures } from "./evidence.js";

export type Rule = RequirementOf<"uses" | "avoids">;

const MOST_SHOWN = 3;
const THINGS = new Map([
  ["loops", "a loop"],
  ["classes", "a class"],
  ["globals", "a variable that is outside every function"],
]);

/** As a sentence names it. */
export function thingCalled(what: string): string {
  return THINGS.get(what) ?? (what.startsWith(".") ? `the method ${what.slice(1)}` : what);
}

export function assessRule({ check, what }: Rule, facts: SourceFacts): Assessment {
  const name = functionOf(facts.problem);
  const subject = name ?? facts.entry.path;
  const assess = (thing: string): Assessment => {
    const uses = facts.usesOf(thing);
    if (check === "uses") {
      const at = facts.functionNamed(name ?? "")?.place ?? { file: facts.entry.path, line: 1 };
      const message = `${subject} must use ${thingCalled(thing)}, itself or in a function that it calls.`;
      return uses.length > 0 ? MET : costing([{ message, at }]);
    }
    const lines = new Map(uses.filter(({ isCertain }) => isCertain).map(({ at }) => [`${at.file}:${at.line}`, at]));
    const message = `This uses ${thingCalled(thing)}, which ${subject} has to do without.`;
    return costing([...lines.values()].slice(0, MOST_SHOWN).map((at) => ({ message, at })));
  };
  const parts = what.map(assess);
  // One forbidden thing is enough to get round the exercise.
  return check === "uses"
    ? inShares(parts)
    : costing(parts.flatMap(({ shortfalls }) => shortfalls.map(({ finding }) => finding)));
}

export function rule(requirement: Rule, evidence: Evidence): Assessment {
  return inStructures(evidence, [requirement.problem], (facts) => {
    const name = functionOf(facts.problem);
    const isAbsent = name !== undefined && !facts.functionNamed(name);
    const at = { file: facts.entry.path, line: 1 };
    return isAbsent
      ? costing([{ message: `This cannot be checked until ${name} is there.`, at }])
      : assessRule(requirement, facts);
  });
}
