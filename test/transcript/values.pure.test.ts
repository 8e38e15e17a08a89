import fc from "fast-check";
import { expect, test } from "vitest";
import { digest } from "../../harness/digest.js";
import { cutValueText, isCut, modernValueText, valueText } from "../../harness/transcript/value-to-text.js";

const text = (value) => valueText(value, digest);
class Point {
  constructor(fields) {
    Object.assign(this, fields);
  }
}
class Row extends Array {}
class Table extends Map {}
const nested = (depth, leaf) => (depth === 0 ? leaf : { next: nested(depth - 1, leaf) });

test.each([
  [-0, 0],
  [new Map([[1, [-0]]]), new Table([[1, Row.of(0)]])],
  [new Point({ y: 2, x: 1 }), { x: 1, y: 2 }],
  [Object.assign(Object.create(null), { x: 1 }), { x: 1 }],
  [Object.defineProperty({}, "x", { get: () => 1, enumerable: true }), { x: 1 }],
])("%o is %o", (a, b) => {
  expect(text(a)).toBe(text(b));
});

test.each([
  ["long strings", `${"a".repeat(10_000)}b`, `${"a".repeat(10_000)}c`],
  ["very long strings", `${"a".repeat(900_000)}b`, `${"a".repeat(900_000)}c`],
  ["deep objects", nested(30, 1), nested(30, 2)],
  ["a number and its text", 1, "1"],
  ["an array and an object", [], {}],
  ["a map and an object", new Map(), {}],
  ["an object and what it says of itself", { [Symbol.for("nodejs.util.inspect.custom")]: () => "1" }, 1],
])("%s differ", (_name, a, b) => {
  expect(text(a)).not.toBe(text(b));
});

test("a cut is known for one, and a string that looks like one is not", () => {
  expect(["a".repeat(10_001), nested(30, 1), "[Object]"].map(cutValueText).map(isCut)).toEqual([true, true, false]);
});

test("what the first release wrote for a value becomes what is written now", () => {
  const { value } = fc.letrec((tie) => {
    const fields = fc.dictionary(fc.constantFrom("a", "Point", "-0", "a b"), tie("value"));
    const items = fc.array(tie("value"), { maxLength: 3 });
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(-0, 0, -0.5, null, undefined, Number.NaN, "Point { x: -0 }", "it's \"`", new Date(0)),
        fc.string(),
        fields,
        fields.map((own) => new Point(own)),
        fields.map((own) => Object.assign(Object.create(null), own)),
        items,
        items.map((own) => Row.from(own)),
        items.map((own) => new Table(own.entries())),
        items.map((own) => new Map(own.entries())),
      ),
    };
  });
  const property = fc.property(value, (original) => {
    expect(modernValueText(cutValueText(original), digest)).toBe(text(original));
    expect([modernValueText(text(original), digest), isCut(text(original))]).toEqual([text(original), false]);
  });
  fc.assert(property, { seed: 12, numRuns: 1000 });
});
