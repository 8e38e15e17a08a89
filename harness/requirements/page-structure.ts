// The requirements on how the script of a page is laid out.
import type { RequirementOf } from "../assignment/requirement-schema.js";
import type { PageFacts } from "../languages/source-facts.js";
import { count, listed } from "../words.js";
import { type Assessment, costing, MET } from "./assessment.js";
import { atTop, type Evidence, inStructures } from "./evidence.js";

function onPage(evidence: Evidence, problem: string, isMet: (page: PageFacts) => boolean, message: string): Assessment {
  return inStructures(evidence, [problem], ({ page, entry }) => (isMet(page) ? MET : costing([atTop(entry, message)])));
}

export function rollFunction({ problem }: RequirementOf<"roll-function">, evidence: Evidence): Assessment {
  const message = "Get each roll from a function that returns its value. The given one counts.";
  return onPage(evidence, problem, (page) => page.hasRollFunction(), message);
}

export function displayFunction({ problem, draws }: RequirementOf<"display-function">, evidence: Evidence): Assessment {
  const message = `Write a function that returns nothing and does not roll, to do the drawing (${listed(draws)}), and call it.`;
  return onPage(evidence, problem, (page) => page.hasDisplayFunction(draws), message);
}

export function sharedTotals({ problem, atLeast }: RequirementOf<"shared-totals">, evidence: Evidence): Assessment {
  const message = `Keep ${count(atLeast, "total")} in variables declared outside the event handlers, and add the rolls to them.`;
  return onPage(evidence, problem, (page) => page.keepsTotals(atLeast), message);
}
