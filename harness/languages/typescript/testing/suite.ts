// The entry of the bundle that runs a file of tests. It gives that file what vitest, Jest and node:test would.
import { restoreAllMocks } from "@vitest/spy";
import { assert } from "chai";
import type { TestKit } from "../runtime/loader.js";
import { collect, runnable } from "./collect.js";
import { dialect } from "./dialect.js";
import { doubles, nodeMock } from "./doubles.js";
import { expect, withAsyncAssertionsKept } from "./expect.js";
import type { Host } from "./host.js";
import { type Outcome, TestRunner } from "./run.js";
import { fileLimit } from "./time-limits.js";
import { type Style, type Test, Tree } from "./tree.js";

export type { Outcome };

export interface Suite {
  kit: TestKit;
  /** The tests to run, in order: all of them, or the one that is `wanted`, or that one and those above it. */
  collect(wanted: string | undefined, withEarlier: boolean): Promise<{ tests: ReadyTest[]; skipped: string[] }>;
}

interface ReadyTest {
  name: string;
  run(): Promise<Outcome>;
}

/** Assertions about types do nothing when they are run. */
const ofTypes: unknown = new Proxy(() => {}, { get: () => ofTypes, apply: () => ofTypes });

function apiOf(tree: Tree, style: Style, host: Host): Record<string, unknown> {
  const crossedOut = { skip: !host.runsXit };
  const [describe, it] = [tree.declarer("group", style), tree.declarer("test", style)];
  const [xit, vi] = [tree.declarer("test", style, crossedOut), doubles(host)];
  const hooks = (["beforeAll", "afterAll", "beforeEach", "afterEach"] as const).map((name) => [
    name,
    tree.hook(name, style),
  ]);
  return {
    ...{ describe, suite: describe, it, test: it, xit, xtest: xit },
    xdescribe: tree.declarer("group", style, crossedOut),
    fdescribe: tree.declarer("group", style, { only: true }),
    fit: tree.declarer("test", style, { only: true }),
    ...Object.fromEntries(hooks),
    ...{ expect, assert, vi, jest: vi, expectTypeOf: ofTypes, assertType: ofTypes },
  };
}

function nodeTest(tree: Tree, host: Host): object {
  const { describe, it, beforeAll, afterAll, beforeEach, afterEach } = apiOf(tree, "node", host);
  const members = {
    describe,
    suite: describe,
    it,
    test: it,
    before: beforeAll,
    after: afterAll,
    beforeEach,
    afterEach,
  };
  let mock: object | undefined;
  const getMock = (): object => {
    mock ??= nodeMock(host);
    return mock;
  };
  return Object.defineProperty(Object.assign(tree.declarer("test", "node"), members), "mock", { get: getMock });
}

function kitOf(tree: Tree, host: Host): TestKit {
  const globals = apiOf(tree, "jest", host);
  const asserts = ["assert", "assert/strict"].flatMap((name) =>
    [name, `node:${name}`].map((specifier) => [
      specifier,
      () => withAsyncAssertionsKept(host.assert(name !== "assert")),
    ]),
  );
  const vitest = (): object => {
    dialect.isVitest = true;
    return apiOf(tree, "vitest", host);
  };
  return {
    globals,
    libraries: {
      vitest,
      "@jest/globals": () => globals,
      expect: () => ({ __esModule: true, default: expect, expect }),
      "node:test": () => nodeTest(tree, host),
      ...Object.fromEntries(asserts),
    },
  };
}

export function openSuite(host: Host): Suite {
  // The realm may have served an earlier case.
  restoreAllMocks();
  dialect.isVitest = false;
  fileLimit.milliseconds = undefined;
  const tree = new Tree();
  const runner = new TestRunner(host, tree);
  const ready = (chosen: [string, Test][]): ReadyTest[] =>
    chosen.map(([name, test], place) => ({ name, run: () => runner.run(name, test, chosen[place + 1]?.[1]) }));
  return {
    kit: kitOf(tree, host),
    async collect(wanted, withEarlier) {
      const collected = await collect(tree, withEarlier ? undefined : wanted);
      const all = runnable(collected);
      const names = new Set(all.map(([name]) => name));
      const skipped = [...collected.tests.keys()].filter((name) => !names.has(name));
      const place = all.findIndex(([name]) => name === wanted);
      if (place < 0 && collected.errors.length > 0) throw collected.errors[0];
      if (wanted === undefined) return { tests: ready(all), skipped };
      if (place < 0)
        assert.fail("This test was never declared. Its name, or whether it is skipped, depends on the program.");
      return { tests: ready(all.slice(withEarlier ? 0 : place, place + 1)), skipped };
    },
  };
}
