// The names that code at some place can use, and roughly what each holds.
import type { Binding, NodePath } from "@babel/traverse";
import type * as t from "@babel/types";
import { bare, isCall, lastName } from "../compile/syntax.js";
import { returnsValue, rolls } from "../structure/behaviour.js";
import type { Routine } from "../structure/call-graph.js";
import type { Listing } from "./listing.js";
import { type Gap, isGap, rangeOf } from "./proposal.js";

export type Kind = "number" | "text" | "boolean" | "function" | "object" | "unknown";

/** A variable, or a field such as `this.total` or `scores[0]`. */
export interface Variable {
  code: string;
  kind: Kind;
  isConstant: boolean;
}

const KIND_OF_TYPE: Record<string, Kind> = {
  TSNumberKeyword: "number",
  TSStringKeyword: "text",
  TSBooleanKeyword: "boolean",
};
const GIVES: [RegExp, Kind][] = [
  [/^(Number|parseInt|parseFloat|floor|ceil|round|random|abs|max|min|length)$/, "number"],
  [/^(String|toString|to(Lower|Upper)Case|trim|charAt|question|join|textContent|innerText|innerHTML|value)$/, "text"],
  [/^(includes|startsWith|disabled)$/, "boolean"],
  [/^(getElement\w+|querySelector\w*|createElement|createInterface)$/, "object"],
];
const MOST_STEPS = 4;

function kindOfType(type: t.Node | null | undefined): Kind | undefined {
  if (type?.type !== "TSTypeAnnotation") return undefined;
  const { typeAnnotation: inner } = type;
  const promised = inner.type === "TSTypeReference" && lastName(inner.typeName) === "Promise";
  const named = (promised && inner.typeParameters?.params[0]) || inner;
  const isObject =
    named.type === "TSArrayType" || (named.type === "TSTypeReference" && /^HTML/.test(lastName(named.typeName) ?? ""));
  return isObject ? "object" : KIND_OF_TYPE[named.type];
}

export function calledBy(call: t.Node, { graph }: Listing): Routine | undefined {
  return isCall(call) ? graph.meant(call.callee)[0] : undefined;
}

/** Whether a node is a call that does nothing but roll, and gives the roll. */
export function isRoll(node: t.Node, listing: Listing): boolean {
  const called = calledBy(node, listing);
  if (!called || !rolls(called, listing.graph) || !returnsValue(called, listing.graph)) return false;
  const { body } = called.node;
  return (
    called.file.given ||
    body.type !== "BlockStatement" ||
    body.body.every(({ type }) => /^(Return|Variable)/.test(type))
  );
}

export function kindOfBinding({ identifier, path }: Binding, listing: Listing, steps: number = 0): Kind {
  if (path.isFunction() || path.isImportSpecifier() || path.isClass()) return "function";
  const initial = path.isVariableDeclarator() && path.node.id === identifier ? path.get("init") : undefined;
  return (
    kindOfType(identifier.typeAnnotation) ??
    (initial?.node ? kindOf(initial as NodePath, listing, steps + 1) : "unknown")
  );
}

export function kindOf(path: NodePath, listing: Listing, steps: number = 0): Kind {
  const of = (key: string): Kind => kindOf(path.get(key) as NodePath, listing, steps + 1);
  const { node } = path;
  if (steps > MOST_STEPS) return "unknown";
  if (bare(node) !== node) return of("expression");
  if (path.isAwaitExpression()) return of("argument");
  if (path.isConditionalExpression()) return of("consequent");
  if (path.isFunction()) return "function";
  if (path.isNumericLiteral() || path.isUpdateExpression()) return "number";
  if (path.isStringLiteral() || path.isTemplateLiteral()) return "text";
  if (path.isBooleanLiteral() || path.isUnaryExpression({ operator: "!" }) || isComparison(path)) return "boolean";
  if (path.isBinaryExpression()) return [of("left"), of("right")].includes("text") ? "text" : "number";
  if (path.isLogicalExpression()) return of("right");
  if (/^(Array|Object|New)Expression$/.test(node.type)) return "object";
  if (path.isIdentifier()) {
    const binding = path.scope.getBinding(path.node.name);
    return binding ? kindOfBinding(binding, listing, steps) : "unknown";
  }
  const name = lastName(isCall(node) ? node.callee : node) ?? "";
  return (
    kindOfType(calledBy(node, listing)?.node.returnType) ?? GIVES.find(([names]) => names.test(name))?.[1] ?? "unknown"
  );
}

export function isComparison(path: NodePath): path is NodePath<t.BinaryExpression> {
  return path.isBinaryExpression() && /^([<>]=?|[=!]==?)$/.test(path.node.operator);
}

