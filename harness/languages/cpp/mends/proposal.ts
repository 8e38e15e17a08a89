// A change to a program, as the files in edits/ and pitfalls/ describe it.

import type { Pitfall, Spot } from "../../edits.js";
import type { Span } from "../../source-facts.js";
import type { Node } from "../syntax/node.js";
import { testOf } from "../syntax/node.js";

/** New text for a stretch of a node's file. */
export interface Splice extends Span {
  /** The node that it changes, or the block that it adds a statement to. */
  node: Node;
  text: string;
  /** Set when it adds a whole statement to a block. */
  isStatement?: boolean;
}

export interface Proposal {
  /** What the student is pointed to. */
  mark: Node;
  likelihood: number;
  splices: Splice[];
  /** What does the same, where the splices themselves cannot stand behind a switch. */
  trial?: Splice[];
  forces?: boolean;
  pitfall?: Pitfall;
}

/** A place in a block: after one of its statements, or at its start. */
export interface Gap {
  block: Node;
  previous?: Node;
  offset: number;
}

export const BLOCK = /^(compound|case)_statement$/;

export function statementsOf(block: Node): Node[] {
  return block.children.filter(({ role }) => role !== "value");
}

export function gapsOf(block: Node): Gap[] {
  const statements = statementsOf(block).filter(({ type }) => !/^(case_statement|preproc_\w+)$/.test(type));
  const after = statements.map((previous) => ({ block, previous, offset: previous.end }));
  const isOfSwitch = block.parent?.type === "switch_statement";
  return block.type === "compound_statement" && !isOfSwitch ? [{ block, offset: block.start + 1 }, ...after] : after;
}

export function replacing(node: Node, text: string): Splice {
  return { node, start: node.start, end: node.end, text };
}

export function appending(node: Node, text: string): Splice {
  return { node, start: node.end, end: node.end, text };
}

export function inserting({ block, offset }: Gap, statement: string): Splice {
  return { node: block, start: offset, end: offset, text: ` ${statement}`, isStatement: true };
}

/** One proposal for each piece of code that could go in a node's place. */
export function putting(node: Node, likelihood: number, codes: readonly string[]): Proposal[] {
  return [...new Set(codes)]
    .filter((code) => code !== node.text)
    .map((code) => ({ mark: node, likelihood, splices: [replacing(node, code)] }));
}

/** The ways to mend a pitfall. With none, it can still be named. */
export function mending(mark: Node, pitfall: Pitfall, mends: Splice[][]): Proposal[] {
  return (mends.length > 0 ? mends : [[]]).map((splices) => ({
    mark,
    likelihood: pitfall.isCertain ? 1 : 0.9,
    splices,
    pitfall,
  }));
}

/** A pitfall that is mended by other code in the marked node's place. */
export function mendingWith(node: Node, pitfall: Pitfall, codes: readonly string[]): Proposal[] {
  return mending(
    node,
    pitfall,
    codes.map((code) => [replacing(node, code)]),
  );
}

/** An expression's text, safe to use as an operand. */
export function operand({ type, text }: Node): string {
  return /^(binary|assignment|conditional|comma)_expression$/.test(type) ? `(${text})` : text;
}

/** A statement is marked by its test, and not by its whole body. */
export function spotOf(node: Node, file: string): Spot {
  const head = (/_statement$/.test(node.type) && testOf(node)) || node;
  return { file, line: head.line, column: head.column, length: head.text.search(/\n|$/) };
}
