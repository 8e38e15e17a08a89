import { join } from "node:path";
import type { Published } from "../classroom/publish.js";
import { classSummary, logLine } from "../report/class-summary.js";

/** Prints the closing summary, and gives the exit code. */
export function showClass(published: Published, out: string): number {
  const purposes = {
    "index.html": "the class at a glance, and a page for each student",
    "gradebook.csv": "every mark",
    "marks.csv": "for staff to fill in",
    "roster-filled.csv": `ready to upload, with the marks under "${logLine(published.rosterColumn ?? "")}"`,
    "feedback.zip": "Moodle's feedback files, ready to upload",
  };
  const files = Object.entries(purposes).filter(([name]) => published.written.includes(name));
  const width = Math.max(...files.map(([name]) => join(out, name).length));
  console.log(
    [
      classSummary(published),
      "",
      ...files.map(([name, purpose]) => `${join(out, name).padEnd(width)}  ${purpose}`),
    ].join("\n"),
  );
  return published.rows.some(({ status }) => status === "not graded") ? 2 : 0;
}
