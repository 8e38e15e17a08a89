import fc from "fast-check";
import { expect, test } from "vitest";
import { randomFor, seededDice } from "../../harness/transcript/dice.js";
import { formatGolden, parseGolden } from "../../harness/transcript/golden.js";

test.each([
  [0, "2 5 4 2 6 2 5 1 4 2 3 2 3 2 6 5 1 1 5 5"],
  [1, "2 5 4 2 6 2 5 1 4 2 3 2 3 2 6 5 1 1 5 5"],
  [123, "2 6 6 1 4 2 2 1 3 4 3 5 2 6 1 2 6 4 1 4"],
  [4294967295, "4 5 5 4 3 1 5 4 3 3 5 4 1 2 2 4 5 4 6 1"],
])("seed %i rolls as glibc does", (seed, rolls) => {
  expect(Array.from({ length: 20 }, seededDice(seed, 6)).join(" ")).toBe(rolls);
});

test("floor and ceil dice agree with the script", () => {
  const property = fc.property(fc.integer({ min: 2, max: 1000 }), fc.nat(), fc.nat(1e6), (sides, pick, turn) => {
    const face = (pick % sides) + 1;
    const random = randomFor(face, sides, turn);
    expect([Math.floor(random * sides) + 1, Math.ceil(random * sides)]).toEqual([face, face]);
  });
  fc.assert(property, { seed: 1 });
});

test("any transcript comes back whole from its golden, also when that is saved with CRLF", () => {
  const text = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: fc.constantFrom(...'ab |\n\r\t"#~') }));
  const event = fc.oneof(
    fc.record({ kind: fc.constantFrom("called", "printed", "typed", "returned", "clicked"), text }),
    fc.record({ kind: fc.constant("rolled"), value: fc.oneof(fc.nat(20), fc.double({ min: 0, max: 1, noNaN: true })) }),
    fc.record({ kind: fc.constant("showed"), name: fc.constantFrom("total", "a-b"), text }),
    fc.record({ kind: fc.constantFrom("waited", "input-ended", "continued") }),
    fc.record({ kind: fc.constant("threw"), text }),
    fc.record({ kind: fc.constant("left"), text, changed: fc.boolean() }),
    fc.record({ kind: fc.constant("started"), args: fc.array(text) }),
    fc.record({ kind: fc.constantFrom("had", "wrote"), name: text, text }),
    fc.record({ kind: fc.constant("removed"), name: text }),
    fc.record({ kind: fc.constant("exited"), code: fc.nat(255) }),
  );
  const property = fc.property(fc.array(event), (all) => {
    const events = all.filter(
      (event, index) => event.kind !== "printed" || (event.text !== "" && all[index - 1]?.kind !== "printed"),
    );
    expect(parseGolden(formatGolden(events), "x")).toEqual(events);
    expect(parseGolden(formatGolden(events).replaceAll("\n", "\r\n"), "x")).toEqual(events);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});

test("a golden has the lowest version that can hold it", () => {
  expect(formatGolden([{ kind: "printed", text: "a\n" }])).toMatch(/^# dicegrade golden 1\n/);
  expect(formatGolden([{ kind: "threw", text: "Error" }])).toMatch(/^# dicegrade golden 2\n/);
});

test.each([
  ["| hello\n", "x.golden:1: a golden starts with"],
  ["# dicegrade golden 4\n", "newer dicegrade"],
  ["# dicegrade golden 1\n| a\n~ 1 six\n", 'x.golden:3: cannot read "~ 1 six"'],
])("a bad golden is refused with its line: %j", (text, message) => {
  expect(() => parseGolden(text, "x.golden")).toThrow(message);
});
