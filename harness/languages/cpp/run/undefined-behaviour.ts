// Decides what it means that a program used a value that was never set, or a place outside an array. It is run with two
// made-up values. If the runs differ, it was right by luck at best.
import { type Event, endedWell, type Run, type Script, type Warning } from "../../../transcript/events.js";
import type { Site } from "../compile/instrument.js";
import { unsetWords } from "./crash-words.js";
import type { UnsetNote } from "./recording.js";

/** The second is true, large, positive, and a letter that answers no question. */
export const MADE_UP_VALUES = [0, 21845] as const;

export interface Trial {
  run: Run;
  unsetNotes: readonly UnsetNote[];
}

function contentOf({ at: _at, ...content }: Event): string {
  return JSON.stringify(content);
}

/** The place of the first event in which two runs differ, if they do. */
function partingOf(first: Run, second: Run): number | undefined {
  const parting = first.events.findIndex((event, place) => {
    const other = second.events[place];
    return !other || contentOf(event) !== contentOf(other);
  });
  if (parting >= 0) return parting;
  const endAlike = first.events.length === second.events.length && first.ending.reason === second.ending.reason;
  return endAlike ? undefined : first.events.length;
}

/** Whether it used just the dice and the typing that the case has. */
function fits({ events, ending }: Run, { dice, typed, seed }: Script): boolean {
  const amountOf = (kind: Event["kind"]): number => events.filter((event) => event.kind === kind).length;
  const rollsFit = seed !== undefined || amountOf("rolled") === dice.length;
  return ending.reason === "finished" && rollsFit && amountOf("typed") === typed.length;
}

function warningAt(site: Site, changesRun: boolean): Warning {
  return { ...unsetWords(site, changesRun), at: site.at, failsCase: changesRun || site.kind === "place" };
}

function blamedOn(site: Site, run: Run): Run {
  if (endedWell(run.ending)) return { ...run, warnings: [warningAt(site, true)] };
  return { ...run, ending: { reason: "unset", ...unsetWords(site, true), at: [site.at] } };
}

export function withWarnings({ run, unsetNotes }: Trial): Run {
  const outside = unsetNotes.find(({ site }) => site.kind === "place");
  if (outside && !endedWell(run.ending)) return blamedOn(outside.site, run);
  return { ...run, warnings: unsetNotes.map(({ site }) => warningAt(site, false)) };
}

export function judgedForLuck(first: Trial, second: Trial, script: Script): Run {
  const parting = partingOf(first.run, second.run);
  if (parting === undefined) {
    // Both values may be wrong in the same way. A result that is used and was never returned is then the likely cause.
    const { site } = first.unsetNotes.find((note) => note.site.kind === "result") ?? {};
    return site && !fits(first.run, script) ? blamedOn(site, first.run) : withWarnings(first);
  }
  // Printed text is one event until something else happens, so a note can be just after the event that it spoilt.
  const { site } =
    first.unsetNotes.findLast(({ events }) => events <= parting + 1) ?? (first.unsetNotes[0] as UnsetNote);
  // The student will have seen the luckier run.
  const { run } = fits(second.run, script) && !fits(first.run, script) ? second : first;
  return blamedOn(site, run);
}
