// What the grader and a sandbox process say to each other, one line of JSON at a time.

import type { Event, Run, Script } from "../transcript/events.js";
import type { Limits } from "./limits.js";

/**
 * Who holds a process to its limits on CPU and memory. It is the process's last argument. Where the system does not show
 * the grader what another process uses, a thread inside has to watch. The reference needs no watching.
 */
export type Watcher = "grader" | "thread" | "nobody";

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
  /** Whether "began" is sent before every script. If not, the runs of quick ones may be held back, and come together. */
  announcesAll: boolean;
  /** Whether "started" is to bring the compiled form of the runtime for pages, as page-code.ts explains. */
  wantsCode?: boolean;
}

/** Nearly all events are printed text or a roll. Those go as the bare text or number, which halves what is sent. */
export type PackedEvent = Event | string | number;

export function unpacked(event: PackedEvent): Event {
  if (typeof event === "string") return { kind: "printed", text: event };
  return typeof event === "number" ? { kind: "rolled", value: event } : event;
}

export type Reply =
  /** The process has started; it is about to run a script; its program wants a line. */
  | { type: "ready" | "began" | "ask" }
  /** It has taken a request. The code is in base 64. */
  | { type: "started"; code?: string }
  | { type: "event"; event: Event }
  | { type: "stderr"; text: string }
  | { type: "run"; run: Omit<Run, "events"> & { events: PackedEvent[] } }
  | { type: "killed"; reason: "timeout" | "memory"; serial: number };
