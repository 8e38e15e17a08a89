// A problem's score once staff have waived some mistakes, priced others again, or said what some words mean.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { ProblemResult } from "../result/result.js";
import { chargeByProof } from "./by-mistake.js";
import { sumOf } from "./points.js";

/** What staff have settled about one mistake: its cost, or that its unknown words mean the same as the answer. */
export type Ruling = { mistake: string; cost: number } | { mistake: string; meansTheSame: true };

/** What a mistake cost one program. A starter that was handed in as it came has made none. */
export function costIn({ mistakes, untouched }: ProblemResult, mistake: string): number | undefined {
  const made = untouched ? [] : mistakes.filter(({ id }) => id === mistake);
  return made.length > 0 ? sumOf(made.map(({ cost }) => cost)) : undefined;
}

/** The rule is run again as if the priced mistakes had not been made, and their new prices are then taken off. */
export function ruledScore(problem: ProblemResult, rulings: readonly Ruling[], manifest: Manifest): number {
  const prices = rulings.filter((ruling) => "cost" in ruling);
  const waived = new Set(prices.map(({ mistake }) => mistake));
  const standing = problem.mistakes.filter(({ id }) => !waived.has(id));
  if (standing.some(({ kind }) => kind === "rule")) return 0;
  const { ledger } = problem.forStaff ?? {};
  const allOrNothing = manifest.problems.find(({ id }) => id === problem.id)?.allOrNothing ?? false;
  const meanTheSame = new Set(rulings.filter((ruling) => "meansTheSame" in ruling).map(({ mistake }) => mistake));
  const pricing = { points: problem.maxScore, allOrNothing, costs: manifest.costs };
  // Where each case earns its own points, no cost depends on another.
  const charges = ledger ? [...chargeByProof(ledger, pricing, { waived, meanTheSame }).values()] : standing;
  return Math.max(0, sumOf([problem.maxScore, ...[...charges, ...prices].map(({ cost }) => -cost)]));
}
