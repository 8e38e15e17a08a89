// What a person should look at, about the class as a whole.

import type { Plan } from "../class-run/plan.js";
import { groupBy } from "../collections.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";

/** Staff's work that is not in the gradebook. */
function uncountedMarks({ record, readings }: ResultsFolder, { students }: Plan): string[] {
  const edited = readings.unread();
  const ids = new Set(students.flatMap(({ id, otherIds }) => [id, ...otherIds]));
  const said = [...record.standingMarks(), ...record.current("remark").filter(({ value }) => value !== null)];
  const orphans = said.filter(({ student }) => !ids.has(student));
  return [
    ...edited.map(
      (path) => `${path} has been edited, and was kept, but its marks were not read. Give it with --marks.`,
    ),
    ...[...groupBy(orphans, ({ student }) => student)].map(
      ([id, [first]]) => `Staff marks for ${first?.name} (${id}) are kept, but nobody in the class has that id now.`,
    ),
  ];
}

export function classFlags(folder: ResultsFolder, plan: Plan): string[] {
  return [...plan.stored.skipped, ...plan.flags, ...folder.record.flags, ...uncountedMarks(folder, plan)];
}
