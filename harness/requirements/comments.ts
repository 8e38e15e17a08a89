// The requirement that each program has comments inside its functions.
import type { RequirementOf } from "../assignment/requirement-schema.js";
import { wordsIn } from "../words.js";
import { type Assessment, costing, MET } from "./assessment.js";
import { commentsInFunctions } from "./comment-places.js";
import { about, atTop, type Evidence, inPrograms } from "./evidence.js";
import { isFiller } from "./natural-language.js";
import { proseOf } from "./prose.js";

function explains(line: string): boolean {
  return new Set(wordsIn(line)).size >= 2 && !/^end (of )?\w+( loop)?$/i.test(line) && !isFiller([line]);
}

export function comments(_requirement: RequirementOf<"comments">, evidence: Evidence): Assessment {
  return inPrograms(evidence, "all", ({ entry, files, functions }) => {
    const inside = files.flatMap(commentsInFunctions);
    const lines = proseOf(inside, evidence.template);
    if (lines.some(explains)) return MET;
    const [first] = functions;
    const message = "Add comments inside your functions that explain what the steps are for.";
    return costing([first ? about(first, message) : atTop(entry, message)]);
  });
}
