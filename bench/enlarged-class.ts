// Makes a large results folder from a small one, without the minutes that grading it would take.
import { ResultsFolder } from "../harness/results-folder/results-folder.js";
import { Store } from "../harness/results-folder/store.js";

/** The graded class over and over, with each student's files drawn from different solutions. No program is run. */
export function enlarged(from: string, out: string, size: number): string {
  const { folder, stored } = ResultsFolder.forReading(from);
  const results = stored.students.flatMap(({ id }) => folder.store.readResult(id, stored) ?? []);
  const store = new Store(out);
  const ids = Array.from({ length: size }, (_, place) => String(1000 + place));
  for (const [place, id] of ids.entries()) {
    const base = results[place % results.length] as (typeof results)[number];
    const fileFrom = (path: string, turn: number): string => {
      const other = results[(place + turn * Math.floor(place / results.length)) % results.length];
      return `${other?.files[path]}\nconsole.log("Checked by", ${place});\n`;
    };
    const files = Object.fromEntries(Object.keys(base.files).map((path, turn) => [path, fileFrom(path, turn)]));
    store.writeResult({ ...base, id, files });
  }
  store.writeClass({
    ...stored,
    students: ids.map((id) => ({ id, name: `Student ${id}`, source: "folder", flags: [] })),
  });
  store.writePublished({ marks: [] });
  return out;
}
