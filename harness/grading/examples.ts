// Picks the case that shows each mistake best, and runs it again to find the student's own lines.
import type { Case } from "../assignment/assignment.js";
import { explain } from "../judge/mistakes/explain.js";
import type { FoundMistake, Occurrence } from "../judge/mistakes/grouping.js";
import { type Failure, isSlip, type Verdict } from "../result/result.js";
import { casesOf } from "../rubric/charges.js";
import type { Run } from "../transcript/events.js";
import type { CaseRunner } from "./case-runner.js";
import type { Prepared } from "./prepare.js";
import type { PlayedCase, Trial } from "./trial.js";

export type Example = Occurrence<PlayedCase>;

/** Enough to see what a program that never ends does first. */
const TRACE_SECONDS = 0.3;

/** A bug is taken to be about its example's rule when it fails no more rules than either of these. */
const FEW_RULES = 3;
const NARROW = 1 / 7;

export function plainFailure(verdict: Verdict, message: string): Failure {
  return { verdict, message, notes: [], before: [], expected: [], actual: [], places: [], stderr: "" };
}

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
    cases.indexOf(played.one),
  ];
}

export function byFirstUnequal(a: readonly number[], b: readonly number[]): number {
  return a.map((value, place) => value - (b[place] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

export function exampleOf({ occurrences }: FoundMistake<PlayedCase>, cases: readonly Case[]): Example {
  return occurrences.reduce((best, other) =>
    byFirstUnequal(drawbacksOf(other, cases), drawbacksOf(best, cases)) < 0 ? other : best,
  );
}

/** Places cost too much to record in every case, so only the cases that are shown are run again for them. */
async function traced({ played, run }: Example, trial: Trial, runner: CaseRunner): Promise<Run> {
  const { limits } = trial.setting;
  const cpuSeconds = run.ending.reason === "timeout" ? Math.min(TRACE_SECONDS, limits.cpuSeconds) : limits.cpuSeconds;
  const script = { ...played.one.script, dice: (run === played.spared ? played.spared.plan : played.one.script).dice };
  const options = { limits: { ...limits, cpuSeconds }, trace: true };
  for await (const again of runner.runs(trial.compiled.program, [script], false, options)) {
    if (again.ending.reason === run.ending.reason) return again;
    if (run.events.length === 0) return { ...run, events: again.events };
  }
  return run;
}

/** Explains the examples of one program's mistakes. A case that shows several of them is run again only once. */
export class Explainer {
  readonly #traces = new Map<Run, Run>();

  constructor(
    private readonly trial: Trial,
    private readonly runner: CaseRunner,
    private readonly prepared: Prepared,
  ) {}

  async explain(mistake: FoundMistake<PlayedCase>, example: Example): Promise<Failure> {
    const { played } = example;
    const { one, verdict } = played;
    if (played.secret) return { ...plainFailure(verdict, this.#hiddenMessage(isSlip(mistake.kind))), case: one.name };
    const run = this.#traces.get(example.run) ?? (await traced(example, this.trial, this.runner));
    this.#traces.set(example.run, run);
    const { at, ...diagnosis } = explain(example, run, this.trial.setting);
    const frames = at.flatMap((frame) => this.trial.compiled.locate(frame) ?? []);
    const places = new Map(frames.map((frame) => [`${frame.file}:${frame.line}`, this.prepared.quote(frame)]));
    return {
      case: one.name,
      verdict,
      ...diagnosis,
      places: [...places.values()],
      hint: this.#breaksARule(mistake) ? one.hint : undefined,
    };
  }

  /** A slip, a crash, or a bug that most cases run into shows in whichever comes first, whatever that one's rule is. */
  #breaksARule(mistake: FoundMistake<PlayedCase>): boolean {
    const rulesOf = (cases: readonly PlayedCase[]): number => new Set(cases.flatMap(({ one }) => one.hint ?? [])).size;
    const isNarrow = rulesOf(casesOf(mistake)) <= Math.max(FEW_RULES, rulesOf(this.trial.played) * NARROW);
    return isNarrow && !mistake.minor && ["wrong-value", "wrong-step", "dice"].includes(mistake.kind);
  }

  #hiddenMessage(slip: boolean): string {
    const visiblePass = this.trial.played.every(({ secret, verdict }) => secret || verdict === "pass");
    const fact = visiblePass
      ? "A hidden case fails, though every visible one passes."
      : "A hidden case shows one more mistake, which no visible case does.";
    const advice = slip
      ? "Check the wording and spacing of lines that are seldom printed."
      : "Make sure that the program follows the rules for any input, not only for the examples.";
    return `${fact} ${advice}`;
  }
}
