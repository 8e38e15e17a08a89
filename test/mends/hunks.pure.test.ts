import fc from "fast-check";
import { expect, test } from "vitest";
import { changesAmong, hunksBetween } from "../../harness/mends/hunks.js";
import { patched } from "../../harness/mends/patches.js";

const filesOf = (text) => new Map([["a", text]]);
const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
const texts = fc
  .array(fc.constantFrom("a", "b", " a", "c();", "", "}"), { maxLength: 12 })
  .map((lines) => lines.join("\n"));

test("the hunks between two texts turn one into the other, but for its layout", () => {
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const changed = patched(filesOf(before), hunksBetween(filesOf(before), filesOf(after))).get("a");
      expect(linesOf(changed)).toEqual(linesOf(after));
    }),
    { seed: 1618, numRuns: 2000 },
  );
});

test.each([
  ["a line that moves", "a\nb\nc\nd\n", "b\nc\nd\na\n", 1],
  ["the same change twice", "x < 1\nb\nx < 1\n", "x <= 1\nb\nx <= 1\n", 1],
  ["two changes", "a\nb\nc\n", "A\nb\nC\n", 2],
  ["other indentation", "a\n  b\n", "a\n\n\tb\n", 0],
])("%s is counted rightly", (_name, before, after, changes) => {
  expect(changesAmong(hunksBetween(filesOf(before), filesOf(after)), filesOf(before))).toBe(changes);
});
