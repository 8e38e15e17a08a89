// The places where students put the comment that describes a function.
import { functionOf } from "../assignment/names.js";
import type { Comment, FileFacts, FunctionFacts, SourceFacts, Span } from "../languages/source-facts.js";
import { type Block, blocksOf } from "./prose.js";

function holds({ start, end }: Span, comment: Comment): boolean {
  return comment.start > start && comment.start < end;
}

/** The comments that end just before a place, and stand on lines of their own. */
function blockEndingAt(file: FileFacts, place: number): Block | undefined {
  const block = blocksOf(file).findLast(({ end }) => end <= place);
  const lineStart = block && file.text.slice(file.text.lastIndexOf("\n", block.start) + 1, block.start);
  return block && !lineStart?.trim() && file.text.slice(block.end, place).trim() === "" ? block : undefined;
}

export function blockAbove({ file, declaredAt }: FunctionFacts): Block | undefined {
  return blockEndingAt(file, declaredAt);
}

/** The nearest comment above a function that has only constants or variables between it and the function. */
export function blockAboveConstants(described: FunctionFacts): Block | undefined {
  const blocks = described.constantsAbove().map((start) => blockEndingAt(described.file, start));
  return blocks.find(Boolean);
}

export function commentsInFunctions({ comments, functionBodies }: FileFacts): Comment[] {
  return comments.filter((comment) => functionBodies.some((body) => holds(body, comment)));
}

/** The comments after a function's signature and in its body, but for those of the named functions inside it. */
export function commentsInside(described: FunctionFacts, { functions }: SourceFacts): Comment[] {
  const inner = functions.filter(({ outer }) => outer === described);
  return described.file.comments.filter(
    (comment) => holds(described, comment) && !inner.some((other) => holds(other, comment)),
  );
}

/** The lines about a function among the comments that open its file. They start at its name, if they give it. */
export function linesAtTop(
  described: FunctionFacts,
  facts: SourceFacts,
  linesOf: (comments: readonly Comment[]) => string[],
): string[] {
  const functions = facts.functions.filter(({ file }) => file === described.file);
  const [first] = functions;
  const end = (first && first !== described && blockAbove(first)?.start) || (first?.declaredAt ?? 0);
  const lines = linesOf(described.file.comments.filter(({ start }) => start < end));
  const subjectOf = (line: string): FunctionFacts | undefined => {
    const opening: string[] = line.match(/[\w$]+/g)?.slice(0, 2) ?? [];
    // A name such as `game` is also an ordinary word.
    const isName = (name: string): boolean =>
      /[A-Z_]/.test(name) || new RegExp(`\\b${name.replaceAll("$", "\\$")} ?[(:–—-]`).test(line);
    return functions.find(({ name }) => opening.includes(name) && isName(name));
  };
  // What names no function is about the one that the problem asks for.
  let subject = functions.find(({ name }) => name === functionOf(facts.problem));
  return lines.filter((line) => {
    subject = subjectOf(line) ?? subject;
    return subject === described;
  });
}
