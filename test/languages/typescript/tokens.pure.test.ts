// What the comparison of work sees through, and what it does not.
import fc from "fast-check";
import { expect, test } from "vitest";
import { tokensIn } from "../../../harness/languages/typescript/tokens/tokens.js";
import { JEOPARDY } from "../../made-up/reference.js";

function formOf(source) {
  const [tokens] = tokensIn([["a.ts", source]]);
  return tokens?.stretches.map((stretch) => stretch.map(({ text }) => text).join(" ")).sort();
}

const inFunction = (body) => `function f(a, b) { let x = roll(); ${body}; show(x); show(x); }`;

test.each([
  ["x += a", "x = x + a"],
  ["x += a", "x = a + x"],
  ["x++", "x = x + 1"],
  ["const y = roll(); show(y, y)", "let z: number = roll() as number; show(z!, z)"],
  ["for (let i = 0; i < a; i++) show(i)", "let k = 0; while (a > k) { show(k); k += 1 }"],
  ["while (x < a) x += b", "while (true) { if (x >= a) break; x += b }"],
  ["do { x = roll() } while (x != a)", "while (true) { x = roll(); if (a === x) break }"],
  ["if (x <= 9) show(a); else show(1)", "if (!(x < 10)) { show(1) } else { show(a) }"],
  ["if (x == 2 || x == 5) show(a)", "if (!(5 !== x && 2 !== x)) show(a)"],
  ["if (x == 1) show(a); else if (x == 2) show(7)", "switch (x) { case 2: show(7); break; case 1: show(a) }"],
  ["x = a > b ? x + 1 : 7", "if (b < a) x = x + 1; else x = 7"],
  ["if (a) return 1; show(2)", "if (a) { return 1 } else { show(2) }"],
  ["console.log(`Got ${x} of ${a}`)", "console.log('Got ' + x + \" of \" + a)"],
  ["show(x >= 80)", "const GOAL = 80; show(x >= GOAL)"],
  ["show(roll() + a)", "const die = roll(); show(die + a)"],
  ["x += a; show(b)", "show(b); x += a"],
  ["show(a)", "let spare = 0; spare++; const more = spare * 2; x = x; x += 0; a; ; show(a)"],
  ["show(a)", "const debug = false; if (debug) show(9); if (1 > 2) { show(8) } while (false) show(7); show(a)"],
])("%s is the same as %s", (one, other) => {
  expect(formOf(inFunction(other))).toEqual(formOf(inFunction(one)));
});

test.each([
  ["x += a", "x -= a"],
  ["if (x < 10) show(a)", "if (x < 11) show(a)"],
  ["x += a; show(x)", "show(x); x += a"],
  ["show(1); show(2)", "show(2); show(1)"],
  ["show(a)", "const unused = roll(); show(a)"],
])("%s differs from %s", (one, other) => {
  expect(formOf(inFunction(other))).not.toEqual(formOf(inFunction(one)));
});

test("the order and the kind of functions, and the names of their own properties, do not matter", () => {
  expect(formOf("const two = (p) => p.size * 2; export function one() { show(two({ size: 1 })) }")).toEqual(
    formOf("type T = number; function a() { show(b({ n: 1 })) }\nfunction b(q: Thing): T { return 2 * q.n }"),
  );
});

test("a program is read past a slip of syntax", () => {
  const game = JEOPARDY["jeopardyDice.ts"];
  const whole = new Set(formOf(game));
  const broken = formOf(game.replace('Jeopardy Dice!");', 'Jeopardy Dice!";'));
  expect(broken.filter((stretch) => whole.has(stretch)).length).toBeGreaterThan(whole.size - 3);
});

test("whatever is cut out of a program, each token is on one of its lines", () => {
  const game = JEOPARDY["jeopardyDice.ts"];
  const property = fc.property(fc.nat(game.length), fc.nat(200), (start, length) => {
    const text = game.slice(0, start) + game.slice(start + length);
    const lines = tokensIn([["a.ts", text]])[0]?.stretches.flatMap((tokens) => tokens.map(({ line }) => line)) ?? [];
    expect(lines.filter((line) => !(line >= 1 && line <= text.split("\n").length))).toEqual([]);
  });
  fc.assert(property, { seed: 17, numRuns: 100 });
});
