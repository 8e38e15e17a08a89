// Keeps the students of earlier runs in the class.

import type { ResultsFolder } from "../results-folder/results-folder.js";
import type { StoredClass } from "../results-folder/store.js";
import { plain } from "../spreadsheets/table.js";
import { byCodeUnit, count, listedBriefly } from "../words.js";

/** A download may hold only the late-comers, so those whom an earlier run graded stay in the class. */
export function withEarlierHandIns(latest: StoredClass, folder: ResultsFolder, forgetsAbsent: boolean): StoredClass {
  const { earlier, store, notices } = folder;
  if (!earlier) return latest;
  const present = new Map(latest.students.map((handIn) => [handIn.id, handIn]));
  for (const { id, name } of earlier.students) {
    const now = present.get(id)?.name ?? name;
    if (plain(now) !== plain(name))
      notices.push(`The id ${id} was ${name}'s, and is now ${now}'s. Check that its staff marks still belong to it.`);
  }
  const absent = earlier.students.filter(({ id }) => !present.has(id) && store.readResult(id, earlier));
  if (absent.length === 0) return latest;
  const who = `${count(absent.length, "student")} (${listedBriefly(absent.map(({ name }) => name))})`;
  // Shards divide the class by each student's place in it, so they must all see the same one.
  if (forgetsAbsent || latest.shard.of > 1) {
    notices.push(`Not in this download, and now left out: ${who}.`);
    return latest;
  }
  notices.push(`Not in this download, and kept from earlier runs: ${who}. To leave them out, add --forget absent.`);
  const students = [...latest.students, ...absent.map((handIn) => ({ ...handIn, absent: true }))];
  return { ...latest, students: students.sort((a, b) => byCodeUnit(a.id, b.id)) };
}
