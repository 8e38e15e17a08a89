// Finds the level of isolation that works here, and starts sandbox processes at it.
import { GraderFault, UsageError } from "../errors.js";
import type { Isolation } from "./isolation.js";
import { TIME } from "./limits.js";
import { NodeProcess } from "./node/node-process.js";
import type { Request, Watcher } from "./node/protocol.js";
import { StartedEarly } from "./node/started-early.js";
import { causeIn } from "./process.js";
import { canWatchFromOutside } from "./usage.js";

/** Starts sandbox processes at one level of isolation. */
export interface Launcher {
  isolation: Isolation;
  /** `trusted` is for the reference alone. */
  startNode(trusted: boolean): Promise<NodeProcess>;
  /** Sees to it that this many unused processes are on their way, and have loaded what a program like `sample` needs. */
  prepare(amount: number, sample: object): void;
  close(): Promise<void>;
}

async function start(
  isolation: Isolation,
  watcher: Watcher,
  request?: Request<object>,
  isRetry: boolean = false,
): Promise<NodeProcess> {
  const child = new NodeProcess(isolation, watcher);
  if (request) child.send(request);
  const first = await child.next(TIME.startSeconds);
  if (first.kind === "line" && first.line === '{"type":"ready"}') return child;
  await child.kill();
  let why = "it did not answer";
  if (first.kind === "gone") {
    if (first.killed && !isRetry) return start(isolation, watcher, request, true);
    why = first.isMissing ? "bubblewrap is not installed" : causeIn(first.stderr) || why;
  }
  throw new GraderFault(`The sandbox could not start: ${why.replace(/\.$/, "")}.`);
}

async function probe(wanted: Isolation | undefined, watcher: Watcher): Promise<[Isolation, NodeProcess]> {
  if (wanted === "os" && process.platform !== "linux") {
    throw new UsageError("Isolation `os` needs Linux with bubblewrap. Use `--isolation node` here.");
  }
  if (wanted !== "node" && process.platform === "linux") {
    try {
      return ["os", await start("os", watcher)];
    } catch (error) {
      if (!(error instanceof GraderFault)) throw error;
      const fix = "Install bubblewrap and allow user namespaces, or use `--isolation node`.";
      if (wanted === "os") throw new UsageError(`Isolation \`os\` cannot be had here. ${error.message} ${fix}`);
    }
  }
  return ["node", await start("node", watcher)];
}

/**
 * Finds the level by really starting it, since bubblewrap is often present but blocked. The process that proved it is
 * the first one handed out.
 */
export async function openLauncher(
  wanted?: Isolation,
  watcher: Watcher = canWatchFromOutside() ? "grader" : "itself",
): Promise<Launcher> {
  const [isolation, first] = await probe(wanted, watcher);
  const early = new StartedEarly(first, (request) => start(isolation, watcher, request));
  return {
    isolation,
    startNode: (trusted) => (trusted ? start(isolation, "nobody") : early.take()),
    prepare: (amount, sample) => early.prepare(amount, sample),
    close: () => early.close(),
  };
}
