// What each mistake costs under `marking: by-mistake`. The costs and the score always add up to the problem's points.
import type { Manifest } from "../assignment/manifest-schema.js";
import { sum } from "../collections.js";
import { isSlip, type MistakeKind } from "../result/result.js";
import { apportion, hundredths } from "./points.js";

export interface Chargeable {
  kind: MistakeKind;
  /** A bug that only moves or repeats lines that tell nothing new. */
  minor: boolean;
  /** The share of the problem's weight that is in the cases where it shows. */
  reach: number;
}

export interface Charge {
  cost: number;
  costReason: string;
}

export interface Pricing {
  points: number;
  allOrNothing: boolean;
  costs: Manifest["costs"];
  /** The share of what the problem asks that the program was seen to do. */
  seen: number;
}

/** In hundredths of a point. */
interface Price {
  amount: number;
  reason: string;
}

/** Leaving a line out must never be cheaper than printing it in the wrong place, so both cost this many slips. */
const SLIPS_IN_A_LINE = 2;

function percentText(share: number): string {
  return `${Number((share * 100).toFixed(share < 0.1 ? 1 : 0))}%`;
}

/** No mistake is free. */
function amountOf(share: number, { points }: Pricing): number {
  return Math.max(1, Math.round(hundredths(points) * share));
}

function priceOfSlip({ kind }: Chargeable, pricing: Pricing): Price {
  const leftOut = kind === "missing-line";
  const share = (pricing.costs.slip / 100) * (leftOut ? SLIPS_IN_A_LINE : 1);
  const what = leftOut ? "A line that is left out" : "A slip of presentation";
  return {
    amount: amountOf(share, pricing),
    reason: `${what} costs ${percentText(share)} of the problem, however often it shows.`,
  };
}

function priceOfBug({ minor, reach }: Chargeable, pricing: Pricing): Price {
  const { slip, bug } = pricing.costs;
  const cap = Math.min(bug, minor ? slip * SLIPS_IN_A_LINE : bug) / 100;
  if (reach <= cap)
    return { amount: amountOf(reach, pricing), reason: `Its cases carry ${percentText(reach)} of the problem.` };
  const what = minor ? "A line in the wrong place" : "One bug";
  return {
    amount: amountOf(cap, pricing),
    reason: `${what} costs at most ${percentText(cap)} of the problem, however many cases it fails.`,
  };
}

function sharing(what: string, percent: number): string {
  return `All ${what} together cost at most ${percent}% of the problem, and this is its share of that.`;
}

function totalOf(prices: Price[]): number {
  return sum(prices.map(({ amount }) => amount));
}

/** Brings some prices down in proportion, where together they are over a limit. */
function limited(prices: Price[], limit: number, reason: string): Price[] {
  if (totalOf(prices) <= limit) return prices;
  const amounts = apportion(
    limit,
    prices.map(({ amount }) => amount),
  );
  return amounts.map((amount) => ({ amount, reason }));
}

function percentOf(percent: number, { points }: Pricing): number {
  return Math.max(1, Math.floor((hundredths(points) * percent) / 100));
}

/** Charges more to the mistake that shows most widely, since it hides the most. */
function withMore(mistakes: Chargeable[], prices: Price[], amount: number, reason: string): Price[] {
  if (amount <= 0) return prices;
  const widest = mistakes.findIndex(({ reach }) => reach === Math.max(...mistakes.map((mistake) => mistake.reach)));
  return prices.with(widest, { amount: (prices[widest]?.amount ?? 0) + amount, reason });
}

/** In the order of the mistakes. */
export function chargeByMistake(mistakes: readonly Chargeable[], pricing: Pricing): Charge[] {
  const slips = mistakes.filter(({ kind }) => isSlip(kind));
  const bugs = mistakes.filter(({ kind }) => !isSlip(kind));
  const { allSlips, allMistakes } = pricing.costs;
  const all = hundredths(pricing.points);
  const isAllLost = pricing.allOrNothing && bugs.length > 0;
  const unseen = isAllLost ? all : all - Math.round(all * pricing.seen);
  const unseenReason = isAllLost
    ? "This problem is all or nothing, so any bug costs all of it."
    : `Much of what the problem asks was never seen to work, which holds the mark to ${percentText(pricing.seen)} of it.`;

  let slipPrices = slips.map((slip) => priceOfSlip(slip, pricing));
  slipPrices = limited(slipPrices, percentOf(allSlips, pricing), sharing("slips", allSlips));
  let bugPrices = bugs.map((bug) => priceOfBug(bug, pricing));
  if (bugs.length > 0) bugPrices = withMore(bugs, bugPrices, unseen - totalOf(bugPrices), unseenReason);
  else if (slips.length > 0) slipPrices = withMore(slips, slipPrices, unseen - totalOf(slipPrices), unseenReason);

  // One bug can hide all the others. If they could cost more than it does, mending it would lower the mark.
  const most = Math.min(all, Math.max(unseen, percentOf(allMistakes, pricing)));
  const mostReason = most === unseen ? unseenReason : sharing("mistakes", allMistakes);
  slipPrices = limited(slipPrices, Math.max(0, most - bugs.length), mostReason);
  bugPrices = limited(bugPrices, most - totalOf(slipPrices), mostReason);
  return mistakes.map((mistake) => {
    const price = isSlip(mistake.kind) ? slipPrices[slips.indexOf(mistake)] : bugPrices[bugs.indexOf(mistake)];
    return { cost: (price?.amount ?? 0) / 100, costReason: price?.reason ?? "" };
  });
}
