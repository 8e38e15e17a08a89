// The marks of one results folder, with all that staff have saved there.
import { join } from "node:path";
import { planFor } from "../class-run/plan.js";
import { UsageError } from "../errors.js";
import { marksInOldGradebook } from "../gradebook/mark-changes.js";
import { markedStudents } from "../gradebook/marked-student.js";
import type { Student } from "../gradebook/students.js";
import { fullMarks } from "../marks/mark.js";
import { shownMark } from "../result/class-result.js";
import { ResultsFolder } from "../results-folder/results-folder.js";
import type { HandIn, StoredClass } from "../results-folder/store.js";
import { settingsOf } from "../staff/settings.js";

/** One person's mark for one assignment. */
export interface Entry {
  id: string;
  name: string;
  /** What names this person and nobody else all term, such as a login. */
  handles: string[];
  /** Whether the name is one word, with the family name first, as in Canvas's download. */
  isSqueezed: boolean;
  total?: number;
  status: string;
}

export interface MarkedAssignment {
  folder: string;
  id: string;
  outOf: number;
  entries: Entry[];
  /** The sheets that have been edited since they were read. */
  unreadSheets: string[];
}

/** Moodle numbers the students afresh for each assignment. A zip's or a folder's id is only its name. */
const LASTING_IDS: readonly HandIn["source"][] = ["canvas", "blackboard", "brightspace"];

function entriesOf({ id, name, handIn, rosterRows }: Student, status: string, total: number | undefined): Entry[] {
  const mark = { id, status, total: status === "not handed in" ? 0 : total };
  if (rosterRows.length > 1)
    return rosterRows.map((member) => ({ ...mark, name: member.name, handles: member.handles, isSqueezed: false }));
  const [listed] = rosterRows;
  const lastingId = handIn && LASTING_IDS.includes(handIn.source) ? `${handIn.source}:${id}` : [];
  const isSqueezed = handIn?.source === "canvas" && !listed;
  return [{ ...mark, name: listed?.name || name, handles: [lastingId, listed?.handles ?? []].flat(), isSqueezed }];
}

/** A folder that needs upgrading has staff's marks nowhere but in its gradebook. */
async function entriesOfFirstRelease({ out, store, record }: ResultsFolder, stored: StoredClass): Promise<Entry[]> {
  if (record.markings > 0)
    throw new UsageError(
      `${out} is from an earlier dicegrade, and has been marked at the desk since. Write its gradebook there, or run \`grade\` on it, first.`,
    );
  const handIns = new Map(stored.students.map((handIn) => [handIn.id, handIn]));
  const marks = await marksInOldGradebook(join(out, "gradebook.csv"), stored, store);
  return marks.flatMap(({ id, name, status, total }) =>
    entriesOf({ id, name, handIn: handIns.get(id), otherIds: [], rosterRows: [] }, status, total),
  );
}

async function entriesIn(folder: ResultsFolder, stored: StoredClass): Promise<Entry[]> {
  if (folder.needsUpgrade) return entriesOfFirstRelease(folder, stored);
  if (!folder.store.readPublished()?.marks.length) return [];
  const plan = planFor(folder, stored, await settingsOf(folder, stored.manifest, {}));
  const entries: Entry[] = [];
  for (const { student, row } of markedStudents(folder, plan))
    entries.push(...entriesOf(student, row.status, shownMark(row)?.total));
  return entries;
}

export async function readMarked(path: string): Promise<MarkedAssignment> {
  const { folder, stored } = ResultsFolder.forReading(path);
  if (stored.shard.of > 1)
    throw new UsageError(`${path} holds only a share of its class. Join the shards with \`merge\` first.`);
  const entries = await entriesIn(folder, stored);
  if (entries.length === 0) throw new UsageError(`${path} has no marks yet. Run \`grade\` on it to the end first.`);
  const unreadSheets = folder.needsUpgrade ? [] : folder.readings.unread();
  return { folder: path, id: stored.manifest.id, outOf: fullMarks(stored.manifest), entries, unreadSheets };
}
