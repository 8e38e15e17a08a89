// The rule of `marking: by-mistake`. A program earns its share of right results, or that of a mended version less the
// price of the mends, whichever is higher. It runs no code, so staff's waivers and answers go through it too.
import type { Manifest } from "../assignment/manifest-schema.js";
import { sum } from "../collections.js";
import type { Ledger, Loss } from "../result/result.js";
import { count } from "../words.js";
import { UNMENDED } from "./ledger.js";
import { apportion, hundredths } from "./points.js";

export interface Charge {
  cost: number;
  costReason: string;
}

export interface Pricing {
  points: number;
  allOrNothing: boolean;
  costs: Manifest["costs"];
}

/** What staff have settled, each as the ids of some mistakes. */
export interface Rulings {
  waived: ReadonlySet<string>;
  /** Unknown words that mean the same as the answer. They are then a slip. */
  meanTheSame: ReadonlySet<string>;
}

/** A price as a share of the problem, and why it is that. */
interface Price {
  mistake: string;
  share: number;
  reason: string;
}

/** More than adding fractions in another order can change a sum by. */
const NOISE = 1e-9;
const NO_RULINGS: Rulings = { waived: new Set(), meanTheSame: new Set() };
/** A line that is left out costs this many slips, and no bug costs less. So neither is a way to hide a slip. */
const SLIPS_IN_A_LINE = 2;

function percent(share: number): string {
  return `${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`;
}

function totalOf(prices: readonly Price[]): number {
  return sum(prices.map(({ share }) => share));
}

/** Brings some prices down in proportion, where together they are over a limit. */
function limited(prices: Price[], limit: number, reason: string): Price[] {
  const total = totalOf(prices);
  if (total <= limit + NOISE) return prices;
  return prices.map(({ mistake, share }) => ({ mistake, share: (share * Math.max(0, limit)) / total, reason }));
}

/** A person's change costs what it wins back, within the least and the most that so many mends can cost. */
export function priceOfChange(won: number, mistakes: number, { slip, bug }: Manifest["costs"]): Omit<Price, "mistake"> {
  const [least, most] = [Math.min(bug, SLIPS_IN_A_LINE * slip) / 100, bug / 100];
  const share = Math.min(Math.max(won, least * mistakes), most * mistakes);
  const each = `Each costs what it wins back, from ${percent(least)} to ${percent(most)} of the problem.`;
  return { share, reason: `A change by hand mends ${count(mistakes, "mistake")} here. ${each}` };
}

class Rule {
  readonly #slip: number;
  readonly #most: number;
  readonly #least: number;

  constructor(
    private readonly ledger: Ledger,
    private readonly pricing: Pricing,
    private readonly rulings: Rulings,
  ) {
    this.#slip = pricing.costs.slip / 100;
    this.#most = pricing.costs.bug / 100;
    this.#least = Math.min(this.#most, SLIPS_IN_A_LINE * this.#slip);
  }

  prices(): Price[] {
    const { ledger, pricing } = this;
    const { allSlips, allMistakes } = pricing.costs;
    const cap = allMistakes / 100;
    const slips = limited(
      this.#slips(),
      Math.min(allSlips / 100, cap),
      sharing("slips", Math.min(allSlips, allMistakes)),
    );
    const mends = ledger.mends.filter((mend) => !this.#isForgiven(mend)).map((mend) => this.#priceOfMend(mend));
    const costOf = ({ made, losses }: Ledger["versions"][number]): number => {
      const own = mends.filter(({ mistake }) => made.includes(mistake));
      return totalOf(this.#staying(losses)) + Math.min(cap, totalOf(slips) + totalOf(own));
    };
    const bugs = [
      ...limited(mends, cap - totalOf(slips), sharing("slips and mends", allMistakes)),
      ...this.#staying(this.#lossesWith(ledger.mends)),
    ];
    if (pricing.allOrNothing && bugs.length > 0) {
      const reason = "This problem is all or nothing, so any bug costs all of it.";
      return bugs.map(({ mistake }) => ({ mistake, share: 1 / bugs.length, reason }));
    }
    const least = Math.min(1, ...ledger.versions.map(costOf));
    const forBugs = Math.min(totalOf(bugs), least < 1 ? least - totalOf(slips) : 1);
    const together = `The bugs together cost ${percent(forBugs)} of the problem, by the results that they lose, and this is its share of that.`;
    return [
      ...limited(bugs, forBugs, together),
      ...limited(slips, least - forBugs, "The bugs have left no more points than this to take."),
    ];
  }

  #isForgiven(mistake: string): boolean {
    return this.rulings.waived.has(mistake) || this.rulings.meanTheSame.has(mistake);
  }

  #slips(): Price[] {
    const { slips, versions } = this.ledger;
    const losing = new Set(versions.flatMap(({ losses }) => losses.flatMap(({ results }) => Object.keys(results))));
    const reworded = [...this.rulings.meanTheSame].filter((mistake) => losing.has(mistake));
    return [...slips, ...reworded.map((mistake) => ({ mistake, isLineLeftOut: false }))]
      .filter(({ mistake }) => !this.rulings.waived.has(mistake))
      .map(({ mistake, isLineLeftOut }) => {
        const share = this.#slip * (isLineLeftOut ? SLIPS_IN_A_LINE : 1);
        const what = isLineLeftOut ? "A line that is left out" : "A slip of presentation";
        return { mistake, share, reason: `${what} costs ${percent(share)} of the problem, however often it shows.` };
      });
  }

