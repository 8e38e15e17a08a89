// Runs the reference, and writes the goldens.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Draft, goldenPath } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { type PlannedCase, plannedCases } from "../assignment/scripts.js";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { writeWhole } from "../files/write-whole.js";
import { buildReference } from "../grading/prepare.js";
import { settingFor } from "../grading/setting.js";
import { explainEnding } from "../judge/explain/endings.js";
import type { Runner } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { endedWell, type Run, scriptOf } from "../transcript/events.js";
import { formatGolden, isGolden, parseGolden } from "../transcript/golden.js";
import { count } from "../words.js";

/** A golden that is not what the reference gives. It has no `before` when new, and no `after` when stray. */
export interface Change {
  path: string;
  before?: string;
  after?: string;
}

/** Why a run of the reference cannot be a golden. */
function unfit(
  run: Run,
  planned: PlannedCase,
  problem: ProblemSpec,
  draft: Draft,
  reference: Runner,
): string | undefined {
  if (run.ending.reason === "no-function")
    return `the reference has no function ${functionOf(problem)} in ${problem.file}. Add it, or correct "function".`;
  if (!endedWell(run.ending)) {
    const place = run.ending.at?.[0] && reference.locate(run.ending.at[0]);
    return `the reference fails${place ? ` at ${place.file}:${place.line}` : ""}. ${explainEnding(run.ending, draft.manifest.limits)}`;
  }
  const [given, used] = [planned.script(), scriptOf(run.events)];
  if (used.dice.length < given.dice.length || (used.dice.length > given.dice.length && given.seed === undefined)) {
    const fix =
      used.dice.length > given.dice.length ? 'Add rolls, or a "seed" for the rest.' : "Take the spare ones out.";
    return `it lists ${count(given.dice.length, "roll")}, and the reference makes ${used.dice.length > given.dice.length ? "more" : used.dice.length}. ${fix}`;
  }
  if (used.typed.length < given.typed.length && !planned.generated) {
    return `it types ${count(given.typed.length, "line")}, and the reference reads ${used.typed.length}. Take the spare ones out.`;
  }
  if (used.calls.length < given.calls.length) return "the reference ends before its last call. Take that call out.";
  const absent = run.events.find((event) => event.kind === "showed" && event.text.startsWith("(no element"));
  return absent?.kind === "showed"
    ? `the reference page has ${absent.text.slice(1, -1)}. Correct the watch "${absent.name}".`
    : undefined;
}

/** Every golden as the reference gives it now, by its path. This is the same path that grading takes. */
export async function recordGoldens(
  draft: Draft,
  launcher: Launcher,
  variation?: number,
): Promise<Map<string, string>> {
  const goldens = new Map<string, string>();
  const sandbox = new Sandbox(launcher);
  try {
    for (const [index, problem] of draft.manifest.problems.entries()) {
      const reference = await buildReference(draft, problem);
      const cases = plannedCases(problem);
      const queue = cases.values();
      for await (const run of reference.runs(
        sandbox,
        cases.map(({ script }) => ({ ...script(), variation })),
        settingFor(draft.manifest, problem),
      )) {
        const planned = queue.next().value as PlannedCase;
        const why = unfit(run, planned, problem, draft, reference);
        // A varied run is only compared with a golden, so what is wrong with it shows there.
        if (why && !variation)
          throw new UsageError(
            `${draft.locate(["problems", index, ...planned.key])}: in case "${planned.name}", ${why}`,
          );
        goldens.set(goldenPath(draft, problem, planned.name), formatGolden(run.events));
      }
    }
  } finally {
    await sandbox.close();
  }
  return goldens;
}

/** An older golden may spell the same values differently. */
function saysTheSame(before: string | undefined, after: string | undefined): boolean {
  if (before?.trimEnd() === after?.trimEnd()) return true;
  try {
    return before !== undefined && /^=/m.test(before) && formatGolden(parseGolden(before, "")) === after;
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

export function changesTo({ folder }: Draft, goldens: ReadonlyMap<string, string>): Change[] {
  const root = join(folder, "goldens");
  const stored = existsSync(root)
    ? readdirSync(root, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".golden"))
    : [];
  const paths = stored.map((name) => join(root, name));
  // A file of someone's own that merely ends in .golden is not a stray one.
  const present = new Set(paths.filter((path) => goldens.has(path) || isGolden(readText(path))));
  // Removals come first: where the disk ignores letter case, a renamed case's old file is its new one.
  return [...new Set([...[...present].filter((path) => !goldens.has(path)), ...goldens.keys()])]
    .map((path) => ({ path, before: present.has(path) ? readText(path) : undefined, after: goldens.get(path) }))
    .filter(({ before, after }) => !saysTheSame(before, after));
}

export function applyChanges(changes: readonly Change[]): void {
  for (const { path, after } of changes) {
    if (after === undefined) rmSync(path);
    else writeWhole(path, after, { durable: false });
  }
}
