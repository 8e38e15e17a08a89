// One result as text for a terminal.

import { createColors } from "picocolors";
import wrapAnsi from "wrap-ansi";
import { sumOf } from "../marks/points.js";
import type {
  Failure,
  Mistake,
  MistakePlace,
  ProblemResult,
  RequirementResult,
  Result,
  Step,
} from "../result/result.js";
import { isPlaceToChange, shownStatus } from "../result/result.js";
import { mistakeTitle } from "../result/titles.js";
import { caseHandle } from "../transcript/case-handle.js";
import { isSameLine } from "../transcript/events.js";
import { count, listed } from "../words.js";
import { differences, type Piece, visible } from "./safe-text.js";
import {
  againCommand,
  caseSummary,
  comparisonText,
  FRESH_START,
  failedCases,
  filesForLater,
  findingLine,
  firstSteps,
  hasComparison,
  isFreshStart,
  markedParts,
  outOf,
  placeWords,
  stepLabel,
  stepText,
} from "./wording.js";

type Colours = ReturnType<typeof createColors>;

export interface TerminalOptions {
  colour: boolean;
  /** The width to wrap prose at. */
  width?: number;
  /** The command that checks this submission, to which --problem and --case can be added. */
  command?: string;
}

const MARGIN = 10;
const STDERR_LINES = 5;
const FINDINGS_SHOWN = 3;

/** Colour follows the terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : Boolean(stream.isTTY) && TERM !== "dumb";
}

function wrapped(text: string, width: number | undefined): string[] {
  if (width === undefined) return [visible(text)];
  // A long word, such as a path, is left whole so that it can be copied.
  return wrapAnsi(visible(text), width, { hard: false }).split("\n");
}

function indented(lines: string[], spaces: number = 2): string[] {
  return lines.map((line) => (line === "" ? "" : " ".repeat(spaces) + line));
}

function sideLines(
  label: string,
  step: Step | undefined,
  pieces: Piece[],
  paint: (text: string) => string,
  colours: Colours,
): string[] {
  const margin = paint(label.padEnd(MARGIN));
  if (!step || step.text === "")
    return [margin + colours.dim(step ? stepText(step) || "(a blank line)" : "(nothing more)")];
  const carets = pieces
    .map(({ text, differs }) => (differs ? "^" : " ").repeat([...text].length))
    .join("")
    .trimEnd();
  const line = margin + pieces.map(({ text, differs }) => (differs ? paint(colours.bold(text)) : text)).join("");
  // Marks under the whole of a line would point at nothing in it.
  return pieces.length === 1 || carets === "" ? [line] : [line, " ".repeat(MARGIN) + paint(carets)];
}

function transcriptLines(failure: Failure, colours: Colours): string[] {
  const before = failure.before.map((step) =>
    colours.dim((stepLabel(step).padEnd(MARGIN) + visible(stepText(step))).trimEnd()),
  );
  if (!hasComparison(failure)) return before;
  const [[expected], [actual]] = [failure.expected, failure.actual];
  const [wanted, got] = differences(expected ? stepText(expected) : "", actual ? stepText(actual) : "");
  const label = !actual
    ? "printed"
    : actual.kind === "waited" || actual.kind === "typed"
      ? "read"
      : stepLabel(actual) || actual.kind;
  return [
    ...before,
    ...sideLines("expected", expected, wanted, colours.green, colours),
    ...sideLines(label, actual, got, colours.red, colours),
  ];
}

function placeLines(place: MistakePlace, index: number, width: number | undefined, colours: Colours): string[] {
  const { label, meaning } = placeWords(place, index);
  const where = `${visible(place.file)}:${place.line}`;
  const head = `${label.padEnd(MARGIN)}${colours.cyan(where)}  `;
  if (!isPlaceToChange(place)) return [head + colours.dim(visible(place.code))];
  const [before = "", marked = "", after = ""] = markedParts(place).map(visible);
  const carets = " ".repeat([...`${where}  ${before}`].length) + colours.red("^".repeat([...marked].length));
  const below = [...(marked ? [carets] : []), ...wrapped(meaning, width && width - MARGIN).map(colours.dim)];
  return [head + before + colours.bold(marked) + after, ...labelled("", below)];
}

/** Where the text is laid out: how wide it may be, and the command that runs a case again. */
type Layout = Pick<TerminalOptions, "width" | "command">;

