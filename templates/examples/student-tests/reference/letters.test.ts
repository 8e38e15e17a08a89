import { expect, test } from "vitest";
import { letterFor } from "./letters.js";

test.each([
  [0, "C"],
  [74, "C"],
  [75, "B"],
  [89, "B"],
  [90, "A"],
  [100, "A"],
])("%i gets %s", (score, letter) => {
  expect(letterFor(score)).toBe(letter);
});

test.each([-1, 101])("%i is refused", (score) => {
  expect(() => letterFor(score)).toThrow(RangeError);
});
