// Runs a program that wastes rolls again with spare dice, so that the waste is one mistake and the rest can be judged.
import type { Alignment } from "../judge/mistakes/alignment.js";
import type { MistakeFinder } from "../judge/mistakes/find-mistakes.js";
import { SPARES, type Spare, SpareDice } from "../judge/mistakes/spare-dice.js";
import type { CaseSandbox } from "./case-sandbox.js";
import type { PlayedCase, ProblemRuns } from "./problem-runs.js";

/** Each round can reach a place where rolls are wasted that the round before could not. */
const MOST_ROUNDS = 6;

/** Whether the run had rolled too often by the time that it went wrong. */
function isAhead({ lastingBug, pairs }: Alignment): boolean {
  const last = pairs.findLast(({ wanted }) => wanted.index <= (lastingBug?.expectedAt ?? -1));
  return last !== undefined && last.got.rolls > last.wanted.rolls;
}

function progressOf({ lastingBug }: Alignment): number {
  return lastingBug?.expectedAt ?? Number.POSITIVE_INFINITY;
}

class SpareRuns {
  readonly #spareDice = new SpareDice();
  readonly #alignments = new Map<PlayedCase, Alignment>();
  /** The dice that each case was last tried with. */
  readonly #tried = new Map<PlayedCase, string>();

  constructor(
    private readonly runs: ProblemRuns,
    private readonly finder: MistakeFinder<PlayedCase>,
    private readonly sandbox: CaseSandbox,
  ) {
    for (const played of runs.played.filter(({ verdict }) => verdict !== "pass"))
      this.#alignments.set(played, finder.align(played, played.run).alignment);
  }

  get wastesRolls(): boolean {
    return [...this.#alignments.values()].some(({ lastingBug }) => lastingBug?.way === "extra-roll");
  }

  /** Tries each case that is still ahead once more, and tells whether any of them got further. */
  async round(spare: Spare, secret: boolean): Promise<boolean> {
    const ahead = [...this.#alignments].filter(([played, alignment]) => played.secret === secret && isAhead(alignment));
    for (const [, alignment] of ahead) this.#spareDice.learn(alignment);
    const tries = ahead
      .map(([played]) => ({ played, plan: this.#spareDice.planFor(this.finder.goldenOf(played), spare) }))
      .filter(({ played, plan }) => this.#tried.get(played) !== plan.dice.join());
    const scripts = tries.map(({ played, plan }) => ({ ...played.testCase.script, dice: plan.dice }));
    const { runner, limits } = this.runs;
    let gotFurther = false;
    for await (const run of this.sandbox.runs(runner, scripts, secret, { limits })) {
      const { played, plan } = tries.shift() as (typeof tries)[number];
      this.#tried.set(played, plan.dice.join());
      const spared = { ...run, plan };
      const { alignment } = this.finder.align(played, spared);
      if (progressOf(alignment) <= progressOf(this.#alignments.get(played) as Alignment)) {
        // A program that needs stopping would only need it again.
        if (run.ending.reason === "timeout" || run.ending.reason === "memory") break;
        continue;
      }
      played.spared = spared;
      this.#alignments.set(played, alignment);
      gotFurther = true;
    }
    return gotFurther;
  }
}

/** Gives the cases that a spare die helps a second run, and tells whether there were any. */
export async function spareWastedRolls(
  runs: ProblemRuns,
  finder: MistakeFinder<PlayedCase>,
  sandbox: CaseSandbox,
): Promise<boolean> {
  const spareRuns = new SpareRuns(runs, finder, sandbox);
  if (!spareRuns.wastesRolls) return false;
  for (const secret of [false, true]) {
    for (const spare of SPARES) {
      let rounds = 0;
      while (rounds++ < MOST_ROUNDS && (await spareRuns.round(spare, secret)));
    }
  }
  return runs.played.some(({ spared }) => spared);
}
