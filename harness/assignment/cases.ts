// Reads a problem's cases from their goldens, and makes sure that those are of this manifest.
import { join } from "node:path";
import { errorCode, UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { seededDice } from "../transcript/dice.js";
import { type Event, type Script, scriptOf } from "../transcript/events.js";
import { formatGolden, hasCutValues, parseGolden } from "../transcript/golden.js";
import { type Companion, companionsOf } from "./attachments.js";
import { expectedGolden } from "./expected-golden.js";
import { shownPath } from "./manifest.js";
import type { ManifestFile } from "./manifest-file.js";
import type { ProblemSpec } from "./manifest-schema.js";
import { type PlannedCase, plannedCases } from "./scripts.js";
import { goldensOfSuite, type Suite, stampOf, suitesOf } from "./suite-goldens.js";

export interface Case {
  name: string;
  hint?: string;
  weight: number;
  hidden: boolean;
  golden: Event[];
  script: Script;
}

type Source = ManifestFile & { attached: ReadonlyMap<string, string> };
type Named = Pick<PlannedCase, "name" | "key">;

export function goldensFolder({ folder, lender }: ManifestFile): string {
  return join(lender?.folder ?? folder, "goldens");
}

export function goldenPath(file: ManifestFile, problem: ProblemSpec, name: string): string {
  return join(goldensFolder(file), problem.id, `${name}.golden`);
}

/** Whether a golden was recorded from this script. Only `verify` can tell whether it is from this reference. */
function isRecordingOf(golden: Event[], planned: PlannedCase, problem: ProblemSpec): boolean {
  if (planned.expected !== undefined) return formatGolden(golden) === formatGolden(expectedGolden(planned));
  const recorded = scriptOf(golden);
  const script = planned.script(recorded.typed.length + recorded.clicks.length + 1);
  const dice = [...script.dice];
  if (script.seed !== undefined) {
    for (const roll = seededDice(script.seed, problem.sides); dice.length < recorded.dice.length; ) dice.push(roll());
  }
  const typed = planned.generated ? script.typed.slice(0, recorded.typed.length) : script.typed;
  const due = { ...script, dice, typed, calls: problem.kind === "student-tests" ? recorded.calls : script.calls };
  const keys = ["dice", "typed", "calls", "clicks", "watch", "args", "files", "throws", "with"] as const;
  const exit = golden.find((event) => event.kind === "exited")?.code ?? 0;
  const hasArguments = golden.some(({ kind }) => kind === "left");
  const mayLackArguments = golden.some(({ kind }) => kind === "waited");
  return (
    keys.every((key) => JSON.stringify(recorded[key]) === JSON.stringify(due[key])) &&
    exit === (planned.exit ?? 0) &&
    (problem.arguments === "judged" ? hasArguments || mayLackArguments : !hasArguments)
  );
}

function stale(source: Source, problem: ProblemSpec, { name, key }: Named, what: string): UsageError {
  const place = source.locate(["problems", source.manifest.problems.indexOf(problem), ...key]);
  return new UsageError(
    `${place}: the golden of "${name}" ${what}. Run \`dicegrade record -a ${shownPath((source.lender ?? source).folder)}\`.`,
  );
}

function readGolden(source: Source, problem: ProblemSpec, named: Named): { text: string; events: Event[] } {
  const path = goldenPath(source, problem, named.name);
  try {
    const text = readText(path);
    return { text, events: parseGolden(text, path) };
  } catch (error) {
    throw errorCode(error) === "ENOENT" ? stale(source, problem, named, "is missing") : error;
  }
}

function readCase(source: Source, problem: ProblemSpec, planned: PlannedCase): Case {
  const golden = readGolden(source, problem, planned).events;
  const script = scriptOf(golden);
  // A student's tests are all run, and recorded as if they were one call.
  if (problem.kind === "student-tests") script.calls = [];
  if (hasCutValues(golden)) script.cutsValues = true;
  if (!source.manifest.kit && !isRecordingOf(golden, planned, problem))
    throw stale(source, problem, planned, "was recorded from another script");
  const { name, hint, weight, hidden } = planned;
  return { name, hint, weight, hidden, golden, script };
}

function readSuite(source: Source, problem: ProblemSpec, { name, key, role, hidden }: Suite): Case[] {
  const named = { name, key: [key] };
  const { text, events } = readGolden(source, problem, named);
  const stamp = stampOf(problem, companionsOf(problem, source.attached).get(role) as Companion);
  if (!text.includes(stamp.trimEnd())) throw stale(source, problem, named, "was recorded from other tests");
  return goldensOfSuite(events).map((golden) => {
    const script = scriptOf(golden);
    return { name: script.calls.join(), weight: 1, hidden, golden, script };
  });
}

export function readCases(source: Source, problem: ProblemSpec): Case[] {
  if (problem.kind === "tests") return suitesOf(problem).flatMap((suite) => readSuite(source, problem, suite));
  return plannedCases(problem, source.attached).map((planned) => readCase(source, problem, planned));
}
