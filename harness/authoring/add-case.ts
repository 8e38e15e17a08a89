// Adds cases to a manifest, and keeps its comments and layout.
import { type Document, isSeq } from "yaml";
import type { Draft } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { writeWhole } from "../files/write-whole.js";
import { type Event, type Script, scriptOf } from "../transcript/events.js";
import { listNode, manifestText, openManifest } from "./manifest-text.js";

export interface NewCase {
  problem: ProblemSpec;
  name: string;
  /** A run that the case should make again. */
  events: readonly Event[];
}

/** The keys that say what is called, and whether it throws. */
function callKeys(problem: ProblemSpec, { calls, throws }: Script): object {
  if (problem.kind === "script")
    return { steps: calls.map((step, place) => (throws?.includes(place) ? { throws: step } : step)) };
  const isPlain = calls.length === 0 || calls.join() === `${functionOf(problem)}()`;
  return { call: isPlain ? undefined : calls.length === 1 ? calls[0] : calls, throws: throws && true };
}

function entryFor({ problem, name, events }: NewCase, document: Document): object {
  const script = scriptOf(events);
  const list = (items: (string | number)[] = []): unknown => (items.length > 0 ? listNode(document, items) : undefined);
  const fields = {
    name,
    ...callKeys(problem, script),
    args: script.args && document.createNode(script.args, { flow: true }),
    files: script.files,
    dice: list(script.dice),
    typed: list(script.typed),
    clicks: list(script.clicks),
    eof: (problem.promptOrder && events.some(({ kind }) => kind === "input-ended")) || undefined,
    exit: events.find((event) => event.kind === "exited")?.code || undefined,
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** Their goldens are still to be recorded. */
export function addCases({ path, manifest }: Draft, cases: readonly NewCase[]): void {
  const document = openManifest(path);
  for (const newCase of cases) {
    const key = ["problems", manifest.problems.indexOf(newCase.problem), "cases"];
    if (!isSeq(document.getIn(key))) document.setIn(key, document.createNode([]));
    document.addIn(key, document.createNode(entryFor(newCase, document)));
  }
  writeWhole(path, manifestText(document));
}
