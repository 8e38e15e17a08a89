// Joins shards into the results folder that one run would have made.
import { UsageError } from "../errors.js";
import { listed } from "../words.js";
import { planRun } from "./plan.js";
import { type Published, publish } from "./publish.js";
import { ResultsFolder } from "./results-folder.js";
import type { StaffOptions } from "./staff/options.js";
import { StaffRecord } from "./staff/record.js";
import { settingsOf } from "./staff/settings.js";
import { type HandIn, handInsOfShard, isCurrent, Store, type StoredClass } from "./store.js";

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

export async function mergeShards(
  folders: readonly [string, ...string[]],
  options: StaffOptions & { out: string },
): Promise<Published> {
  const shards = folders.map(openShard) as [Shard, ...Shard[]];
  checkTheyFit(shards);
  const { manifest, students } = shards[0].stored;
  const present = students.filter(({ absent }) => !(absent && options.forget?.includes("absent")));
  const whole = { ...shards[0].stored, students: present, shard: { index: 1, of: 1 } };
  return ResultsFolder.open(options.out, manifest.id, [options.roster, ...(options.marks ?? [])], async (merged) => {
    for (const folder of folders) merged.record.join(new StaffRecord(folder));
    const plan = await planRun(merged, whole, await settingsOf(merged, manifest, options), options);
    for (const { store, stored } of shards) {
      for (const { id } of handInsOfShard(stored.students, stored.shard)) {
        const result = store.readResult(id, stored);
        if (result) merged.store.writeResult(result);
      }
    }
    merged.store.writeClass(plan.stored);
    return publish(merged, plan);
  });
}
