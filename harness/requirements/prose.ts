// Students' comments as free prose, whatever their style.
import type { Comment, FileFacts } from "../languages/source-facts.js";
import { wordsIn } from "../words.js";

/** The words of the starter files' comments, which are not the student's. */
export interface Template {
  lines: Set<string>;
  text: string;
}

/** Comments that stand together, with no code between them. */
export interface Block {
  comments: Comment[];
  start: number;
  end: number;
}

/** A line such as "Returns: the total". */
export const FIELD_LINE: RegExp = /^@?(inputs?|outputs?|prints?|returns?|param\w*)\b[^:]{0,24}:|^@(param|returns?)/i;
const PLACEHOLDER =
  /\b(TODO|TBD|FIXME|x{3,}|your (full |first |last )?(name|course|recitation|section|ta|code)|(first ?name|first)[ _]+(last ?name|last)\b|\w+ (goes )?here$|fill (this )?in|replace (this|me)).*|[<[{(][ #]*(your|course|author|name|student|recitation|section|problem|number|insert|fill|describe|what is|list the)\b[^>\]})\d]*[>\]})]|_{3,}|\?{3,}/gi;

export function templateOf(comments: readonly Comment[]): Template {
  const lines = comments.flatMap((comment) => comment.lines).map(({ text }) => wordsIn(text).join(" "));
  return { lines: new Set(lines), text: ` ${lines.filter(Boolean).join(" ")} ` };
}

/** Whether some comments are a piece of the program that was switched off, and not a plan that is written like code. */
export function isCommentedOutCode(comments: readonly Comment[]): boolean {
  const codeLines = comments.flatMap(({ lines }) => lines).filter(({ code }) => code !== undefined);
  return codeLines.filter(({ code }) => code === "real").length * 5 >= codeLines.length;
}

/** `likeCode` counts a step such as "total = 0" too. */
export function stepsIn(lines: readonly string[], likeCode: boolean = false): string[] {
  const hasWords = (step: string, least: number): boolean =>
    wordsIn(step).filter((word) => /\p{L}/u.test(word)).length >= least;
  return lines
    .flatMap((line) =>
      line.split(likeCode ? /[.;]\s+|[。；]|,? (?:and )?then\b|->|→/ : /[.;。]\s+|,? (?:and )?then\b|->|→/),
    )
    .filter((step) => hasWords(step, likeCode && /[=(<>]/.test(step) ? 1 : 2));
}

/** The lines that the student wrote as prose: no template text, no placeholders, and by default nothing like code. */
export function proseOf(comments: readonly Comment[], template: Template, keepCode: boolean = false): string[] {
  return comments
    .flatMap(({ lines }) => lines)
    .filter(({ text, code, isDirective }) => {
      const words = wordsIn(text);
      const copied =
        template.lines.has(words.join(" ")) || (words.length >= 5 && template.text.includes(` ${words.join(" ")} `));
      return words.length > 0 && !copied && !isDirective && (keepCode || code === undefined);
    })
    .map(({ text }) => text)
    .map((line) => (wordsIn(line).length > 12 && !/^todo/i.test(line) ? line : line.replace(PLACEHOLDER, "").trim()))
    .filter((line) => wordsIn(line).length > 0);
}

const knownBlocks = new WeakMap<FileFacts, Block[]>();

export function blocksOf(file: FileFacts): Block[] {
  const { text, comments } = file;
  const known = knownBlocks.get(file);
  if (known) return known;
  const blocks: Block[] = [];
  knownBlocks.set(file, blocks);
  let joinable = false;
  for (const comment of comments) {
    const { start, end, column } = comment;
    const last = blocks.at(-1);
    if (last && joinable && text.slice(last.end, start).trim() === "") {
      last.comments.push(comment);
      last.end = end;
    } else {
      blocks.push({ comments: [comment], start, end });
      // A remark at the end of a line of code belongs to that line.
      joinable = text.slice(start - column, start).trim() === "";
    }
  }
  return blocks;
}
