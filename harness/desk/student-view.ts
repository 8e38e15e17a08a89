// One student as the desk shows them.

import { UsageError } from "../errors.js";
import type { MarkedStudent } from "../gradebook/marked-student.js";
import { standingScore } from "../marks/part-adjustments.js";
import { caseSummary, comparisonText, failedCases, placeWords } from "../report/wording.js";
import { type GradebookRow, priceIn, shownMark } from "../result/class-result.js";
import type { ProblemResult } from "../result/result.js";
import { mistakeTitle } from "../result/titles.js";
import { entriesAbout } from "../staff/staff-marks.js";
import { againstIn } from "../staff/student-state.js";
import { fileView } from "./highlight.js";
import { heldFor, heldOf, listingOf, markingsAmong } from "./listing.js";
import type { OpenClass } from "./open-class.js";
import type { FileView, ProblemView, StudentView } from "./views.js";

/** Past this many characters, further files wait until they are opened. */
const SHOWN_AT_ONCE = 100_000;

function problemView(problem: ProblemResult, row: GradebookRow): ProblemView {
  const ran = problem.cases.filter(({ verdict }) => verdict !== "not-run" && verdict !== "compile-error");
  return {
    id: problem.id,
    file: problem.file,
    summary: problem.untouched && problem.status !== "pass" ? "not started" : caseSummary(problem),
    failedCases: ran.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name),
    mistakes: problem.mistakes.map((mistake) => ({
      id: problem.untouched ? "" : mistake.id,
      title: mistakeTitle(mistake),
      message: mistake.message,
      notes: mistake.notes,
      comparison: comparisonText(mistake),
      cost: mistake.cost,
      costReason: mistake.costReason,
      price: priceIn(row, problem.id, mistake.id),
      changes: problem.forStaff?.changes.filter((change) => change.mistake === mistake.id) ?? [],
      case: mistake.case,
      reach: mistake.kind === "not-run" || mistake.kind === "rule" ? "" : failedCases(mistake),
      places: mistake.places.map((place, index) => ({
        file: place.file,
        line: place.line,
        label: placeWords(place, index).label,
      })),
    })),
  };
}

/** The programs, the one with the most points first, and any other file that has a comment on it. */
function pathsShown({ graded, work, row }: MarkedStudent): string[] {
  const pointsOf = (path: string): number => graded?.result.problems.find(({ file }) => file === path)?.maxScore ?? 0;
  const programs = Object.keys(graded?.files ?? {}).sort((a, b) => pointsOf(b) - pointsOf(a));
  let room = SHOWN_AT_ONCE;
  const fitting = programs.filter((path) => {
    room -= work?.files[path]?.length ?? 0;
    return room >= 0;
  });
  const remarked = row.remarks?.flatMap(({ lines }) => lines?.file ?? []) ?? [];
  return [...new Set([...fitting, ...remarked])].filter((path) => work && Object.hasOwn(work.files, path));
}

export function fileOf({ work }: MarkedStudent, path: string): FileView {
  if (!work || !Object.hasOwn(work.files, path)) throw new UsageError(`This student's work has no ${path} now.`);
  return fileView(path, work.files[path] ?? "");
}

export function studentView(marked: MarkedStudent, open: OpenClass): StudentView {
  const { student, row, work, state } = marked;
  const { record } = open.folder;
  const history = markingsAmong(entriesAbout(student, record));
  const mark = shownMark(row);
  const paths = pathsShown(marked);
  const outdated = row.remarks?.filter(({ isOutdated }) => isOutdated) ?? [];
  return {
    ...listingOf(marked, open),
    against: Object.fromEntries(open.marker.columns.map((column) => [column.heading, againstIn(state, column)])),
    mark,
    standing: Object.fromEntries(mark?.parts.map(({ id }) => [id, standingScore(mark, id)]) ?? []),
    problems: row.result?.problems.map((problem) => problemView(problem, row)) ?? [],
    requirements: row.result?.requirements ?? [],
    notes: row.result?.notes.filter((note) => !row.flags.includes(note) && !row.resolved?.includes(note)) ?? [],
    files: paths.map((path) => fileOf(marked, path)),
    otherPaths: Object.keys(work?.files ?? {}).filter((path) => !paths.includes(path)),
    moved: Object.fromEntries(outdated.map(({ key, lines }) => [key, lines ?? null])),
    held: heldFor(
      student.id,
      history.filter((entry) => record.isCurrent(entry)),
    ),
    history: history.map(heldOf),
  };
}
