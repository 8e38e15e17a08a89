// How far a submission meets one requirement.
import { sum } from "../collections.js";
import type { Finding } from "../languages/finding.js";

export interface Shortfall {
  finding: Finding;
  /** The share of the requirement that it costs, from 0 to 1. */
  loss: number;
}

export interface Assessment {
  /** With none, the requirement is met. */
  shortfalls: Shortfall[];
  /** Files with comments whose words could not be judged, and were given the benefit of the doubt. */
  unjudged: string[];
}

export const MET: Assessment = { shortfalls: [], unjudged: [] };

/** Some findings that together cost a share of a requirement: by default, all of it. */
export function costing(findings: readonly Finding[], loss: number = 1): Assessment {
  return { shortfalls: findings.map((finding) => ({ finding, loss: loss / findings.length })), unjudged: [] };
}

export function unjudgedIn(path: string): Assessment {
  return { shortfalls: [], unjudged: [path] };
}

export function lossOf({ shortfalls }: Assessment): number {
  return sum(shortfalls.map(({ loss }) => loss));
}

/** A requirement that is made of parts, such as files or functions. By default they count alike. */
export function inShares(parts: readonly Assessment[], sizes: readonly number[] = parts.map(() => 1)): Assessment {
  const whole = sum(sizes);
  return {
    shortfalls: parts.flatMap(({ shortfalls }, place) =>
      shortfalls.map(({ finding, loss }) => ({ finding, loss: (loss * (sizes[place] ?? 0)) / whole })),
    ),
    unjudged: parts.flatMap(({ unjudged }) => unjudged),
  };
}
