// Joins shards into the results folder that one run would have made, or copies into one with all their marks.
import { type Joined, joinCopies } from "./copies.js";
import { planRun } from "./plan.js";
import { type Published, publish } from "./publish.js";
import { ResultsFolder } from "./results-folder.js";
import { checkTheyFit, openShard, type Shard } from "./shards.js";
import type { StaffOptions } from "./staff/options.js";
import { StaffRecord } from "./staff/record.js";
import { settingsOf } from "./staff/settings.js";
import { handInsOfShard } from "./store.js";

type Shards = [Shard, ...Shard[]];

function joinShards(shards: Shards): Joined {
  checkTheyFit(shards);
  const [base] = shards;
  const sources = shards.flatMap((shard) =>
    handInsOfShard(shard.stored.students, shard.stored.shard).map(({ id }): [string, Shard] => [id, shard]),
  );
  return { whole: { ...base.stored, shard: { index: 1, of: 1 } }, base, sources: new Map(sources), notices: [] };
}

/** The folder that copies are joined into is one of them, so that an older copy cannot undo a regrade there. */
function joinedFor(given: Shards, { store, earlier }: ResultsFolder): Joined {
  if (given.some(({ stored }) => stored.shard.of > 1)) return joinShards(given);
  return joinCopies(earlier?.shard.of === 1 ? [...given, { store, stored: earlier }] : given);
}

export async function mergeFolders(
  folders: readonly [string, ...string[]],
  options: StaffOptions & { out: string },
): Promise<Published> {
  const given = folders.map(openShard) as Shards;
  const inputs = [options.roster, ...(options.marks ?? [])];
  return ResultsFolder.open(options.out, given[0].stored.manifest.id, { inputs }, async (merged) => {
    const { whole, base, sources, notices } = joinedFor(given, merged);
    merged.notices.push(...notices);
    const students = whole.students.filter(({ absent }) => !(absent && options.forget?.includes("absent")));
    for (const folder of folders) merged.record.join(new StaffRecord(folder));
    const settings = await settingsOf(merged, whole.manifest, options);
    const plan = await planRun(merged, { ...whole, students }, settings, options);
    for (const [id, { store, stored }] of sources) {
      const result = store.readResult(id, stored);
      if (result) merged.store.writeResult(result);
    }
    const grading = base.store.readGrading();
    if (grading) merged.store.writeGrading(grading);
    merged.store.writeClass(plan.stored);
    return publish(merged, plan);
  });
}
