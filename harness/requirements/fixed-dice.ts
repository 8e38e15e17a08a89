// The requirement that a program leaves the dice as they are.

import type { RequirementOf } from "../assignment/requirement-schema.js";
import { conventionsOf } from "../languages/conventions.js";
import { type Assessment, costing } from "./assessment.js";
import { type Evidence, inPrograms } from "./evidence.js";

export function fixedDice(_requirement: RequirementOf<"fixed-dice">, evidence: Evidence): Assessment {
  const { random } = conventionsOf(evidence.manifest).phrases;
  const fix = `Roll with the given die, or with ${random}() as it is.`;
  const messages = {
    "replaces-random": `This replaces ${random}. ${fix}`,
    generator: `This is a random generator of your own. ${fix}`,
    reseeds: "This starts the dice again, and the same rolls may then come back. Do it only in main, or not at all.",
  };
  return inPrograms(evidence, "all", (facts) =>
    costing(facts.ownRandomness().map(({ kind, at }) => ({ message: messages[kind], at }))),
  );
}
