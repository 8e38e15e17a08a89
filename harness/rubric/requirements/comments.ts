// The requirement that each program has comments inside its functions.
import type { RequirementOf } from "../../assignment/requirement-schema.js";
import type { Assessment } from "./assessment.js";
import { commentsInFunctions } from "./comment-places.js";
import { about, atTop, type Evidence, inPrograms, isLenient, ownFiles, ownFunctions } from "./evidence.js";
import { isFiller } from "./language.js";
import { proseOf, wordsIn } from "./prose.js";

function explains(line: string, lenient: boolean): boolean {
  const words = lenient ? new Set(wordsIn(line)).size : wordsIn(line).length;
  return words >= 2 && !/^end (of )?\w+( loop)?$/i.test(line);
}

export function comments(_requirement: RequirementOf<"comments">, evidence: Evidence): Assessment {
  const lenient = isLenient(evidence);
  return inPrograms(evidence, "all", (outline) => {
    const inside = ownFiles(outline).flatMap((file) => commentsInFunctions(file, outline));
    const lines = proseOf(inside, evidence.template);
    if (lines.some((line) => explains(line, lenient) && !(lenient && isFiller([line])))) return [];
    const first = ownFunctions(outline)[0];
    const message = "Add comments inside your functions that explain what the steps are for.";
    return [first ? about(first, message) : atTop(outline.entry, message)];
  });
}
