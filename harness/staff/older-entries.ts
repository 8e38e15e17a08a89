// Entries of version 1 do not say what they were made against. It is noted before a run can change it.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { Against, Entry } from "./facts.js";
import type { StaffRecord } from "./record.js";
import { columnsOf } from "./sheets/columns.js";
import { againstIn, againstPart, type StudentState } from "./student-state.js";

type Priced = Entry<"mark" | "remark" | "kept" | "price">;

/** `stateOf` gives a student's state in the folder that the entries were made in. */
export function noteBasisOfOlderEntries(
  record: StaffRecord,
  manifest: Manifest,
  stateOf: (student: string) => StudentState,
): void {
  const columns = columnsOf(manifest);
  const basisOf = (entry: Priced): Against | undefined => {
    if (entry.kind === "price") return againstPart(manifest, entry.problem);
    if (entry.kind !== "mark") return againstPart(manifest, entry.value?.part);
    const column = columns.find(({ heading }) => heading === entry.column);
    return againstIn(stateOf(entry.student), column);
  };
  const entries = (["mark", "remark", "kept", "price"] as const).flatMap((kind): Priced[] => record.current(kind));
  const older = entries.filter((entry) => entry.version === 1 && entry.value !== null && !record.against(entry));
  const noted = older.flatMap((entry) => {
    const against = basisOf(entry);
    return against ? [[entry.id, against]] : [];
  });
  if (noted.length > 0) record.add({ kind: "basis", value: Object.fromEntries(noted) }, []);
}
