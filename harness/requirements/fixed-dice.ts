// The requirement that a program leaves the dice as they are.
import type { RequirementOf } from "../assignment/requirement-schema.js";
import { type Assessment, costing } from "./assessment.js";
import { type Evidence, inPrograms } from "./evidence.js";

const FAULTS = {
  "replaces-random": "This replaces Math.random.",
  generator: "This is a random generator of your own.",
};
const FIX = "Roll with the given die, or with Math.random() as it is.";

export function fixedDice(_requirement: RequirementOf<"fixed-dice">, evidence: Evidence): Assessment {
  return inPrograms(evidence, "all", (facts) =>
    costing(facts.ownRandomness().map(({ kind, at }) => ({ message: `${FAULTS[kind]} ${FIX}`, at }))),
  );
}
