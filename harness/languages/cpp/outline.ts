// One problem's program, parsed.
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { functionOf } from "../../assignment/names.js";
import { tooTangled } from "../allowance.js";
import { type Outcome, ok } from "../finding.js";
import { includesIn, type SourceFile } from "./sources.js";
import { type ParsedFile, type Routine, routinesIn } from "./structure/routines.js";
import type { Parse } from "./syntax/parser.js";

export interface Outline {
  problem: ProblemSpec;
  entry: ParsedFile;
  files: ParsedFile[];
  routines: Routine[];
  /** The finished functions of the starter, such as a die. They are the course's, whether or not the student kept them. */
  handedOut: Routine[];
}

/** Without its last braces, the parser would not take a function for one. */
function withBracesClosed(text: string): string {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)|"(?:[^"\\\n]|\\.)*"|'\\?.'/g, "");
  const open = code.split("{").length - code.split("}").length;
  return `${text}\n${"}".repeat(Math.max(0, open))}`;
}

export function parsedFile(file: SourceFile, parse: Parse): ParsedFile | undefined {
  const tree = parse(file.text);
  const mended = tree?.hasErrors ? parse(withBracesClosed(file.text)) : tree;
  return tree && mended && { ...file, ...mended, hasErrors: tree.hasErrors };
}

export function handedOutFunctions(problem: ProblemSpec, starterText: string, parse: Parse): Routine[] {
  const source = {
    path: problem.file,
    text: starterText,
    given: true,
    includes: includesIn(starterText),
    isUnit: true,
  };
  const starter = parsedFile(source, parse);
  const isFinished = ({ body }: Routine): boolean => body.children.length > 0 && !/\bTODO\b/i.test(body.text);
  // The free functions of a class's file are the student's to write, though a stub may have no TODO in it.
  return (starter && problem.kind !== "script" ? routinesIn(starter) : []).filter(
    (routine) => !["main", functionOf(problem)].includes(routine.name) && !routine.isMember && isFinished(routine),
  );
}

export function outlineOf(
  problem: ProblemSpec,
  sources: readonly SourceFile[],
  handedOut: Routine[],
  parse: Parse,
): Outcome<Outline> {
  const files: ParsedFile[] = [];
  for (const source of sources) {
    const file = parsedFile(source, parse);
    if (!file) return tooTangled(source);
    files.push(file);
  }
  return ok({ problem, entry: files[0] as ParsedFile, files, routines: files.flatMap(routinesIn), handedOut });
}

export function functionNamed({ routines }: Outline, name: string | undefined): Routine | undefined {
  return routines.find((routine) => routine.name === name && !routine.isMember);
}

export function ownFiles({ files }: Outline): ParsedFile[] {
  return files.filter(({ given }) => !given);
}

export function ownRoutines({ routines, handedOut }: Outline): Routine[] {
  return routines.filter(({ file, name }) => !file.given && !handedOut.some((other) => other.name === name));
}
