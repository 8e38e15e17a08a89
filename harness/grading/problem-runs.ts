// One program's way through a problem's cases.

import type { Assignment, Case } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { Comparer, type Comparison } from "../judge/compare.js";
import type { Setting } from "../judge/explain/causes.js";
import { endingAsJudged } from "../judge/judged-lines/output-alone.js";
import type { Played } from "../judge/played.js";
import type { Runner } from "../languages/language.js";
import { type Limits, PATIENCE, shortLimits } from "../sandbox/limits.js";
import { type Event, printedLength, type Run } from "../transcript/events.js";
import { byCodeUnit } from "../words.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { settingFor } from "./rules-and-limits.js";

const EARLY_ROLL_SAMPLES = 3;

export interface PlayedCase extends Played {
  testCase: Case;
}

function wasStopped({ ending }: Run): boolean {
  return ["timeout", "memory", "broke-sandbox"].includes(ending.reason);
}

/** Whether the run's process was ended from outside the program, which leaves nothing of what it did. */
export function wasKilled(run: Run): boolean {
  return wasStopped(run) && run.events.length === 0;
}

/** Sorts cases by a hash of their names. Moving one in the manifest then changes no mark, and alike cases are spread out. */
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
  readonly #cases: readonly Case[];
  readonly #comparer: Comparer;
  #limits: Limits;
  #kills = 0;
  /** Those that had the whole of the time. */
  #fullKills = 0;
  /** The cases that ran out of the short limits after such a kill, and have not had the whole time since. */
  #cutShort: PlayedCase[] = [];
  #killsInARow = 0;
  #floodsInARow = 0;

  /** `written` gives the words that the program has written in it. */
  constructor(
    { manifest, cases }: Assignment,
    readonly problem: ProblemSpec,
    public runner: Runner,
    written: () => ReadonlySet<string>,
  ) {
    this.#cases = cases.get(problem.id) ?? [];
    this.setting = { ...settingFor(manifest, problem, this.#cases, runner.hasOwnDie), written };
    this.#comparer = new Comparer(this.setting);
    this.#limits = this.setting.limits;
    this.#byMistake = manifest.marking === "by-mistake";
  }

  compare(golden: readonly Event[], run: Run): Comparison {
    return this.#comparer.compare(golden, run);
  }

  /** For a program that is not the one handed in, and may well never end. It is stopped by its turns, and not by the clock. */
  countLoops(): void {
    this.#limits = { ...this.#shortLimits(), cpuSeconds: this.setting.limits.cpuSeconds };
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
    await this.#giveWholeTime(sandbox, secret);
    await this.#recoverEvents(sandbox, this.played.slice(start), secret);
    // A case that is not run is put down to whatever stopped the last one that was.
    const last = this.played.at(-1)?.run;
    for (const testCase of last ? waiting : []) {
      const run = { ...(last as Run), events: [] };
      this.played.push({ ...this.#playedCase(testCase, run, secret), verdict: "not-run" });
    }
  }

  /** Tries a few cases with the rolls at the top of the file left out of the game. If those pass, all are run that way. */
  async #settleEarlyRolls(sandbox: CaseSandbox, cases: readonly Case[], secret: boolean): Promise<void> {
    const samples = shuffled(cases.filter(({ script }) => script.dice.length > 0)).slice(0, EARLY_ROLL_SAMPLES);
    const plain = this.runner.plain;
    if (!plain || samples.length === 0) return;
    const goldens = samples.map(({ golden }) => golden);
    const scripts = samples.map(({ script }) => script);
    for await (const run of sandbox.runs(plain, scripts, secret, { limits: this.#shortLimits() })) {
      const { verdict } = this.compare(goldens.shift() ?? [], run);
      if (verdict !== "pass" && verdict !== "near") return;
    }
    this.runner = plain;
    this.isPlain = true;
  }

  /** A case that passes keeps no events, since every case of a problem is held at once. */
  #playedCase(testCase: Case, whole: Run, secret: boolean): PlayedCase {
    const run = { ...whole, ending: endingAsJudged(whole.ending, this.setting.reading?.output) };
    const { name, golden, weight } = testCase;
    const comparison = this.compare(golden, run);
    const { verdict } = comparison;
    return {
      testCase,
      name,
      golden,
      weight,
      secret,
      verdict,
      comparison,
      run: verdict === "pass" ? { ...run, events: [] } : run,
    };
  }

  #note(testCase: Case, run: Run, secret: boolean): void {
    const played = this.#playedCase(testCase, run, secret);
    this.played.push(played);
    this.noFunction ||= run.ending.reason === "no-function";
    this.#kills += Number(wasStopped(run));
    if (this.#limits === this.setting.limits) this.#fullKills += Number(wasStopped(run));
    else if (played.verdict === "timeout" && this.#fullKills > 0) this.#cutShort.push(played);
    this.#killsInARow = wasKilled(run) ? this.#killsInARow + 1 : 0;
    this.#floodsInARow = played.verdict === "output-limit" ? this.#floodsInARow + 1 : 0;
    if (
      this.#byMistake &&
      (this.#kills > 0 || this.#isCostly()) &&
      this.#limits.cpuSeconds === this.setting.limits.cpuSeconds
    )
      this.#limits = this.#shortLimits();
  }

  #shortLimits(): Limits {
    const sizes = this.#cases.map(({ golden }) => printedLength(golden));
    return shortLimits(this.setting.limits, sizes, this.problem.kind === "page");
  }

  #isCostly(): boolean {
    return this.#kills >= PATIENCE.kills || this.#floodsInARow >= PATIENCE.floodsInARow;
  }

  #hasGivenUp(): boolean {
    if (this.noFunction) return true;
    return this.#byMistake ? this.#killsInARow >= PATIENCE.shortKillsInARow : this.#isCostly();
  }

  /**
   * One case that is killed may only be slow, and so may others. Unless most have been stopped, those that were cut short
   * get the whole time after all, until a second is killed.
   */
  async #giveWholeTime(sandbox: CaseSandbox, secret: boolean): Promise<void> {
    const cutShort = this.#cutShort.splice(0);
    if (this.#kills * 2 > this.played.length) return;
    for (const played of cutShort) {
      if (this.#fullKills >= PATIENCE.kills) return;
      for await (const run of sandbox.runs(this.runner, [played.testCase.script], secret, {
        limits: this.setting.limits,
      })) {
        if (wasStopped(run)) this.#fullKills++;
        else Object.assign(played, this.#playedCase(played.testCase, run, secret));
      }
    }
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
      recovered.comparison = this.compare(recovered.golden, recovered.run);
    }
  }
}
