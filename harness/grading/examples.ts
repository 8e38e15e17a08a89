// Picks the case that shows each mistake best, and runs it again to find the student's own lines.

import type { Case } from "../assignment/assignment.js";
import { byFirstUnequal } from "../collections.js";
import { explain } from "../judge/explain/explain.js";
import { hiddenMessage, plainFailure } from "../judge/explain/not-run.js";
import type { FoundMistake, Occurrence } from "../judge/mistakes/grouping.js";
import type { Failure } from "../result/result.js";
import { TIME } from "../sandbox/limits.js";
import type { Run } from "../transcript/events.js";
import type { CaseSandbox } from "./case-sandbox.js";
import type { Prepared } from "./prepare.js";
import type { PlayedCase, ProblemRuns } from "./problem-runs.js";

export type Example = Occurrence<PlayedCase>;

/** What makes an example worse, worst first. Among equals, the manifest's order decides. */
export function drawbacksOf({ played, run, difference, endsRun }: Example, cases: readonly Case[]): number[] {
  const { secret, verdict, firstDifference } = played;
  const afterAnother = difference.expectedAt > (firstDifference?.expectedAt ?? difference.expectedAt);
  return [
    Number(secret),
    Number(verdict === "not-run"),
    Number(Boolean(difference.follows)),
    Number(run !== played.run),
    Number(endsRun && difference.way !== "crash" && difference.way !== "limit"),
    Number(afterAnother),
    difference.expectedAt,
    cases.indexOf(played.testCase),
  ];
}

export function exampleOf({ occurrences }: FoundMistake<PlayedCase>, cases: readonly Case[]): Example {
  return occurrences.reduce((best, other) =>
    byFirstUnequal(drawbacksOf(other, cases), drawbacksOf(best, cases)) < 0 ? other : best,
  );
}

/** Places cost too much to record in every case, so only the cases that are shown are run again for them. */
async function traced({ played, run }: Example, runs: ProblemRuns, sandbox: CaseSandbox): Promise<Run> {
  const { limits } = runs.setting;
  const cpuSeconds =
    run.ending.reason === "timeout" ? Math.min(TIME.traceSeconds, limits.cpuSeconds) : limits.cpuSeconds;
  const script = {
    ...played.testCase.script,
    dice: (run === played.spared ? played.spared.plan : played.testCase.script).dice,
  };
  const options = { limits: { ...limits, cpuSeconds }, trace: true };
  for await (const again of sandbox.runs(runs.runner, [script], false, options)) {
    if (again.ending.reason === run.ending.reason) return again;
    if (run.events.length === 0) return { ...run, events: again.events };
  }
  return run;
}

/** Explains the examples of one program's mistakes. A case that shows several of them is run again only once. */
export class Explainer {
  readonly #traces = new Map<Run, Run>();

  constructor(
    private readonly runs: ProblemRuns,
    private readonly sandbox: CaseSandbox,
    private readonly prepared: Prepared,
  ) {}

  async explain(mistake: FoundMistake<PlayedCase>, example: Example): Promise<Failure> {
    const { played } = example;
    const { testCase, verdict } = played;
    if (played.secret) {
      const visiblePass = this.runs.played.every((other) => other.secret || other.verdict === "pass");
      return { ...plainFailure(verdict, hiddenMessage(visiblePass, mistake.kind)), case: testCase.name };
    }
    const run = this.#traces.get(example.run) ?? (await traced(example, this.runs, this.sandbox));
    this.#traces.set(example.run, run);
    const { at, role, ...diagnosis } = explain(example, run, this.runs.setting);
    const frames = at.flatMap((frame) => this.runs.runner.locate(frame) ?? []);
    const places = new Map(frames.map((frame) => [`${frame.file}:${frame.line}`, this.prepared.quote(frame)]));
    return {
      case: testCase.name,
      verdict,
      ...diagnosis,
      places: [...places.values()].map((place, depth) => ({ ...place, role: depth === 0 ? role : "called" })),
    };
  }
}
