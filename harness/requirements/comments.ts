// The requirement that each program has comments inside its functions.
import type { RequirementOf } from "../assignment/requirement-schema.js";
import { wordsIn } from "../words.js";
import { type Assessment, costing, MET } from "./assessment.js";
import { commentsInFunctions } from "./comment-places.js";
import { about, atTop, type Evidence, inPrograms, isLenient } from "./evidence.js";
import { isFiller } from "./natural-language.js";
import { proseOf } from "./prose.js";

function explains(line: string, lenient: boolean): boolean {
  const words = lenient ? new Set(wordsIn(line)).size : wordsIn(line).length;
  return words >= 2 && !/^end (of )?\w+( loop)?$/i.test(line);
}

export function comments(_requirement: RequirementOf<"comments">, evidence: Evidence): Assessment {
  const lenient = isLenient(evidence);
  return inPrograms(evidence, "all", ({ entry, files, functions }) => {
    const inside = files.flatMap(commentsInFunctions);
    const lines = proseOf(inside, evidence.template);
    if (lines.some((line) => explains(line, lenient) && !(lenient && isFiller([line])))) return MET;
    const [first] = functions;
    const message = "Add comments inside your functions that explain what the steps are for.";
    return costing([first ? about(first, message) : atTop(entry, message)]);
  });
}
