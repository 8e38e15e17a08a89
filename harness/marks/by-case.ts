// Charges a problem's mistakes where each case earns its own points: under `marking: by-case`, and for tests.
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { isFault } from "../judge/difference.js";
import type { FoundMistake } from "../judge/mistakes.js";
import type { Played } from "../judge/played.js";
import type { Charge } from "./by-mistake.js";
import { apportion, hundredths, problemScore, type Scoring } from "./points.js";

function reasonFor(kind: ProblemSpec["kind"], allOrNothing: boolean): string {
  if (kind !== "tests")
    return "Each case that does not pass loses its own points, and they are charged to its first mistake.";
  return allOrNothing
    ? "This problem earns nothing until every test passes."
    : "Each test that passes earns an equal share of the problem.";
}

/** Each case's loss goes to its bug. Without one, it is shared among its slips. */
export function chargeByCase(
  played: readonly Played[],
  mistakes: readonly FoundMistake[],
  scoring: Scoring & Pick<ProblemSpec, "kind">,
): Map<string, Charge> {
  const parts = new Map(mistakes.map(({ id }) => [id, 0]));
  for (const failed of played.filter(({ verdict }) => verdict !== "pass")) {
    const showing = mistakes.filter(({ occurrences }) => occurrences.some((own) => own.played === failed));
    const bug = showing.find(({ occurrences }) => occurrences.some(({ difference }) => isFault(difference)));
    const charged = bug ? [bug] : showing;
    const loss = failed.weight * (failed.verdict === "near" ? 100 - scoring.near : 100);
    for (const { id } of charged) parts.set(id, (parts.get(id) ?? 0) + loss / charged.length);
  }
  const lost = hundredths(scoring.points) - hundredths(problemScore(played, scoring));
  const amounts = apportion(lost, [...parts.values()]);
  const costReason = reasonFor(scoring.kind, scoring.allOrNothing);
  return new Map([...parts.keys()].map((id, place) => [id, { cost: (amounts[place] ?? 0) / 100, costReason }]));
}
