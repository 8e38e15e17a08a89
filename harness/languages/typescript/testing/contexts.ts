// Calls the body of a test or a hook with what its library would pass.
import { nodeMock } from "./doubles.js";
import { expect } from "./expect.js";
import type { Host } from "./host.js";
import type { Action, Body } from "./tree.js";

/** Thrown to end a test that skips itself. */
export const SKIP = Symbol("skip");

const sourceOf = Function.prototype.toString;
const TAKES_APART = /^[^(]*\(\s*\{/;

/** What one test has going on. */
export interface Running {
  name: string;
  host: Host;
  /** To be run when it is over, the last first. */
  cleanUps: Body[];
  isSkipped: boolean;
}

function vitestContext(running: Running): object {
  return {
    expect,
    task: { name: running.name },
    onTestFinished: (body: Body) => running.cleanUps.push(body),
    skip: (condition: unknown = true) => {
      if (condition) throw SKIP;
    },
  };
}

/** A subtest is run as part of its parent, and fails it. */
function nodeContext(running: Running, subtests: Promise<unknown>[]): object {
  const hooks: Record<"beforeEach" | "afterEach", Body[]> = { beforeEach: [], afterEach: [] };
  const runAll = async (bodies: Body[]): Promise<void> => {
    for (const body of bodies) await perform({ body, style: "node" }, running);
  };
  const afterOthers = (bodies: Body[]): Promise<void> => {
    const work = Promise.all(subtests).then(() => runAll(bodies));
    subtests.push(work);
    return work.catch(() => {});
  };
  const skip = (): void => {
    running.isSkipped = true;
  };
  let mock: ReturnType<Host["nodeMock"]> | undefined;
  running.cleanUps.push(() => mock?.restoreAll());
  return {
    name: running.name,
    test: (...args: unknown[]) => {
      const body = args.findLast((argument) => typeof argument === "function") as Body | undefined;
      const { skip: skips, todo } = Object(args.find((argument) => typeof argument === "object"));
      return afterOthers(body && !skips && !todo ? [...hooks.beforeEach, body, ...hooks.afterEach] : []);
    },
    before: (body: Body) => afterOthers([body]),
    after: (body: Body) => running.cleanUps.push(body),
    beforeEach: (body: Body) => hooks.beforeEach.push(body),
    afterEach: (body: Body) => hooks.afterEach.push(body),
    skip,
    todo: skip,
    diagnostic: () => {},
    plan: () => {},
    get assert() {
      return running.host.assert(false);
    },
    get mock() {
      mock ??= nodeMock(running.host);
      return mock;
    },
  };
}

/** Waits for the callback that the body is given. */
function untilDone(call: (done: (error?: unknown) => void) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    Promise.resolve(call((error) => (error ? reject(error) : resolve()))).catch(reject);
  });
}

export async function perform({ body, style }: Action, running: Running): Promise<unknown> {
  if (style === "node") {
    const subtests: Promise<unknown>[] = [];
    const context = nodeContext(running, subtests);
    await (body.length > 1 ? untilDone((done) => body(context, done)) : body(context));
    return void (await Promise.all(subtests));
  }
  const takesDone = style === "jest" && body.length > 0 && !TAKES_APART.test(sourceOf.call(body));
  return takesDone ? untilDone(body) : body(vitestContext(running));
}
