// Turns a file into lines of tokens. The page then shows each token as text, and no markup is ever made from source.
import { posix } from "node:path";
import cpp from "highlight.js/lib/languages/cpp";
import css from "highlight.js/lib/languages/css";
import javascript from "highlight.js/lib/languages/javascript";
import typescript from "highlight.js/lib/languages/typescript";
import xml from "highlight.js/lib/languages/xml";
import { createLowlight } from "lowlight";
import { visibleLines } from "../report/safe-text.js";
import type { FileView, Token } from "./views.js";

const highlighter = createLowlight({ cpp, css, javascript, typescript, xml });
/** Its patterns can take very long over a huge file or a huge line. Those are shown plain. */
const LIMITS = { characters: 60_000, line: 1000 };

type Node = ReturnType<typeof highlighter.highlight>["children"][number];

function tokensIn(node: Node, kind: string | undefined): Token[] {
  if (node.type === "text") return [kind ? [node.value, kind] : [node.value]];
  if (node.type !== "element") return [];
  const [own = ""] = node.properties.className as string[];
  // What is inside a comment, such as TODO, is still the comment.
  const inner = kind === "comment" ? kind : own.replace("hljs-", "");
  return node.children.flatMap((child) => tokensIn(child, inner));
}

export function fileView(path: string, source: string): FileView {
  const text = visibleLines(source.trimEnd());
  const language = posix.extname(path).slice(1).toLowerCase();
  const isSmall = text.length <= LIMITS.characters && text.split("\n").every(({ length }) => length <= LIMITS.line);
  const isHighlighted = isSmall && highlighter.registered(language);
  const tokens: Token[] = isHighlighted
    ? highlighter.highlight(language, text).children.flatMap((node) => tokensIn(node, undefined))
    : [[text]];
  const lines: Token[][] = [[]];
  for (const [piece, kind] of tokens) {
    for (const [place, part] of piece.split("\n").entries()) {
      if (place > 0) lines.push([]);
      if (part !== "") lines.at(-1)?.push(kind ? [part, kind] : [part]);
    }
  }
  return { path, lines, isCode: isHighlighted && !language.startsWith("htm") };
}
