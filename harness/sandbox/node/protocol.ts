// What the grader and a sandbox process say to each other, one line of JSON at a time.

import type { Event, Run, Script } from "../../transcript/events.js";
import type { Limits } from "../limits.js";
import type { Mode } from "../run-options.js";

/**
 * Who holds a process to its limits on CPU and memory. It is the process's last argument. Where the system does not show
 * the grader what another process uses, it watches itself, and a pacer stands behind that. The reference needs no watching.
 */
export type Watcher = "grader" | "itself" | "nobody";

/** What a program is depends on its language. The sandbox only carries it. */
export interface Request<Program> {
  program: Program;
  scripts: Script[];
  limits: Limits;
  mode: Mode;
  /** The number of the first script, counted over the life of the process. */
  serial: number;
}

/** Nearly all events are printed text or a roll. Those go as the bare text or number, which halves what is sent. */
export type PackedEvent = Event | string | number;

export function unpacked(event: PackedEvent): Event {
  if (typeof event === "string") return { kind: "printed", text: event };
  return typeof event === "number" ? { kind: "rolled", value: event } : event;
}

export type Reply =
  /** The process has started; it has taken a request; it is about to run a script; its program wants a line. */
  | { type: "ready" | "started" | "began" | "ask" }
  | { type: "event"; event: Event }
  | { type: "stderr"; text: string }
  | { type: "run"; run: Omit<Run, "events"> & { events: PackedEvent[] } }
  | { type: "killed"; reason: "timeout" | "memory"; serial: number };
