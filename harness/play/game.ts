// Decides how a console problem is played: from the file's own start, or as one of its cases would call it.
import { randomInt } from "node:crypto";
import { type Draft, withGoldens } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf, isSuite, parametersOf } from "../assignment/names.js";
import { ROLE } from "../assignment/roles.js";
import { plannedCases } from "../assignment/scripts.js";
import { UsageError } from "../errors.js";
import type { Prepared } from "../grading/prepare.js";
import { type Outcome, ok } from "../languages/finding.js";
import type { Script } from "../transcript/events.js";
import { nearest } from "../words.js";
import type { Game } from "./terminal-game.js";

export interface GameOptions {
  seed?: number;
  /** The case whose calls, arguments and files are used. */
  case?: string;
  args?: string[];
  saveCase?: string;
}

/** The visible cases' scripts, by name. A kit has them only in its goldens. */
function scriptsOf(draft: Draft, problem: ProblemSpec): Map<string, Script> {
  const planned = (): { name: string; hidden: boolean; script: Script }[] =>
    plannedCases(problem, draft.attached).map((own) => ({ ...own, script: own.script(0) }));
  const cases = draft.manifest.kit ? (withGoldens(draft).cases.get(problem.id) ?? []) : planned();
  return new Map(
    cases.toSorted((a, b) => Number(a.hidden) - Number(b.hidden)).map(({ name, script }) => [name, script]),
  );
}

function sampleOf(scripts: Map<string, Script>, name: string | undefined): Script | undefined {
  if (name === undefined) return [...scripts.values()][0];
  if (scripts.has(name)) return scripts.get(name);
  throw new UsageError(`There is no case "${name}". Did you mean ${nearest(name, scripts.keys())}?`);
}

export async function gameFor(
  draft: Draft,
  problem: ProblemSpec,
  prepared: Prepared,
  options: GameOptions,
): Promise<Outcome<Game>> {
  const shared = { manifest: draft.manifest, problem, seed: options.seed ?? randomInt(2 ** 32) };
  const absence = prepared.absence(problem);
  if (isSuite(problem) && !absence) {
    const suite = await prepared.code.build(prepared.pathsOf(problem), false);
    const start = { calls: [], with: problem.kind === "tests" ? ROLE.tests : ROLE.subject };
    return suite.ok ? ok({ ...shared, runner: suite.value, start }) : suite;
  }
  // A function with parameters, or a class, runs from its file's own test calls. Any other is called as when it is graded.
  const needsCalls = parametersOf(problem).length > 0 || problem.kind === "script";
  const triesOwnStart = needsCalls && !options.saveCase && options.case === undefined;
  const whole = triesOwnStart ? await prepared.build(problem, true) : undefined;
  const built = whole && (!whole.ok || whole.value.startsItself) ? whole : await prepared.build(problem);
  if (!built.ok) return built;
  const runner = built.value;
  const scripts = scriptsOf(draft, problem);
  const sample = sampleOf(scripts, options.case);
  const calls = needsCalls ? (sample?.calls ?? []) : [`${functionOf(problem)}()`];
  const start = {
    calls: runner.callsFunction ? calls : [],
    throws: runner.callsFunction ? sample?.throws : undefined,
    args: options.args ?? sample?.args,
    files: sample?.files,
    mayExit: [...scripts.values()].some(({ mayExit }) => mayExit),
  };
  return ok({ ...shared, runner, start });
}
