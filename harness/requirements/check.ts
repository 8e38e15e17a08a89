// The list of requirement checks, by the name that a manifest gives each.
import type { Requirement, RequirementOf } from "../assignment/requirement-schema.js";
import { groupBy, sum } from "../collections.js";
import { type Assessment, costing, inShares, type Shortfall } from "./assessment.js";
import { comments } from "./comments.js";
import type { Evidence } from "./evidence.js";
import { files } from "./files.js";
import { fixedDice } from "./fixed-dice.js";
import { functionDocs } from "./function-docs.js";
import { header } from "./header.js";
import { displayFunction, rollFunction, sharedTotals } from "./page-structure.js";
import { pseudocode } from "./pseudocode.js";
import { rule } from "./rules.js";
import { savedGames } from "./saved-games.js";
import { withStarts } from "./start.js";
import { helperCount, helperKinds, helpersFirst, mainUntouched, signatures, testCalls } from "./structure.js";

type Check<Rule> = (requirement: Rule, evidence: Evidence) => Assessment | Promise<Assessment>;

async function types(_requirement: RequirementOf<"types">, { manifest, typeErrors }: Evidence): Promise<Assessment> {
  const errors = await Promise.all(manifest.problems.map(({ id }) => typeErrors(id)));
  return inShares(errors.map((findings) => costing(findings)));
}

const CHECKS: { [Name in Requirement["check"]]: Check<RequirementOf<Name>> } = {
  files,
  types,
  header,
  pseudocode,
  "function-docs": functionDocs,
  comments,
  "test-calls": testCalls,
  signatures,
  "helper-count": helperCount,
  "helper-kinds": helperKinds,
  "helpers-first": helpersFirst,
  "main-untouched": mainUntouched,
  "fixed-dice": fixedDice,
  "saved-games": savedGames,
  "roll-function": rollFunction,
  "display-function": displayFunction,
  "shared-totals": sharedTotals,
  uses: rule,
  avoids: rule,
};

export async function checkRequirement(requirement: Requirement, evidence: Evidence): Promise<Assessment> {
  const assessment = await (CHECKS[requirement.check] as Check<Requirement>)(requirement, evidence);
  const { shortfalls, unjudged } = await withStarts(assessment, requirement, evidence);
  // A file that several programs import is reported once.
  const alike = [...groupBy(shortfalls, ({ finding }) => JSON.stringify(finding)).values()];
  return {
    shortfalls: alike.map((same) => ({ ...(same[0] as Shortfall), loss: sum(same.map(({ loss }) => loss)) })),
    unjudged,
  };
}
