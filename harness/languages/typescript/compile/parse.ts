// Parses TypeScript and JavaScript, and says what is wrong with a source that does not parse.
import type { ParserPlugin } from "@babel/parser";
import { type ParseError, parse } from "@babel/parser";
import type * as t from "@babel/types";
import { lineAt } from "../../../words.js";
import { Allowance, tooTangled } from "../../allowance.js";
import { type Finding, failed, type Outcome, ok } from "../../finding.js";
import { JAVASCRIPT } from "../conventions.js";
import { explainSyntax, type ParserError } from "../syntax-errors/explain.js";
import { childrenOf, type SourceFile } from "./syntax.js";

const DEEPEST = 500;
/** Finding the cause of an error takes a dozen parses. */
const LONGEST_EXPLAINED = 100_000;

function isTooDeep(root: t.Node): boolean {
  let level = [root];
  for (let depth = 0; depth < DEEPEST && level.length > 0; depth++) level = level.flatMap(childrenOf);
  return level.length > 0;
}

/** It can run for ever or overflow the stack, so call it inside an `Allowance`. */
export function treeOf(text: string, dialect: ParserPlugin[] = ["typescript"]): t.File | ParserError {
  try {
    return parse(text, {
      sourceType: "module",
      strictMode: false,
      plugins: [...dialect, "decorators-legacy"],
      errorRecovery: true,
      attachComment: false,
      allowUndeclaredExports: true,
    });
  } catch (error) {
    if (error instanceof RangeError) throw error;
    const index = (error as Partial<ParseError>).loc?.index ?? 0;
    return { message: (error as Error).message.replace(/\.? \(\d+:\d+\)$/, ""), index };
  }
}

/** A file's tree in the dialect that its name gives, where that is not plain TypeScript and it has no error. */
function treeByName(path: string, text: string): t.File | undefined {
  const isJavaScript = JAVASCRIPT.ownFiles.test(path);
  if (!isJavaScript && !/\.tsx$/i.test(path)) return undefined;
  const tree = treeOf(text, isJavaScript ? ["jsx"] : ["typescript", "jsx"]);
  return "program" in tree && !hasErrors(tree) ? tree : undefined;
}

function hasErrors(tree: t.File): boolean {
  return Boolean((tree as t.File & { errors?: ParseError[] }).errors?.length);
}

/** Any file is read as TypeScript when its own dialect fails, since the errors of that one have plain words. */
export function treeOfFile(path: string, text: string): { tree: t.File | ParserError; isJavaScript: boolean } {
  const own = treeByName(path, text);
  if (own) return { tree: own, isJavaScript: JAVASCRIPT.ownFiles.test(path) };
  const hasTags = /x$/i.test(path) || (JAVASCRIPT.ownFiles.test(path) && /<\/[\w.]*>|\/>/.test(text));
  return { tree: treeOf(text, hasTags ? ["typescript", "jsx"] : undefined), isJavaScript: false };
}

/** Where the parser gives up on a text, if it does. */
export function fatalErrorIn(text: string): ParserError | undefined {
  const tree = treeOf(text);
  return "program" in tree ? undefined : tree;
}

/** The offset of a text's first error, or Infinity. This counts the errors that the parser gets past, too. */
function reach(text: string): number {
  const tree = treeOf(text);
  if (!("program" in tree)) return tree.index;
  const { errors } = tree as t.File & { errors?: ParseError[] };
  return (
    errors?.find(({ reasonCode }) => /^(MissingSemicolon|Illegal)/.test(reasonCode))?.loc.index ??
    Number.POSITIVE_INFINITY
  );
}

export function syntaxFinding(path: string, text: string, error: ParserError, allowance: Allowance): Finding {
  const explained =
    text.length > LONGEST_EXPLAINED ? undefined : allowance.run(() => explainSyntax(text, error, reach));
  const { message, line } = explained ?? {
    message: `This line cannot be read. ${error.message}.`,
    line: lineAt(text, error.index),
  };
  return { message, at: { file: path, line }, isSyntax: true };
}

export function parseSource(path: string, text: string, allowance: Allowance = new Allowance()): Outcome<SourceFile> {
  const { tree, isJavaScript } = allowance.run(() => treeOfFile(path, text)) ?? {};
  if (tree && !("program" in tree)) return failed(syntaxFinding(path, text, tree, allowance));
  if (!tree || isTooDeep(tree)) return tooTangled({ path });
  return ok({ path, text, ast: tree, doubtful: hasErrors(tree), isJavaScript });
}
