// Chooses a line to show when no change mends a bug. It never touches a mark.
import type { Change } from "../languages/edits.js";
import type { Finding } from "../languages/finding.js";
import type { Workbench } from "../languages/language.js";
import { isSameLine } from "../transcript/events.js";
import type { Lead, Search } from "./search.js";

export type Guess = Pick<Change, "at" | "pitfall">;

/** A pitfall that is less suspect than this was reached by few of the failing cases. */
const BESIDE_THE_POINT = 0.2;
const MOST_SUPPORT = 4;

function byMerit({ leads, suspicion }: Search): Lead[] {
  const meritOf = ({ edit, gain, does }: Lead): number => {
    // A line is the more suspect, the more of its changes help.
    const support = leads.filter((other) => isSameLine(edit.at, other.edit.at) && other.gain >= gain).length;
    return Number(does !== "helps") + gain + suspicion.promiseOf(edit) / 2 + Math.min(support, MOST_SUPPORT) / 25;
  };
  return leads.toSorted((a, b) => meritOf(b) - meritOf(a));
}

/** `typeErrors` are those that can change what a program does. With no sign against any line, there is no guess. */
export function bestGuess(search: Search, workbench: Workbench, typeErrors: readonly Finding[]): Guess | undefined {
  const { suspicion, edits, goal } = search;
  const leads = byMerit(search);
  const strong = leads.filter(({ does }) => does !== "helps").map(({ edit }) => edit);
  const named =
    strong.find(({ pitfall }) => pitfall?.isCertain) ??
    edits.find(({ pitfall, probes }) => pitfall?.isCertain && suspicion.of(probes) > BESIDE_THE_POINT) ??
    strong.slice(0, 1).find(({ pitfall }) => pitfall);
  if (named) return named;
  const suspects = suspicion.ranked().flatMap((probe) => workbench.spotOf(probe) ?? []);
  const mistyped = suspects.find((spot) => typeErrors.some(({ at }) => isSameLine(spot, at)));
  // Any change that keeps a run away from its crash seems to help, so the crash's own place says more.
  const hasCrashed = goal.differenceIn(goal.target.comparison)?.way === "ending";
  const at = mistyped ?? (hasCrashed ? undefined : leads[0]?.edit.at);
  return at && { at };
}
