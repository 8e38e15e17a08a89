// The places where students put the comment that describes a function.
import type * as t from "@babel/types";
import { functionOf } from "../../assignment/names.js";
import type { Outline } from "../../compile/program.js";
import { isFunction, type SourceFile } from "../../compile/syntax.js";
import { type NamedRoutine, ownFunctions } from "./evidence.js";
import { type Block, blocksOf } from "./prose.js";

/** The comments that end just before a place, and stand on lines of their own. */
function blockEndingAt(file: SourceFile, place: number): Block | undefined {
  const block = blocksOf(file).findLast(({ end }) => end <= place);
  const lineStart = block && file.text.slice(file.text.lastIndexOf("\n", block.start) + 1, block.start);
  return block && !lineStart?.trim() && file.text.slice(block.end, place).trim() === "" ? block : undefined;
}

export function blockAbove({ file, holder }: NamedRoutine): Block | undefined {
  return blockEndingAt(file, holder.start ?? 0);
}

function isConstant(statement: t.Node): boolean {
  const inner = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (inner?.type === "VariableDeclaration") return inner.declarations.every(({ init }) => !isFunction(init));
  return /^TS(TypeAlias|Enum)Declaration$/.test(inner?.type ?? "");
}

/** The nearest comment above a function that has only constants or variables between it and the function. */
export function blockAboveConstants({ file, holder }: NamedRoutine): Block | undefined {
  const { body } = file.ast.program;
  for (const statement of body.slice(0, Math.max(0, body.indexOf(holder as t.Statement))).reverse()) {
    if (!isConstant(statement)) return undefined;
    const block = blockEndingAt(file, statement.start ?? 0);
    if (block) return block;
  }
  return undefined;
}

export function commentsInFunctions(file: SourceFile, { graph }: Outline): t.Comment[] {
  const bodies = graph.routines.filter((routine) => routine.file === file).map(({ node }) => node.body);
  return (file.ast.comments ?? []).filter(({ start = 0 }) =>
    bodies.some((body) => start > (body.start ?? 0) && start < (body.end ?? 0)),
  );
}

/** The comments after a function's signature and in its body, but for those of the named functions inside it. */
export function commentsInside(routine: NamedRoutine, outline: Outline): t.Comment[] {
  const holds = ({ node }: NamedRoutine, { start = 0 }: t.Comment): boolean =>
    start > (node.start ?? 0) && start < (node.end ?? 0);
  const inner = ownFunctions(outline).filter(({ outer }) => outer === routine);
  return (routine.file.ast.comments ?? []).filter(
    (comment) => holds(routine, comment) && !inner.some((other) => holds(other, comment)),
  );
}

/** The lines about a function among the comments that open its file. They start at its name, if they give it. */
export function linesAtTop(
  routine: NamedRoutine,
  outline: Outline,
  linesOf: (comments: readonly t.Comment[]) => string[],
): string[] {
  const functions = ownFunctions(outline).filter(({ file }) => file === routine.file);
  const [first] = functions;
  const end = (first && first !== routine && blockAbove(first)?.start) || (first?.holder.start ?? 0);
  const lines = linesOf((routine.file.ast.comments ?? []).filter(({ start = 0 }) => start < end));
  const subjectOf = (line: string): NamedRoutine | undefined => {
    const opening: string[] = line.match(/[\w$]+/g)?.slice(0, 2) ?? [];
    // A name such as `game` is also an ordinary word.
    const isName = (name: string): boolean =>
      /[A-Z_]/.test(name) || new RegExp(`\\b${name.replaceAll("$", "\\$")} ?[(:–—-]`).test(line);
    return functions.find(({ name }) => opening.includes(name) && isName(name));
  };
  // What names no function is about the one that the problem asks for.
  let subject = functions.find(({ name }) => name === functionOf(outline.problem));
  return lines.filter((line) => {
    subject = subjectOf(line) ?? subject;
    return subject === routine;
  });
}