  #lossesWith(made: readonly string[]): Loss[] {
    const isIt = (version: Ledger["versions"][number]): boolean =>
      version.made.length === made.length && made.every((mend) => version.made.includes(mend));
    return this.ledger.versions.find(isIt)?.losses ?? [];
  }

  /** What a mend wins back is measured with every other mend made, and apart from what stays wrong, so it depends on neither. */
  #priceOfMend(mistake: string): Price {
    const losses = this.#lossesWith(this.ledger.mends.filter((other) => other !== mistake));
    const own = losses.flatMap(({ cases, results: { [UNMENDED]: share } }) =>
      share === undefined ? [] : { cases, results: { [UNMENDED]: share } },
    );
    const won = totalOf(this.#staying(own));
    const mistakes = this.ledger.counts?.[mistake];
    if (mistakes !== undefined) return { mistake, ...priceOfChange(won, mistakes, this.pricing.costs) };
    const lead = "One small change mends this";
    if (won >= this.#most)
      return {
        mistake,
        share: this.#most,
        reason: `${lead}, so it costs no more than ${percent(this.#most)} of the problem.`,
      };
    if (won <= this.#least)
      return {
        mistake,
        share: this.#least,
        reason: `${lead}. No bug costs less than ${percent(this.#least)} of the problem.`,
      };
    return { mistake, share: won, reason: `${lead}, and wins back ${percent(won)} of the problem.` };
  }

  /** All that stays wrong is priced as one, since it may have one cause. Each mistake then gets its part of that. */
  #staying(losses: readonly Loss[]): Price[] {
    const byMistake = new Map<string, number>();
    let cases = 0;
    for (const loss of losses) {
      const standing = Object.entries(loss.results).filter(([mistake]) => !this.#isForgiven(mistake));
      for (const [mistake, share] of standing) byMistake.set(mistake, (byMistake.get(mistake) ?? 0) + share);
      if (standing.length > 0) cases += loss.cases;
    }
    const results = sum([...byMistake.values()]);
    const byCases = Math.min(cases, this.#most);
    const total = Math.max(results, byCases, this.#least);
    const together = byMistake.size > 1 ? " That is for all that is still wrong, and this is its share." : "";
    const reasonFor = (share: number): string => {
      if (total === results) return `It loses ${percent(share)} of the results that count.`;
      if (total === this.#least) return `No bug costs less than ${percent(total)} of the problem.${together}`;
      return `A bug costs at least the cases in which it spoils a result, up to ${percent(this.#most)} of the problem.${together}`;
    };
    // One that loses no result gets a token part, since no mistake is free.
    const partOf = (share: number): number => (total === results ? share : Math.max(share, total / 100));
    const parts = sum([...byMistake.values()].map(partOf));
    return [...byMistake].map(([mistake, share]) => ({
      mistake,
      share: (total * partOf(share)) / parts,
      reason: reasonFor(share),
    }));
  }
}

function sharing(what: string, limit: number): string {
  return `All ${what} together cost at most ${limit}% of the problem, and this is its share of that.`;
}

/** What each mistake costs, by its id. The costs and the score add up to the points, and a wrong program never gets them all. */
export function chargeByProof(ledger: Ledger, pricing: Pricing, rulings: Rulings = NO_RULINGS): Map<string, Charge> {
  const prices = new Rule(ledger, pricing, rulings).prices();
  const all = hundredths(pricing.points);
  const lost = Math.min(all, Math.max(Number(prices.length > 0), Math.round(all * totalOf(prices) + NOISE)));
  const amounts = apportion(
    lost,
    prices.map(({ share }) => Math.round(share * 1e9)),
  );
  return new Map(
    prices.map(({ mistake, reason }, place) => [mistake, { cost: (amounts[place] ?? 0) / 100, costReason: reason }]),
  );
}
