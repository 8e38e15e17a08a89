import { UsageError } from "../errors.js";
import { listed } from "../words.js";
import { type Published, publish, refuseOverwriting } from "./publish.js";
import { readSheets, type SheetOptions } from "./sheets.js";
import { Store, type StoredClass, studentsOfShard, sweep } from "./store.js";

interface Shard {
  store: Store;
  stored: StoredClass;
}

function openShard(folder: string): Shard {
  const store = new Store(folder);
  const stored = store.readClass();
  if (!stored)
    throw new UsageError(
      `${folder} is not a results folder: it has no stored/class.json. Give the --out folders of \`grade --shard\`.`,
    );
  return { store, stored };
}

function checkTheyFit([first, ...others]: [Shard, ...Shard[]]): void {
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
    const ungraded = studentsOfShard(stored.students, stored.shard).find(({ id }) => !store.readResult(id, stored));
    if (ungraded)
      throw new UsageError(
        `${store.out} is unfinished: ${ungraded.name} has no result. Run that shard's command again.`,
      );
  }
}

/** Joins shards into the results folder that one run would have made. */
export async function mergeShards(
  folders: readonly [string, ...string[]],
  options: SheetOptions & { out: string },
): Promise<Published> {
  const shards = folders.map(openShard) as [Shard, ...Shard[]];
  checkTheyFit(shards);
  refuseOverwriting(options.out, [options.roster, options.marks]);
  const whole = { ...shards[0].stored, shard: { index: 1, of: 1 } };
  const sheets = readSheets(whole, options);
  const merged = new Store(options.out);
  sweep(options.out);
  for (const { store, stored } of shards) {
    for (const { id } of studentsOfShard(stored.students, stored.shard)) {
      const result = store.readResult(id, stored);
      if (result) await merged.writeResult(result);
    }
  }
  await merged.writeClass(whole);
  return publish(merged, whole, sheets);
}
