import fc from "fast-check";
import { expect, test } from "vitest";
import { briefly, expand } from "../../harness/assignment/list-shorthand.js";

test.each([
  ["6*3 (1 2)*2", "6 6 6 1 2 1 2"],
  ["(y*2, n)*2", "y y n y y n"],
  ["((1)*2 3)*2", "1 1 3 1 1 3"],
])("%s is %s", (brief, whole) => {
  expect(expand(brief).join(" ")).toBe(whole);
});

test.each(["(1 2", "1 2)", "6*", "6*x", "((6*1000)*1000)*1000"])("%s cannot be read", (brief) => {
  expect(expand(brief)).toBeUndefined();
});

test("a list that is written briefly comes back whole", () => {
  const item = fc.oneof({ arbitrary: fc.constantFrom("1", "y"), weight: 20 }, { arbitrary: fc.string(), weight: 1 });
  const property = fc.property(fc.array(item, { maxLength: 40 }), (items) => {
    const brief = briefly(items);
    fc.pre(brief !== undefined);
    expect(expand(brief)).toEqual(items);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
