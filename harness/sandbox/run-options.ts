// How some scripts are to be run, in any language.
import type { Event } from "../transcript/events.js";
import type { Limits } from "./limits.js";

/**
 * `batch` sends each run whole. `trace` sends events as they happen, with their places. `live` sends them as they
 * happen, and asks for each typed line; `paced` is `live` with pauses that take their real time.
 */
export type Mode = "batch" | "trace" | "live" | "paced";

/** The person at the keyboard, when a program is played. */
export interface Player {
  /** Whether pauses take their real time. */
  paced: boolean;
  show(event: Event): void;
  warn(text: string): void;
  ask(): Promise<string | undefined>;
}

export interface RunOptions {
  limits: Limits;
  /** Gives each event its place in the compiled code. */
  trace?: boolean;
  player?: Player;
}

export function modeOf({ trace, player }: RunOptions): Mode {
  if (player) return player.paced ? "paced" : "live";
  return trace ? "trace" : "batch";
}
