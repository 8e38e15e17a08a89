// The marks of one results folder, as its last gradebook gave them.
import { join } from "node:path";
import { UsageError } from "../../errors.js";
import { fullMarks } from "../../marks/mark.js";
import { marksInOldGradebook } from "../mark-changes.js";
import { type HandIn, type PublishedMark, Store } from "../store.js";

/** One person's mark for one assignment. */
export interface Entry {
  id: string;
  name: string;
  /** What names this person and nobody else all term, such as a login. */
  handles: string[];
  total?: number;
  status: string;
}

export interface MarkedAssignment {
  folder: string;
  id: string;
  outOf: number;
  entries: Entry[];
}

/** Moodle numbers the students afresh for each assignment. A zip's or a folder's id is only its name. */
const LASTING_IDS: readonly HandIn["source"][] = ["canvas", "blackboard", "brightspace"];

function entriesOf({ id, name, total, status, people = [] }: PublishedMark, handIn: HandIn | undefined): Entry[] {
  const mark = { id, status, total: status === "not handed in" ? 0 : total };
  if (people.length > 1) return people.map((person) => ({ ...mark, ...person }));
  const lastingId = handIn && LASTING_IDS.includes(handIn.source) ? `${handIn.source}:${id}` : [];
  return [{ ...mark, name: people[0]?.name || name, handles: [lastingId, people[0]?.handles ?? []].flat() }];
}

export async function readMarked(folder: string): Promise<MarkedAssignment> {
  const store = new Store(folder);
  const stored = store.readClass();
  if (!stored) throw new UsageError(`${folder} is not a results folder. Give the folders that \`grade --out\` wrote.`);
  if (stored.shard.of > 1)
    throw new UsageError(`${folder} holds only a share of its class. Join the shards with \`merge\` first.`);
  const published = store.readPublished();
  const marks = published?.length ? published : await marksInOldGradebook(join(folder, "gradebook.csv"), stored, store);
  if (marks.length === 0) throw new UsageError(`${folder} has no marks yet. Run \`grade\` on it to the end first.`);
  const handIns = new Map(stored.students.map((handIn) => [handIn.id, handIn]));
  return {
    folder,
    id: stored.manifest.id,
    outOf: fullMarks(stored.manifest),
    entries: marks.flatMap((mark) => entriesOf(mark, handIns.get(mark.id))),
  };
}
