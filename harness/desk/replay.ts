// Lays a run beside its golden, line by line.
import { diffArrays } from "diff";
import { linesOf } from "../judge/events-to-lines.js";
import { stepLabel, stepText } from "../report/wording.js";
import type { Step } from "../result/result.js";
import type { Event } from "../transcript/events.js";
import { clipped } from "../words.js";
import type { Replay, ReplayStep } from "./views.js";

const MOST_LINES = 1500;
const LONGEST_LINE = 1000;

function stepsOf(events: readonly Event[]): ReplayStep[] {
  const lines = linesOf(events) as Step[];
  const steps = lines
    .slice(0, MOST_LINES)
    .map((line) => ({ label: stepLabel(line), text: clipped(stepText(line).trimEnd(), LONGEST_LINE) }));
  return lines.length > MOST_LINES
    ? [...steps, { label: "…", text: `${lines.length - MOST_LINES} more lines` }]
    : steps;
}

export function besideGolden(golden: readonly Event[], events: readonly Event[]): Replay["rows"] {
  const comparator = (a: ReplayStep, b: ReplayStep): boolean => a.label === b.label && a.text === b.text;
  const rows: Replay["rows"] = [];
  // The expected lines that were missed just now. Whatever came in their place stands beside them.
  let unanswered: Replay["rows"] = [];
  for (const { added, removed, value } of diffArrays(stepsOf(golden), stepsOf(events), { comparator })) {
    if (added) {
      for (const actual of value) {
        const row = unanswered.shift();
        if (row) row.actual = actual;
        else rows.push({ actual, isSame: false });
      }
      continue;
    }
    const own = value.map((expected) => ({ expected, actual: removed ? undefined : expected, isSame: !removed }));
    rows.push(...own);
    unanswered = removed ? own : [];
  }
  return rows;
}
