// Chooses a line to show when no one change mends a mistake.
import type { Edit, Spot } from "../languages/edits.js";
import type { Finding } from "../languages/finding.js";
import { isSameLine } from "../transcript/events.js";
import type { Lead } from "./search.js";
import type { Suspicion } from "./suspicion.js";

export interface Evidence {
  leads: readonly Lead[];
  /** Those that are bugs wherever they run, and that explain no other mistake. */
  pitfalls: readonly Edit[];
  suspicion: Suspicion;
  /** What the failing cases ran, the most suspect first. */
  suspects: readonly Spot[];
  typeErrors: readonly Finding[];
  /** Whether even a weak guess is better than the place where the mistake shows. */
  wantsWeakGuess: boolean;
}

/** A lead of this worth took every case that it was tried on further, and broke none. */
const STRONG = 0.69;
/** A pitfall that is less suspect than this was reached by few of the failing cases. */
const BESIDE_THE_POINT = 0.2;
const MOST_SUPPORT = 4;

function byMerit({ leads, suspicion }: Evidence): Lead[] {
  const meritOf = ({ edit, worth }: Lead): number => {
    // A line is the more suspect, the more of its changes help.
    const support = leads.filter((other) => isSameLine(edit.at, other.edit.at) && other.worth >= worth).length;
    return worth + suspicion.promiseOf(edit) / 2 + Math.min(support, MOST_SUPPORT) / 25;
  };
  return leads.toSorted((a, b) => meritOf(b) - meritOf(a));
}

export function bestGuess(evidence: Evidence): Pick<Edit, "at" | "pitfall"> | undefined {
  const { pitfalls, suspicion, suspects, typeErrors, wantsWeakGuess } = evidence;
  const leads = byMerit(evidence);
  const strong = leads.filter(({ worth }) => worth >= STRONG).map(({ edit }) => edit);
  const named =
    strong.find(({ pitfall }) => pitfall?.isCertain) ??
    pitfalls.find(({ probes }) => suspicion.of(probes) > BESIDE_THE_POINT) ??
    strong.slice(0, 1).find(({ pitfall }) => pitfall);
  if (named) return named;
  const mistyped = suspects.find((spot) => typeErrors.some(({ at }) => isSameLine(spot, at)));
  const weak = wantsWeakGuess ? (leads[0]?.edit.at ?? suspects[0]) : undefined;
  const at = mistyped ?? strong[0]?.at ?? weak;
  return at && { at };
}
