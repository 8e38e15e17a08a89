// The list of pitfalls. Each is a function that looks at one node, and proposes ways to mend what it finds there.
import type { NodePath } from "@babel/traverse";
import { groupBy } from "../../../../collections.js";
import type { Listing } from "../listing.js";
import type { Proposal } from "../proposal.js";
import { CALL_PITFALLS } from "./calls.js";
import { TEST_PITFALLS } from "./conditions.js";
import { FLOW_PITFALLS } from "./flow.js";
import { TEXT_PITFALLS } from "./text.js";
import { VARIABLE_PITFALLS } from "./variables.js";

export type Detector = (path: NodePath, listing: Listing) => Proposal[];

const DETECTORS: Detector[] = [
  ...TEST_PITFALLS,
  ...CALL_PITFALLS,
  ...VARIABLE_PITFALLS,
  ...FLOW_PITFALLS,
  ...TEXT_PITFALLS,
];

/** A habit shows in several places, and the program may come right only when all are mended. */
function allTogether(found: Proposal[]): Proposal[] {
  const sure = found.filter(({ pitfall, splices }) => pitfall?.isCertain && splices.length > 0);
  const firsts = [...groupBy(sure, ({ mark }) => mark).values()].flatMap((own) => own.slice(0, 1));
  const splices = firsts.flatMap((proposal) => proposal.splices);
  return firsts.length > 1 ? firsts.map((proposal) => ({ ...proposal, likelihood: 0.95, splices })) : [];
}

export function pitfallsIn(listing: Listing): Proposal[] {
  return DETECTORS.flatMap((detect) => {
    const found = listing.paths.flatMap((path) => detect(path, listing));
    return [...found, ...allTogether(found)];
  });
}
