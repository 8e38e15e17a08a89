// What `grade` and `merge` print when they are done.
import { join } from "node:path";
import type { Published } from "../class-run/publish.js";
import { classSummary, logLine, questionSummary } from "../report/class-summary.js";

/** Prints the closing summary, and gives the exit code. */
export function showClass(published: Published, out: string): number {
  const { written, notices, uploadSteps, rosterColumn = "" } = published;
  const purposes = {
    "index.html": "the class at a glance, and a page for each student",
    "gradebook.csv": "every mark",
    "marks.csv": "for staff to fill in",
    "roster-filled.csv": `ready to upload, with the marks under "${logLine(rosterColumn)}"`,
    "feedback.zip": "each student's page, ready to upload",
  };
  const files = Object.entries(purposes).filter(([name]) => written.includes(name));
  const width = Math.max(...files.map(([name]) => join(out, name).length));
  const paragraphs = [
    notices.map(logLine),
    [classSummary(published)],
    files.map(([name, purpose]) => `${join(out, name).padEnd(width)}  ${purpose}`),
    uploadSteps.length > 0 ? ["To upload:", ...uploadSteps.map((step, index) => `  ${index + 1}. ${step}`)] : [],
    // These come last, so that they are what stays on the screen.
    questionSummary(published),
  ];
  console.log(paragraphs.flatMap((lines) => lines.join("\n") || []).join("\n\n"));
  return published.hasFaults ? 2 : 0;
}
