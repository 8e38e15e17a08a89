// Pitfalls in conditions.
import type { NodePath } from "@babel/traverse";
import { certain, possible } from "../../../edits.js";
import { isTest, operandsOf } from "../edits/conditions.js";
import type { Listing } from "../listing.js";
import { isComparison, kindOf } from "../names.js";
import { mendingWith, type Proposal } from "../proposal.js";

function sidesOf(path: NodePath, listing: Listing): [left: string, right: string] {
  return [listing.operand(path.get("left") as NodePath), listing.operand(path.get("right") as NodePath)];
}

function isPlainValue(path: NodePath): boolean {
  return path.isNumericLiteral() || path.isStringLiteral();
}

function assignmentInTest(path: NodePath, listing: Listing): Proposal[] {
  const condition = path.find(
    ({ parentPath }) => !parentPath?.isLogicalExpression() && !parentPath?.isUnaryExpression(),
  );
  if (!path.isAssignmentExpression({ operator: "=" }) || !condition || !isTest(condition)) return [];
  const [left, right] = sidesOf(path, listing);
  const message = `A single = in a test does not compare: it gives ${left} a new value. Comparing takes ===.`;
  const isMeant = (path.get("right") as NodePath).isCallExpression();
  const unbracketed = listing.code(path.get("right") as NodePath);
  return mendingWith(path, isMeant ? possible(message) : certain(message), [
    `${left} === ${unbracketed}`,
    `${left} >= ${right}`,
  ]);
}

function comparisonAsStatement(path: NodePath, listing: Listing): Proposal[] {
  if (!isComparison(path) || !path.parentPath.isExpressionStatement() || !path.node.operator.startsWith("=="))
    return [];
  const [left, right] = sidesOf(path, listing);
  const pitfall = certain(
    `This only compares, and the result is thrown away, so ${left} does not change. Storing a value takes a single =.`,
  );
  return mendingWith(path, pitfall, path.get("left").isLVal() ? [`${left} = ${right}`] : []);
}

/** `x === 2 || 5` */
function loneAlternative(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isLogicalExpression() || path.parentPath.isLogicalExpression({ operator: path.node.operator })) return [];
  const { operator } = path.node;
  const operands = operandsOf(path, operator);
  const lone = operands.slice(1).find(isPlainValue);
  const comparison = operands.find(isComparison);
  if (!lone || !comparison || operator === "??") return [];
  const [left] = sidesOf(comparison, listing);
  const whole = operands.map(
    (operand) => (isPlainValue(operand) ? `${left} ${comparison.node.operator} ` : "") + listing.operand(operand),
  );
  const message = `Each side of ${operator} is a test of its own. ${listing.written(lone)} by itself is not compared with ${left}: it simply counts as true.`;
  return mendingWith(path, certain(message), [whole.join(` ${operator} `), whole.join(" && ")]);
}

/** `x === (2 || 5)`, and `case 2 || 5:` */
function alternativesAsValue(path: NodePath, listing: Listing): Proposal[] {
  const operands = path.isSequenceExpression() ? path.get("expressions") : operandsOf(path, "||");
  const holder = path.parentPath;
  if (!holder || operands.length < 2 || !operands.every(isPlainValue)) return [];
  const pitfall = certain(
    `${listing.written(path)} is worked out first, and comes to just one of these values. Each value needs a test of its own.`,
  );
  const list = `[${operands.map((operand) => listing.code(operand)).join()}]`;
  if (holder.isSwitchCase()) {
    const subject = listing.code(holder.parentPath.get("discriminant") as NodePath);
    return mendingWith(path, pitfall, [`${list}.find((value) => value === (${subject}))`]);
  }
  if (!isComparison(holder)) return [];
  return mendingWith(holder, pitfall, [
    `${holder.node.operator.startsWith("!") ? "!" : ""}${list}.includes(${sidesOf(holder, listing)[0]})`,
  ]);
}

/** `2 <= x <= 12` */
function chainedComparison(path: NodePath, listing: Listing): Proposal[] {
  const first = isComparison(path) ? (path.get("left") as NodePath) : undefined;
  if (!first || !isComparison(first) || !isComparison(path) || first.node.extra?.parenthesized) return [];
  const second = `${sidesOf(first, listing)[1]} ${path.node.operator} ${sidesOf(path, listing)[1]}`;
  const pitfall = certain(
    "Comparisons cannot be chained. The first gives true or false, and that is what the second one compares.",
  );
  return mendingWith(
    path,
    pitfall,
    ["&&", "||"].map((joiner) => `${listing.code(first)} ${joiner} ${second}`),
  );
}

/** `x !== 2 || x !== 5`, `x === 2 && x === 5`, and `x < 2 && x > 12` */
function foregoneTest(path: NodePath, listing: Listing): Proposal[] {
  if (!path.isLogicalExpression() || path.parentPath.isLogicalExpression({ operator: path.node.operator })) return [];
  const { operator } = path.node;
  const operands = operandsOf(path, operator);
  const [a, b] = operands;
  if (!a || !b || !isComparison(a) || !isComparison(b) || ![a, b].every((side) => isPlainValue(side.get("right"))))
    return [];
  const [[subject, first], [other, second]] = [sidesOf(a, listing), sidesOf(b, listing)];
  const signs = (Number(first) > Number(second) ? [b, a] : [a, b]).map(({ node }) => node.operator[0]).join("");
  const isForegone = (operator === "&&" ? ["==", "<>"] : ["!!", "><"]).includes(signs);
  if (subject !== other || first === second || !isForegone) return [];
  const outcome = operator === "&&" ? "can never be true: no value of" : "is always true: every value of";
  const pitfall = certain(
    `This test ${outcome} ${subject} passes ${operator === "&&" ? "both sides" : "one side or the other"}. Think about && and ||.`,
  );
  return mendingWith(path, pitfall, [
    operands.map((operand) => listing.operand(operand)).join(operator === "&&" ? " || " : " && "),
  ]);
}

function textAgainstNumber(path: NodePath, listing: Listing): Proposal[] {
  if (!isComparison(path) || path.node.operator.length < 3) return [];
  const kinds = [kindOf(path.get("left"), listing), kindOf(path.get("right"), listing)];
  const isDigits = /^["']\d+["']$/.test(listing.written(path.get("right")));
  if (!(kinds.includes("text") && kinds.includes("number")) && !isDigits) return [];
  const pitfall = possible('This compares text with a number, and those are never equal: "4" is not 4.');
  return mendingWith(path, pitfall, [sidesOf(path, listing).join(path.node.operator.slice(0, 2))]);
}

/** `answer.toLowerCase() === "Y"` */
function wrongLetterCase(path: NodePath, listing: Listing): Proposal[] {
  if (!isComparison(path) || path.node.right.type !== "StringLiteral") return [];
  const [left] = sidesOf(path, listing);
  const folded = /\.to(Lower|Upper)Case\(\)/.exec(left)?.[1];
  const { value } = path.node.right;
  const reachable = folded === "Lower" ? value.toLowerCase() : value.toUpperCase();
  if (!folded || reachable === value) return [];
  const pitfall = certain(`After to${folded}Case, the text can never equal "${value}".`);
  return mendingWith(path, pitfall, [`${left} ${path.node.operator} ${JSON.stringify(reachable)}`]);
}

export const TEST_PITFALLS = [
  assignmentInTest,
  comparisonAsStatement,
  loneAlternative,
  alternativesAsValue,
  chainedComparison,
  foregoneTest,
  textAgainstNumber,
  wrongLetterCase,
];
