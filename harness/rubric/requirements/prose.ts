// Students' comments as free prose, whatever their style.
import type * as t from "@babel/types";
import type { SourceFile } from "../../compile/syntax.js";

/** The words of the starter files' comments, which are not the student's. */
export interface Template {
  lines: Set<string>;
  text: string;
}

/** Comments that stand together, with no code between them. */
export interface Block {
  comments: t.Comment[];
  start: number;
  end: number;
}

const CODE_SHAPES = [
  /^(export\s+)?(let|const|var)\s+[\w${[]/,
  /^(\}\s*)?(else\s+)?(if|for|while|switch|catch)\s*\(/,
  /^(export\s+|async\s+)*function\b.*\(/,
  /^(await\s+)?[\w$.[\]]+(\(|\s*[-+*/]?=[^=]|\+\+|--)/,
  /^(return|break|continue|import|throw|case)\b.*[;:]$/,
  /^(\}\s*)?(else|do|try)\s*\{$/,
];
/** What pseudocode has no need of, however like code it looks. */
const REAL_CODE = /^(export |async )*(let|const|var|function|import)\b|\bconsole\.|\bMath\.|===|!==|\$\{/;
/** A line such as "Returns: the total". */
export const FIELD_LINE: RegExp = /^@?(inputs?|outputs?|prints?|returns?|param\w*)\b[^:]{0,24}:|^@(param|returns?)/i;
const DIRECTIVE = /^(@ts-|eslint|biome-|prettier-|<reference|#(end)?region)/;
const PLACEHOLDER =
  /\b(TODO|TBD|FIXME|x{3,}|your (full |first |last )?(name|course|recitation|section|ta|code)|(first ?name|first)[ _]+(last ?name|last)\b|\w+ (goes )?here$|fill (this )?in|replace (this|me)).*|[<[{(][ #]*(your|course|author|name|student|recitation|section|problem|number|insert|fill|describe|what is|list the)\b[^>\]})\d]*[>\]})]|_{3,}|\?{3,}/gi;

export function wordsIn(text: string): string[] {
  // Scripts that use no spaces count a word for every two characters.
  return (
    text
      .toLowerCase()
      .match(
        /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{1,2}|[\p{L}\p{N}][\p{L}\p{M}\p{N}']*/gu,
      ) ?? []
  );
}

function linesOf({ value }: t.Comment): string[] {
  return value.split("\n").map((line) =>
    line
      .slice(0, 2000)
      .replace(/^[\s/*#=|~-]+/, "")
      .replace(/(?<![\s*=|~/])[\s*=|~/]+$/, ""),
  );
}

/** Code has its shape, and no run of ordinary words outside its strings. */
function isCode(line: string): boolean {
  const code = line
    .replace(/\/\/.*/, "")
    .replace(/"[^"]*"|'[^']*'|`[^`]*`/g, '""')
    .trim();
  const plain = code.replace(
    /\b(export|async|function|let|const|var|await|new|of|in|as|else|if|return|typeof)\b/g,
    ";",
  );
  return CODE_SHAPES.some((shape) => shape.test(code)) && !/\b[a-z]+ [a-z]+\b/i.test(plain);
}

export function templateOf(files: readonly SourceFile[]): Template {
  const lines = files
    .flatMap(({ ast }) => (ast.comments ?? []).flatMap(linesOf))
    .map((line) => wordsIn(line).join(" "));
  return { lines: new Set(lines), text: ` ${lines.filter(Boolean).join(" ")} ` };
}

/** Whether some comments are a piece of the program that was switched off, and not a plan that is written like code. */
export function isCommentedOutCode(comments: readonly t.Comment[]): boolean {
  const code = comments.flatMap(linesOf).filter(isCode);
  return code.filter((line) => REAL_CODE.test(line)).length * 5 >= code.length;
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
export function proseOf(comments: readonly t.Comment[], template: Template, keepCode: boolean = false): string[] {
  return comments
    .flatMap(linesOf)
    .filter((line) => {
      const words = wordsIn(line);
      const copied =
        template.lines.has(words.join(" ")) || (words.length >= 5 && template.text.includes(` ${words.join(" ")} `));
      return words.length > 0 && !copied && !DIRECTIVE.test(line) && (keepCode || !isCode(line));
    })
    .map((line) => (wordsIn(line).length > 12 && !/^todo/i.test(line) ? line : line.replace(PLACEHOLDER, "").trim()))
    .filter((line) => wordsIn(line).length > 0);
}

const knownBlocks = new WeakMap<t.File, Block[]>();

export function blocksOf({ ast, text }: SourceFile): Block[] {
  const known = knownBlocks.get(ast);
  if (known) return known;
  const blocks: Block[] = [];
  knownBlocks.set(ast, blocks);
  let joinable = false;
  for (const comment of ast.comments ?? []) {
    const { start = 0, end = 0 } = comment;
    const last = blocks.at(-1);
    if (last && joinable && text.slice(last.end, start).trim() === "") {
      last.comments.push(comment);
      last.end = end;
    } else {
      blocks.push({ comments: [comment], start, end });
      // A remark at the end of a line of code belongs to that line.
      joinable = text.slice(start - (comment.loc?.start.column ?? 0), start).trim() === "";
    }
  }
  return blocks;
}
