// Finds the first error in what the compiler said, and the line of the student's that it is about.
import type { Place } from "../../../transcript/events.js";
import { lineAt } from "../../../words.js";
import type { Finding } from "../../finding.js";
import type { Outline } from "../outline.js";
import { type ParsedFile, prototypesOf } from "../structure/routines.js";
import { placeOf } from "../syntax/node.js";
import { COMPILER_LIMITS, type CompilerEnd, isOfTheMachine } from "./compiler-process.js";
import { inPlainWords, MISSING_BRACE, MISSING_SEMICOLON, UNDECLARED } from "./error-words.js";
import { OWN_PREFIX } from "./own-names.js";
import { stepErrorsIn } from "./step-errors.js";

const ERROR = /^(.*?):(\d+):(?:(\d+):)? (?:fatal )?error: (.*)$/m;
const OWN_PLACE = /^(?:In file included from | +from )?(?:\.\/)?(\d+)\.(?:cpp|h):(\d+)/m;
/** What we put round the student's text. Their text can spoil it, with a macro or a missing brace. */
const IN_OUR_TEXT = /^(?:In file included from | +from )?(?:ending|prelude|step-[\d-]+):\d/m;
const UNDEFINED =
  /undefined (?:reference to|symbol:) [`']?(?:(?:vtable|typeinfo) for )?([\w:~]+)|^ +"(?:(?:vtable|typeinfo) for )?_?([\w:~]+).*", referenced from/m;
const DEFINED_TWICE = /(?:multiple definition of|duplicate symbol:?) [`']?_?([\w:~]+)/;
const OF_THE_ASSEMBLER = /Assembler messages|<inline asm>/;
const OVER_LIMIT =
  /^(?!\s*\d*\s*\|).*(time limit exceeded|size limit exceeded|out of memory|memory exhausted|Cannot allocate memory|Allocation failed|Segmentation fault|relocation (overflow|truncated))/im;

export interface CompileError extends Finding {
  /** Whether a header that it lacks might mend it. */
  mayLackHeader?: boolean;
  isOfLinker?: boolean;
  /** The compiler's own words, and the name that they say is unknown. */
  said?: string;
  /** Every place in the student's files that has an error. */
  places?: Place[];
  /** What was said of each step that does not compile, by its label. It is set only when nothing else is known to be wrong. */
  ofSteps?: Map<string, string>;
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
  const ranOn = /^(ending|step-[\d-]+):/.test(whole);
  const file = (!ranOn && files[Number(number)]) || entry;
  const lastLine = lineAt(file.text, file.text.trimEnd().length);
  const at: Place = { file: file.path, line: ranOn ? lastLine : Math.min(Number(line ?? 1), lastLine) };
  if (MISSING_SEMICOLON.test(said) && !ranOn) at.line = lineOfLastCode(file, at.line, Number(column));
  const message = inPlainWords(said, at.line, outline);
  const mayLackHeader = UNDECLARED.test(said) || /incomplete type|undefined template/.test(said);
  const all = [
    ...output.matchAll(/^(\d+)\.(?:cpp|h):(\d+):(?:\d+:)? (?:(?:fatal )?error|.*(?:required from|requested) here)/gm),
  ];
  const places = all.map(([, own, number]) => ({ file: files[Number(own)]?.path ?? "", line: Number(number) }));
  return { message, at, said, places, mayLackHeader, isSyntax: file.hasErrors || MISSING_BRACE.test(said) };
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
  return { message, at, isOfLinker: true };
}

/** Whether a name that the linker gives is one that the student has written. */
function isStudentsName(fullName: string, { files }: Outline): boolean {
  if (/^(std|dicegrade|__\w+)::/.test(fullName)) return false;
  const name = fullName.replace(/.*::~?/, "").replace(OWN_PREFIX, "");
  return /^(main|WinMain)$/.test(name) || files.some(({ text }) => text.split(/\W+/).includes(name));
}

function linkersError(output: string, outline: Outline): CompileError | undefined {
  const at = { file: outline.entry.path, line: 1 };
  const lacking = UNDEFINED.exec(output)?.slice(1).find(Boolean);
  if (lacking) return isStudentsName(lacking, outline) ? undefinedFunction(lacking, outline) : undefined;
  const repeated = DEFINED_TWICE.exec(output)?.[1];
  if (!repeated || !isStudentsName(repeated, outline)) return undefined;
  return {
    message: `${repeated} is defined in more than one file. Define it in one, and only declare it in the others.`,
    at,
  };
}

/** Undefined unless the compiler has found fault with the student's own source. Any other failure is ours. */
export function firstError(end: CompilerEnd, outline: Outline): CompileError | undefined {
  const { output } = end;
  if (isOfTheMachine(end)) return undefined;
  if (OF_THE_ASSEMBLER.test(output) && outline.files.some(({ text }) => /\b(__)?asm/.test(text)))
    return {
      message: "The assembler does not take what is written with asm.",
      at: { file: outline.entry.path, line: 1 },
    };
  const error = ERROR.exec(output);
  const ofSteps = error && stepErrorsIn(output, error[0]);
  if (ofSteps) return { message: "A step does not compile.", ofSteps };
  if (error)
    return OWN_PLACE.test(output) || IN_OUR_TEXT.test(output) ? compilersError(output, error, outline) : undefined;
  return isOverLimit(end) ? overLimit(outline) : linkersError(output, outline);
}
