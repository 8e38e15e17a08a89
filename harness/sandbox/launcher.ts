import { GraderFault, UsageError } from "../errors.js";
import { ChildProcess, causeIn } from "./child-process.js";
import type { Isolation } from "./isolation.js";

export const START_SECONDS = 120;

/** Starts sandbox processes at one level of isolation. */
export interface Launcher {
  isolation: Isolation;
  /** `trusted` is for the reference alone. */
  launch(trusted: boolean): Promise<ChildProcess>;
  close(): Promise<void>;
}

async function start(isolation: Isolation, trusted: boolean = false, isRetry: boolean = false): Promise<ChildProcess> {
  const child = new ChildProcess(isolation, trusted);
  const first = await child.next(START_SECONDS);
  if (first === '{"type":"ready"}') return child;
  await child.kill();
  let why = "it did not answer";
  if (typeof first !== "string" && first.silence === "gone") {
    if (first.killed && !isRetry) return start(isolation, trusted, true);
    why = first.startError === "ENOENT" ? "bubblewrap is not installed" : causeIn(first.stderr) || why;
  }
  throw new GraderFault(`The sandbox could not start: ${why.replace(/\.$/, "")}.`);
}

async function probe(wanted: Isolation | undefined): Promise<[Isolation, ChildProcess]> {
  if (wanted === "os" && process.platform !== "linux") {
    throw new UsageError("Isolation `os` needs Linux with bubblewrap. Use `--isolation node` here.");
  }
  if (wanted !== "node" && process.platform === "linux") {
    try {
      return ["os", await start("os")];
    } catch (error) {
      if (!(error instanceof GraderFault)) throw error;
      const fix = "Install bubblewrap and allow user namespaces, or use `--isolation node`.";
      if (wanted === "os") throw new UsageError(`Isolation \`os\` cannot be had here. ${error.message} ${fix}`);
    }
  }
  return ["node", await start("node")];
}

/**
 * Finds the level by really starting it, since bubblewrap is often present but blocked. The process that proved it is
 * the first one handed out.
 */
export async function openLauncher(wanted?: Isolation): Promise<Launcher> {
  const [isolation, first] = await probe(wanted);
  const spare = [first];
  return {
    isolation,
    launch: async (trusted) => (trusted ? undefined : spare.pop()) ?? start(isolation, trusted),
    close: async () => spare.pop()?.kill(),
  };
}
