// Charges a problem's mistakes, under either way of marking.
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { sum } from "../collections.js";
import type { FoundMistake } from "../judge/mistakes/grouping.js";
import type { Played } from "../judge/mistakes/played.js";
import { isSlip } from "../result/result.js";
import { type Charge, chargeByMistake } from "./mistake-costs.js";
import { apportion, hundredths, problemScore } from "./points.js";

export interface Weighed extends Played {
  weight: number;
}

export interface Findings<Case extends Weighed> {
  played: readonly Case[];
  mistakes: readonly FoundMistake<Case>[];
  /** The share of what the problem asks that the program was seen to do. */
  seen: number;
  /** Whether the file is as it was handed out. */
  isStarter?: boolean;
}

type Marking = Pick<Manifest, "marking" | "costs" | "near">;
type Worth = Pick<ProblemSpec, "points" | "allOrNothing"> & Partial<Pick<ProblemSpec, "kind">>;

export function casesOf<Case extends Played>({ occurrences }: FoundMistake<Case>): Case[] {
  return [...new Set(occurrences.map(({ played }) => played))];
}

/** Each case's loss goes to its first bug. Without one, it is shared among its slips. */
function chargeByCase<Case extends Weighed>(
  { played, mistakes }: Findings<Case>,
  near: number,
  worth: Worth,
): Charge[] {
  const parts = new Map(mistakes.map((mistake) => [mistake, 0]));
  for (const failed of played.filter(({ verdict }) => verdict !== "pass")) {
    const placeOf = ({ occurrences }: FoundMistake<Case>): number =>
      occurrences.find((occurrence) => occurrence.played === failed)?.difference.expectedAt ?? -1;
    const showing = mistakes.filter((mistake) => placeOf(mistake) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
    const firstBug = showing.find(({ kind }) => !isSlip(kind));
    const charged = firstBug ? [firstBug] : showing;
    const loss = failed.weight * (failed.verdict === "near" ? 100 - near : 100);
    for (const mistake of charged) parts.set(mistake, (parts.get(mistake) ?? 0) + loss / charged.length);
  }
  const lost = hundredths(worth.points) - hundredths(problemScore(played, { ...worth, near }));
  return apportion(lost, [...parts.values()]).map((amount) => ({
    cost: amount / 100,
    costReason: "Each case that does not pass loses its own points, and they are charged to its first mistake.",
  }));
}

/** One charge for each mistake, in their order. */
export function chargesFor<Case extends Weighed>(findings: Findings<Case>, marking: Marking, worth: Worth): Charge[] {
  // A test shows only that it failed, and not which bug failed it. So each test earns its own share.
  if (worth.kind === "tests") {
    const allOrNothing = worth.allOrNothing || findings.isStarter === true;
    const costReason = allOrNothing
      ? "This problem earns nothing until every test passes."
      : "Each test that passes earns an equal share of the problem.";
    return chargeByCase(findings, 0, { ...worth, allOrNothing }).map(({ cost }) => ({ cost, costReason }));
  }
  if (marking.marking === "by-case") return chargeByCase(findings, marking.near, worth);
  const weightOf = (cases: readonly Case[]): number => sum(cases.map(({ weight }) => weight));
  const chargeable = findings.mistakes.map((mistake) => ({
    ...mistake,
    reach: weightOf(casesOf(mistake)) / weightOf(findings.played),
  }));
  return chargeByMistake(chargeable, { ...worth, costs: marking.costs, seen: findings.seen });
}
