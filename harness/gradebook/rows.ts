// One student's line in the gradebook.
import type { Manifest } from "../assignment/manifest-schema.js";
import { exampleZipName, ownerOfZip } from "../assignment/zip-name.js";
import type { Plan } from "../class-run/plan.js";
import { markOf } from "../marks/mark.js";
import { takesExtraCredit } from "../platforms/rosters/fill.js";
import { PLATFORM_NAMES } from "../platforms/rosters/roster.js";
import type { GradebookRow } from "../result/class-result.js";
import type { Mark, ProblemResult } from "../result/result.js";
import { type HandIn, pageOf, type StoredResult } from "../results-folder/store.js";
import type { StaffEntry } from "../staff/sheets/columns.js";
import { withoutSystemMarks } from "../submission/copy-names.js";
import { byCodeUnit, listed } from "../words.js";
import { type Lateness, latenessOf } from "./lateness.js";
import type { Student } from "./students.js";
import type { Untimed } from "./untimed.js";

/** What is known about one student. */
export interface Known {
  graded?: StoredResult;
  /** Why this run could not grade their work. */
  fault?: string;
  staff: StaffEntry;
  /** Staff's answer on whether the work came in on time, where nothing else says. */
  isTimely?: boolean;
}

const NEXT_TO_NOTHING = 0.05;

function flagsOn({ result, zipName }: StoredResult, { zip }: Manifest): string[] {
  const isWellNamed = (name: string): boolean =>
    [name, name.replace(/.*(?=\.zip$)/i, (stem) => withoutSystemMarks(stem).original)].some((spelling) =>
      ownerOfZip(zip, spelling),
    );
  const missing = result.problems
    .filter(({ status, score }) => status === "missing" && score === 0)
    .map(({ id }) => id);
  const ran = result.problems.filter(({ status }) => status !== "missing");
  const isBroken = ({ failure, score }: ProblemResult): boolean => failure?.verdict === "compile-error" && score === 0;
  const isFlagged = ({ id, forStaff }: ProblemResult): boolean =>
    Boolean(forStaff?.questions.length) ||
    result.flags.some(({ code, problem }) => code === "real-work" && problem === id);
  const broken = ran.filter(isBroken).map(({ id }) => id);
  const scoreless = ran.filter(
    (problem) => problem.score < problem.maxScore * NEXT_TO_NOTHING && !isBroken(problem) && !isFlagged(problem),
  );
  return [
    ...(zipName && !isWellNamed(zipName)
      ? [`Misnamed zip: ${zipName} should be like ${exampleZipName(zip)}. It was graded.`]
      : []),
    ...(missing.length > 0 ? [`Nothing was found to run for ${listed(missing)}.`] : []),
    ...(broken.length > 0 ? [`${listed(broken)} ${broken.length === 1 ? "does" : "do"} not compile.`] : []),
    ...scoreless.map(
      ({ id, score, maxScore }) => `${id} scored ${score === 0 ? "nothing" : `only ${score} of ${maxScore}`}.`,
    ),
    ...result.flags.map(({ text }) => text),
  ];
}

function unreadableFlag(reason: string, { parts }: Mark, { overrides }: StaffEntry): string {
  if (!overrides) return `${reason} No mark was given: replace the submission, or override its marks.`;
  const left = parts.filter(({ by, score }) => by === "grader" && score === null).map(({ id }) => id);
  return `${reason} ${left.length > 0 ? `Override ${listed(left)} too.` : "Staff have marked it by hand."}`;
}

function statusOf({ pending }: Mark): GradebookRow["status"] {
  return pending.length > 0 ? "pending" : "final";
}

function rowWithoutWork(
  { mayBeInGroup }: Student,
  staff: StaffEntry,
  manifest: Manifest,
): Omit<GradebookRow, "id" | "name"> {
  const flag = mayBeInGroup
    ? 'Has no work under their own id, but Canvas names only one member of each group. Add a "Group" column to the roster, with each student\'s group in it.'
    : "Handed in nothing.";
  if (staff.overrides || (staff.staff && !mayBeInGroup)) {
    // An override is for work that reached staff some other way, so the parts that have none are not zeros.
    const mark = markOf({ problems: [], requirements: [], unreadable: staff.overrides && flag }, manifest, staff);
    return { mark, status: statusOf(mark), flags: [flag] };
  }
  return { status: mayBeInGroup ? "pending" : "not handed in", flags: [flag] };
}

