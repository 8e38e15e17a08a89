// Adds cases to a manifest, and keeps its comments and layout.
import { isSeq, parseDocument, visit } from "yaml";
import type { Draft } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { readText } from "../files/decode.js";
import { writeWhole } from "../files/write-whole.js";
import { type Event, scriptOf } from "../transcript/events.js";

export interface NewCase {
  problem: ProblemSpec;
  name: string;
  /** A run that the case should make again. */
  events: readonly Event[];
}

function entryFor({ problem, name, events }: NewCase): object {
  const { calls, dice, typed, clicks } = scriptOf(events);
  const plainCall = calls.length === 0 || calls.join() === `${functionOf(problem)}()`;
  const fields = {
    name,
    call: plainCall ? undefined : calls.length === 1 ? calls[0] : calls,
    dice,
    typed,
    clicks,
    eof: (problem.promptOrder && events.some(({ kind }) => kind === "input-ended")) || undefined,
  };
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0)),
  );
}

/** Adds cases to a manifest, and keeps its comments. Their goldens are still to be recorded. */
export function addCases({ path, manifest }: Draft, cases: readonly NewCase[]): void {
  const document = parseDocument(readText(path));
  for (const newCase of cases) {
    const key = ["problems", manifest.problems.indexOf(newCase.problem), "cases"];
    const node = document.createNode(entryFor(newCase));
    visit(node, { Seq: (_key, list) => void Object.assign(list, { flow: true }) });
    if (!isSeq(document.getIn(key))) document.setIn(key, document.createNode([]));
    document.addIn(key, node);
  }
  writeWhole(path, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
}
