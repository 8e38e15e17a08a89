// Joins shards into the results folder that one run would have made, or copies into one with all their marks.
import { UsageError } from "../errors.js";
import { truePath } from "../files/paths.js";
import { ResultsFolder } from "../results-folder/results-folder.js";
import { handInsOfShard, type StoredResult } from "../results-folder/store.js";
import { forgottenIn } from "../staff/forgetting.js";
import type { StaffOptions } from "../staff/options.js";
import { settingsOf } from "../staff/settings.js";
import { isBlankSheet, readMarksSheet } from "../staff/sheets/marks-sheet.js";
import { type Joined, joinCopies } from "./copies.js";
import { noteOlderEntries, type Plan, planRun } from "./plan.js";
import { type Published, publish } from "./publish.js";
import { checkTheyFit, type Shard } from "./shards.js";

type Shards = [Shard, ...Shard[]];

function joinShards(shards: Shards): Joined {
  checkTheyFit(shards);
  const [base] = shards;
  const sources = new Map(
    shards.flatMap((shard) => handInsOfShard(shard.stored.students, shard.stored.shard).map(({ id }) => [id, shard])),
  );
  const resultOf = (id: string): StoredResult | undefined => sources.get(id)?.store.readResult(id, base.stored);
  return { whole: { ...base.stored, shard: { index: 1, of: 1 } }, base, resultOf, notices: [] };
}

/** The folder that copies are joined into is the first of them, so that an older copy cannot undo a regrade there. */
function joinedFor(given: Shards, { store, earlier }: ResultsFolder): Joined {
  if (given.some(({ stored }) => stored.shard.of > 1)) return joinShards(given);
  return joinCopies(earlier?.shard.of === 1 ? [{ store, stored: earlier }, ...given] : given);
}

/** Takes in a copy's record, and gives the paths of the sheets that were filled in there and not read. */
function takeInStaffsWork(merged: ResultsFolder, copy: ResultsFolder): string[] {
  noteOlderEntries(copy);
  merged.notices.push(...forgottenIn(copy.out, copy.record, merged.record));
  merged.record.join(copy.record);
  merged.readings.join(copy.readings);
  return copy.readings.unreadInFolder();
}

/** A copy's sheet is its marker's work, as its log is. So a conflict is kept for the desk, and stops nothing. */
async function readSheetOfCopy(path: string, plan: Plan, { notices }: ResultsFolder): Promise<void> {
  if (await isBlankSheet(path)) return;
  try {
    const sheet = await readMarksSheet(path, plan.students, plan.stored);
    notices.push(...plan.sheets.import([sheet], { refusesConflicts: false }));
    plan.flags.push(...sheet.flags);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    plan.flags.push(`${path} has been edited, but its marks were not read. ${error.message.replaceAll("\n", " ")}`);
  }
}

export async function mergeFolders(
  folders: readonly [string, ...string[]],
  options: StaffOptions & { out: string },
): Promise<Published> {
  const opened = folders.map((path) => ResultsFolder.forReading(path));
  const given = opened.map(({ folder, stored }) => ({ store: folder.store, stored })) as Shards;
  const inputs = [options.roster, ...(options.marks ?? [])];
  return ResultsFolder.open(options.out, given[0].stored.manifest.id, { inputs }, async (merged) => {
    const { whole, base, resultOf, notices } = joinedFor(given, merged);
    merged.notices.push(...notices);
    const students = whole.students.filter(({ absent }) => !(absent && options.forget?.includes("absent")));
    const unread = opened.flatMap(({ folder }) => takeInStaffsWork(merged, folder));
    const settings = await settingsOf(merged, whole.manifest, options);
    const plan = await planRun(merged, { ...whole, students }, settings, options);
    const named = options.marks?.map(truePath) ?? [];
    for (const path of unread.filter((own) => !named.includes(own))) await readSheetOfCopy(path, plan, merged);
    for (const { id } of students) {
      const result = resultOf(id);
      if (result) merged.store.writeResult(result);
    }
    for (const { folder } of opened) merged.store.takeReworksFrom(folder.store);
    const grading = base.store.readGrading();
    if (grading) merged.store.writeGrading(grading);
    merged.store.writeClass(plan.stored);
    return publish(merged, plan);
  });
}
