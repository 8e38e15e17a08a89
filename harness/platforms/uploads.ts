// The files that go back to the platform, and what to know before uploading them.
import type { Manifest } from "../assignment/manifest-schema.js";
import type { Student } from "../gradebook/students.js";
import { fullMarks } from "../marks/mark.js";
import type { GradebookRow } from "../result/class-result.js";
import { parseNumber } from "../spreadsheets/table.js";
import { zipOf } from "../submission/write-zip.js";
import { count, listed, listedBriefly } from "../words.js";
import { endingOf, wrapperFor } from "./canvas-feedback.js";
import { filledRoster, type RosterMark } from "./rosters/fill.js";
import type { Roster, RosterRow } from "./rosters/roster.js";

export interface Uploads {
  files: Map<string, string | Buffer>;
  flags: string[];
  /** How to upload them, step by step. */
  steps: string[];
}

const STEPS = {
  moodleSettings:
    'In Moodle, under the assignment\'s "Feedback types", switch on "Offline grading worksheet" and "Feedback files".',
  moodleWorksheet:
    'Upload roster-filled.csv first, with "Upload grading worksheet". Tick the box that allows updating records that were modified more recently, or rows that already have a grade or feedback may be skipped.',
  moodleFeedback: 'Then upload feedback.zip, with "Upload multiple feedback files in a zip".',
  canvas:
    'In Canvas\'s gradebook, upload roster-filled.csv with "Import". If dicegrade has charged for late work, first switch off the deduction under "Late Policies", or Canvas charges again.',
  canvasFeedback: 'On the assignment\'s page in Canvas, upload feedback.zip with "Re-Upload Submissions".',
  brightspace:
    'In Brightspace\'s Grades, upload roster-filled.csv with "Import". Students can see an imported grade at once, as published feedback.',
};

/** What a student's page must be called in the feedback zip, for the platform to hand it to them. */
function feedbackName({ handIn, rosterRows, name }: Student, roster: Roster | undefined): string | undefined {
  if (!handIn) return undefined;
  if (roster?.platform === "moodle") {
    const id = handIn.source === "moodle" ? handIn.id : rosterRows[0]?.id;
    // Moodle splits the folder's name at its underscores.
    const folder = `${name.replace(/[_/\\:]|^\.+/g, " ").trim()}_${id}_assignsubmission_file_`;
    return /^\d+$/.test(id ?? "") ? `${folder}/feedback.html` : undefined;
  }
  if (handIn.attachment === undefined || handIn.id.includes("~")) return undefined;
  // Canvas takes the first number between underscores for the user's id.
  const word = handIn.name.replaceAll("_", "").replace(/^(?=\d*$)/, "student");
  const { attachment, attachmentEnding = "" } = handIn;
  return wrapperFor(attachmentEnding) && `${word}_${handIn.id}_${attachment}_feedback${attachmentEnding}`;
}

function unansweredFlags(rows: Map<Student, GradebookRow>): string[] {
  const isUnanswered = ({ handIn }: Student): boolean =>
    handIn?.attachment !== undefined && !wrapperFor(handIn.attachmentEnding ?? "");
  const names = [...rows].flatMap(([student, { page }]) => (page && isUnanswered(student) ? student.name : []));
  if (names.length === 0) return [];
  return [
    `Canvas would hand back feedback under the name of an upload whose type we cannot write, or do not know. So feedback.zip has nothing for ${listedBriefly(names)}. Attach their pages, from students/, in SpeedGrader.`,
  ];
}

export function uploadNames(students: readonly Student[], roster: Roster | undefined): string[] {
  const hasFeedback = students.some((student) => feedbackName(student, roster));
  return [...(roster ? ["roster-filled.csv"] : []), ...(hasFeedback ? ["feedback.zip"] : [])];
}

function rosterFlags(roster: Roster, marks: Map<RosterRow, RosterMark>, outOf: number): string[] {
  const given = [...marks].filter(([, { total }]) => total !== undefined);
  const namesOf = (some: typeof given): string => listed(some.map(([{ id, name }]) => `${name} (${id})`.trim()));
  const replaced = given.filter(([{ row }]) => parseNumber(row.cells[roster.gradeColumn] ?? "") !== undefined);
  const zeros = given.filter(([, { total }]) => total === 0 && roster.platform === "moodle");
  const locked = given.filter(([rosterRow]) => rosterRow.locked);
  const excused = [...marks].filter(([, { isExcused }]) => isExcused && roster.platform !== "canvas");
  return [
    excused.length > 0 &&
      `An upload cannot excuse anyone on this platform. Do that there for ${namesOf(excused)}, whose grades are left as they were.`,
    Boolean(roster.outOf) &&
      roster.outOf !== outOf &&
      `The roster is out of ${roster.outOf} and the assignment is out of ${outOf}, so the roster's marks are scaled.`,
    replaced.length > 0 &&
      `The roster already had ${count(replaced.length, "grade")} in the column that was filled in. Uploading replaces them.`,
    zeros.length > 0 &&
      `Some versions of Moodle skip a grade of 0. After uploading, check these zeros: ${namesOf(zeros)}.`,
    locked.length > 0 &&
      `Moodle will skip the grades that are locked or overridden in its gradebook: ${namesOf(locked)}.`,
  ].filter((flag) => typeof flag === "string");
}

function rosterUpload(
  rows: Map<Student, GradebookRow>,
  roster: Roster,
  manifest: Manifest,
  exportPending: boolean,
): Uploads {
  const marks = new Map<RosterRow, RosterMark>();
  let held = 0;
  for (const [{ rosterRows }, { mark, status, comment }] of rows) {
    const isReady = status === "final" || (status === "pending" && exportPending);
    if (mark && status === "pending" && !isReady && rosterRows.length > 0) held++;
    for (const rosterRow of rosterRows)
      marks.set(rosterRow, { total: isReady ? mark?.total : undefined, comment, isExcused: status === "excused" });
  }
  const flags = rosterFlags(roster, marks, fullMarks(manifest));
  if (held > 0)
    flags.unshift(
      `${count(held, "total")} left out of the roster, because marks are pending. Give --marks, or --export-pending to fill them in as they stand.`,
    );
  const byRow = new Map([...marks].map(([{ row }, mark]) => [row, mark]));
  return {
    files: new Map([["roster-filled.csv", filledRoster(roster, byRow, fullMarks(manifest))]]),
    flags,
    steps: roster.platform === "moodle" ? [STEPS.moodleSettings, STEPS.moodleWorksheet] : [STEPS[roster.platform]],
  };
}

export async function uploadsOf(
  rows: Map<Student, GradebookRow>,
  { roster, manifest, exportPending }: { roster?: Roster; manifest: Manifest; exportPending: boolean },
  readPage: (page: string) => Buffer,
): Promise<Uploads> {
  const uploads: Uploads = roster
    ? rosterUpload(rows, roster, manifest, exportPending)
    : { files: new Map(), flags: [], steps: [] };
  const feedback: [string, Buffer][] = [];
  for (const [student, { page }] of rows) {
    const name = feedbackName(student, roster);
    const wrap = name && wrapperFor(endingOf(name));
    if (page && wrap) feedback.push([name, await wrap(readPage(page))]);
  }
  uploads.flags.push(...unansweredFlags(rows));
  if (feedback.length > 0) {
    uploads.files.set("feedback.zip", await zipOf(feedback));
    uploads.steps.push(roster?.platform === "moodle" ? STEPS.moodleFeedback : STEPS.canvasFeedback);
  }
  return uploads;
}
