// A file's comments, line by line, with the lines that are C++ told from those that are prose.
import { commentOf } from "../../comment-lines.js";
import type { Comment, CommentLine } from "../../source-facts.js";
import type { Tree } from "./node.js";

const TYPES = "const|unsigned|int|long|bool|char|double|float|string|void|auto";
const DECLARATION = new RegExp(`^(std::)?(${TYPES})\\b[\\s*&]+[\\w\\s*&]+(=|;|\\(.*\\)\\s*[{;]?$|\\[)`);
const CODE_SHAPES = [
  DECLARATION,
  /^(\}\s*)?(else\s+)?(if|for|while|switch|catch)\s*\(/,
  /^[\w.:[\]]+(\(|\s*[-+*/]?=[^=]|\+\+|--|\s*<<|\s*>>)/,
  /^(return|break|continue|using|throw|case)\b.*[;:]$/,
  /^(\}\s*)?(else|do|try)\s*\{$/,
  /^include\s*[<"]/,
];
const KEYWORDS = new RegExp(`\\b(${TYPES}|using|namespace|new|else|if|return)\\b`, "g");
/** What pseudocode has no need of, however like code it looks. */
const REAL_CODE = /\b(cout|cerr)\s*<<|\bcin\s*>>|\b(printf|scanf)\(|\bstd::|^include\b|^using namespace/;
const DIRECTIVE = /^(NOLINT|clang-format|pragma\b|(end)?region\b)/;

/** Code has its shape, and no run of ordinary words outside its strings. */
function isCode(line: string): boolean {
  const code = line
    .replace(/\/\/.*/, "")
    .replace(/"[^"]*"|'.'/g, '""')
    .trim();
  return CODE_SHAPES.some((shape) => shape.test(code)) && !/\b[a-z]+ [a-z]+\b/i.test(code.replace(KEYWORDS, ";"));
}

function readLine(text: string): Omit<CommentLine, "text"> {
  const code = REAL_CODE.test(text) || DECLARATION.test(text) ? "real" : "like";
  return { code: isCode(text) ? code : undefined, isDirective: DIRECTIVE.test(text) };
}

export function commentsOf(text: string, { comments }: Tree): Comment[] {
  return comments.map(({ start, end, line, column }) =>
    commentOf(text.slice(start, end), { start, end, line, column: column - 1 }, readLine),
  );
}
