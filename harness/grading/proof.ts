// Proves a change: makes it in the text, runs the program on every case, and sees that it spoils none.
import { sum } from "../collections.js";
import type { Assessment } from "../judge/assess.js";
import { type Difference, isFault } from "../judge/difference.js";
import { casesOf, type FoundMistake, type Occurrence } from "../judge/mistakes.js";
import type { Played } from "../judge/played.js";
import type { Change } from "../languages/edits.js";
import { patched, rebased, trimmed } from "../mends/patches.js";
import { ONE_IN, sizeOfChange } from "../mends/size.js";
import { endedWell } from "../transcript/events.js";
import {
  asHandedIn,
  type Mend,
  patchesOf,
  type Ran,
  type Subject,
  type Version,
  versionWith,
} from "./program-version.js";

/** The share of the problem that a version's bugs lose. Words that staff may yet accept are not held against it. */
export function lossOf({ ran }: Version): number {
  if (!ran) return 1;
  const { shares, bugs } = ran.assessment;
  const counting = shares.filter(({ counted }) => counted > 0);
  const isBug = ({ mistake }: { mistake: string }): boolean => bugs.some(({ id }) => id === mistake);
  const lost = counting.map(({ played, counted, lost: own }) => (played.weight * own.filter(isBug).length) / counted);
  return sum(lost) / Math.max(1, sum(counting.map(({ played }) => played.weight)));
}

export function hasBugs({ ran }: Version): boolean {
  return ran === undefined || ran.assessment.bugs.length > 0;
}

/** How each case that has a bug first goes wrong, by the case's name. */
function firstFaults({ bugs }: Assessment<Played>): Map<string, Difference> {
  const firsts = new Map<string, Difference>();
  for (const { played, difference } of bugs.flatMap(({ occurrences }) => occurrences))
    if (!firsts.has(played.name)) firsts.set(played.name, difference);
  return firsts;
}

/** Whether each case that went wrong first in one kind of result now gets further, and none goes wrong first in that kind. */
export function clearsFault(label: string, before: Version, after: Version): boolean {
  if (!before.ran || !after.ran) return false;
  const was = firstFaults(before.ran.assessment);
  return [...firstFaults(after.ran.assessment)].every(([name, now]) => {
    const earlier = was.get(name);
    return now.labels[0] !== label && (earlier?.labels[0] !== label || now.expectedAt > earlier.expectedAt);
  });
}

function spoilsACase(before: Assessment<Played>, after: Assessment<Played>): boolean {
  const was = firstFaults(before);
  // A change must not turn a wrong answer into a question.
  const isNew = (question: FoundMistake): boolean =>
    !before.questions.some(({ id }) => id === question.id) &&
    question.occurrences.every(({ played, difference }) => {
      const earlier = before.bugs.flatMap(casesOf).find(({ name }) => name === played.name);
      return earlier?.comparison.differences.some(
        ({ way, expectedAt }) => way !== "ending" && expectedAt === difference.expectedAt,
      );
    });
  const goesWrongSooner = ([name, { expectedAt: place }]: [string, Difference]): boolean =>
    place < (was.get(name)?.expectedAt ?? Number.POSITIVE_INFINITY);
  const endsBadly = ({ bugs }: Assessment<Played>, name: string): boolean =>
    bugs.flatMap(casesOf).some((played) => played.name === name && !endedWell(played.run.ending));
  const nowStops = ([name, { expectedAt: place }]: [string, Difference]): boolean =>
    place === was.get(name)?.expectedAt && endsBadly(after, name) && !endsBadly(before, name);
  return (
    [...firstFaults(after)].some((first) => goesWrongSooner(first) || nowStops(first)) || after.questions.some(isNew)
  );
}

/** Whether a change brings a slip to a line that was right. Past a run's first fault, nothing is known to be right. */
function bringsASlip(before: Ran, after: Ran): boolean {
  const earlier = new Map(before.runs.played.map(({ name, comparison }) => [name, comparison.differences]));
  const wasRight = ({ played, difference }: Occurrence): boolean =>
    (earlier.get(played.name) ?? []).every((old) =>
      isFault(old) ? old.expectedAt > difference.expectedAt + 1 : old.labels[0] !== difference.labels[0],
    );
  const isNew = ({ id }: FoundMistake): boolean => !before.assessment.slips.some((slip) => slip.id === id);
  return after.assessment.slips.some((slip) => isNew(slip) && slip.occurrences.some(wasRight));
}

export class Prover {
  constructor(
    private readonly subject: Subject,
    /** How many tokens the student wrote. */
    private readonly written: number,
  ) {}

  /** A change to one version, as a mend of the files that were handed in. Undefined if it is too large to be one. */
  mendOf(change: Change, from: Version): Mend | undefined {
    const { files } = from.prepared.submission;
    const own = change.patches().map((patch) => trimmed(patch, files));
    const patches = own.flatMap((patch) => rebased(patch, patchesOf(from.mends)) ?? []);
    if (patches.length === 0 || patches.length < own.length || !own.every(({ file }) => files.has(file)))
      return undefined;
    const paths = [...new Set(own.map(({ file }) => file))];
    const textsIn = (some: ReadonlyMap<string, string>): string[] => paths.map((path) => some.get(path) ?? "");
    const size = change.isRespelling ? 0 : sizeOfChange(textsIn(files), textsIn(patched(files, own)));
    if ((size + sum(from.mends.map((mend) => mend.size))) * ONE_IN > this.written) return undefined;
    return { patches, size, at: asHandedIn(change.at, from, this.subject), pitfall: change.pitfall };
  }

  /** The version with one more mend, unless that spoils a case. */
  async prove(mend: Mend, from: Version): Promise<Version | undefined> {
    const version = await versionWith([...from.mends, mend], this.subject);
    if (!from.ran) return version;
    if (!version.ran || spoilsACase(from.ran.assessment, version.ran.assessment)) return undefined;
    return bringsASlip(from.ran, version.ran) ? undefined : version;
  }
}
