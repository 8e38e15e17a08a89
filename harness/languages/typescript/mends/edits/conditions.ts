// Changes to what a program tests.

import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Clues } from "../../../edits.js";
import { AT_BOUNDARY, swapsFor } from "../../../rewrites.js";
import type { Listing } from "../listing.js";
import { fitsAt, isComparison, kindOf, namesUsedIn, variablesAt } from "../names.js";
import { type Proposal, putting, rewriting, swapping } from "../proposal.js";

const MOST_BORROWED = 12;

export function isTest(path: NodePath): boolean {
  return path.key === "test" && !path.parentPath?.isSwitchCase();
}

/** The `a`, `b` and `c` of `a || b || c`. */
export function operandsOf(path: NodePath, operator: string): NodePath[] {
  if (!path.isLogicalExpression() || path.node.operator !== operator) return [path];
  return [...operandsOf(path.get("left"), operator), ...operandsOf(path.get("right"), operator)];
}

function comparisonEdits(path: NodePath<t.BinaryExpression>, listing: Listing, { numbers }: Clues): Proposal[] {
  const [left, right] = [listing.operand(path.get("left")), listing.operand(path.get("right"))];
  const operator = path.node.operator.replace(/^(.=)=$/, "$1");
  const proposals = swapping(path, (other) => `${left} ${other} ${right}`);
  if (operator !== "==" && operator !== "!=") return proposals;
  const joiner = operator === "==" ? "||" : "&&";
  const alsoWith = (value: string | number): string =>
    `(${listing.code(path)} ${joiner} ${left} ${path.node.operator} ${value})`;
  if (path.get("right").isNumericLiteral()) return [...proposals, ...putting(path, 0.6, numbers.map(alsoWith))];
  if (kindOf(path.get("right"), listing) !== "text") return proposals;
  const caseBlind = `${left}.toLowerCase() ${path.node.operator} ${path.get("right").isStringLiteral() ? right.toLowerCase() : `${right}.toLowerCase()`}`;
  return [...proposals, ...putting(path, 0.9, [caseBlind])];
}

/** A comparison with its boundary on the other side. */
function atBoundary(path: NodePath, listing: Listing): string[] {
  if (!isComparison(path)) return [];
  const near = swapsFor(path.node.operator, "===").filter(({ likelihood }) => likelihood === AT_BOUNDARY);
  return near.map(({ to }) => `${listing.operand(path.get("left"))} ${to} ${listing.operand(path.get("right"))}`);
}

function logicalEdits(path: NodePath<t.LogicalExpression>, listing: Listing): Proposal[] {
  const { operator } = path.node;
  const [left, right] = [path.get("left"), path.get("right")];
  const chain = operandsOf(path, operator);
  const swapped = (chain.length > 2 ? [chain, [left, right]] : [chain]).flatMap((operands) =>
    swapping(path, (other) => operands.map((operand) => listing.operand(operand)).join(` ${other} `)),
  );
  const without = (dropped: NodePath, kept: NodePath): Proposal => ({
    mark: dropped,
    likelihood: 0.7,
    splices: [{ place: path, code: listing.code(kept) }],
  });
  const reversed = `${listing.operand(right)} ${operator} ${listing.operand(left)}`;
  const bothEnds = [left, right].flatMap((side) => atBoundary(side, listing));
  return [
    ...swapped,
    ...putting(path, 0.9, bothEnds.length === 2 ? [bothEnds.join(` ${operator} `)] : []),
    ...putting(path, 0.6, /\w\(/.test(listing.written(path)) ? [reversed] : []),
    without(left, right),
    without(right, left),
  ];
}

/** Tests from elsewhere in the file, and flags, that mean something at a place. */
export function borrowedTests(place: Parameters<typeof fitsAt>[0], listing: Listing): string[] {
  const fits = fitsAt(place, listing);
  const tests = listing.paths.filter((path) => (isTest(path) || isComparison(path)) && fits(path));
  const flags = variablesAt(place, listing).filter(({ kind }) => kind === "boolean");
  const codes = [...flags.map(({ code }) => code), ...tests.map((path) => listing.operand(path))];
  return [...new Set(codes)].filter((code) => code !== "true").slice(0, MOST_BORROWED);
}

/** The file's comparisons with a fixed number, each made of a variable that a test already uses. */
function limitTests(test: NodePath, listing: Listing): string[] {
  const isFixed = (path: NodePath): boolean => path.isNumericLiteral() || /^[A-Z_]+$/.test(listing.written(path));
  const limits = listing.paths
    .filter((path) => isComparison(path) && isFixed(path.get("right")))
    .map((path) => `${(path.node as t.BinaryExpression).operator} ${listing.code(path.get("right") as NodePath)}`);
  const used = namesUsedIn(test, listing);
  const numbers = variablesAt(test, listing).filter(
    ({ code, kind }) => used.includes(code) && kind === "number" && !/^[A-Z_]+$/.test(code),
  );
  return numbers
    .flatMap(({ code }) => [...new Set(limits)].map((limit) => `(${code} ${limit})`))
    .slice(0, MOST_BORROWED);
}

function testEdits(path: NodePath, listing: Listing): Proposal[] {
  const own = listing.operand(path);
  const widened = [...new Set([...borrowedTests(path, listing), ...limitTests(path, listing)])]
    .filter((code) => !own.includes(code))
    .flatMap((code) => [`${own} || ${code}`, `${own} && !${code}`, `${own} && ${code}`]);
  return [...rewriting(path, { kind: "test", code: own }), ...putting(path, 0.3, widened)];
}

export function conditionEdits(listing: Listing, clues: Clues): Proposal[] {
  return listing.paths.flatMap((path) => [
    ...(isComparison(path) ? comparisonEdits(path, listing, clues) : []),
    ...(path.isLogicalExpression() ? logicalEdits(path, listing) : []),
    ...(path.isUnaryExpression({ operator: "!" })
      ? rewriting(path, { kind: "negation", operand: listing.operand(path.get("argument") as NodePath) })
      : []),
    ...(isTest(path) ? testEdits(path, listing) : []),
  ]);
}
