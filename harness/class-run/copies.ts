// Joins copies of one results folder, which staff have marked apart. Some may have been graded again since.
import { groupBy } from "../collections.js";
import { UsageError } from "../errors.js";
import { graderVersion } from "../installation.js";
import { formerOfAll, type Lineage, latestOf } from "../results-folder/lineage.js";
import {
  editionOf,
  type HandIn,
  isCurrent,
  type StoredClass,
  type StoredResult,
  workOf,
} from "../results-folder/store.js";
import { renamesSince } from "../staff/renames.js";
import { byCodeUnit, count, listedBriefly } from "../words.js";
import type { Shard } from "./shards.js";

export interface Joined {
  whole: StoredClass;
  /** The folder that the class and its assignment are taken from. */
  base: Shard;
  /** Reads a student's result from the folder that it is taken from. */
  resultOf(id: string): StoredResult | undefined;
  notices: string[];
}

/** One student's work in one copy. */
interface Held {
  copy: Shard;
  handIn: HandIn;
  lineage: Lineage;
  /** Whether it was graded just as the joined class is. */
  isCurrent: boolean;
  isOfAssignment: boolean;
}

const OTHER_ASSIGNMENT =
  "The merged copies were graded with different versions of the assignment, and nothing says which is the later. Grade the class again with the right one.";
const OTHER_WORK =
  "The merged copies hold different work, and nothing says which is the later. Grade the right download again.";

export function editionLineage(stored: StoredClass): Lineage {
  return { now: editionOf(stored), former: stored.formerEditions ?? [] };
}

export function workLineage(graded: StoredResult): Lineage {
  return { now: workOf(graded), former: graded.formerWork ?? [] };
}

function requireOneClass([first, ...others]: readonly [Shard, ...Shard[]]): void {
  const stranger = others.find(({ stored }) => stored.manifest.id !== first.stored.manifest.id);
  if (stranger)
    throw new UsageError(`${stranger.store.out} is from a different assignment than ${first.store.out}. Leave it out.`);
  const owners = new Map<string, { name: string; out: string }>();
  for (const { store, stored } of [first, ...others]) {
    for (const { id, name } of stored.students) {
      const known = owners.get(id) ?? { name, out: store.out };
      if (known.name !== name)
        throw new UsageError(
          `${store.out} is from a different class than ${known.out}: the id ${id} is ${name}'s in one, and ${known.name}'s in the other.`,
        );
      owners.set(id, known);
    }
  }
}

function heldIn(copy: Shard, handIn: HandIn, base: StoredClass): Held[] {
  const graded = copy.store.readResult(handIn.id, copy.stored);
  if (!graded) return [];
  const isOfAssignment = graded.assignmentKey === base.assignmentKey;
  return [{ copy, handIn, lineage: workLineage(graded), isCurrent: isCurrent(graded, base), isOfAssignment }];
}

/** The latest work, by the platform's time if there is one. Of its results, the one that fits the class comes first. */
function latestWork(held: readonly Held[]): Held[] {
  const lastTime = held
    .flatMap(({ handIn }) => handIn.time ?? [])
    .sort()
    .at(-1);
  const byTime = held.filter(({ handIn }) => handIn.time === undefined || handIn.time === lastTime);
  const latest = latestOf(byTime, ({ lineage }) => lineage);
  const fit = (own: Held): number => Number(own.isOfAssignment) + Number(own.isCurrent);
  return latest.sort((a, b) => fit(b) - fit(a));
}

function withDoubts(handIn: HandIn, doubts: readonly string[]): HandIn {
  return doubts.length > 0 ? { ...handIn, doubts: [...new Set([...(handIn.doubts ?? []), ...doubts])] } : handIn;
}

/** Where nothing says which is the later, the first copy's is used, and is in doubt. Staff's work is joined elsewhere. */
export function joinCopies(copies: readonly [Shard, ...Shard[]]): Joined {
  requireOneClass(copies);
  const latest = latestOf(copies, ({ stored }) => editionLineage(stored));
  const edition = editionOf((latest[0] as Shard).stored);
  const ofEdition = latest.filter(({ stored }) => editionOf(stored) === edition);
  const base = ofEdition.find(({ stored }) => stored.grader === graderVersion()) ?? (ofEdition[0] as Shard);
  const classDoubts = ofEdition.length < latest.length ? [OTHER_ASSIGNMENT] : [];

  const handIns = copies.flatMap((copy) => copy.stored.students.map((handIn) => heldIn(copy, handIn, base.stored)));
  const students = new Map(base.stored.students.map((handIn) => [handIn.id, handIn]));
  const sources = new Map<string, { copy: Shard; formerWork?: string[] }>();
  const replaced: string[] = [];
  for (const [id, held] of groupBy(handIns.flat(), ({ handIn }) => handIn.id)) {
    const [chosen, ...alsoLatest] = latestWork(held) as [Held, ...Held[]];
    const isOther = ({ lineage }: Held): boolean => lineage.now !== chosen.lineage.now;
    const doubts = [...classDoubts, ...(alsoLatest.some(isOther) ? [OTHER_WORK] : [])];
    if (held.some(isOther) && !alsoLatest.some(isOther)) replaced.push(chosen.handIn.name);
    students.set(id, withDoubts(students.has(id) ? chosen.handIn : { ...chosen.handIn, absent: true }, doubts));
    const lineages = held.map(({ lineage }) => lineage);
    sources.set(id, { copy: chosen.copy, formerWork: formerOfAll(lineages, chosen.lineage.now) });
  }

  const states = copies.map(({ stored }) => stored);
  const whole: StoredClass = {
    ...base.stored,
    students: [...students.values()].sort((a, b) => byCodeUnit(a.id, b.id)),
    formerEditions: formerOfAll(states.map(editionLineage), edition),
    renamed: renamesSince(states, base.stored.manifest),
  };
  const resultOf = (id: string): StoredResult | undefined => {
    const { copy, formerWork } = sources.get(id) ?? {};
    const graded = copy?.store.readResult(id, copy.stored);
    return graded && { ...graded, formerWork };
  };
  const older = copies.filter((copy) => !latest.includes(copy)).map(({ store }) => store.out);
  const who = `${count(replaced.length, "student")} (${listedBriefly(replaced)})`;
  const notices = [
    older.length > 0 &&
      `The assignment has changed since ${listedBriefly(older)} was graded. The later version is used.`,
    replaced.length > 0 && `The copies hold different work for ${who}. The later work is used.`,
  ];
  return { whole, base, resultOf, notices: notices.filter((text) => typeof text === "string") };
}
