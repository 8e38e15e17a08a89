// Checks that some results folders are all the shards of one class.
import { UsageError } from "../errors.js";
import { type HandIn, handInsOfShard, isCurrent, type Store, type StoredClass } from "../results-folder/store.js";
import { listed } from "../words.js";

export interface Shard {
  store: Store;
  stored: StoredClass;
}

export function checkTheyFit([first, ...others]: [Shard, ...Shard[]]): void {
  const traits: [string, (stored: StoredClass) => unknown][] = [
    ["assignment", ({ assignmentKey, manifest }) => [assignmentKey, manifest]],
    ["version of dicegrade", ({ grader }) => grader],
    ["class", ({ students }) => students],
    ["number of shards", ({ shard }) => shard.of],
  ];
  for (const { store, stored } of others) {
    const [what] =
      traits.find(([, trait]) => JSON.stringify(trait(stored)) !== JSON.stringify(trait(first.stored))) ?? [];
    if (what)
      throw new UsageError(
        `${store.out} is from a different ${what} than ${first.store.out}. Grade every shard with the same one.`,
      );
  }
  const { of } = first.stored.shard;
  const present = [first, ...others].map(({ stored }) => stored.shard.index);
  const missing = Array.from({ length: of }, (_, index) => index + 1).filter((index) => !present.includes(index));
  if (missing.length > 0)
    throw new UsageError(
      `Shard ${listed(missing.map((index) => `${index}/${of}`))} is missing. Give every shard's folder.`,
    );
  if (present.length > of) throw new UsageError("One shard is given twice. Give each once.");
  for (const { store, stored } of [first, ...others]) {
    const isGraded = ({ id, absent }: HandIn): boolean => {
      const result = store.readResult(id, stored);
      return result !== undefined && (absent || isCurrent(result, stored));
    };
    const ungraded = handInsOfShard(stored.students, stored.shard).find((handIn) => !isGraded(handIn));
    if (ungraded)
      throw new UsageError(
        `${store.out} is unfinished: ${ungraded.name} has no result. Run that shard's command again.`,
      );
  }
}
