// Joins copies of one results folder, which staff have marked apart. Some may have been graded again since.
import { UsageError } from "../errors.js";
import { byCodeUnit, count, listedBriefly } from "../words.js";
import type { Shard } from "./shards.js";
import { type HandIn, type Store, type StoredClass, workOf } from "./store.js";

export interface Joined {
  whole: StoredClass;
  /** The folder that the class and its assignment are taken from. */
  base: Shard;
  /** The folder that each student's result is taken from. */
  sources: Map<string, Shard>;
  notices: string[];
}

function gradedAt(store: Store): string {
  return store.readGrading()?.when ?? "";
}

function workIn({ store, stored }: Shard, id: string): string | undefined {
  const graded = store.readResult(id, stored);
  return graded && workOf(graded);
}

/** Each student's result comes from the copy that was graded last. Staff's work is joined from all of them elsewhere. */
export function joinCopies(copies: readonly [Shard, ...Shard[]]): Joined {
  const [first] = copies;
  const stranger = copies.find(({ stored }) => stored.manifest.id !== first.stored.manifest.id);
  if (stranger)
    throw new UsageError(`${stranger.store.out} is from a different assignment than ${first.store.out}. Leave it out.`);
  const times = new Map(copies.map((copy) => [copy, gradedAt(copy.store)]));
  const [base = first, ...older] = copies.toSorted((a, b) => byCodeUnit(times.get(b) ?? "", times.get(a) ?? ""));
  const students = new Map(base.stored.students.map((handIn): [string, HandIn] => [handIn.id, handIn]));
  const sources = new Map(base.stored.students.map(({ id }) => [id, base]));
  const differing = new Set<string>();
  for (const copy of older) {
    for (const handIn of copy.stored.students) {
      const [known, work] = [students.get(handIn.id), workIn(copy, handIn.id)];
      if (known && known.name !== handIn.name)
        throw new UsageError(
          `${copy.store.out} is from a different class than ${base.store.out}: the id ${known.id} is ${handIn.name}'s in one, and ${known.name}'s in the other.`,
        );
      if (work === undefined) continue;
      const chosen = known && workIn(sources.get(handIn.id) ?? base, handIn.id);
      if (chosen !== undefined && chosen !== work) differing.add(handIn.name);
      if (chosen !== undefined) continue;
      students.set(handIn.id, known ?? { ...handIn, absent: true });
      sources.set(handIn.id, copy);
    }
  }
  const who = `${count(differing.size, "student")} (${listedBriefly([...differing])})`;
  const notice = `The copies hold different work for ${who}. The work that was graded last is used.`;
  const whole = { ...base.stored, students: [...students.values()].sort((a, b) => byCodeUnit(a.id, b.id)) };
  return { whole, base, sources, notices: differing.size > 0 ? [notice] : [] };
}
