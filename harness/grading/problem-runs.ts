// One program's way through a problem's cases.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import type { Setting } from "../judge/explain/causes.js";
import { judge } from "../judge/judge.js";
import { playedCase } from "../judge/mistakes/played.js";
import type { Runner } from "../languages/language.js";
import type { Weighed } from "../marks/charges.js";
import { type Limits, PATIENCE, shortLimits } from "../sandbox/limits.js";
import { printedLength, type Run } from "../transcript/events.js";
import { byCodeUnit } from "../words.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { settingFor } from "./setting.js";

const EARLY_ROLL_SAMPLES = 3;

export interface PlayedCase extends Weighed {
  testCase: Case;
}

function wasStopped({ ending }: Run): boolean {
  return ["timeout", "memory", "broke-sandbox"].includes(ending.reason);
}

/** Whether the run's process was ended from outside the program, which leaves nothing of what it did. */
export function wasKilled(run: Run): boolean {
  return wasStopped(run) && run.events.length === 0;
}

/** An order that the manifest's has no part in, so that moving a case cannot change a mark, and like cases are apart. */
function shuffled(cases: readonly Case[]): Case[] {
  const keyed = cases.map((testCase) => ({ testCase, key: digest(testCase.name) }));
  return keyed.sort((a, b) => byCodeUnit(a.key, b.key)).map(({ testCase }) => testCase);
}

export class ProblemRuns {
  readonly played: PlayedCase[] = [];
  readonly setting: Setting;
  noFunction = false;
  /** Whether `runner` is the plain form of the program. */
  isPlain = false;
  readonly #byMistake: boolean;
  #limits: Limits;
  #kills = 0;
  #killsInARow = 0;
  #floodsInARow = 0;

  constructor(
    private readonly manifest: Manifest,
    readonly problem: ProblemSpec,
    public runner: Runner,
    private readonly cases: readonly Case[],
    /** The problem's, even when only some are to be run. */
    private readonly allCases: readonly Case[],
  ) {
    this.setting = settingFor(manifest, problem, allCases, runner.hasOwnDie);
    this.#limits = this.setting.limits;
    this.#byMistake = manifest.marking === "by-mistake";
  }

  /** The limits that any further run of this program gets. */
  get limits(): Limits {
    return this.#limits;
  }

  /** A copy with room for more cases, which leaves this one as it is. */
  alsoFor(more: readonly Case[]): ProblemRuns {
    const copy = new ProblemRuns(this.manifest, this.problem, this.runner, [...this.cases, ...more], this.allCases);
    copy.played.push(...this.played.map((played) => ({ ...played, spared: undefined })));
    copy.isPlain = this.isPlain;
    return copy;
  }

  async run(sandbox: CaseSandbox, cases: readonly Case[], secret: boolean): Promise<void> {
    if (this.played.length === 0) await this.#settleEarlyRolls(sandbox, cases, secret);
    const waiting = this.#byMistake ? shuffled(cases) : [...cases];
    const start = this.played.length;
    while (waiting.length > 0 && !this.#hasGivenUp()) {
      const limits = this.#limits;
      const scripts = waiting.map(({ script }) => script);
      // A program that has been stopped once may be again, and then the later half would be run for nothing.
      const isShared = this.problem.kind === "page" && limits === this.setting.limits;
      for await (const run of sandbox[isShared ? "sharedRuns" : "runs"](this.runner, scripts, secret, { limits })) {
        this.#note(waiting.shift() as Case, run, secret);
        if (this.#hasGivenUp() || this.#limits !== limits) break;
      }
    }
    if (this.noFunction) return;
    await this.#recoverEvents(sandbox, this.played.slice(start), secret);
    // A case that is not run is put down to whatever stopped the last one that was.
    const last = this.played.at(-1)?.run;
    for (const testCase of last ? waiting : []) {
      const run = { ...(last as Run), events: [] };
      this.played.push({ testCase, weight: testCase.weight, secret, golden: testCase.golden, run, verdict: "not-run" });
    }
  }

  /** Rolls at the top of the file only seem to be part of the game, if the program is right without them. */
  async #settleEarlyRolls(sandbox: CaseSandbox, cases: readonly Case[], secret: boolean): Promise<void> {
    const samples = shuffled(cases.filter(({ script }) => script.dice.length > 0)).slice(0, EARLY_ROLL_SAMPLES);
    const plain = this.runner.plain;
    if (!plain || samples.length === 0) return;
    const goldens = samples.map(({ golden }) => golden);
    const scripts = samples.map(({ script }) => script);
    for await (const run of sandbox.runs(plain, scripts, secret, { limits: this.#shortLimits() })) {
      const { verdict } = judge(goldens.shift() ?? [], run, this.setting);
      if (verdict !== "pass" && verdict !== "near") return;
    }
    this.runner = plain;
    this.isPlain = true;
  }

  #note(testCase: Case, run: Run, secret: boolean): void {
    const played = playedCase(testCase.golden, run, judge(testCase.golden, run, this.setting), secret);
    this.played.push({ ...played, testCase, weight: testCase.weight });
    this.noFunction ||= run.ending.reason === "no-function";
    this.#kills += Number(wasStopped(run));
    this.#killsInARow = wasKilled(run) ? this.#killsInARow + 1 : 0;
    this.#floodsInARow = played.verdict === "output-limit" ? this.#floodsInARow + 1 : 0;
    if (this.#byMistake && this.#isCostly() && this.#limits === this.setting.limits) this.#limits = this.#shortLimits();
  }

  #shortLimits(): Limits {
    const sizes = this.cases.map(({ golden }) => printedLength(golden));
    return shortLimits(this.setting.limits, sizes, this.problem.kind === "page");
  }

  #isCostly(): boolean {
    return this.#kills >= PATIENCE.kills || this.#floodsInARow >= PATIENCE.floodsInARow;
  }

  #hasGivenUp(): boolean {
    if (this.noFunction) return true;
    return this.#byMistake ? this.#killsInARow >= PATIENCE.shortKillsInARow : this.#isCostly();
  }

  /** Runs the cases that timed out under the full limit again under the short one, to see how far each got. */
  async #recoverEvents(sandbox: CaseSandbox, played: PlayedCase[], secret: boolean): Promise<void> {
    const killed = played
      .filter(({ run, verdict }) => verdict === "timeout" && wasKilled(run))
      .slice(0, PATIENCE.kills);
    const limits = this.#shortLimits();
    const scripts = killed.map(({ testCase }) => testCase.script);
    for await (const { events } of sandbox.runs(this.runner, scripts, secret, { limits })) {
      const recovered = killed.shift() as PlayedCase;
      recovered.run = { ...recovered.run, events };
    }
  }
}
