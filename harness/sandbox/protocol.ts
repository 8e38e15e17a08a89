// What the grader and a sandbox process say to each other, one line of JSON at a time.
import type { Event, Run, Script } from "../transcript/events.js";

/** The argument that starts a sandbox with no watchdog, which halves its start-up. Only the wall clock then limits it. */
export const UNWATCHED = "unwatched";

export interface Limits {
  cpuSeconds: number;
  outputKB: number;
  /** How many turns its loops may take in all. Past that, a case has timed out. */
  loops?: number;
  /** How many dice it may roll past its script. */
  spareRolls?: number;
}

/**
 * `batch` sends each run whole. `trace` sends events as they happen, with their places. `live` sends them as they
 * happen, and asks for each typed line; `paced` is `live` with pauses that take their real time.
 */
export type Mode = "batch" | "trace" | "live" | "paced";

/** What a program is depends on its language. The sandbox only carries it. */
export interface Request<Program> {
  program: Program;
  scripts: Script[];
  limits: Limits;
  mode: Mode;
  /** The number of the first script, counted over the life of the process. */
  serial: number;
}

export type Reply =
  | { type: "ready" | "started" | "ask" }
  | { type: "event"; event: Event }
  | { type: "stderr"; text: string }
  | { type: "run"; run: Run }
  | { type: "killed"; reason: "timeout" | "memory"; serial: number };
