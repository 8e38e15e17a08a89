// Parses C++ with tree-sitter, which gives a tree for any text, however broken.
import { readFileSync } from "node:fs";
import type { Parser, TreeCursor } from "web-tree-sitter";
import { installed } from "../../../installation.js";
import { Node, type Position, type Tree } from "./node.js";

/** The parser reports after each hundred of its steps. A long program of a student's takes a few hundred reports. */
const MOST_REPORTS = 20_000;
const DEEPEST = 1500;

/** Undefined when the text is too tangled to be read. */
export type Parse = (text: string) => Tree | undefined;

function positionOf(cursor: TreeCursor): Position {
  const { row, column } = cursor.startPosition;
  return { start: cursor.startIndex, end: cursor.endIndex, line: row + 1, column: column + 1 };
}

/** Copies the children of the cursor's node. Gives false when they are nested too deeply. */
function copyChildren(cursor: TreeCursor, parent: Node, text: string, comments: Position[], depth: number): boolean {
  if (depth > DEEPEST) return false;
  if (!cursor.gotoFirstChild()) return true;
  do {
    const type = cursor.nodeType;
    const role = cursor.currentFieldName ?? undefined;
    if (role === "operator") parent.operator = type;
    else if (type === "comment") comments.push(positionOf(cursor));
    else if (cursor.nodeIsNamed) {
      const node = new Node(type, role, parent, positionOf(cursor), text);
      parent.children.push(node);
      if (!copyChildren(cursor, node, text, comments, depth + 1)) return false;
    }
  } while (cursor.gotoNextSibling());
  return cursor.gotoParent();
}

function treeOf(parser: Parser, text: string): Tree | undefined {
  let reports = 0;
  parser.reset();
  const parsed = parser.parse(text, null, { progressCallback: () => ++reports > MOST_REPORTS });
  if (!parsed) return undefined;
  const cursor = parsed.walk();
  try {
    const root = new Node("translation_unit", undefined, undefined, positionOf(cursor), text);
    const comments: Position[] = [];
    const isWhole = copyChildren(cursor, root, text, comments, 0);
    return isWhole ? { root, comments, hasErrors: parsed.rootNode.hasError } : undefined;
  } finally {
    cursor.delete();
    parsed.delete();
  }
}

async function load(): Promise<Parse> {
  const { Language: Grammar, Parser } = await import("web-tree-sitter");
  await Parser.init({ locateFile: () => installed("dist", "cpp", "parser.wasm") });
  const parser = new Parser();
  parser.setLanguage(await Grammar.load(readFileSync(installed("dist", "cpp", "grammar.wasm"))));
  return (text) => treeOf(parser, text);
}

let loading: Promise<Parse> | undefined;

export function loadParser(): Promise<Parse> {
  loading ??= load();
  return loading;
}