function latenessIn(handIn: HandIn, { rosterRows }: Student, staff: StaffEntry, { deadline, roster }: Plan): Lateness {
  // A group has one mark, and so the latest of its members' deadlines.
  const [own] = rosterRows.toSorted((a, b) => byCodeUnit(b.due ?? "", a.due ?? ""));
  const submitted = rosterRows
    .flatMap((rosterRow) => rosterRow.submitted ?? [])
    .sort()
    .at(-1);
  const isMissingFromWorksheet =
    handIn.source === "moodle" &&
    own !== undefined &&
    Boolean(roster?.rosterRows.some((rosterRow) => rosterRow.submitted));
  return latenessOf(handIn, own && { ...own, submitted }, staff, deadline, isMissingFromWorksheet);
}

function rosterFlags({ rosterRows }: Student, mark: Mark, { daysLate }: Lateness, { roster }: Plan): string[] {
  if (!roster) return [];
  const isCharged = typeof daysLate === "number" && daysLate > 0 && mark.total > 0;
  return [
    rosterRows[0]?.draft === true && "Moodle has this as a draft that was never submitted.",
    rosterRows.length === 0 && "No one row of the roster matches, so this mark is not in it.",
    mark.total > mark.outOf &&
      !takesExtraCredit(roster) &&
      `${PLATFORM_NAMES[roster.platform]} takes no grade above its maximum, so the roster has the maximum.`,
    mark.total > mark.outOf &&
      roster.platform === "brightspace" &&
      'This mark is above the maximum. Brightspace takes it only if the grade item has "Can Exceed" ticked.',
    isCharged &&
      roster.platform === "canvas" &&
      "This mark already has the charge for lateness in it. If the course has a late policy, Canvas charges again.",
  ].filter((flag) => typeof flag === "string");
}

export function rowOf(
  student: Student,
  { graded, fault, staff, isTimely }: Known,
  plan: Plan,
): GradebookRow & { untimed?: Untimed } {
  const { manifest, assignmentKey } = plan.stored;
  const { id, name, handIn } = student;
  const base = { id, name, comment: staff.comment };
  if (!handIn) return { ...base, ...rowWithoutWork(student, staff, manifest) };
  const faultFlag = `through no fault of the student's. ${fault ?? ""} Run the same command again.`;
  if (!graded) return { ...base, status: "not graded", flags: [`Not graded, ${faultFlag}`] };
  const { result } = graded;
  const { flag, untimed, ...lateness } = latenessIn(handIn, student, staff, plan);
  // A program that was not contained could have read its answers.
  const lacksIsolation = plan.stored.isolation === "os" && result.isolation !== "os";
  const isOutdated = graded.assignmentKey !== assignmentKey || lacksIsolation;
  const waitingFor = [
    ...(staff.waitingFor ?? []),
    ...(isOutdated ? ["a regrade"] : []),
    ...(untimed && isTimely === false ? ["the time it was handed in"] : []),
  ];
  const mark = markOf(result, manifest, { ...staff, ...lateness, waitingFor });
  const flags = [
    ...handIn.flags,
    fault !== undefined && `This is the mark of an earlier run. It could not be graded again, ${faultFlag}`,
    isOutdated &&
      fault === undefined &&
      "The assignment, dicegrade or its isolation has changed since this was graded. Grade a download that has this work in it.",
    ...(result.unreadable ? [unreadableFlag(result.unreadable, mark, staff)] : flagsOn(graded, manifest)),
    flag,
    ...rosterFlags(student, mark, lateness, plan),
  ].filter((text) => typeof text === "string");
  const status = result.unreadable && !staff.overrides ? "unreadable" : statusOf(mark);
  return { ...base, result: { ...result, mark }, mark, status, page: pageOf(id), flags, untimed };
}
