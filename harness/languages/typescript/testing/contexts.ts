// Calls the body of a test or a hook with what its library would pass.
import { expect } from "./expect.js";
import type { Host } from "./host.js";
import { NodeContext } from "./node-context.js";
import { withinLimit } from "./time-limits.js";
import type { Action, Body, Tree } from "./tree.js";

/** Thrown to end a test that skips itself. */
export const SKIP = Symbol("skip");

const sourceOf = Function.prototype.toString;
const TAKES_APART = /^[^(]*\(\s*\{/;

/** What one test has going on. */
export interface Running {
  name: string;
  host: Host;
  tree: Tree;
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

/** Waits for the callback that the body is given. */
function untilDone(call: (done: (error?: unknown) => void) => unknown): Promise<void> {
  return new Promise((resolve, reject) => {
    Promise.resolve(call((error) => (error ? reject(error) : resolve()))).catch(reject);
  });
}

/** A subtest is run as part of its parent, and fails it. To skip itself does not skip the parent. */
async function performSubtest(actions: Action[], name: string, parent: Running): Promise<void> {
  const running: Running = { ...parent, name, cleanUps: [], isSkipped: false };
  for (const action of actions) await perform(action, running);
  for (const body of running.cleanUps.toReversed()) await perform({ body, style: "node" }, running);
}

async function performForNode(body: Body, running: Running): Promise<void> {
  const own = new NodeContext(running, (actions, name) => performSubtest(actions, name, running));
  const { tree } = running;
  const outer = tree.subtest;
  tree.subtest = own.given.test;
  try {
    await (body.length > 1 ? untilDone((done) => body(own.given, done)) : body(own.given));
    await own.finish();
  } finally {
    tree.subtest = outer;
  }
}

export function perform(action: Action, running: Running): Promise<unknown> {
  const { body, style } = action;
  return withinLimit(action, running.host, () => {
    if (style === "node") return performForNode(body, running);
    const takesDone = style === "jest" && body.length > 0 && !TAKES_APART.test(sourceOf.call(body));
    return takesDone ? untilDone(body) : body(vitestContext(running));
  });
}
