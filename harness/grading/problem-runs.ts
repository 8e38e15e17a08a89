// One program's way through a problem's cases.

import type { Case } from "../assignment/assignment.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import type { Setting } from "../judge/explain/causes.js";
import { judge } from "../judge/judge.js";
import { playedCase } from "../judge/mistakes/played.js";
import type { Runner } from "../languages/language.js";
import type { Weighed } from "../marks/charges.js";
import type { Limits } from "../sandbox/protocol.js";
import type { Run } from "../transcript/events.js";
import { byCodeUnit } from "../words.js";
import type { CaseSandbox } from "./case-sandbox.js";
import { settingFor, shortLimits } from "./setting.js";

/** Each of these costs a second or more, so after this many the problem's other cases get less. */
const MOST_KILLS = 2;
/** Floods are cheaper, and may be confined to one rule, so only an unbroken run of them counts. */
const MOST_FLOODS_IN_A_ROW = 10;
/** Even under the short limit, a kill costs a new process. */
const MOST_SHORT_KILLS_IN_A_ROW = 15;

const EARLY_ROLL_SAMPLES = 3;

export interface PlayedCase extends Weighed {
  one: Case;
}

function wasStopped({ ending }: Run): boolean {
  return ["timeout", "memory", "broke-sandbox"].includes(ending.reason);
}

/** Whether the run's process was ended from outside the program, which leaves nothing of what it did. */
function wasKilled(run: Run): boolean {
  return wasStopped(run) && run.events.length === 0;
}

/** An order that the manifest's has no part in, so that moving a case cannot change a mark, and like cases are apart. */
function shuffled(cases: readonly Case[]): Case[] {
  const keyed = cases.map((one) => ({ one, key: digest(one.name) }));
  return keyed.sort((a, b) => byCodeUnit(a.key, b.key)).map(({ one }) => one);
}

export class ProblemRuns {
  readonly played: PlayedCase[] = [];
  readonly setting: Setting;
  noFunction = false;
  readonly #byMistake: boolean;
  #limits: Limits;
  #kills = 0;
  #killsInARow = 0;
  #floodsInARow = 0;

  constructor(
    manifest: Manifest,
    private readonly problem: ProblemSpec,
    public runner: Runner,
    private readonly cases: readonly Case[],
  ) {
    this.setting = settingFor(manifest, problem, runner.hasOwnDie);
    this.#limits = this.setting.limits;
    this.#byMistake = manifest.marking === "by-mistake";
  }

  /** The limits that any further run of this program gets. */
  get limits(): Limits {
    return this.#limits;
  }

  async run(sandbox: CaseSandbox, cases: readonly Case[], secret: boolean): Promise<void> {
    if (this.played.length === 0) await this.#settleEarlyRolls(sandbox, cases, secret);
    const waiting = this.#byMistake ? shuffled(cases) : [...cases];
    const start = this.played.length;
    while (waiting.length > 0 && !this.#hasGivenUp()) {
      const limits = this.#limits;
      const scripts = waiting.map(({ script }) => script);
      for await (const run of sandbox.runs(this.runner, scripts, secret, { limits })) {
        this.#note(waiting.shift() as Case, run, secret);
        if (this.#hasGivenUp() || this.#limits !== limits) break;
      }
    }
    if (this.noFunction) return;
    await this.#recoverEvents(sandbox, this.played.slice(start), secret);
    // A case that is not run is put down to whatever stopped the last one that was.
    const last = this.played.at(-1)?.run;
    for (const one of last ? waiting : []) {
      const run = { ...(last as Run), events: [] };
      this.played.push({ one, weight: one.weight, secret, golden: one.golden, run, verdict: "not-run" });
    }
  }

  /** Rolls at the top of the file only seem to be part of the game, if the program is right without them. */
  async #settleEarlyRolls(sandbox: CaseSandbox, cases: readonly Case[], secret: boolean): Promise<void> {
    const samples = shuffled(cases.filter(({ script }) => script.dice.length > 0)).slice(0, EARLY_ROLL_SAMPLES);
    const plain = this.runner.withoutEarlyRolls;
    if (!plain || samples.length === 0) return;
    const goldens = samples.map(({ golden }) => golden);
    const scripts = samples.map(({ script }) => script);
    for await (const run of sandbox.runs(plain, scripts, secret, { limits: this.#shortLimits() })) {
      const { verdict } = judge(goldens.shift() ?? [], run, this.setting);
      if (verdict !== "pass" && verdict !== "near") return;
    }
    this.runner = plain;
  }

  #note(one: Case, run: Run, secret: boolean): void {
    const played = playedCase(one.golden, run, judge(one.golden, run, this.setting), secret);
    this.played.push({ ...played, one, weight: one.weight });
    this.noFunction ||= run.ending.reason === "no-function";
    this.#kills += Number(wasStopped(run));
    this.#killsInARow = wasKilled(run) ? this.#killsInARow + 1 : 0;
    this.#floodsInARow = played.verdict === "output-limit" ? this.#floodsInARow + 1 : 0;
    if (this.#byMistake && this.#isCostly() && this.#limits === this.setting.limits) this.#limits = this.#shortLimits();
  }

  #shortLimits(): Limits {
    return shortLimits(this.setting.limits, this.cases, this.problem.kind === "page");
  }

  #isCostly(): boolean {
    return this.#kills >= MOST_KILLS || this.#floodsInARow >= MOST_FLOODS_IN_A_ROW;
  }

  #hasGivenUp(): boolean {
    if (this.noFunction) return true;
    return this.#byMistake ? this.#killsInARow >= MOST_SHORT_KILLS_IN_A_ROW : this.#isCostly();
  }

  /** Runs the cases that timed out under the full limit again under the short one, to see how far each got. */
  async #recoverEvents(sandbox: CaseSandbox, played: PlayedCase[], secret: boolean): Promise<void> {
    const killed = played.filter(({ run, verdict }) => verdict === "timeout" && wasKilled(run)).slice(0, MOST_KILLS);
    const limits = this.#shortLimits();
    const scripts = killed.map(({ one }) => one.script);
    for await (const { events } of sandbox.runs(this.runner, scripts, secret, { limits })) {
      const one = killed.shift() as PlayedCase;
      one.run = { ...one.run, events };
    }
  }
}
