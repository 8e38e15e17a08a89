// A file's comments, line by line, with the lines that are TypeScript told from those that are prose.
import { commentOf } from "../../comment-lines.js";
import type { Comment, CommentLine } from "../../source-facts.js";
import type { SourceFile } from "../compile/syntax.js";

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
const DIRECTIVE = /^(@ts-|eslint|biome-|prettier-|<reference|#(end)?region)/;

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

function readLine(text: string): Omit<CommentLine, "text"> {
  const code = REAL_CODE.test(text) ? "real" : "like";
  return { code: isCode(text) ? code : undefined, isDirective: DIRECTIVE.test(text) };
}

export function commentsOf({ ast }: SourceFile): Comment[] {
  return (ast.comments ?? []).map(({ value, start = 0, end = 0, loc }) =>
    commentOf(value, { start, end, line: loc?.start.line ?? 0, column: loc?.start.column ?? 0 }, readLine),
  );
}
