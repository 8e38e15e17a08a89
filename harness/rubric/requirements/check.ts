import type { Requirement, RequirementOf } from "../../assignment/requirement-schema.js";
import type { Finding } from "../../compile/syntax.js";
import { comments, functionDocs, pseudocode } from "./documentation.js";
import type { Evidence } from "./evidence.js";
import { files } from "./files.js";
import { fixedDice } from "./fixed-dice.js";
import { header } from "./header.js";
import { displayFunction, rollFunction, sharedTotals } from "./page-structure.js";
import { savedGames } from "./saved-games.js";
import { helperCount, helperKinds, helpersFirst, mainUntouched, signatures, testCalls } from "./structure.js";

type Check<Rule> = (requirement: Rule, evidence: Evidence) => Finding[] | Promise<Finding[]>;

async function types(_requirement: RequirementOf<"types">, { outlines, typeErrors }: Evidence): Promise<Finding[]> {
  const findings = [...outlines.values()].map((outline) => ("message" in outline ? [outline] : typeErrors(outline)));
  return (await Promise.all(findings)).flat();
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
};

/** What keeps a requirement from being met. Nothing, when it is. */
export async function checkRequirement(requirement: Requirement, evidence: Evidence): Promise<Finding[]> {
  const findings = await (CHECKS[requirement.check] as Check<Requirement>)(requirement, evidence);
  // A file that several programs import is reported once.
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
