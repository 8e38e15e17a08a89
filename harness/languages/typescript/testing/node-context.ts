// The `t` that node:test gives to a test.
import { assert } from "chai";
import { nodeMock } from "./doubles.js";
import { withAsyncAssertionsKept } from "./expect.js";
import type { Host } from "./host.js";
import { type Action, type Body, declarationIn } from "./tree.js";

/** The part of a running test that `t` reads and changes. */
interface Owner {
  name: string;
  host: Host;
  cleanUps: Body[];
  isSkipped: boolean;
}

export class NodeContext {
  readonly given: { test: Body };
  readonly #subtests: Promise<unknown>[] = [];
  readonly #hooks: Record<"beforeEach" | "afterEach", Action[]> = { beforeEach: [], afterEach: [] };
  /** How many assertions and subtests `t.plan` has asked for, and how many there have been. */
  #planned: number | undefined;
  #made = 0;
  #mock: ReturnType<Host["nodeMock"]> | undefined;

  constructor(
    private readonly owner: Owner,
    private readonly performSubtest: (actions: Action[], name: string) => Promise<void>,
  ) {
    const skip = (): void => {
      owner.isSkipped = true;
    };
    const members = {
      name: owner.name,
      test: (...args: unknown[]) => this.#test(args),
      before: (body: Body) => this.#afterOthers([{ body, style: "node" }], owner.name),
      after: (body: Body) => owner.cleanUps.push(body),
      beforeEach: (body: Body) => this.#hooks.beforeEach.push({ body, style: "node" }),
      afterEach: (body: Body) => this.#hooks.afterEach.push({ body, style: "node" }),
      skip,
      todo: skip,
      diagnostic: () => {},
      plan: (amount: number) => {
        this.#planned = amount;
      },
    };
    this.given = Object.defineProperties(members, {
      assert: { get: () => this.#countingAssert() },
      mock: { get: () => this.#ownMock() },
    });
  }

  /** Waits for the subtests, and holds the test to its plan. */
  async finish(): Promise<void> {
    await Promise.all(this.#subtests);
    if (this.#planned !== undefined && this.#planned !== this.#made)
      assert.fail(`The test should have made ${this.#planned} assertions, and it made ${this.#made}.`);
  }

  #test(args: unknown[]): Promise<void> {
    const { title, body, skip, timeout } = declarationIn(args);
    const { beforeEach, afterEach } = this.#hooks;
    this.#made++;
    return this.#afterOthers(
      body && !skip ? [...beforeEach, { body, style: "node", timeout }, ...afterEach] : [],
      title,
    );
  }

  #afterOthers(actions: Action[], name: string): Promise<void> {
    const work = Promise.all(this.#subtests).then(() => this.performSubtest(actions, name));
    this.#subtests.push(work);
    return work.catch(() => {});
  }

  #countingAssert(): object {
    const counting =
      (assertion: Body): Body =>
      (...args) => {
        this.#made++;
        return assertion(...args);
      };
    const assertions = Object.entries(withAsyncAssertionsKept(this.owner.host.assert(false)));
    return Object.fromEntries(assertions.map(([name, assertion]) => [name, counting(assertion)]));
  }

  #ownMock(): object {
    if (this.#mock) return this.#mock;
    const mock = nodeMock(this.owner.host);
    this.owner.cleanUps.push(() => mock.restoreAll());
    this.#mock = mock;
    return mock;
  }
}
