// A TypeScript file as tokens, for comparing it with other students' files.

import { Allowance } from "../../allowance.js";
import type { CodeToken, FileTokens } from "../../source-tokens.js";
import { mended } from "../compile/mend.js";
import { treeOfFile } from "../compile/parse.js";
import { commentsOf } from "../structure/comments.js";
import { type Shape, shapeAt } from "./shape.js";
import { Shaper } from "./shaper.js";
import { tidied } from "./tidy.js";

/** Undefined for a shape that adds nothing to its parts. Flags can be turned round, and ways of leaving swapped. */
function wordFor({ kind, value, variable, parts: [first] }: Shape): string | undefined {
  if (kind === "block" || (kind === "!" && first?.variable)) return undefined;
  if (typeof value === "boolean") return "yes or no";
  if (kind === "return" && !first) return "break";
  return variable?.kind ?? String(value ?? kind);
}

function addTokens(shape: Shape, tokens: CodeToken[]): void {
  const { kind, line, parts } = shape;
  const text = wordFor(shape);
  if (text !== undefined) tokens.push({ text, line, isText: kind === "text" });
  for (const part of parts) addTokens(part, tokens);
  const last = tokens.at(-1);
  if (kind === "block" && last && last.text !== "end") tokens.push({ text: "end", line: last.line });
}

function tokensOf(path: string, text: string): FileTokens | undefined {
  const ast = treeOfFile(path, text).tree;
  if (!("program" in ast)) return undefined;
  const { program } = ast;
  const shaper = new Shaper(ast);
  const topLevel = shapeAt(program, "top level", shaper.block(program, ...program.body));
  const stretches = tidied([topLevel, ...shaper.functions]).map(({ parts }) => {
    const tokens: CodeToken[] = [];
    for (const part of parts) addTokens(part, tokens);
    return tokens;
  });
  const lines = commentsOf({ path, text, ast, doubtful: false }).flatMap((comment) => comment.lines);
  return { stretches, comments: lines.flatMap((line) => (line.isDirective ? [] : line.text)) };
}

function tokensPastErrors(path: string, text: string): FileTokens | undefined {
  const allowance = new Allowance();
  const parsable = mended(text, allowance);
  return allowance.run(() => tokensOf(path, parsable));
}

/** To set a limit on CPU costs as much as to read a file, so all of a student's files are first tried under one. */
export function tokensIn(files: readonly (readonly [path: string, text: string])[]): (FileTokens | undefined)[] {
  const atOnce = new Allowance().run(() => files.map(([path, text]) => tokensOf(path, text)));
  return files.map(([path, text], place) => atOnce?.[place] ?? tokensPastErrors(path, text));
}