function labelled(label: string, lines: string[]): string[] {
  return lines.map((line, index) => (index === 0 ? label : "").padEnd(MARGIN) + line);
}

function headingOf(mistake: Mistake, colours: Colours): string {
  const reach = mistake.kind === "not-run" || mistake.kind === "rule" ? "" : `  fails ${failedCases(mistake)}`;
  return colours.bold(`${colours.red(`-${mistake.cost}`)}  ${mistakeTitle(mistake)}`) + colours.dim(reach);
}

function inFull(problem: ProblemResult, mistake: Mistake, { width, command }: Layout, colours: Colours): string[] {
  const aside = (label: string, text: string | undefined): string[] =>
    labelled(label, text ? wrapped(text, width && width - MARGIN) : []);
  const stderr = mistake.stderr.trimEnd().split("\n").filter(Boolean).slice(-STDERR_LINES);
  const again = againCommand(problem, mistake, command);
  const sections = [
    [headingOf(mistake, colours), ...[mistake.message, ...mistake.notes].flatMap((text) => wrapped(text, width))],
    transcriptLines(mistake, colours),
    [
      ...mistake.places.flatMap((place, index) => placeLines(place, index, width, colours)),
      ...labelled(
        "stderr",
        stderr.map((line) => visible(line.slice(0, 200))),
      ),
      ...aside("case", mistake.case && `${mistake.case} (${mistake.verdict})`),
      ...aside("rule", mistake.hint),
      ...aside("cost", mistake.kind === "not-run" && problem.score === 0 ? undefined : mistake.costReason),
      ...labelled("run again", again ? [visible(again)] : []),
    ],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index > 0 ? ["", ...lines] : lines));
}

function inBrief(mistake: Mistake, earlier: Mistake[], { width }: Layout, colours: Colours): string[] {
  const [place] = mistake.places;
  const heading = headingOf(mistake, colours) + colours.dim(mistake.case ? `; see ${caseHandle(mistake.case)}` : "");
  const comparison = mistake.kind === "crash" || mistake.kind === "limit" ? "" : comparisonText(mistake);
  const isProvedThere = ({ places: [other] }: Mistake): boolean => other?.role === "proved" && isSameLine(other, place);
  if (place && isProvedThere(mistake) && earlier.some(isProvedThere))
    return [heading, ...wrapped(`${comparison} This comes from line ${place.line} too.`.trim(), width)];
  const text = comparison ? `${comparison} ${place?.pitfall ?? ""}`.trim() : mistake.message;
  const where = place ? placeLines(place, 0, width, colours).slice(0, place.marked ? 2 : 1) : [];
  return [heading, ...wrapped(text, width), ...where];
}

/** The first mistake in full, and the others in a few lines each. */
function mistakeLines(problem: ProblemResult, options: TerminalOptions, colours: Colours): string[] {
  const layout = { ...options, width: options.width && options.width - 4 };
  const [first, ...others] = problem.mistakes;
  if (!first) return [];
  const rest = others.flatMap((mistake, index) =>
    inBrief(mistake, problem.mistakes.slice(0, index + 1), layout, colours),
  );
  return indented(["", ...inFull(problem, first, layout, colours), "", ...rest, ""], 4);
}

/** One mistake in full as plain text, for the reports that carry it inside another format. */
export function mistakeText(problem: ProblemResult, mistake: Mistake): string {
  return inFull(problem, mistake, {}, createColors(false)).join("\n");
}

export function mistakesText(problem: ProblemResult): string {
  return problem.mistakes.map((mistake) => mistakeText(problem, mistake)).join("\n\n\n");
}

