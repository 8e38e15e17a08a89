// Finds the first error in what the compiler said, and the line of the student's that it is about.
import { GraderFault } from "../../../errors.js";
import type { Place } from "../../../transcript/events.js";
import { clipped } from "../../../words.js";
import type { Finding } from "../../finding.js";
import type { Outline } from "../outline.js";
import { lineAt } from "../sources.js";
import { type ParsedFile, prototypesOf } from "../structure/routines.js";
import { placeOf } from "../syntax/node.js";
import { COMPILER_LIMITS, type CompilerEnd } from "./compiler-process.js";
import { inPlainWords, MISSING_BRACE, MISSING_SEMICOLON, UNDECLARED } from "./error-words.js";

const ERROR = /^(.*?):(\d+):(?:(\d+):)? (?:fatal )?error: (.*)$/m;
const OWN_PLACE = /^(?:In file included from | +from )?(?:\.\/)?(\d+)\.(?:cpp|h):(\d+)/m;
const UNDEFINED = /undefined (?:reference to|symbol:) [`']?([\w:~]+)|^ +"_?([\w:~]+).*", referenced from/m;
const OVER_LIMIT =
  /^(?!\s*\d*\s*\|).*(time limit exceeded|size limit exceeded|out of memory|memory exhausted|Cannot allocate memory|Allocation failed|Segmentation fault|relocation (overflow|truncated))/im;
const OF_THE_MACHINE =
  /^bwrap:.*|^\S+: .*(No space left|Killed|cannot execute|Resource temporarily unavailable|Cannot fork).*/m;

export interface CompileError extends Finding {
  /** Whether a header that it lacks might mend it. */
  mayLackHeader?: boolean;
}

function overLimit({ entry }: Outline): CompileError {
  const { cpuSeconds, memoryMB, fileMB } = COMPILER_LIMITS;
  const message = `The compiler was stopped: this needs more than ${cpuSeconds} seconds, ${memoryMB} MB of memory or ${fileMB} MB of disk to compile. Look for a template or a macro that grows without end, or a huge array.`;
  return { message, at: { file: entry.path, line: 1 }, obstacle: "limit" };
}

export function isOverLimit({ output, wasStopped }: CompilerEnd): boolean {
  return !ERROR.test(output) && (wasStopped || OVER_LIMIT.test(output));
}

/** g++ notices some missing semicolons only at the next line's first word. */
function lineOfLastCode({ text, comments }: ParsedFile, line: number, column: number): number {
  const lines = text.split("\n");
  if (lines[line - 1]?.search(/\S/) !== column - 1) return line;
  let end = lines
    .slice(0, line - 1)
    .join("\n")
    .trimEnd().length;
  for (const comment of comments.toReversed())
    if (comment.start < end && comment.end >= end) end = text.slice(0, comment.start).trimEnd().length;
  return lineAt(text, end);
}

function compilersError(
  output: string,
  [whole, , , column, said = ""]: RegExpExecArray,
  outline: Outline,
): CompileError {
  const { entry, files } = outline;
  // An error inside the library is put at the line of the student's that led there.
  const [, number, line] = OWN_PLACE.exec(whole) ?? OWN_PLACE.exec(output) ?? [];
  // With a brace missing, the compiler runs on into what we put after the file.
  const ranOn = whole.startsWith("ending:");
  const file = (!ranOn && files[Number(number)]) || entry;
  const lastLine = lineAt(file.text, file.text.trimEnd().length);
  const at: Place = { file: file.path, line: ranOn ? lastLine : Math.min(Number(line ?? 1), lastLine) };
  if (MISSING_SEMICOLON.test(said) && !ranOn) at.line = lineOfLastCode(file, at.line, Number(column));
  const message = inPlainWords(said, at.line, outline);
  const mayLackHeader = UNDECLARED.test(said) || /incomplete type|undefined template/.test(said);
  return { message, at, mayLackHeader, isSyntax: file.hasErrors || MISSING_BRACE.test(said) };
}

function undefinedFunction(fullName: string, outline: Outline): CompileError {
  const name = fullName.replace(/.*::/, "");
  const top = { file: outline.entry.path, line: 1 };
  if (/^(main|WinMain)$/.test(name))
    return { message: "There is no main function, so the program cannot start.", at: top };
  const [at = top] = outline.files.flatMap((file) => prototypesOf(name, file).map((node) => placeOf(file, node)));
  const message = outline.routines.some((routine) => routine.name === name)
    ? `The prototype of ${name} does not match its definition. Give the two the same parameters.`
    : `${name} is declared and used, but never defined. Write its body.`;
  return { message, at };
}

export function firstError(end: CompilerEnd, outline: Outline): CompileError {
  const { output } = end;
  const error = ERROR.exec(output);
  const trouble = OF_THE_MACHINE.exec(error?.[0] ?? output)?.[0];
  if (trouble && !end.wasStopped) throw new GraderFault(`The compiler could not do its work: ${clipped(trouble, 300)}`);
  if (error) return compilersError(output, error, outline);
  if (isOverLimit(end)) return overLimit(outline);
  const [, ...names] = UNDEFINED.exec(output) ?? [];
  const name = names.find(Boolean);
  if (name) return undefinedFunction(name, outline);
  const said = output.split("\n").find((line) => /error|multiple definition|duplicate symbol/i.test(line));
  if (!said) throw new GraderFault(`The compiler failed, and gave no reason. ${clipped(output, 300)}`.trim());
  // Its temporary files have other names on each run.
  const message = `The program cannot be put together: ${clipped(said.replace(/\S*[/\\]\S*\s*/g, ""), 300)}`;
  return { message, at: { file: outline.entry.path, line: 1 } };
}
