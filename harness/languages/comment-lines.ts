// A comment, line by line, without the marks and the decoration round each line.
import type { Comment, CommentLine } from "./source-facts.js";

/** Tells the lines that are a language's code, or meant for its tools, from those that are prose. */
export type LineReader = (text: string) => Omit<CommentLine, "text">;

function bareLine(written: string): string {
  return written
    .slice(0, 2000)
    .replace(/^[\s/*#=|~-]+/, "")
    .replace(/(?<![\s*=|~/])[\s*=|~/]+$/, "");
}

/** Its lines are worked out when they are first asked for. */
export function commentOf(written: string, place: Omit<Comment, "lines">, readLine: LineReader): Comment {
  let lines: CommentLine[] | undefined;
  return {
    ...place,
    get lines(): CommentLine[] {
      lines ??= written
        .split("\n")
        .map(bareLine)
        .map((text) => ({ text, ...readLine(text) }));
      return lines;
    },
  };
}