function requirementLines({ requirements, problems }: Result, { width }: TerminalOptions, colours: Colours): string[] {
  const later = filesForLater(problems);
  const due = ({ findings }: RequirementResult): RequirementResult["findings"] =>
    findings.filter(({ place }) => !place || !later.includes(place.file));
  const named = (requirement: RequirementResult): string =>
    requirement.met || requirement.maxScore === 0 ? requirement.id : `${requirement.id} (${outOf(requirement)})`;
  const summary = (symbol: string, what: string, some: RequirementResult[]): string[] =>
    some.length === 0
      ? []
      : wrapped(`${count(some.length, "requirement")} ${what}: ${some.map(named).join(", ")}`, width && width - 2).map(
          (line, index) => `${index === 0 ? symbol : " "} ${line}`,
        );
  const details = (requirement: RequirementResult): string[] => {
    const findings = due(requirement);
    const lines = findings
      .slice(0, FINDINGS_SHOWN)
      .flatMap((finding) => wrapped(findingLine(finding), width && width - 4));
    const rest = findings.slice(FINDINGS_SHOWN);
    const restCost = sumOf(rest.map(({ cost = 0 }) => cost));
    if (rest.length > 0) lines.push(colours.dim(`and ${rest.length} more${restCost > 0 ? ` (-${restCost})` : ""}`));
    return lines.length === 0
      ? []
      : [
          `${colours.red("✗")} ${requirement.id}${requirement.maxScore > 0 ? `  ${outOf(requirement)}` : ""}`,
          ...indented(lines, 4),
        ];
  };
  return [
    ...summary(
      colours.green("✓"),
      "met",
      requirements.filter(({ met }) => met),
    ),
    ...summary(
      "·",
      "for later",
      requirements.filter((requirement) => !requirement.met && due(requirement).length === 0),
    ).map(colours.dim),
    ...requirements.flatMap(details),
  ];
}

function freshStart(result: Result, { command }: TerminalOptions): string[] {
  return [FRESH_START, "", ...firstSteps(result, command).map((step, index) => `  ${index + 1}. ${visible(step)}`)];
}

export function terminalReport(result: Result, options: TerminalOptions): string {
  const colours = createColors(options.colour);
  const symbols = {
    pass: colours.green("✓"),
    near: colours.yellow("≈"),
    fail: colours.red("✗"),
    missing: colours.red("✗"),
  };
  const idWidth = Math.max(...result.problems.map(({ id }) => id.length));
  const scoreWidth = Math.max(...result.problems.map((problem) => outOf(problem).length));
  const problemLines = (problem: ProblemResult): string[] => {
    const head = `${problem.id.padEnd(idWidth)}  ${outOf(problem).padStart(scoreWidth)}  `;
    if (problem.untouched && problem.status !== "pass") return [colours.dim(`· ${head}not started`)];
    const line = `${symbols[shownStatus(problem)]} ${head}${colours.dim(caseSummary(problem))}`;
    return [line, ...mistakeLines(problem, options, colours)];
  };
  let body = [...result.problems.flatMap(problemLines), ...requirementLines(result, options, colours)];
  if (isFreshStart(result) && result.mark) body = freshStart(result, options);
  if (result.unreadable && result.problems.every(({ failure }) => failure?.message === result.unreadable))
    body = wrapped(result.unreadable, options.width);
  const staff =
    result.mark?.parts.filter(({ by }) => by === "staff").map(({ id, maxScore }) => `${id} (${maxScore})`) ?? [];
  const total = `${colours.bold(outOf(result))} automatic points${staff.length > 0 ? colours.dim(`. Pending, from staff: ${listed(staff)}.`) : ""}`;
  const closing = result.unreadable && result.mark ? "No mark can be given for this as it is." : total;
  const notes = result.notes.flatMap((note) => wrapped(`Note: ${note}`, options.width)).map(colours.dim);
  const title =
    colours.bold(visible(result.title)) + (result.compiler ? colours.dim(`, built by ${result.compiler}`) : "");
  return `${[title, "", ...body, ...notes, "", closing].join("\n").replace(/\n{3,}/g, "\n\n")}\n`;
}
