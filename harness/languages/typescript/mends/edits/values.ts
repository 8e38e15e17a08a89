// Changes to what a program works out: another operator, number, variable or function.
import type { NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import type { Clues } from "../../../edits.js";
import { isPrinting } from "../../structure/behaviour.js";
import type { Listing } from "../listing.js";
import { goTogether, isComparison, isVariable, kindOf, variablesAt } from "../names.js";
import { forcing, markedAt, type Proposal, putting, rewriting } from "../proposal.js";

/** Built-in names that are taken for one another. */
const MIXED_UP = [
  ["floor", "ceil", "round"],
  ["min", "max"],
  ["toLowerCase", "toUpperCase"],
  ["add", "remove", "toggle"],
  ["append", "prepend", "replaceChildren"],
  ["push", "unshift"],
  ["pop", "shift"],
  ["textContent", "innerHTML", "value"],
  ["log", "error"],
];
const MOST_VARIABLES = 10;

function numberEdits(path: NodePath<t.NumericLiteral>, listing: Listing, { numbers }: Clues): Proposal[] {
  const { value } = path.node;
  const others = numbers.filter((number) => Math.abs(number - value) > 1);
  const variables = variablesAt(path, listing).filter(({ kind }) => goTogether(kind, "number"));
  return [
    ...rewriting(path, { kind: "number", value }),
    ...putting(
      path,
      0.6,
      others.map((number) => `(${number})`),
    ),
    ...putting(
      path,
      0.45,
      variables.slice(0, MOST_VARIABLES).map(({ code }) => code),
    ),
  ];
}

function variableEdits(path: NodePath, listing: Listing): Proposal[] {
  const [own, kind] = [listing.written(path), kindOf(path, listing)];
  if (kind === "function" || (path.isIdentifier() && !path.scope.hasBinding(own, true))) return [];
  const isTarget =
    (path.key === "left" && path.parentPath?.isAssignmentExpression()) || path.parentPath?.isUpdateExpression();
  const others = variablesAt(path, listing)
    .filter((other) => other.code !== own && goTogether(kind, other.kind) && !(isTarget && other.isConstant))
    .map(({ code }) => code);
  const swaps = putting(path, 0.7, others.slice(0, MOST_VARIABLES));
  if (isTarget || path.key === "object" || !goTogether(kind, "number")) return swaps;
  const sums = others.slice(0, MOST_VARIABLES / 2).map((other) => `(${own} + ${other})`);
  return [
    ...swaps,
    ...putting(path, 0.35, [`(${own} + 1)`, `(${own} - 1)`]),
    ...putting(path, 0.25, sums),
    ...forcing(putting(path, 0.35, ["0"])),
  ];
}

function operatorEdits(path: NodePath<t.BinaryExpression | t.AssignmentExpression>, listing: Listing): Proposal[] {
  const [left, right] = [listing.operand(path.get("left")), listing.operand(path.get("right"))];
  const isAssignment = path.isAssignmentExpression();
  if (isAssignment ? path.get("left").isPattern() : kindOf(path, listing) === "text") return [];
  const swapped = rewriting(path, { kind: "operation", operator: path.node.operator, left, right });
  return [...swapped, ...(isAssignment ? [] : putting(path, 0.75, [left, right]))];
}

function callEdits(path: NodePath<t.CallExpression>, listing: Listing): Proposal[] {
  const [callee, args] = [path.get("callee"), path.get("arguments")];
  const swaps = args.slice(1).map((argument, index): Proposal => {
    const before = args[index] as NodePath;
    const splices = [
      { place: before, code: listing.code(argument) },
      { place: argument, code: listing.code(before) },
    ];
    return { mark: path, likelihood: 0.8, splices };
  });
  if (path.parentPath.isExpressionStatement() || isPrinting(path.node, listing.graph)) return swaps;
  const inner = [...args, ...(callee.isMemberExpression() ? [callee.get("object")] : [])];
  const kind = kindOf(path, listing);
  const variables = variablesAt(path, listing).filter((variable) => goTogether(variable.kind, kind));
  return [
    ...swaps,
    ...putting(
      path,
      0.4,
      inner.filter((part) => part.isExpression()).map((part) => listing.operand(part)),
    ),
    ...putting(
      path,
      0.45,
      variables.slice(0, MOST_VARIABLES).map(({ code }) => code),
    ),
    ...(kind === "number" ? putting(path, 0.4, [`(${listing.code(path)} + 1)`, `(${listing.code(path)} - 1)`]) : []),
  ];
}

/** Another of the student's functions, with as many parameters, in place of the one that is named. */
function functionEdits(path: NodePath, listing: Listing): Proposal[] {
  const { graph, file } = listing;
  const [meant] = graph.meant(path.node);
  if (!meant?.name || meant.file !== file) return [];
  const others = graph.routines.filter(
    (other) =>
      other.file === file &&
      other !== meant &&
      other.method === meant.method &&
      other.node.params.length === meant.node.params.length,
  );
  const names = others.flatMap(({ name }) => (name && !/^(main|constructor)$/.test(name) ? name : []));
  return putting(path.isMemberExpression() ? path.get("property") : path, 0.5, names);
}

function memberEdits(path: NodePath<t.MemberExpression>, listing: Listing): Proposal[] {
  const property = path.get("property");
  const name = listing.written(property);
  const others = MIXED_UP.find((names) => names.includes(name))?.filter((other) => other !== name) ?? [];
  return path.node.computed ? [] : markedAt(path, putting(property, name === "log" ? 0.2 : 0.6, others));
}

/** A list of numbers or texts with one more, or one fewer. */
function listEdits(path: NodePath<t.ArrayExpression>, listing: Listing, { numbers }: Clues): Proposal[] {
  const elements = path.get("elements") as NodePath[];
  if (elements.length === 0 || !elements.every((element) => element.isLiteral())) return [];
  const items = elements.map((element) => listing.code(element));
  const more = elements[0]?.isNumericLiteral()
    ? numbers
    : items.flatMap((item) => [item.toUpperCase(), item.toLowerCase()]);
  const lists = [
    ...more.slice(0, 6).map((item) => [...items, item]),
    ...items.map((_item, index) => items.toSpliced(index, 1)),
  ];
  return putting(
    path,
    0.75,
    lists.map((list) => `[${list.join()}]`),
  );
}

function editsAt(path: NodePath, listing: Listing, clues: Clues): Proposal[] {
  if (path.isNumericLiteral() && path.key !== "key") return numberEdits(path, listing, clues);
  if (path.isBooleanLiteral()) return rewriting(path, { kind: "boolean", value: path.node.value });
  if (path.isAssignmentExpression() || (path.isBinaryExpression() && !isComparison(path as NodePath)))
    return operatorEdits(path, listing);
  if (path.isArrayExpression()) return listEdits(path, listing, clues);
  if (path.isCallExpression()) return callEdits(path, listing);
  if (path.isUpdateExpression()) {
    const target = listing.code(path.get("argument"));
    const reversed = rewriting(path, { kind: "step", operator: path.node.operator, target, isPrefix: false });
    return [...reversed, ...putting(path, 0.7, [`(${target} += 2)`, `++${target}`])];
  }
  return [
    ...(isVariable(path) ? variableEdits(path, listing) : []),
    ...(path.isMemberExpression() ? memberEdits(path, listing) : []),
    ...(path.isMemberExpression() || isVariable(path) ? functionEdits(path, listing) : []),
  ];
}

/** Two values that are shown or returned in each other's places. */
function tradeEdits(listing: Listing): Proposal[] {
  const shown = listing.paths.filter(
    (path) =>
      isVariable(path) &&
      path.key !== "callee" &&
      path.key !== "object" &&
      path.findParent(({ node }) => isPrinting(node, listing.graph)),
  );
  return shown.slice(1).flatMap((second, index): Proposal[] => {
    const first = shown[index] as NodePath;
    const [a, b] = [listing.written(first), listing.written(second)];
    const splices = [
      { place: first, code: b },
      { place: second, code: a },
    ];
    return a !== b && first.scope === second.scope ? [{ mark: first, likelihood: 0.7, splices }] : [];
  });
}

export function valueEdits(listing: Listing, clues: Clues): Proposal[] {
  return [...listing.paths.flatMap((path) => editsAt(path, listing, clues)), ...tradeEdits(listing)];
}
