import fc from "fast-check";
import { expect, test } from "vitest";
import { compare } from "../../harness/judge/compare.js";

const printed = (text) => ({ kind: "printed", text });
const typed = (text) => ({ kind: "typed", text });
const rolled = (value) => ({ kind: "rolled", value });
const called = { kind: "called", text: "f()" };
const verdict = (golden, events, rules = {}) =>
  compare(
    golden,
    { events, ending: { reason: "finished" } },
    { promptOrder: true, tolerance: 0, ownDie: false, ...rules },
  ).verdict;

test.each([
  ["a\nb\n", "a  \r\nb\n\n\n", "pass"],
  ["a\n", "a", "pass"],
  ["Got a 7!\n", "got  a 7.\n", "near"],
  ["a\n\nb\n", "a\nb\n", "near"],
  ["it's\n", "it’s\n", "near"],
  ["1\n3\n5\n", "1, 3, 5\n", "near"],
  ["a b\n", "a\u00a0b\u200b\n", "near"],
  ["1\n3\n5\n", "135\n", "wrong-output"],
  ["13\n", "1 3\n", "wrong-output"],
  ["3\n", "-3\n", "wrong-output"],
  ["3\n", "+3\n", "wrong-output"],
  ["1 5\n", "1.5\n", "wrong-output"],
  ["5\n", ".5\n", "wrong-output"],
  ["1000\n", "1,000\n", "wrong-output"],
  ["a\n", "\u001b[31ma\n", "wrong-output"],
  ["*\n**\n", "*\n", "wrong-output"],
  ["a\n", "", "wrong-output"],
  ["Roll (Y/N)?:\n", "Roll [y n] - \n", "near"],
  ["¿Qué tal?\n", "“Qué tal”…\n", "near"],
  ["  *\n * *\n", "*\n**\n", "near"],
  ["Triangle:\n*\n**\n", "Triangle:\n", "wrong-output"],
  ["Triangle:\n.\n..\n", "Triangle:\n", "wrong-output"],
  ["*\n**\n", "**\n*\n", "wrong-output"],
  ["Ann: ###\n", "Ann: #\n", "wrong-output"],
  ["_ a _\n", "a\n", "wrong-output"],
  ["6 / 2 = 3\n", "6 * 2 = 3\n", "wrong-output"],
  ["6 - 2 = 4\n", "6 2 = 4\n", "wrong-output"],
  ["(1 + 2) * 3\n", "1 + 2 * 3\n", "wrong-output"],
  ["-$5\n", "$5\n", "wrong-output"],
  ["5%\n", "5\n", "wrong-output"],
  ["3:45\n", "3 45\n", "wrong-output"],
])("%j printed as %j is %s", (golden, actual, expected) => {
  expect(verdict([printed(golden)], [printed(actual)])).toBe(expected);
});

test("when a die is rolled is free, and how often is not", () => {
  const golden = [rolled(1), printed("1\n"), rolled(2), printed("2\n")];
  expect(verdict(golden, [rolled(1), rolled(2), printed("1\n2\n")])).toBe("pass");
  expect(verdict(golden, [...golden, rolled(3)])).toBe("wrong-dice");
  expect(verdict(golden, [rolled(1), printed("1\n2\n")])).toBe("wrong-dice");
});

test("each call has its own text and its own rolls", () => {
  expect(verdict([called, called, printed("1\n")], [called, printed("1\n"), called])).toBe("wrong-output");
  expect(verdict([called, called, rolled(1)], [called, rolled(1), called])).toBe("wrong-dice");
  expect(verdict([called, printed("1\n"), called], [called, printed("1\n\n"), called])).toBe("pass");
});

test("a line must be read, and only after its prompt, unless the manifest says otherwise", () => {
  const golden = [printed("> "), typed("y"), printed("ok\n")];
  const early = [typed("y"), printed("> ok\n")];
  expect(verdict(golden, early)).toBe("wrong-input");
  expect(verdict(golden, [printed("> ok\n")])).toBe("wrong-input");
  expect(verdict(golden, early, { promptOrder: false })).toBe("pass");
});

test("tolerance forgives a number that is close, and no more", () => {
  const golden = [{ kind: "returned", text: "0.3" }];
  expect(verdict(golden, [{ kind: "returned", text: "0.31" }], { tolerance: 0.01 })).toBe("pass");
  expect(verdict(golden, [{ kind: "returned", text: "0.32" }], { tolerance: 0.01 })).toBe("wrong-output");
  expect(verdict([{ kind: "returned", text: "'A'" }], [{ kind: "returned", text: "'a'" }])).toBe("wrong-output");
});

test("how text is cut into writes never matters, and a changed digit always does", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ab 12.-\n"), minLength: 1 });
  const property = fc.property(text, fc.nat(), (whole, cut) => {
    const at = cut % whole.length;
    expect(verdict([printed(whole)], [printed(whole.slice(0, at)), printed(whole.slice(at))])).toBe("pass");
    if (/\d/.test(whole)) expect(verdict([printed(whole)], [printed(whole.replace(/\d/, "7"))])).toBe("wrong-output");
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
