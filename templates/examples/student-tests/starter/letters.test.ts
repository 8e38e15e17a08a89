import { expect, test } from "vitest";
import { letterFor } from "./letters.js";

test("95 gets an A", () => {
  expect(letterFor(95)).toBe("A");
});

// TODO: add tests that would catch a mistake in letterFor.
