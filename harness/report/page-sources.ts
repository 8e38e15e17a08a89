// A student's files as their page shows them, with what the grader and staff have said in place.
import { appendTo, byFirstUnequal } from "../collections.js";
import type { Conventions } from "../languages/conventions.js";
import type { StaffRemark } from "../result/class-result.js";
import type { Result } from "../result/result.js";
import type { MistakePlace } from "../result/result-schema.js";
import { isSameLine } from "../transcript/events.js";
import { count } from "../words.js";
import { placeWords, signed } from "./wording.js";

const MOST_FILES = 20;
const MOST_LINES = 2000;
const LONGEST_LINE = 500;

export function anchor(files: string[], { file, line }: { file: string; line: number }): string {
  return `file${files.indexOf(file)}-line${line}`;
}

interface LineFinding {
  text: string;
  isGuess: boolean;
}

/** What is said about each line, keyed by "file:line". */
function findingsByLine({ problems, requirements }: Result): Map<string, LineFinding[]> {
  const remarks = new Map<string, LineFinding[]>();
  const add = ({ file, line, role }: MistakePlace, text: string): void => {
    const isGuess = role === "guess";
    appendTo(remarks, `${file}:${line}`, {
      text: isGuess ? `${text} This line is only our best guess.` : text,
      isGuess,
    });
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
export function filesToShow(
  result: Result,
  files: Record<string, string>,
  { ownFiles }: Conventions,
): Record<string, string> {
  const remarked = new Set([...findingsByLine(result).keys()].map((place) => place.replace(/:\d+$/, "")));
  const graded = new Set(result.problems.map(({ file }) => file));
  const rank = (path: string): number =>
    graded.has(path) ? 0 : remarked.has(path) ? 1 : ownFiles.test(path) || path.endsWith(".html") ? 2 : 3;
  return Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => rank(path) < 3)
      .sort(([a], [b]) => rank(a) - rank(b))
      .slice(0, MOST_FILES),
  );
}

function linesIn(text: string): string[] {
  return text.trimEnd().split("\n");
}

/** The line that a comment stands under. Undefined when the page does not have it. */
function lastLineOf({ lines }: StaffRemark, files: Record<string, string>): number | undefined {
  if (!lines || !Object.hasOwn(files, lines.file) || lines.from > MOST_LINES) return undefined;
  return Math.min(lines.to, MOST_LINES, linesIn(files[lines.file] ?? "").length);
}

/** Every comment of staff's, for the top of the page. */
export function remarkViews(remarks: readonly StaffRemark[], files: Record<string, string>): object[] {
  const paths = Object.keys(files);
  const order = ({ lines }: StaffRemark): number[] => (lines ? [paths.indexOf(lines.file), lines.from] : [-2, 0]);
  return remarks
    .toSorted((a, b) => byFirstUnequal(order(a), order(b)))
    .map((remark) => {
      const { lines } = remark;
      const last = lastLineOf(remark, files);
      return {
        ...remarkText(remark),
        isOutdated: remark.isOutdated,
        place: lines ? `${lines.file}:${lines.from}${lines.to > lines.from ? `–${lines.to}` : ""}` : "",
        anchor: lines && last ? anchor(paths, { file: lines.file, line: Math.min(lines.from, last) }) : "",
      };
    });
}

function remarkText({ text, points, part }: StaffRemark): { text: string; charge: string } {
  return { text, charge: points ? `${signed(points)} in ${part}` : "" };
}

export function fileViews(result: Result, files: Record<string, string>, remarks: readonly StaffRemark[]): object[] {
  const paths = Object.keys(files);
  const findings = findingsByLine(result);
  return Object.entries(files).map(([path, text]) => {
    const all = linesIn(text);
    const placed = remarks.flatMap((remark) => {
      const to = remark.lines?.file === path ? lastLineOf(remark, files) : undefined;
      return to ? { ...remarkText(remark), from: Math.min(remark.lines?.from ?? to, to), to } : [];
    });
    const lines = all.slice(0, MOST_LINES).map((code, index) => {
      const number = index + 1;
      const found = findings.get(`${path}:${number}`) ?? [];
      const isGuess = found.every((finding) => finding.isGuess);
      const isCommented = placed.some(({ from, to }) => from <= number && number <= to);
      return {
        number,
        code: code.slice(0, LONGEST_LINE).toWellFormed(),
        cut: code.length > LONGEST_LINE && count(code.length - LONGEST_LINE, "more character"),
        findings: found.map((finding) => finding.text),
        comments: placed.filter(({ to }) => to === number),
        look: found.length > 0 ? (isGuess ? "guessed" : "marked") : isCommented && "commented",
        sign: found.length > 0 && (isGuess ? "?" : "▶"),
        anchor: anchor(paths, { file: path, line: number }),
      };
    });
    return { path, lines, cutLines: all.length > MOST_LINES && count(all.length - MOST_LINES, "more line") };
  });
}
