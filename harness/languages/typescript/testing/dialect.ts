// Where Jest's matchers and vitest's disagree. A file that does not import vitest is held to Jest's.
import * as chai from "chai";

export const dialect = { isVitest: false };

type Matcher = (this: Chai.AssertionStatic, ...args: unknown[]) => unknown;

/** `adapt` is given the tested value and the matcher's arguments. It gives the arguments to use, or fails the test. */
function forJest(name: string, adapt: (value: unknown, args: unknown[]) => unknown[]): void {
  chai.Assertion.overwriteMethod(
    name,
    (original): Matcher =>
      function (...args) {
        return original.apply(this, dialect.isVitest ? args : adapt(chai.util.flag(this, "object"), args));
      },
  );
}

function requireType(value: unknown, type: "number" | "string"): void {
  if (typeof value !== type) chai.assert.fail(`expected ${chai.util.inspect(value)} to be a ${type}`);
}

/** Jest holds an error only to the message of an example, and vitest to its class too. */
function byMessage(_value: unknown, [example]: unknown[]): unknown[] {
  return [example instanceof Error ? new RegExp(`^${example.message.replace(/[^\w\s]/g, "\\$&")}$`) : example];
}

export function adaptMatchers(): void {
  forJest("toThrow", byMessage);
  forJest("toThrowError", byMessage);
  forJest("toBeCloseTo", (value, args) => {
    requireType(value, "number");
    requireType(args[0], "number");
    return args;
  });
  forJest("toContain", (value, args) => {
    // vitest finds the number 1 in the text "1, 2".
    if (typeof value === "string" && typeof args[0] !== "string")
      chai.assert.fail(`expected the string ${chai.util.inspect(value)} to be an array`);
    return args;
  });
}
