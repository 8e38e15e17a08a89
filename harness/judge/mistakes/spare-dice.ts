// A program that wastes a roll sees every later die shifted. This works out dice with a spare wherever it wastes one.
import type { Alignment } from "./alignment.js";
import type { Golden, GoldenLine } from "./golden-facts.js";
import type { SparePlan } from "./played.js";

/** A spare repeats the die that comes next or the one that came last, since the program may use either of the two. */
export const SPARES = ["next", "last"] as const;
export type Spare = (typeof SPARES)[number];

/** From the narrowest to the widest: how many rolls are wasted may depend on the die, or on the answer. */
function placesOf({ previous, shape, input }: GoldenLine): string[] {
  return [`${previous}\n${shape}\n${input}`, `${previous}\n${shape}`];
}

export class SpareDice {
  /** How many more dice than the reference the program rolls on its way to a line. */
  readonly #surplus = new Map<string, number>();

  /** Takes note of how often a run rolled, for as long as it was in step. */
  learn({ pairs }: Alignment): void {
    let before = 0;
    for (const { wanted, got, right } of pairs) {
      const ahead = got.rolls - wanted.rolls;
      for (const place of placesOf(wanted)) this.#surplus.set(place, ahead - before);
      before = ahead;
      if (!right && ahead !== 0) return;
    }
  }

  planFor({ keyLines }: Golden, spare: Spare): SparePlan {
    const all = keyLines.flatMap(({ dice }) => dice.map(Number));
    const plan: SparePlan = { dice: [], rollsBy: new Map() };
    for (const line of keyLines) {
      const surplus = placesOf(line).flatMap((place) => this.#surplus.get(place) ?? [])[0] ?? 0;
      const [start, own] = [line.rolls - line.dice.length, line.dice.length];
      for (let turn = 0; turn < own + surplus; turn++) {
        const next = own === 0 ? start + turn : start + Math.max(0, turn - surplus);
        const last = own === 0 ? start - 1 : start + (turn % own);
        plan.dice.push(all[spare === "next" ? next : last] ?? all[0] ?? 1);
      }
      plan.rollsBy.set(line.index, plan.dice.length);
    }
    return plan;
  }
}