export function goTogether(a: Kind, b: Kind): boolean {
  return a === b || ([a, b].includes("unknown") && ![a, b].includes("function"));
}

/** The declared names that have been given a value by the time that a place is reached. */
export function bindingsAt(place: NodePath | Gap): Binding[] {
  const path = isGap(place) ? place.owner : place;
  const [offset] = rangeOf(place);
  const ownFunction = path.scope.getFunctionParent();
  const isReady = ({ path: declared, scope }: Binding): boolean =>
    !declared.isVariableDeclarator() || scope.getFunctionParent() !== ownFunction || rangeOf(declared)[1] <= offset;
  return Object.values(path.scope.getAllBindings()).filter(isReady);
}

function isField(path: NodePath): path is NodePath<t.MemberExpression> {
  const isWhole = path.key !== "callee" && path.key !== "object";
  if (!path.isMemberExpression() || !isWhole) return false;
  const { object, property, computed } = path.node;
  return /^(Identifier|ThisExpression)$/.test(object.type) && (!computed || property.type === "NumericLiteral");
}

const knownFields = new WeakMap<Listing, (Variable & { owner: string })[]>();

/** The fields that the file gives a value to anywhere. */
function fieldsOf(listing: Listing): (Variable & { owner: string })[] {
  const known = knownFields.get(listing);
  if (known) return known;
  const fields = listing.paths.filter(isField).flatMap((path) => {
    if (!path.parentPath.isAssignmentExpression() || path.key !== "left") return [];
    const kind = kindOf(path.parentPath.get("right"), listing);
    return { code: listing.written(path), owner: listing.written(path.get("object")), kind, isConstant: false };
  });
  const distinct = [...new Map(fields.map((field) => [field.code, field])).values()];
  knownFields.set(listing, distinct);
  return distinct;
}

/** The nearest first. */
export function variablesAt(place: NodePath | Gap, listing: Listing): Variable[] {
  const bindings = bindingsAt(place);
  const plain = bindings.map((binding) => ({
    code: binding.identifier.name,
    kind: kindOfBinding(binding, listing),
    isConstant: binding.kind === "const" || binding.kind === "module",
  }));
  const isInClass = (isGap(place) ? place.owner : place).findParent((parent) => parent.isClassBody());
  const owners = [...plain.map(({ code }) => code), ...(isInClass ? ["this"] : [])];
  const fields = fieldsOf(listing).filter(({ owner }) => owners.includes(owner));
  return [...plain, ...fields].filter(({ kind }) => kind !== "function");
}

export function isVariable(path: NodePath): boolean {
  if (isField(path)) return true;
  const isTarget = path.key === "left" && path.parentPath?.isAssignmentExpression();
  const isShorthand = path.parentPath?.isObjectProperty({ shorthand: true });
  return path.isIdentifier() && !isShorthand && (Boolean(isTarget) || (path as NodePath).isReferencedIdentifier());
}

const knownUses = new WeakMap<t.Node, string[]>();

/** The declared names that a node uses. */
export function namesUsedIn(path: NodePath, listing: Listing): string[] {
  const [start, end] = rangeOf(path);
  const isInside = (inner: NodePath): boolean => rangeOf(inner)[0] >= start && rangeOf(inner)[1] <= end;
  const isDeclaredOutside = (use: NodePath<t.Identifier>): boolean => {
    const binding = use.scope.getBinding(use.node.name);
    return binding !== undefined && !isInside(binding.path);
  };
  const names =
    knownUses.get(path.node) ??
    listing.paths.flatMap((use) =>
      isInside(use) && use.isIdentifier() && isVariable(use) && isDeclaredOutside(use) ? use.node.name : [],
    );
  knownUses.set(path.node, names);
  return names;
}

/** Tells which nodes could be copied to a place, because all of their names mean something there. */
export function fitsAt(place: NodePath | Gap, listing: Listing): (path: NodePath) => boolean {
  const names = new Set(bindingsAt(place).map(({ identifier }) => identifier.name));
  const here = isGap(place) ? place.owner : place;
  const canAwait = here.getFunctionParent()?.node.async;
  const classOf = (path: NodePath): t.Node | undefined => path.findParent((parent) => parent.isClass())?.node;
  const ownClass = classOf(here);
  return (path) => {
    const text = listing.written(path);
    if (/\bawait\b/.test(text) && !canAwait) return false;
    if (/\b(this|super)\b/.test(text) && classOf(path) !== ownClass) return false;
    return namesUsedIn(path, listing).every((name) => names.has(name));
  };
}
