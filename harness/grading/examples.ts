// Picks the case that shows each mistake best, and runs it again to find the student's own lines.
import type { Case } from "../assignment/assignment.js";
import { byFirstUnequal } from "../collections.js";
import { losesAResult } from "../judge/compare.js";
import { isFault } from "../judge/difference.js";
import { explain } from "../judge/explain/explain.js";
import { hiddenMessage, plainFailure } from "../judge/explain/not-run.js";
import { endingAsJudged } from "../judge/judged-lines/output-alone.js";
import type { Occurrence } from "../judge/mistakes.js";
import type { Failure, MistakeKind } from "../result/result.js";
import { TIME } from "../sandbox/limits.js";
import type { Run } from "../transcript/events.js";
import type { PlayedCase, ProblemRuns } from "./problem-runs.js";
import { asHandedIn, type Subject, type Version } from "./program-version.js";

export type Example = Occurrence<PlayedCase>;

/** What makes an example worse, worst first. Among equals, the manifest's order decides. */
export function drawbacksOf({ played, difference }: Example, cases: readonly Case[]): number[] {
  const { secret, verdict, comparison } = played;
  const earlier = comparison.differences.slice(0, comparison.differences.indexOf(difference));
  return [
    Number(secret),
    Number(verdict === "not-run"),
    Number(isFault(difference) && !losesAResult(comparison)),
    Number(earlier.some(isFault)),
    Number(difference.way !== "ending" && comparison.differences.at(-1)?.way === "ending"),
    Number(earlier.length > 0),
    difference.expectedAt,
    cases.indexOf(played.testCase),
  ];
}

export function exampleOf(occurrences: readonly Example[], cases: readonly Case[]): Example {
  return occurrences.reduce((best, other) =>
    byFirstUnequal(drawbacksOf(other, cases), drawbacksOf(best, cases)) < 0 ? other : best,
  );
}

/** Explains the examples of one program's mistakes. A case that shows several of them is run again only once. */
export class Explainer {
  readonly #traces = new Map<PlayedCase, Run>();

  constructor(private readonly subject: Subject) {}

  /** Places cost too much to record in every case, so only the cases that are shown are run again for them. */
  async traced(played: PlayedCase, { setting, runner }: ProblemRuns): Promise<Run> {
    const known = this.#traces.get(played);
    if (known) return known;
    const { run, testCase } = played;
    const { limits } = setting;
    const cpuSeconds =
      run.ending.reason === "timeout" ? Math.min(TIME.traceSeconds, limits.cpuSeconds) : limits.cpuSeconds;
    let traced = run;
    const options = { limits: { ...limits, cpuSeconds }, trace: true };
    for await (const again of this.subject.sandbox.runs(runner, [testCase.script], false, options)) {
      const ending = endingAsJudged(again.ending, setting.reading?.output);
      if (ending.reason === run.ending.reason) traced = { ...again, ending };
      else if (run.events.length === 0) traced = { ...run, events: again.events };
    }
    this.#traces.set(played, traced);
    return traced;
  }

  /** `runs` are those of `version`, and the example is from them. */
  async explain(example: Example, kind: MistakeKind, version: Version, runs: ProblemRuns): Promise<Failure> {
    const { played } = example;
    const { name, verdict } = played;
    if (played.secret) {
      const visiblePass =
        version.mends.length === 0 && runs.played.every((other) => other.secret || other.verdict === "pass");
      return { ...plainFailure(verdict, hiddenMessage(visiblePass, kind)), case: name };
    }
    const { at, role, ...diagnosis } = explain(example, await this.traced(played, runs), runs.setting);
    const frames = at
      .flatMap((frame) => runs.runner.locate(frame) ?? [])
      .map((frame) => asHandedIn(frame, version, this.subject));
    const places = new Map(frames.map((frame) => [`${frame.file}:${frame.line}`, this.subject.prepared.quote(frame)]));
    return {
      case: name,
      verdict,
      ...diagnosis,
      places: [...places.values()].map((place, depth) => ({ ...place, role: depth === 0 ? role : "called" })),
    };
  }
}
