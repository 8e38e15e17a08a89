// Steps that a student may have left out of a value: rounding it, making it a number, or taking its letter case away.
import type { NodePath } from "@babel/traverse";
import { isCall, lastName } from "../../compile/syntax.js";
import { isPrinting } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { kindOf, variablesAt } from "../names.js";
import { type Proposal, putting } from "../proposal.js";

/** Whether a node is the whole of a value that is stored, returned or shown. */
function isWholeValue(path: NodePath, listing: Listing): boolean {
  const { key, listKey, parent } = path;
  const isShown = listKey === "expressions" || (listKey === "arguments" && isPrinting(parent, listing.graph));
  const isStored = key === "init" || key === "value" || (key === "right" && parent.type === "AssignmentExpression");
  const isJoined = parent.type === "BinaryExpression" && kindOf(path.parentPath as NodePath, listing) === "text";
  const isResult = key === "argument" && parent.type === "ReturnStatement";
  return (
    path.isExpression() && !path.isLiteral() && !path.isFunction() && (isShown || isStored || isJoined || isResult)
  );
}

function ofNumber(path: NodePath, listing: Listing): Proposal[] {
  const [code, operand] = [listing.code(path), listing.operand(path)];
  const divides = listing.written(path).includes("/");
  const rounded = [`Math.floor(${code})`, `Math.round(${code})`, `Math.ceil(${code})`];
  const toPlaces = [`Math.round(${operand} * 100) / 100`, `Math.round(${operand} * 10) / 10`];
  return [
    ...putting(path, divides ? 0.8 : 0.2, [...rounded, ...toPlaces]),
    ...putting(path, 0.25, [`Math.abs(${code})`, `${operand}.toFixed(2)`, `${operand}.toFixed(1)`]),
  ];
}

function ofText(path: NodePath, listing: Listing): Proposal[] {
  const operand = listing.operand(path);
  const calls = ["toLowerCase", "toUpperCase", "trim"].map((method) => `${operand}.${method}()`);
  return putting(path, 0.45, [`Number(${listing.code(path)})`, ...calls]);
}

/** `a + b / 2`, where `(a + b) / 2` was meant, and the other way round. */
function regroupings(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isBinaryExpression()) return [];
  const [left, right] = [path.get("left") as NodePath, path.get("right")];
  const part = (side: NodePath, key: "left" | "right"): string => listing.operand(side.get(key) as NodePath);
  const { operator } = path.node;
  return putting(path, 0.8, [
    ...(right.isBinaryExpression()
      ? [`(${listing.operand(left)} ${operator} ${part(right, "left")}) ${right.node.operator} ${part(right, "right")}`]
      : []),
    ...(left.isBinaryExpression()
      ? [`${part(left, "left")} ${left.node.operator} (${part(left, "right")} ${operator} ${listing.operand(right)})`]
      : []),
  ]);
}

/** A percent that is used as if it were a fraction. */
function percents(path: NodePath, listing: Listing): Proposal[] {
  const isOperand = path.parentPath?.isBinaryExpression() && /^[-+*]$/.test(path.parentPath.node.operator);
  return isOperand && path.isIdentifier() ? putting(path, 0.1, [`(${listing.code(path)} / 100)`]) : [];
}

/** A largest or smallest value that starts at 0, where it should start at the first item. */
function firstValues(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isNumericLiteral() || path.key !== "init") return [];
  const lists = variablesAt(path, listing).filter(({ kind }) => kind === "object");
  return putting(path, 0.7, [...lists.slice(0, 3).map(({ code }) => `${code}[0]`), "Infinity", "-Infinity"]);
}

/** A function that prints its result, and a line that prints what a function does not return. */
function printings(path: NodePath, listing: Listing): Proposal[] {
  const call = path.isExpressionStatement() ? path.get("expression") : undefined;
  const [value, another] =
    call?.isCallExpression() && isPrinting(call.node, listing.graph) ? call.get("arguments") : [];
  if (!value || another) return [];
  return [
    ...putting(path, 0.6, path.getFunctionParent() ? [`return ${listing.code(value)};`] : []),
    ...putting(path, 0.6, isCall(value.node) ? [`${listing.code(value)};`] : []),
  ];
}

function readings(path: NodePath, listing: Listing): Proposal[] {
  const isWholeNumber = path.isCallExpression() && lastName(path.node.callee) === "parseInt";
  const [text] = isWholeNumber ? path.get("arguments") : [];
  return text ? putting(path, 0.85, [`parseFloat(${listing.code(text)})`]) : [];
}

export function conversionEdits(listing: Listing): Proposal[] {
  return listing.paths.flatMap((path) => {
    const kind = isWholeValue(path, listing) ? kindOf(path, listing) : undefined;
    const isLength = path.isMemberExpression() && lastName(path.node) === "length" && path.key !== "left";
    return [
      ...(kind === "number" || kind === "unknown" ? ofNumber(path, listing) : []),
      ...(kind === "text" || kind === "unknown" ? ofText(path, listing) : []),
      ...(isLength ? putting(path, 0.6, [`(${listing.code(path)} - 1)`, `(${listing.code(path)} + 1)`]) : []),
      ...[regroupings, percents, firstValues, printings, readings].flatMap((propose) => propose(path, listing)),
    ];
  });
}
