import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { ownNodes } from "../compile/call-graph.js";
import type { Compiled, Outline } from "../compile/program.js";
import type { Setting } from "../judge/causes.js";
import { diagnose } from "../judge/diagnose.js";
import { judge } from "../judge/judge.js";
import type { Failure, Verdict } from "../result/result.js";
import { isRandom } from "../rubric/requirements/behaviour.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Run } from "../transcript/events.js";
import type { Prepared } from "./prepare.js";

/** Each of these costs a second or more, so after this many the problem's other cases are not run. */
const MOST_KILLS = 2;
/** Floods are cheaper, and may be confined to one rule, so only an unbroken run of them ends the problem. */
const MOST_FLOODS_IN_A_ROW = 10;
/** Enough to see what a program that never ends does first. */
const TRACE_SECONDS = 0.3;
/** A DOM costs more than a console does. */
const PAGE_CPU_FACTOR = 3;

export function settingFor({ limits }: Manifest, problem: ProblemSpec, ownDie: boolean = false): Setting {
  return {
    promptOrder: problem.promptOrder,
    tolerance: problem.tolerance,
    ownDie,
    limits: { ...limits, cpuSeconds: limits.cpuSeconds * (problem.kind === "page" ? PAGE_CPU_FACTOR : 1) },
    labels: Object.fromEntries(Object.entries(problem.watch).map(([name, { label }]) => [name, label])),
  };
}

export function plainFailure(verdict: Verdict, message: string): Failure {
  return { verdict, message, notes: [], before: [], expected: [], actual: [], places: [], stderr: "" };
}

interface Setback {
  one: Case;
  run: Run;
  verdict: Verdict;
  rank: number;
}

/** One program's way through a problem's cases. Of all its runs, only the one that goes wrong soonest is kept. */
export class Trial {
  readonly verdicts = new Map<Case, Verdict>();
  failure: Failure | undefined;
  noFunction = false;
  readonly #setting: Setting;
  #kills = 0;
  #floods = 0;

  constructor(
    manifest: Manifest,
    outline: Outline,
    private readonly compiled: Compiled,
    private readonly prepared: Prepared,
  ) {
    this.#setting = settingFor(
      manifest,
      outline.problem,
      ownNodes(outline.graph).some(([, node]) => isRandom(node)),
    );
  }

  /** Runs some cases. Unless they are `shown`, nothing of what happened in them is kept but the verdicts. */
  async run(sandbox: Sandbox, cases: readonly Case[], shown: boolean): Promise<void> {
    if (this.#givenUp()) return;
    let soonest: Setback | undefined;
    const queue = cases.values();
    for await (const run of sandbox.runs(
      this.compiled.program,
      cases.map(({ script }) => script),
      this.#setting,
    )) {
      const one = queue.next().value as Case;
      const { verdict, progress } = judge(one.golden, run, this.#setting);
      this.verdicts.set(one, verdict);
      this.noFunction ||= run.ending.reason === "no-function";
      this.#kills += Number(["timeout", "memory", "broke-sandbox"].includes(run.ending.reason));
      this.#floods = verdict === "output-limit" ? this.#floods + 1 : 0;
      // What ends a problem comes first, and what is nearly right comes last.
      const rank =
        (verdict === "near" ? 1e9 : 0) +
        (this.#givenUp() || verdict === "timeout" || verdict === "memory-limit" ? -1e9 : 0) +
        progress;
      if (verdict !== "pass" && rank < (soonest?.rank ?? Number.POSITIVE_INFINITY))
        soonest = { one, run, verdict, rank };
      if (this.#givenUp()) break;
    }
    if (!soonest || this.failure || this.noFunction) return;
    const hidden =
      "A hidden case fails, though every visible one passes. Make sure that the program follows the rules for any input, not only for the examples.";
    const failure = shown ? await this.#explain(sandbox, soonest) : plainFailure(soonest.verdict, hidden);
    // A stray roll or an early read shows in whichever case comes first, and has nothing to do with its rule.
    const aboutTheRule =
      soonest.verdict === "wrong-output" || (soonest.verdict === "wrong-dice" && failure.expected.length === 0);
    this.failure = { case: soonest.one.name, ...failure, hint: aboutTheRule ? soonest.one.hint : undefined };
  }

  #givenUp(): boolean {
    return this.noFunction || this.#kills >= MOST_KILLS || this.#floods >= MOST_FLOODS_IN_A_ROW;
  }

  /** Places cost too much to record in every case, so the one case that is shown is run again for them. */
  async #explain(sandbox: Sandbox, { one, run, verdict }: Setback): Promise<Failure> {
    const { limits } = this.#setting;
    const cpuSeconds = verdict === "timeout" ? TRACE_SECONDS : limits.cpuSeconds;
    const traced = await sandbox.run(this.compiled.program, one.script, {
      limits: { ...limits, cpuSeconds },
      trace: true,
    });
    const sameEnding = traced.ending.reason === run.ending.reason;
    const best = sameEnding ? traced : { ...run, events: run.events.length > 0 ? run.events : traced.events };
    const { at, ...diagnosis } = diagnose(one.golden, best, this.#setting);
    const places = at.flatMap((frame) => this.compiled.locate(frame) ?? []).map((place) => this.prepared.quote(place));
    return {
      ...diagnosis,
      verdict,
      places: [...new Map(places.map((place) => [`${place.file}:${place.line}`, place])).values()],
    };
  }
}
