// One shape for all the ways to arrange a choice or a loop. The shapes are only compared, so they need not mean the same.
import { negated } from "./operators.js";
import { isJump, keyOf, reshaped, type Shape } from "./shape.js";

function isEquality({ kind, parts }: Shape): boolean {
  return kind === "==" || (kind === "||" && parts.every(isEquality));
}

/** A chain of `else if`s that pick out values could ask in any order. */
function chained(test: Shape, yes: Shape, no: Shape): Shape {
  const [only, another] = no.parts;
  const [nextTest, nextYes, nextNo] = only?.kind === "if" && !another ? only.parts : [];
  const isChain = nextTest && nextYes && nextNo && isEquality(test) && isEquality(nextTest);
  if (!isChain || keyOf(test) <= keyOf(nextTest)) return reshaped(test, "if", test, yes, no);
  return reshaped(nextTest, "if", nextTest, nextYes, reshaped(test, "block", chained(test, yes, nextNo)));
}

/** A choice is always asked the same way round. A flag could mean either thing, so there the two ways decide that. */
export function choice(kind: "if" | "?", test: Shape, yes: Shape, no: Shape): Shape {
  if (test.value !== undefined) return test.value ? yes : no;
  const opposite = negated(test);
  const flag = [test, opposite].find((own) => own.kind === "name");
  const isTurned = flag ? keyOf(no) > keyOf(yes) : keyOf(opposite) > keyOf(test);
  const [asked, first, second] = isTurned ? [flag ?? opposite, no, yes] : [flag ?? test, yes, no];
  return kind === "if" ? chained(asked, first, second) : reshaped(test, kind, asked, first, second);
}

function endsInJump({ parts }: Shape): boolean {
  const last = parts.at(-1);
  return isJump(last) || (last?.kind === "if" && last.parts.slice(1).every(endsInJump));
}

/** What follows an `if` belongs to the one way through it that goes on. */
export function folded(statements: readonly Shape[]): Shape[] {
  for (const [place, statement] of statements.entries()) {
    if (isJump(statement)) return statements.slice(0, place + 1);
    const [test, yes, no] = statement.parts;
    if (statement.kind !== "if" || !test || !yes || !no || !(endsInJump(yes) || endsInJump(no))) continue;
    const rest = statements.slice(place + 1);
    const ways = [yes, no].map((way) => ({ ...way, parts: folded([...way.parts, ...rest]) }));
    return [...statements.slice(0, place), { ...statement, parts: [test, ...ways] }];
  }
  return [...statements];
}

/** A bare `return` at the very end of a function does nothing, and nor does a `continue` at the end of a loop. */
export function withoutLast(jump: "return" | "continue", block: Shape): Shape {
  const last = block.parts.at(-1);
  if (last?.kind === jump && last.parts.length === 0) return { ...block, parts: block.parts.slice(0, -1) };
  if (last?.kind !== "if") return block;
  const parts = last.parts.map((part, place) => (place === 0 ? part : withoutLast(jump, part)));
  return { ...block, parts: block.parts.with(-1, { ...last, parts }) };
}

function onlyBreaks({ parts }: Shape): boolean {
  return parts.length === 1 && parts[0]?.kind === "break";
}

/** `while (true)` that begins by breaking out is a loop with a test. */
export function loop(at: Shape, test: Shape, written: Shape): Shape {
  const body = withoutLast("continue", written);
  const [only, another] = body.parts;
  const [asked, yes, no] = test.value === true && only?.kind === "if" && !another ? only.parts : [];
  if (asked && yes && no && onlyBreaks(no)) return reshaped(at, "while", asked, yes);
  if (asked && yes && no && onlyBreaks(yes)) return reshaped(at, "while", negated(asked), no);
  return reshaped(at, "while", test, body);
}
