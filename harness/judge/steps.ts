// Turns a run's events into lines.
import type { Step } from "../result/result.js";
import type { Event } from "../transcript/events.js";

/** A transcript as a person reads it: whole lines, with the dice and the typing in their places. */
export interface Line extends Step {
  /** Which call it belongs to, counted from 1. */
  call: number;
  /** How many dice that call had rolled by the end of the line. */
  rolls: number;
  /** Printed text that no newline ends. */
  open: boolean;
  /** The events that it came from, each with the column where its text starts. */
  from: [column: number, event: Event][];
}

export function linesOf(events: readonly Event[]): Line[] {
  const lines: Line[] = [];
  let call = 0;
  let rolls = 0;
  let partial = "";
  let from: Line["from"] = [];
  const flush = (open: boolean): void => {
    if (!open || partial !== "") lines.push({ kind: "printed", text: partial, call, rolls, open, from });
    partial = "";
    from = [];
  };
  const add = (kind: Line["kind"], text: string, event: Event): void => {
    lines.push({ kind, text, call, rolls, open: false, from: [[0, event]] });
  };
  for (const event of events) {
    if (event.kind === "printed") {
      for (const [index, piece] of event.text.split("\n").entries()) {
        if (index > 0) {
          if (from.length === 0) from.push([0, event]);
          flush(false);
        }
        if (piece !== "") from.push([partial.length, event]);
        partial += piece;
      }
    } else if (event.kind === "rolled") {
      rolls++;
      add("rolled", String(event.value), event);
    } else if (event.kind !== "looped") {
      flush(true);
      if (event.kind === "called") [call, rolls] = [call + 1, 0];
      if (event.kind === "showed") add("showed", `${event.name}: ${event.text}`, event);
      else if ("text" in event) add(event.kind, event.text, event);
      else add("waited", event.kind === "waited" ? "" : "end of input", event);
    }
  }
  flush(true);
  return lines;
}

/** Lines whose text is judged. A call counts, so that each call's text is held against its own. */
export function isText({ kind }: Line): boolean {
  return kind === "printed" || kind === "returned" || kind === "showed" || kind === "called";
}

export function isRead({ kind }: Line): boolean {
  return kind === "typed" || kind === "waited";
}
