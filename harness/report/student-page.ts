// One student's result as an HTML page.

import { ofPart } from "../marks/circumstances.js";
import { standingScore } from "../marks/part-adjustments.js";
import { type GradebookRow, priceIn } from "../result/class-result.js";
import type {
  Failure,
  Mark,
  Mistake,
  MistakePlace,
  ProblemResult,
  RequirementResult,
  Result,
  Step,
} from "../result/result.js";
import { shownStatus } from "../result/result.js";
import { mistakeTitle } from "../result/titles.js";
import { APPEAL_WORDS } from "../submission/submission.js";
import { render } from "./markup.js";
import { anchor, fileViews, remarkViews } from "./page-sources.js";
import { differences, type Piece, visible } from "./safe-text.js";
import {
  againCommand,
  caseSummary,
  FRESH_START,
  failedCases,
  firstSteps,
  hasComparison,
  isFreshStart,
  markedParts,
  outOf,
  placeWords,
  signed,
  stepLabel,
  stepText,
} from "./wording.js";

export interface StudentPage extends Pick<GradebookRow, "remarks" | "ticked" | "prices" | "sameWords"> {
  result: Result;
  /** As `filesToShow` chose them. */
  files: Record<string, string>;
  name?: string;
  id?: string;
  /** Defaults to the result's own, which knows of no staff marks. */
  mark?: Mark;
  comment?: string;
  /** Whether staff hand it back, so that it says how to appeal. */
  isOfClass?: boolean;
  status?: GradebookRow["status"];
  /** The command that checks this submission, when the page is for the person who ran it. */
  command?: string;
}

interface Cell {
  label: string;
  pieces: Piece[];
  aside: string;
}

const SYMBOLS = { pass: "✓", near: "≈", fail: "✗", missing: "✗" };

function cell(step: Step | undefined, pieces?: Piece[]): Cell {
  if (!step) return { label: "", pieces: [], aside: pieces ? "(nothing more)" : "" };
  const blank = pieces !== undefined && stepText(step) === "";
  return {
    label: stepLabel(step),
    pieces: pieces ?? [{ text: visible(stepText(step)), differs: false }],
    aside: blank ? "(a blank line)" : "",
  };
}

function comparisonRows(failure: Failure): object[] {
  const { expected, actual } = failure;
  if (!hasComparison(failure)) return [];
  const [wanted, got] = differences(expected[0] ? stepText(expected[0]) : "", actual[0] ? stepText(actual[0]) : "");
  const after = Array.from({ length: Math.max(expected.length, actual.length) - 1 }, (_, index) => ({
    wrong: false,
    cells: [cell(expected[index + 1]), cell(actual[index + 1])],
  }));
  return [{ wrong: true, cells: [cell(expected[0], wanted), cell(actual[0], got)] }, ...after];
}

/** What a mistake can point to: the files on the page, and the command that runs its case again. */
interface Links extends Pick<GradebookRow, "prices" | "sameWords"> {
  files: string[];
  command?: string;
}

function placeView(place: MistakePlace, index: number, files: string[]): object {
  const [before, marked, after] = markedParts(place);
  const { file, line } = place;
  return {
    file,
    line,
    before,
    marked,
    after,
    ...placeWords(place, index),
    isGuess: place.role === "guess",
    anchor: anchor(files, place),
  };
}

function mistakeView(problem: ProblemResult, mistake: Mistake, place: number, links: Links): object {
  const { files, command } = links;
  const rows = comparisonRows(mistake);
  const isAccepted = links.sameWords?.some((own) => own.problem === problem.id && own.mistake === mistake.id);
  const price = problem.untouched ? undefined : priceIn(links, problem.id, mistake.id);
  return {
    ...mistake,
    anchor: mistakeAnchor(problem, place),
    title: mistakeTitle(mistake),
    isWaived: price === 0,
    isRuled: price !== undefined || isAccepted,
    newCost: price,
    ruling:
      (price !== undefined && (price === 0 ? "Staff have waived this." : `Staff have changed its cost to ${price}.`)) ||
      (isAccepted && "Staff accept these words, so this costs only what a slip does."),
    reach: mistake.kind === "not-run" || mistake.kind === "rule" ? "" : failedCases(mistake),
    case: mistake.case ?? "",
    hint: mistake.hint ?? "",
    hasTranscript: rows.length + mistake.before.length > 0,
    before: mistake.before.map((step) => cell(step)),
    hasBefore: mistake.before.length > 0,
    hasRows: rows.length > 0,
    rows,
    places: mistake.places.map((line, index) => placeView(line, index, files)),
    again: againCommand(problem, mistake, command) ?? "",
    caseList: mistake.kind !== "not-run" && mistake.cases.length > 1 ? mistake.cases.join(", ") : "",
  };
}

