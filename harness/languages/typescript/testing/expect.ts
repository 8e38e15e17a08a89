// `expect`, from vitest's own matchers.
import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type MatcherState,
  setState,
} from "@vitest/expect";
import * as chai from "chai";
import { adaptMatchers } from "./dialect.js";

const SNAPSHOTS = ["toMatch", "toThrowErrorMatching"].flatMap((start) => [
  `${start}Snapshot`,
  `${start}InlineSnapshot`,
]);
const MOST_SEARCHED = 10_000;

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);
chai.config.includeStack = true;
chai.config.truncateThreshold = 60;
for (const name of SNAPSHOTS) {
  chai.Assertion.addMethod(name, () => {
    throw new Error(`${name} is not supported, since there are no snapshots here. Use toEqual.`);
  });
}

adaptMatchers();

/** The matchers let an object with this method decide for itself what it is equal to. */
function claimsToMatch(value: unknown): boolean {
  const seen = new Set([value]);
  for (const item of seen) {
    if (Object(item) !== item) continue;
    if ("asymmetricMatch" in (item as object)) return true;
    if (seen.size > MOST_SEARCHED || ArrayBuffer.isView(item)) continue;
    const inner = item instanceof Map || item instanceof Set ? item.values() : [];
    const fields = Object.keys(item as object).map((key) => Object.getOwnPropertyDescriptor(item, key)?.value);
    for (const child of [...fields, ...inner]) if (Object(child) === child) seen.add(child);
  }
  return false;
}

let counts: { made: number; exactly?: number; atLeastOne?: boolean } = { made: 0 };

/** The matchers keep here each `resolves` and `rejects` that has not settled yet. */
const unsettled: { promises: Promise<unknown>[] } = { promises: [] };

function assertionOn(value: unknown, message?: string): unknown {
  counts.made++;
  if (claimsToMatch(value)) chai.assert.fail("A value that is tested may not have an asymmetricMatch method.");
  const assertion = chai.expect(value, message);
  chai.util.flag(assertion, "vitest-test", unsettled);
  return assertion;
}

export const expect = Object.assign(assertionOn, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
  soft: assertionOn,
  assert: chai.assert,
  addEqualityTesters: addCustomEqualityTesters,
  extend: (matchers: object) => Reflect.get(chai.expect, "extend").call(chai.expect, expect, matchers),
  getState: (): MatcherState => getState(expect),
  setState: (state: MatcherState) => setState(state, expect),
  unreachable: (message: string = "This should not have been reached.") => chai.assert.fail(message),
  assertions: (exactly: number) => Object.assign(counts, { exactly }),
  hasAssertions: () => Object.assign(counts, { atLeastOne: true }),
}) as ExpectStatic;

Reflect.set(globalThis, GLOBAL_EXPECT, expect);
setState({ assertionCalls: 0 }, expect);
expect.extend(customMatchers);

export function startCounting(): void {
  counts = { made: 0 };
  Object.assign(unsettled, { promises: [], onFinished: [] });
}

/** Node's `assert`, with its two asynchronous assertions kept as the matchers' are. */
export function withAsyncAssertionsKept(assert: object): object {
  for (const own of new Set([assert, Reflect.get(assert, "strict")])) {
    for (const name of ["rejects", "doesNotReject"]) {
      const original = own[name];
      own[name] = (...args: unknown[]): Promise<void> => {
        const promise: Promise<void> = original(...args).finally(() => {
          unsettled.promises = unsettled.promises.filter((other) => other !== promise);
        });
        unsettled.promises.push(promise);
        return promise;
      };
    }
  }
  return assert;
}

/** Waits for the assertions that the test itself did not wait for. */
export async function awaitAssertions(): Promise<void> {
  await Promise.all(unsettled.promises);
}

/** Holds a test to what `expect.assertions` and `expect.hasAssertions` asked. */
export function checkCount(): void {
  const { made, exactly = made, atLeastOne } = counts;
  if (made !== exactly) chai.assert.fail(`The test should have made ${exactly} assertions, and it made ${made}.`);
  if (atLeastOne && made === 0) chai.assert.fail("The test should have made an assertion, and it made none.");
}
