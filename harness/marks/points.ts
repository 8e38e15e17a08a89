// Points are counted in whole hundredths, so that sums are exact.
import { sum } from "../collections.js";
import type { Verdict } from "../result/result.js";

export function hundredths(points: number): number {
  return Math.round(points * 100);
}

export function sumOf(points: readonly number[]): number {
  return points.reduce((total, amount) => total + hundredths(amount), 0) / 100;
}

/** `part / whole` of the points, to the nearest hundredth. Less than the whole never rounds up to all of them. */
export function shareOf(points: number, part: number, whole: number): number {
  const all = hundredths(points);
  if (part >= whole) return all / 100;
  const rounded = (2n * BigInt(all) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole));
  return Math.max(0, Math.min(Number(rounded), all - 1)) / 100;
}

/** Splits a whole number in proportion to some parts: rounds each down, and adds 1 to those with the largest remainders. */
export function apportion(total: number, parts: readonly number[]): number[] {
  const whole = sum(parts);
  const exact = parts.map((part) => (whole > 0 ? (total * part) / whole : total / parts.length));
  const shares = exact.map(Math.floor);
  const byRemainder = [...parts.keys()].sort((a, b) => ((exact[b] ?? 0) % 1) - ((exact[a] ?? 0) % 1));
  const roundedUp = byRemainder.slice(0, total - sum(shares));
  return shares.map((share, place) => share + Number(roundedUp.includes(place)));
}

export function lessPercent(points: number, percent: number): number {
  return shareOf(points, Math.max(0, 10_000 - hundredths(percent)), 10_000);
}

export interface Scoring {
  points: number;
  allOrNothing: boolean;
  /** The percent that a near case earns. */
  near: number;
}

export function problemScore(cases: readonly { verdict: Verdict; weight: number }[], scoring: Scoring): number {
  const earned = (verdict: Verdict): number =>
    verdict === "pass" ? 10_000 : verdict === "near" ? hundredths(scoring.near) : 0;
  if (scoring.allOrNothing)
    return shareOf(scoring.points, Math.min(...cases.map(({ verdict }) => earned(verdict))), 10_000);
  const total = (value: (verdict: Verdict) => number): number =>
    sum(cases.map(({ weight, verdict }) => weight * value(verdict)));
  return shareOf(
    scoring.points,
    total(earned),
    total(() => 10_000),
  );
}
