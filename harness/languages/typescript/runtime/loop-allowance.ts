// How many turns each case's loops may take, in a program that is known to have a loop that never ends.
import type { Limits } from "../../../sandbox/limits.js";

/** So many cases get the whole allowance, and are stopped, before it begins to shrink. */
const FULL_STOPS = 2;
/** It never shrinks below this many times what a case that finished has needed, nor below the least. */
const MARGIN = 100;
const LEAST_TURNS = 10_000;

/** The more cases have been stopped, the sooner the next one is. All of them together then cost little more than a few. */
export class LoopAllowance {
  #stops = 0;
  #mostNeeded = 0;

  constructor(private readonly limits: Limits) {}

  next(): Limits {
    const { loops, loopsShrink } = this.limits;
    if (loops === undefined || !loopsShrink) return this.limits;
    const shrunk = loops * (FULL_STOPS / (this.#stops + 1)) ** 2;
    const enough = Math.max(LEAST_TURNS, MARGIN * this.#mostNeeded);
    return { ...this.limits, loops: Math.min(loops, Math.ceil(Math.max(shrunk, enough))) };
  }

  note(turns: number, { loops = turns }: Limits): void {
    if (turns > loops) this.#stops++;
    else this.#mostNeeded = Math.max(this.#mostNeeded, turns);
  }
}
