// One student's result as an HTML page.

import { appendTo } from "../collections.js";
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
import { isSameLine } from "../transcript/events.js";
import { render } from "./markup.js";
import { differences, type Piece, visible } from "./visible.js";
import {
  againCommand,
  caseSummary,
  FRESH_START,
  failedCases,
  firstSteps,
  hasComparison,
  isFreshStart,
  markedParts,
  mistakeTitle,
  outOf,
  placeWords,
  signed,
  stepLabel,
  stepText,
} from "./wording.js";

export interface StudentPage {
  result: Result;
  /** As `filesToShow` chose them. */
  files: Record<string, string>;
  name?: string;
  id?: string;
  /** Defaults to the result's own, which knows of no staff marks. */
  mark?: Mark;
  comment?: string;
  /** The command that checks this submission, when the page is for the person who ran it. */
  command?: string;
}

interface Cell {
  label: string;
  pieces: Piece[];
  aside: string;
}

const SYMBOLS = { pass: "✓", near: "≈", fail: "✗", missing: "✗" };
const MOST_FILES = 20;
const MOST_LINES = 2000;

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

function anchor(files: string[], { file, line }: { file: string; line: number }): string {
  return `file${files.indexOf(file)}-line${line}`;
}

/** What a mistake can point to: the files on the page, and the command that runs its case again. */
interface Links {
  files: string[];
  command?: string;
}

function placeView(place: MistakePlace, index: number, files: string[]): object {
  const [before, marked, after] = markedParts(place);
  const { file, line } = place;
  return { file, line, before, marked, after, ...placeWords(place, index), anchor: anchor(files, place) };
}

function mistakeView(problem: ProblemResult, mistake: Mistake, place: number, { files, command }: Links): object {
  const rows = comparisonRows(mistake);
  return {
    ...mistake,
    anchor: mistakeAnchor(problem, place),
    title: mistakeTitle(mistake),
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

function problemView(problem: ProblemResult, links: Links): object {
  const isNotStarted = problem.untouched && problem.status !== "pass";
  return {
    id: problem.id,
    status: shownStatus(problem),
    symbol: SYMBOLS[shownStatus(problem)],
    points: outOf(problem),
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
function sourcesOf(partId: string, { problems, requirements }: Result): { anchor: string; text: string }[] {
  const problem = problems.find(({ id }) => id === partId);
  if (problem) {
    return problem.mistakes.map((mistake, place) => ({
      anchor: mistakeAnchor(problem, place),
      text: `${mistakeTitle(mistake)} −${mistake.cost}`,
    }));
  }
  return requirements
    .filter(({ part, maxScore }) => part === partId && maxScore > 0)
    .map((requirement) => ({
      anchor: `requirement-${requirement.id}`,
      text: `${requirement.id} ${outOf(requirement)}`,
    }));
}

/** What is said about each line, keyed by "file:line". */
function remarksOf({ problems, requirements }: Result): Map<string, string[]> {
  const remarks = new Map<string, string[]>();
  const add = ({ file, line }: { file: string; line: number }, text: string): void => {
    appendTo(remarks, `${file}:${line}`, text);
  };
  for (const { id, mistakes } of problems) {
    for (const { places, message } of mistakes) {
      const distinct = places.filter((place, index) => index === 0 || !isSameLine(place, places[0]));
      for (const [index, place] of distinct.entries())
        add(place, `${id}: ${index === 0 ? message : placeWords(place, index).meaning}`);
    }
  }
  for (const { id, findings } of requirements)
    for (const { place, message } of findings) if (place) add(place, `${id}: ${message}`);
  return remarks;
}

/** The files worth printing: the programs, and any other that a remark is about. */
export function filesToShow(result: Result, files: Record<string, string>, extension: string): Record<string, string> {
  const remarked = new Set([...remarksOf(result).keys()].map((place) => place.replace(/:\d+$/, "")));
  const graded = new Set(result.problems.map(({ file }) => file));
  const rank = (path: string): number =>
    graded.has(path) ? 0 : remarked.has(path) ? 1 : path.endsWith(extension) || path.endsWith(".html") ? 2 : 3;
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => rank(path) < 3)
      .sort(([a], [b]) => rank(a) - rank(b))
      .slice(0, MOST_FILES),
  );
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
}: StudentPage): string {
  const paths = Object.keys(files);
  const remarks = remarksOf(result);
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
    automatic: outOf(result),
    isolation: result.isolation,
    unreadable: result.unreadable ?? "",
    notes: result.notes,
    freshStart: command && isFreshStart(result) && { fact: FRESH_START, steps: firstSteps(result, command) },
    isMarked,
    mark: mark && {
      ...mark,
      pending: mark.pending.join(", "),
      parts: mark.parts.map((part) => ({
        ...part,
        score: part.score ?? "pending",
        byStaff: part.by === "staff",
        sources: isJudged(part.id) ? sourcesOf(part.id, result) : [],
      })),
      adjustments: mark.adjustments.map(({ points, reason }) => ({ points: signed(points), reason })),
    },
    problems: result.problems
      .filter(({ id: problem }) => isJudged(problem))
      .map((problem) => problemView(problem, { files: paths, command })),
    hasRequirements: requirements.length > 0,
    met: requirements
      .filter(({ met, maxScore }) => met && maxScore === 0)
      .map((requirement) => requirement.id)
      .join(", "),
    requirements: requirements
      .filter(({ met, maxScore }) => !met || maxScore > 0)
      .map((requirement) => requirementView(requirement, paths)),
    hasFiles: paths.length > 0,
    files: Object.entries(files).map(([path, text]) => ({
      path,
      lines: text
        .trimEnd()
        .split("\n", MOST_LINES)
        .map((code, index) => {
          const own = remarks.get(`${path}:${index + 1}`) ?? [];
          return {
            number: index + 1,
            code: code.slice(0, 500),
            remarks: own,
            anchor: own.length > 0 && anchor(paths, { file: path, line: index + 1 }),
          };
        }),
    })),
  });
}
