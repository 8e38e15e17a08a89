// Runs tests, each with the hooks of the groups that it is in.
import { assert } from "chai";
import { perform, type Running, SKIP } from "./contexts.js";
import { dialect } from "./dialect.js";
import { awaitAssertions, checkCount, startCounting } from "./expect.js";
import type { Host } from "./host.js";
import { type Action, type Body, type Group, groupsOver, type Test, type Tree } from "./tree.js";

export type Outcome = { kind: "passed" | "skipped" } | { kind: "failed"; error: unknown };

export class TestRunner {
  /** The groups whose `beforeAll` has run. */
  readonly #begun = new Set<Group>();

  constructor(
    private readonly host: Host,
    private readonly tree: Tree,
  ) {}

  /** `next` is the test that will be run after this one, if any will. */
  async run(name: string, test: Test, next: Test | undefined): Promise<Outcome> {
    const running: Running = { name, host: this.host, tree: this.tree, cleanUps: [], isSkipped: false };
    const groups = groupsOver(test);
    const errors: unknown[] = [];
    const attempt = async (work: () => Promise<unknown>): Promise<void> => {
      try {
        await work();
      } catch (error) {
        this.host.guard();
        if (error === SKIP) running.isSkipped = true;
        else errors.push(error);
      }
    };
    await attempt(async () => {
      await this.#setUp(groups, running);
      await this.#runBody(test, running);
    });
    const left = groups.filter((group) => !next || !groupsOver(next).includes(group));
    const endings: Action[] = [
      ...groups.toReversed().flatMap(({ hooks }) => hooks.afterEach),
      ...running.cleanUps.toReversed().map((body): Action => ({ body, style: test.style })),
      ...left.toReversed().flatMap(({ hooks }) => hooks.afterAll),
    ];
    for (const ending of endings) await attempt(() => perform(ending, running));
    // Jest counts the assertions once `afterEach` has run, and so that hook can ask for some.
    if (!dialect.isVitest && !test.fails && !running.isSkipped) await attempt(async () => checkCount());
    if (errors.length > 0) return { kind: "failed", error: errors[0] };
    return { kind: running.isSkipped ? "skipped" : "passed" };
  }

  async #setUp(groups: Group[], running: Running): Promise<void> {
    for (const group of groups.filter((own) => !this.#begun.has(own))) {
      this.#begun.add(group);
      for (const hook of group.hooks.beforeAll) await perform(hook, running);
    }
    startCounting();
    for (const hook of groups.flatMap(({ hooks }) => hooks.beforeEach)) {
      const cleanUp = await perform(hook, running);
      if (hook.style === "vitest" && typeof cleanUp === "function") running.cleanUps.push(cleanUp as Body);
    }
  }

  async #runBody(test: Test, running: Running): Promise<void> {
    try {
      await perform(test, running);
      await awaitAssertions();
      if (dialect.isVitest || test.fails) checkCount();
    } catch (error) {
      if (test.fails && error !== SKIP) return;
      throw error;
    }
    if (test.fails) assert.fail("The test is marked as one that fails, and it did not.");
  }
}
