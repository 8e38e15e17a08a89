// A change to a program, as the files in edits/ and pitfalls/ describe it.

import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Pitfall } from "../../edits.js";
import type { CodePiece } from "../../rewrites.js";
import { rewritesOf, swapsFor } from "../../rewrites.js";

/** A place between two statements, or at either end of a block. */
export interface Gap {
  owner: NodePath<t.BlockStatement | t.Program | t.SwitchCase>;
  offset: number;
  previous?: NodePath<t.Statement>;
  next?: NodePath<t.Statement>;
}

/** New code in place of a node, or in a gap. */
export interface Splice {
  place: NodePath | Gap;
  code: string;
  /** Code for a gap that declares a name, which the statements after it must see. */
  declares?: boolean;
}

export interface Proposal {
  /** What the student is pointed to. */
  mark: NodePath | Gap;
  likelihood: number;
  splices: Splice[];
  forces?: boolean;
  pitfall?: Pitfall;
}

export function isGap(place: NodePath | Gap): place is Gap {
  return "offset" in place;
}

export function rangeOf(place: NodePath | Gap): [start: number, end: number] {
  return isGap(place) ? [place.offset, place.offset] : [place.node.start ?? 0, place.node.end ?? 0];
}

/** One proposal for each piece of code that could go in a place. */
export function putting(place: NodePath | Gap, likelihood: number, codes: readonly string[]): Proposal[] {
  return codes.map((code) => ({ mark: place, likelihood, splices: [{ place, code }] }));
}

/** One proposal for each operator that may have been meant in place of a node's own. */
export function swapping(
  path: NodePath<t.Node & { operator: string }>,
  codeWith: (operator: string) => string,
): Proposal[] {
  return swapsFor(path.node.operator, "===").flatMap(({ to, likelihood }) => putting(path, likelihood, [codeWith(to)]));
}

/** One proposal for each rewrite that the table has of a piece. */
export function rewriting(path: NodePath, piece: CodePiece): Proposal[] {
  // Brackets keep a number or an operator apart from whatever stands beside it.
  const needsBrackets = piece.kind === "number" || piece.kind === "operation";
  return rewritesOf(piece, "===").map(({ to, likelihood, forces }) => ({
    mark: path,
    likelihood,
    forces,
    splices: [{ place: path, code: needsBrackets ? `(${to})` : to }],
  }));
}

export function markedAt(mark: NodePath | Gap, proposals: Proposal[]): Proposal[] {
  return proposals.map((proposal) => ({ ...proposal, mark }));
}

export function forcing(proposals: Proposal[]): Proposal[] {
  return proposals.map((proposal) => ({ ...proposal, forces: true }));
}

/** The ways to mend a pitfall. With none, it can still be named. */
export function mending(mark: NodePath | Gap, pitfall: Pitfall, mends: Splice[][]): Proposal[] {
  return (mends.length > 0 ? mends : [[]]).map((splices) => ({
    mark,
    likelihood: pitfall.isCertain ? 1 : 0.9,
    splices,
    pitfall,
  }));
}

/** A pitfall that is mended by other code in place of the marked node. */
export function mendingWith(path: NodePath, pitfall: Pitfall, codes: readonly string[]): Proposal[] {
  return mending(
    path,
    pitfall,
    codes.map((code) => [{ place: path, code }]),
  );
}