function problemView(problem: ProblemResult, links: Links, mark: Mark | undefined): object {
  const standing = (mark && standingScore(mark, problem.id)) ?? problem.score;
  const isNotStarted = problem.untouched && problem.status !== "pass";
  return {
    id: problem.id,
    status: shownStatus(problem),
    symbol: SYMBOLS[shownStatus(problem)],
    points: outOf({ ...problem, score: standing }),
    graderPoints: standing !== problem.score && outOf(problem),
    summary: isNotStarted ? "not started" : caseSummary(problem),
    mistakes: problem.mistakes.map((mistake, place) => mistakeView(problem, mistake, place, links)),
  };
}

function requirementView(requirement: RequirementResult, files: string[]): object {
  return {
    id: requirement.id,
    status: requirement.met ? "pass" : "fail",
    symbol: SYMBOLS[requirement.met ? "pass" : "fail"],
    points: requirement.maxScore > 0 ? outOf(requirement) : "no points",
    part: requirement.maxScore > 0 ? (requirement.part ?? "") : "",
    hasFindings: !requirement.met,
    findings: requirement.findings.map(({ message, place, cost = 0 }) => ({
      message,
      cost,
      place: place && { ...place, anchor: anchor(files, place) },
    })),
  };
}

function mistakeAnchor({ id }: ProblemResult, place: number): string {
  return `mistake-${id}-${place + 1}`;
}

/** What a part of the mark is made of: a problem's mistakes, or the requirements whose points go to it. */
function sourcesOf(
  partId: string,
  { problems, requirements }: Result,
  links: Links,
): { anchor: string; text: string }[] {
  const problem = problems.find(({ id }) => id === partId);
  if (problem) {
    return problem.mistakes.map((mistake, place) => {
      const isWaived = !problem.untouched && priceIn(links, problem.id, mistake.id) === 0;
      const cost = isWaived ? "(waived)" : `−${mistake.cost}`;
      return { anchor: mistakeAnchor(problem, place), text: `${mistakeTitle(mistake)} ${cost}` };
    });
  }
  return requirements
    .filter(({ part, maxScore }) => part === partId && maxScore > 0)
    .map((requirement) => ({
      anchor: `requirement-${requirement.id}`,
      text: `${requirement.id} ${outOf(requirement)}`,
    }));
}

/** One page that can be handed back or printed. It holds nothing of other students or of hidden cases. */
export function studentPage({
  result,
  files,
  name = "",
  id = "",
  mark = result.mark,
  comment = "",
  command,
  remarks = [],
  ticked,
  prices,
  sameWords,
  isOfClass,
  status,
}: StudentPage): string {
  if (command && isFreshStart(result) && result.mark) {
    const freshStart = { fact: FRESH_START, steps: firstSteps(result, command) };
    return render("student.html", { title: result.title, isolation: result.isolation, freshStart });
  }
  const paths = Object.keys(files);
  const links = { files: paths, command, prices, sameWords };
  // Where work could not be read, "missing" and its zero would be untrue, so only what was judged is shown.
  const isJudged = (id: string | undefined): boolean =>
    !result.unreadable ||
    !mark ||
    mark.parts.some((part) => part.id === id && part.by === "grader" && part.score !== null);
  const requirements = result.requirements.filter(({ part }) => isJudged(part));
  const isMarked = mark?.parts.every(({ by, score }) => by === "staff" || score !== null);
  return render("student.html", {
    title: result.title,
    name,
    studentId: id === name ? "" : id,
    comment,
    hasFeedback: comment !== "" || remarks.length > 0,
    remarks: remarkViews(remarks, files),
    automatic: outOf(result),
    isolation: result.isolation,
    compiler: result.compiler ?? "",
    unreadable: result.unreadable ?? "",
    notes: result.notes,
    isMarked,
    isExcused: status === "excused",
    canAppeal:
      isOfClass &&
      status !== "excused" &&
      result.problems.some(({ mistakes, untouched }) => mistakes.length > 0 && !untouched),
    wordsFile: APPEAL_WORDS,
    mark: mark && {
      ...mark,
      pending: mark.pending.join(", "),
      parts: mark.parts.map((part) => ({
        ...part,
        score: part.score ?? "pending",
        byStaff: part.by === "staff",
        items: (ofPart(ticked, part.id) ?? []).map(({ text, points }) => ({ text, points: signed(points) })),
        sources: isJudged(part.id) ? sourcesOf(part.id, result, links) : [],
      })),
      adjustments: mark.adjustments.map(({ points, reason }) => ({ points: signed(points), reason })),
    },
    problems: result.problems
      .filter(({ id: problem }) => isJudged(problem))
      .map((problem) => problemView(problem, links, mark)),
    hasRequirements: requirements.length > 0,
    met: requirements
      .filter(({ met, maxScore }) => met && maxScore === 0)
      .map((requirement) => requirement.id)
      .join(", "),
    requirements: requirements
      .filter(({ met, maxScore }) => !met || maxScore > 0)
      .map((requirement) => requirementView(requirement, paths)),
    hasFiles: paths.length > 0,
    files: fileViews(result, files, remarks),
  });
}
