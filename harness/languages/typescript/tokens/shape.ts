// The small tree that code is boiled down to before it is compared. Two ways to write one thing get one shape.
import type * as t from "@babel/types";

export interface Variable {
  kind: "variable" | "parameter" | "function";
  /** For an import, the name that it was exported under. */
  imported?: string;
  /** What it is declared as. */
  initial?: t.Node;
  isReassigned: boolean;
}

export interface Shape {
  /** An operator, a keyword, a property's name, or one of the words in this folder. */
  kind: string;
  line: number;
  parts: Shape[];
  /** For a `name`. */
  variable?: Variable;
  /** For a `constant` or a `text`. */
  value?: string | number | boolean;
}

const ASSIGNMENTS = new Set("= += -= *= /= %= **= &= |= ^= &&= ||= ??= <<= >>= >>>=".split(" "));
const ACTIONS = new Set(["call", "new", "await", "print", "delete", "YieldExpression", "TaggedTemplateExpression"]);
const JUMPS = new Set(["return", "break", "continue", "throw"]);

/** Every shape is made here, with every field. V8 handles objects of one layout much faster. */
function made(kind: string, line: number, parts: Shape[], value?: Shape["value"], variable?: Variable): Shape {
  return { kind, line, parts, value, variable };
}

export function shapeAt(node: t.Node, kind: string, ...parts: Shape[]): Shape {
  return made(kind, node.loc?.start.line ?? 1, parts);
}

/** Another shape at the same line. */
export function reshaped({ line }: Shape, kind: string, ...parts: Shape[]): Shape {
  return made(kind, line, parts);
}

export function constantAt({ line }: Shape, value: Shape["value"]): Shape {
  return made(typeof value === "string" ? "text" : "constant", line, [], value);
}

export function nameAt({ line }: Shape, variable: Variable): Shape {
  return made("name", line, [], undefined, variable);
}

export function isAssignment({ kind }: Shape): boolean {
  return ASSIGNMENTS.has(kind);
}

export function isJump(shape: Shape | undefined): boolean {
  return JUMPS.has(shape?.kind ?? "");
}

export function isAction({ kind }: Shape): boolean {
  return ACTIONS.has(kind);
}

export function hasEffect(shape: Shape): boolean {
  if (shape.kind === "function") return false;
  return isAction(shape) || isAssignment(shape) || isJump(shape) || shape.parts.some(hasEffect);
}

/** A shape in writing, with no names in it. It puts shapes in an order that does not depend on how they were written. */
export function keyOf({ kind, value, variable, parts }: Shape): string {
  let key = `${kind} ${value ?? variable?.kind ?? ""}(`;
  for (const part of parts) key += keyOf(part);
  return `${key})`;
}

export function isSameShape(a: Shape, b: Shape | undefined): boolean {
  if (a.kind !== b?.kind || a.value !== b.value || a.variable !== b.variable) return false;
  return a.parts.length === b.parts.length && a.parts.every((part, place) => isSameShape(part, b.parts[place]));
}
