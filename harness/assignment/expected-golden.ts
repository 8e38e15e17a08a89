// The golden of a case that says what it expects. All that goes in comes first, since nothing says when it was read.
import type { Event } from "../transcript/events.js";
import type { PlannedCase } from "./scripts.js";

export function expectedGolden({ script, expected = "", exit }: PlannedCase): Event[] {
  const { args, files = {}, calls, dice, typed, endsMidLine } = script();
  const events: Event[] = args ? [{ kind: "started", args }] : [];
  for (const [name, text] of Object.entries(files)) events.push({ kind: "had", name, text });
  for (const text of calls) events.push({ kind: "called", text });
  for (const value of dice) events.push({ kind: "rolled", value });
  for (const text of typed) events.push({ kind: "typed", text });
  if (endsMidLine) events.push({ kind: "ends-mid-line" });
  if (expected !== "") events.push({ kind: "printed", text: expected });
  if (exit !== undefined) events.push({ kind: "exited", code: exit });
  return events;
}
