// Opens one version of a program for the search: its cases, the means to run changes on them, and what is known of it.
import { controlsOf } from "../assignment/names.js";
import type { Difference } from "../judge/difference.js";
import type { Change, Patch } from "../languages/edits.js";
import type { Runner } from "../languages/language.js";
import { numbersOfRules } from "../mends/clues.js";
import { Goal, type SearchCase } from "../mends/goal.js";
import { patched } from "../mends/patches.js";
import type { Tools } from "../mends/search.js";
import { type Play, Trials } from "../mends/trials.js";
import { trialLimits } from "../sandbox/limits.js";
import { printedLength } from "../transcript/events.js";
import { type PlayedCase, type ProblemRuns, wasKilled } from "./problem-runs.js";
import type { Subject, Version } from "./program-version.js";
import { chargesAllWarnings, chargingWarnings } from "./warnings.js";

const UNSEEN = { events: 50, characters: 2000 };

function playerFor({ problem, setting, isPlain }: ProblemRuns, { sandbox, assignment }: Subject): Play {
  return (runner, scripts, cases, room) => {
    const events = Math.max(...cases.map(({ golden }) => golden.length));
    const characters = Math.max(...cases.map(({ golden }) => printedLength(golden)));
    // A golden of tests says nothing of how much they do or print.
    const size =
      problem.kind === "tests" || setting.reading?.ignoresPrinting
        ? { events: events + UNSEEN.events, characters: characters + UNSEEN.characters }
        : { events, characters };
    const limits = trialLimits(setting.limits, size, problem.kind === "page", room === "wide");
    const secret = cases.some((played) => played.secret);
    const program = chargingWarnings(
      isPlain ? (runner.plain ?? runner) : runner,
      chargesAllWarnings(assignment.manifest, problem),
    );
    return sandbox.runs(program, scripts, secret, { limits });
  };
}

export class SearchTools {
  readonly trials: Trials;
  readonly #cases = new Map<PlayedCase, SearchCase>();

  constructor(
    private readonly version: Version,
    private readonly runs: ProblemRuns,
    private readonly subject: Subject,
    budget: { work: number; isOverdue(): boolean },
  ) {
    this.trials = new Trials(playerFor(runs, subject), subject.problem.kind === "page", budget.work, budget.isOverdue);
    for (const played of runs.played.filter(({ verdict }) => verdict !== "not-run")) {
      const { golden, secret, comparison, testCase } = played;
      this.#cases.set(played, { golden, secret, comparison, script: testCase.script });
    }
  }

  /** Hidden cases are searched only when no visible one is the target. They are always part of a mend's proof. */
  async goalFor(target: PlayedCase, counts: (difference: Difference) => boolean): Promise<Goal | undefined> {
    const own = this.#cases.get(target);
    if (!own) return undefined;
    // A run that was stopped from outside does not show how far it got. Under a trial's limits, it stops by itself.
    const [again] = wasKilled(target.run) ? await this.trials.run(this.runs.runner, [{ played: own }], "tight") : [];
    if (again) own.comparison = this.runs.compare(own.golden, again);
    const cases = [...this.#cases.values()].filter(({ secret }) => target.secret || !secret);
    return new Goal(own, cases, counts, (golden, run) => this.runs.compare(golden, run));
  }

  /** Undefined where the language has no changes to try, or the program is too large for them. */
  async open(): Promise<Tools | undefined> {
    const { prepared } = this.version;
    const { problem, cases } = this.subject;
    const workbench = await prepared.code.workbench(prepared.pathsOf(problem));
    const facts = await prepared.read(problem);
    if (!workbench || !facts.ok) return undefined;
    const rules = cases.flatMap(({ hidden, hint }) => (hidden ? [] : (hint ?? [])));
    const watches = Object.entries(controlsOf(problem).watch);
    const background = {
      numbers: [...numbersOfRules(rules), ...facts.value.wholeNumbers()],
      sides: problem.sides,
      selectors: Object.fromEntries(watches.map(([name, { selector }]) => [name, selector])),
      reading: this.runs.setting.reading,
    };
    return { workbench, trials: this.trials, background, buildAlone: (edit) => this.build(edit) };
  }

  async build(change: Change): Promise<Runner | undefined> {
    const { prepared } = this.version;
    const patches: Patch[] = change.patches();
    const built = await prepared.withFiles(patched(prepared.submission.files, patches)).build(this.subject.problem);
    return built.ok ? built.value : undefined;
  }
}
