// One shape for all the ways to write a sum, a comparison, a negation, an assignment or some joined text.
import { byCodeUnit } from "../../../words.js";
import { constantAt, isSameShape, keyOf, reshaped, type Shape } from "./shape.js";

const LOOSE: Record<string, string> = { "===": "==", "!==": "!=" };
const IN_ANY_ORDER = new Set(["==", "!=", "+", "*", "&&", "||"]);
const SHORTENED = new Set(["+", "-", "*", "/", "%"]);
const ARITHMETIC: Record<string, (a: number, b: number) => number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
};

export function inOrder(shapes: readonly Shape[]): Shape[] {
  const keyed = shapes.map((shape) => ({ shape, key: keyOf(shape) }));
  return keyed.sort((a, b) => byCodeUnit(a.key, b.key)).map(({ shape }) => shape);
}

/** The same shape, after its parts have changed. */
export function withParts(shape: Shape, parts: Shape[]): Shape {
  return { ...shape, parts: IN_ANY_ORDER.has(shape.kind) ? inOrder(parts) : parts };
}

function isText({ kind }: Shape): boolean {
  return kind === "text" || kind === "join";
}

/** A template, a chain of `+`, or the arguments of a print. */
export function joined(at: Shape, pieces: readonly Shape[]): Shape {
  const parts: Shape[] = [];
  for (const piece of pieces.flatMap((shape) => (shape.kind === "join" ? shape.parts : shape))) {
    const last = parts.at(-1);
    if (last?.value !== undefined && piece.value !== undefined)
      parts[parts.length - 1] = constantAt(last, `${last.value}${piece.value}`);
    else if (piece.value !== "") parts.push(piece);
  }
  const [only = constantAt(at, ""), another] = parts;
  return another ? reshaped(at, "join", ...parts) : only;
}

/** Only `<` and `<=` are used. Beside a whole number, only `<` is. */
function comparison(at: Shape, operator: string, left: Shape, right: Shape): Shape {
  if (operator.startsWith(">")) return comparison(at, operator.replace(">", "<"), right, left);
  if (operator === "<=" && Number.isInteger(right.value))
    return reshaped(at, "<", left, constantAt(right, Number(right.value) + 1));
  if (operator === "<=" && Number.isInteger(left.value))
    return reshaped(at, "<", constantAt(left, Number(left.value) - 1), right);
  return reshaped(at, operator, left, right);
}

function folded(at: Shape, operator: string, { value: a }: Shape, { value: b }: Shape): Shape | undefined {
  if (a === undefined || b === undefined) return undefined;
  if (operator === "==" || operator === "!=") return constantAt(at, (a === b) === (operator === "=="));
  if (typeof a !== "number" || typeof b !== "number") return undefined;
  const order = { "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[operator];
  const value = order ?? ARITHMETIC[operator]?.(a, b);
  return value === undefined ? undefined : constantAt(at, value);
}

/** The number that changes nothing. */
function isIdle(operator: string, { value }: Shape): boolean {
  return /^[-+]=?$/.test(operator) ? value === 0 : /^[*/]=?$/.test(operator) && value === 1;
}

export function binary(at: Shape, written: string, left: Shape, right: Shape): Shape {
  const operator = LOOSE[written] ?? written;
  if (operator === "+" && (isText(left) || isText(right))) return joined(at, [left, right]);
  const known = folded(at, operator, left, right);
  if (known) return known;
  if (isIdle(operator, right)) return left;
  if (/^[<>]=?$/.test(operator)) return comparison(at, operator, left, right);
  if (!IN_ANY_ORDER.has(operator)) return reshaped(at, operator, left, right);
  const [flag, other] = typeof left.value === "boolean" ? [left.value, right] : [right.value, left];
  if (typeof flag === "boolean" && operator.endsWith("=")) return flag === (operator === "==") ? other : negated(other);
  if (typeof flag === "boolean") return flag === (operator === "&&") ? other : constantAt(at, flag);
  const isChain = (part: Shape): boolean => part.kind === operator && !operator.endsWith("=");
  return reshaped(at, operator, ...inOrder([left, right].flatMap((part) => (isChain(part) ? part.parts : part))));
}

export function negated(test: Shape): Shape {
  const [first = test, second = test] = test.parts;
  if (test.value !== undefined) return constantAt(test, !test.value);
  switch (test.kind) {
    case "!":
      return first;
    case "==":
    case "!=":
      return { ...test, kind: test.kind === "==" ? "!=" : "==" };
    case "<":
    case "<=":
      return comparison(test, test.kind === "<" ? ">=" : ">", first, second);
    case "&&":
    case "||":
      return reshaped(test, test.kind === "&&" ? "||" : "&&", ...inOrder(test.parts.map(negated)));
    default:
      return reshaped(test, "!", test);
  }
}

/** `x = x + y` is `x += y`, and one that changes nothing is its target alone. */
export function assignment(at: Shape, operator: string, target: Shape, value: Shape): Shape {
  if (operator === "=" ? isSameShape(target, value) : isIdle(operator, value)) return target;
  const place = value.parts.findIndex((part) => isSameShape(target, part));
  const isShortened = place === 0 || (place > 0 && IN_ANY_ORDER.has(value.kind));
  if (operator !== "=" || !isShortened) return reshaped(at, operator, target, value);
  const [only = value, ...more] = value.parts.toSpliced(place, 1);
  const rest = more.length > 0 ? reshaped(value, value.kind, only, ...more) : only;
  if (value.kind === "join") return reshaped(at, "+=", target, rest);
  return SHORTENED.has(value.kind) ? reshaped(at, `${value.kind}=`, target, rest) : reshaped(at, "=", target, value);
}
