// What a person should look at, about the class as a whole.
import { groupBy } from "../collections.js";
import { truePath } from "../files/paths.js";
import { count } from "../words.js";
import type { Plan } from "./plan.js";
import type { ResultsFolder } from "./results-folder.js";

/** Whether the folder's own marks sheet has been edited since it was last read or written. */
export function hasUnreadSheet({ files }: ResultsFolder, { sheets }: Plan): boolean {
  return !files.isFree("marks.csv") && !sheets.isUpToDate(truePath(files.pathOf("marks.csv")));
}

/** Staff's work that is not in the gradebook. */
function uncountedMarks({ record, files }: ResultsFolder, { students, sheets }: Plan): string[] {
  const ownSheet = truePath(files.pathOf("marks.csv"));
  const otherSheets = sheets.rememberedPaths().filter((path) => path !== ownSheet);
  const suspects = files.isFree("marks.csv") ? otherSheets : [ownSheet, ...otherSheets];
  const edited = suspects.filter((path) => !sheets.isUpToDate(path));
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

/** `untimed` is the number of submissions whose time of arrival is not known. */
export function classFlags(folder: ResultsFolder, plan: Plan, untimed: number): string[] {
  const timing = `Nothing trustworthy says when ${count(untimed, "submission")} came in, so none of those counts as late. Give Moodle's worksheet as --roster, or put times in the marks sheet.`;
  return [
    ...plan.stored.skipped,
    ...plan.flags,
    ...folder.record.flags,
    ...uncountedMarks(folder, plan),
    ...(untimed > 0 ? [timing] : []),
  ];
}
