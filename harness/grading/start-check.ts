// Finds out whether a program whose function works for us would also work when the student runs the file.

import type { Assignment, Case } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf, parametersOf } from "../assignment/names.js";
import { startFault } from "../judge/explain/start.js";
import type { Finding } from "../languages/finding.js";
import { runOnce } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { shortLimits } from "../sandbox/limits.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { errorMessageOf } from "../transcript/events.js";
import type { Prepared } from "./prepare.js";

/** A game that is played to its end goes through the most code. */
function fullestOf(cases: readonly Case[]): Case | undefined {
  const visible = cases.filter(({ hidden }) => !hidden);
  return visible.find(({ script }) => script.typed.length > 0 && !script.stops) ?? visible[0];
}

/** Most files plainly start as they should, and then nothing is run. */
export async function checkStart(
  problem: ProblemSpec,
  { manifest, cases, starter }: Assignment,
  prepared: Prepared,
  launcher: Launcher,
): Promise<Finding | undefined> {
  const testCase = fullestOf(cases.get(problem.id) ?? []);
  if (!testCase || functionOf(problem) === undefined || prepared.absence(problem)) return undefined;
  const doubts = await prepared.code.startDoubts(prepared.pathsOf(problem));
  const [first] = doubts;
  // A file of functions need not start anything, unless the starter shows that it should.
  const isExpectedToStart = starter.conventions.defines(starter.files.get(problem.file) ?? "", "main");
  if (!first || (first.kind === "never-started" && first.name !== "main" && !isExpectedToStart)) return undefined;
  const [byFunction, asWritten] = [await prepared.build(problem), await prepared.build(problem, true)];
  if (!byFunction.ok || !asWritten.ok) return undefined;

  const options = {
    limits: { ...shortLimits(manifest.limits, [0], false), outputKB: manifest.limits.outputKB, extraRolls: undefined },
  };
  const sandbox = new Sandbox(launcher);
  try {
    const called = await runOnce(byFunction.value, sandbox, testCase.script, options);
    const whole = await runOnce(asWritten.value, sandbox, { ...testCase.script, calls: [], stops: true }, options);
    const [frame] = whole.ending.at ?? [];
    const areAlike = parametersOf(problem).length === 0 && problem.kind === "prints";
    const missing = starter.conventions.missingIn(errorMessageOf(whole.ending) ?? "");
    return startFault({ doubts, called, whole, areAlike, missing, endedAt: frame && asWritten.value.locate(frame) });
  } finally {
    await sandbox.close();
  }
}
