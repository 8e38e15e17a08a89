// Takes out the statements that change nothing, and puts the rest in one arrangement.
import { addOne } from "../../../collections.js";
import { choice, folded, loop, withoutLast } from "./branches.js";
import { assignment, negated, withParts } from "./operators.js";
import { inOneOrder } from "./order.js";
import { hasEffect, isAssignment, reshaped, type Shape, type Variable } from "./shape.js";

/** Taking out one dead statement can leave another dead. */
const ROUNDS = 2;
/** `x = a ? b : c` is an `if` with one of these in each way. */
const SPLIT_BY_CHOICE = new Set(["=", "return", "print"]);

type Counts = Map<Variable, number>;

/** Everyone gives variables a plain value to begin with, and where they do so is easy to change. */
function withoutFirstValues(shape: Shape, seen: Set<Variable>): Shape {
  if (shape.parts.length === 0) return shape;
  const parts: Shape[] = [];
  for (const part of shape.parts) {
    const variable = shape.kind === "block" && part.kind === "=" ? part.parts[0]?.variable : undefined;
    const isFirst = variable?.kind === "variable" && !seen.has(variable);
    if (variable) seen.add(variable);
    if (!isFirst || part.parts[1]?.value === undefined) parts.push(withoutFirstValues(part, seen));
  }
  return { ...shape, parts };
}

function asBlock(shape: Shape): Shape {
  return shape.kind === "block" ? shape : reshaped(shape, "block", shape);
}

function valueReturned({ parts: [only, another] }: Shape): Shape["value"] {
  return only?.kind === "return" && !another ? only.parts[0]?.value : undefined;
}

function branching(test: Shape, yes: Shape, no: Shape): Shape[] {
  if (test.value !== undefined) return (test.value ? yes : no).parts;
  const answer = valueReturned(yes);
  const isOwnAnswer = typeof answer === "boolean" && valueReturned(no) === !answer;
  return [isOwnAnswer ? reshaped(test, "return", answer ? test : negated(test)) : choice("if", test, yes, no)];
}

class Tidier {
  readonly #reads: Counts = new Map();
  readonly #writes: Counts = new Map();

  constructor(shapes: readonly Shape[]) {
    for (const shape of shapes) this.#count(shape);
  }

  tidied(shape: Shape): Shape {
    if (shape.parts.length === 0) return shape;
    const parts = shape.parts.map((part) => this.tidied(part));
    const [first = shape, second = shape] = parts;
    if (shape.kind === "function") return { ...shape, parts: [withoutLast("return", first)] };
    if (shape.kind === "while") return loop(shape, first, second);
    if (shape.kind !== "block") return { ...shape, parts };
    const live = parts.flatMap((statement) => this.#live(statement));
    return { ...shape, parts: inOneOrder(folded(this.#withoutStopovers(live))) };
  }

  /** A variable that is read only to change itself is not read. */
  #count(shape: Shape, changed?: Variable): void {
    const target = isAssignment(shape) ? shape.parts[0]?.variable : undefined;
    if (target) addOne(this.#writes, target);
    if (shape.variable && shape.variable !== changed) addOne(this.#reads, shape.variable);
    const isPlain = target !== undefined && !shape.parts.some(hasEffect);
    for (const part of target ? shape.parts.slice(1) : shape.parts) this.#count(part, isPlain ? target : changed);
  }

  #live(statement: Shape): Shape[] {
    const { kind, parts } = statement;
    const [first, second, third] = parts;
    const isUnread = isAssignment(statement) && first?.variable && !this.#reads.has(first.variable);
    if (isUnread && second) return this.#live(second);
    if (!hasEffect(statement) || (kind === "while" && first?.value === false)) return [];
    if ((kind === "if" || kind === "?") && first && second && third)
      return branching(first, asBlock(second), asBlock(third));
    const value = parts.at(-1);
    const [test, yes, no] = value?.kind === "?" && SPLIT_BY_CHOICE.has(kind) ? value.parts : [];
    const way = (own: Shape): Shape =>
      asBlock(kind === "=" && first ? assignment(statement, kind, first, own) : reshaped(statement, kind, own));
    return test && yes && no ? branching(test, way(yes), way(no)) : [statement];
  }

  /** A value that is named in one statement, and used only in the next, is read as if it were written there. */
  #withoutStopovers(statements: readonly Shape[]): Shape[] {
    const kept: Shape[] = [];
    for (const statement of statements) {
      let current = statement;
      for (let merged = this.#merged(kept.at(-1), current); merged; merged = this.#merged(kept.at(-1), current)) {
        kept.pop();
        current = merged;
      }
      kept.push(current);
    }
    return kept;
  }

  #merged(earlier: Shape | undefined, statement: Shape): Shape | undefined {
    const [named, value] = earlier?.kind === "=" ? earlier.parts : [];
    const variable = named?.variable;
    if (!variable || !value || this.#writes.get(variable) !== 1 || this.#reads.get(variable) !== 1) return undefined;
    let isUsed = false;
    const replace = (shape: Shape): Shape => {
      isUsed ||= shape.variable === variable;
      if (shape.variable === variable) return value;
      return shape.kind === "block" || shape.parts.length === 0 ? shape : withParts(shape, shape.parts.map(replace));
    };
    const merged = replace(statement);
    const [target, assigned] = merged.parts;
    if (!isUsed) return undefined;
    return merged.kind === "=" && target && assigned ? assignment(merged, "=", target, assigned) : merged;
  }
}

export function tidied(functions: readonly Shape[]): Shape[] {
  const seen = new Set<Variable>();
  let shapes = functions.map((shape) => withoutFirstValues(shape, seen));
  for (let round = 0; round < ROUNDS; round++) {
    const tidier = new Tidier(shapes);
    shapes = shapes.map((shape) => tidier.tidied(shape));
  }
  return shapes;
}
