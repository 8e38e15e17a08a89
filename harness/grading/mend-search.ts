// The search for one more mend of a version. It has a budget of work of its own, whatever was spent before it.
import { functionOf } from "../assignment/names.js";
import { byFirstUnequal, groupBy, sum } from "../collections.js";
import { fieldsIn } from "../judge/answer-key/parse-value-text.js";
import { type Difference, isFault } from "../judge/difference.js";
import type { Change } from "../languages/edits.js";
import { bestGuess, type Guess } from "../mends/guess.js";
import { type Lead, Search } from "../mends/search.js";
import { WORK } from "../mends/trials.js";
import { byCodeUnit } from "../words.js";
import type { PlayedCase } from "./problem-runs.js";
import { asHandedIn, type Ran, type Subject, type Version } from "./program-version.js";
import { clearsFault, hasBugs, lossOf, type Prover } from "./proof.js";
import { SearchTools } from "./search-tools.js";

/** A version with one more mend. A mend `isSure` when it takes a whole fault away, or mends what is wrong wherever it runs. */
export interface Step {
  version: Version;
  isSure: boolean;
}

/** A line that may be wrong, for the bug that one case shows. */
export interface Hunch extends Guess {
  case: string;
}

/** How many different failing cases are tried in turn, and the share of the work that is left which each may use. */
const TARGETS = 4;
const SHARE_OF_WORK = 0.6;
/** After a change that mends one fault, the search goes on this long for one that mends them all. */
const SECOND_LOOK = 1200;
/** How many of the changes that leave something wrong are run on every case. */
const FINALISTS = 3;

/** The cheapest case of each way of going wrong, and then the next cheapest. Hidden ones come only when no other fails. */
function targetsIn({ assessment }: Ran): PlayedCase[] {
  const all = assessment.bugs.flatMap(({ occurrences }) => occurrences);
  const firsts = [...groupBy(all, ({ played }) => played).values()].flatMap((own) => own.slice(0, 1));
  const visible = firsts.filter(({ played }) => !played.secret);
  const inputOf = ({ testCase: { script } }: PlayedCase): number => [...script.calls, ...script.typed].join().length;
  const cheapest = (visible.length > 0 ? visible : firsts).toSorted(
    ({ played: a }, { played: b }) =>
      a.golden.length - b.golden.length || inputOf(a) - inputOf(b) || byCodeUnit(a.name, b.name),
  );
  const ways = [...groupBy(cheapest, ({ difference }) => difference.labels[0]).values()];
  return cheapest.flatMap((_first, turn) => ways.flatMap((way) => way[turn]?.played ?? [])).slice(0, TARGETS);
}

/** The faults that are bugs. Unknown words are one only where the same words also stand for another answer. */
function bugTest({ assessment }: Ran): (difference: Difference) => boolean {
  const asked = assessment.questions.flatMap(({ occurrences: [first] }) => first?.difference.words ?? []);
  const inBugs = assessment.bugs.flatMap(({ occurrences }) =>
    occurrences.flatMap(({ difference }) => difference.words ?? []),
  );
  return ({ words, ...difference }) =>
    words
      ? asked.some(({ own, due }) => own === words.own && due !== words.due) ||
        inBugs.some(({ own, due }) => own === words.own && due === words.due)
      : isFault(difference);
}

/** The code by which the visible cases call into a program, and the fields of what it returns. */
function callingOf({ problem, cases }: Subject): string[] {
  const visible = cases.filter(({ hidden }) => !hidden);
  const steps = problem.kind === "script" ? visible.flatMap(({ script }) => script.calls) : [];
  const values = visible.flatMap(({ golden }) =>
    golden.flatMap((event) => (event.kind === "returned" ? event.text : [])),
  );
  const fields = values.flatMap((value) => fieldsIn(value) ?? []).map(([name]) => `.${name}`);
  return [...new Set([functionOf(problem) ?? "", ...steps, ...fields])];
}

function slipsIn({ ran }: Version): number {
  return ran?.assessment.slips.length ?? 0;
}

export class MendSearch {
  readonly hunches: Hunch[] = [];
  readonly #steps: Step[] = [];

  constructor(
    private readonly from: Version,
    private readonly subject: Subject,
    private readonly prover: Prover,
    private readonly isOverdue: () => boolean,
  ) {}

  async find(): Promise<Step | undefined> {
    const { ran, prepared } = this.from;
    const repairs = await prepared.code.repairs(prepared.pathsOf(this.subject.problem), callingOf(this.subject));
    if (ran) await this.#inRunning(ran, repairs);
    else await this.#inBroken(repairs);
    const rankOf = ({ version }: Step): number => (version.ran ? lossOf(version) + Number(hasBugs(version)) : 3);
    const ranksOf = (step: Step): number[] => [rankOf(step), Number(!step.isSure), slipsIn(step.version)];
    return this.#steps.toSorted((a, b) => byFirstUnequal(ranksOf(a), ranksOf(b)))[0];
  }

  get #isDone(): boolean {
    return this.#steps.some(({ version }) => !hasBugs(version)) || this.isOverdue();
  }

  /** Each repair gets past the error. Where several do, the cases decide between them. */
  async #inBroken(repairs: readonly Change[]): Promise<void> {
    const isFlawless = ({ version }: Step): boolean => !hasBugs(version) && slipsIn(version) === 0;
    for (const repair of repairs) if (!this.#steps.some(isFlawless) && !this.isOverdue()) await this.#prove(repair);
  }

  /** `mends` is the kind of result that the change is to put right. A repair, or a sure pitfall, is right in itself. */
  async #prove(change: Change, mends?: string): Promise<boolean> {
    const mend = this.prover.mendOf(change, this.from);
    const version = mend && (await this.prover.prove(mend, this.from));
    if (!version) return false;
    const isSure = mends === undefined || change.pitfall?.isCertain === true || !hasBugs(version);
    const gains = isSure || lossOf(version) < lossOf(this.from);
    if (gains) this.#steps.push({ version, isSure: isSure || clearsFault(mends, this.from, version) });
    return gains;
  }

  async #inRunning(ran: Ran, repairs: readonly Change[]): Promise<void> {
    const own = new SearchTools(this.from, ran.runs, this.subject, { work: WORK.mend, isOverdue: this.isOverdue });
    const { trials } = own;
    const targets = targetsIn(ran);
    const counts = bugTest(ran);
    for (const repair of repairs)
      if (await this.#helpsSomeCase(repair, targets, counts, own)) await this.#prove(repair);
    // A repair that only leads to another error may not be the best change.
    const repaired = this.#steps.filter(({ version }) => !hasBugs(version) || lossOf(version) < lossOf(this.from));
    const tools = repaired.length === 0 ? await own.open() : undefined;
    if (!tools) return;

    const costOfProof = sum(this.subject.cases.map((testCase) => trials.costOf(testCase))) / 2;
    const isStrong = ({ does, edit }: Lead): boolean => does !== "helps" || edit.pitfall?.isCertain === true;
    const finalists: Lead[] = [];
    const searches = new Map<PlayedCase, Search>();
    let stopsAt = 0;
    for (const target of targets) {
      const goal = trials.left > stopsAt ? await own.goalFor(target, counts) : undefined;
      const search = goal && (await Search.open(goal, tools));
      if (!search) continue;
      searches.set(target, search);
      const reserve = target === targets.at(-1) ? 0 : trials.left * (1 - SHARE_OF_WORK);
      for await (const lead of search.run(() => trials.left > Math.max(reserve, stopsAt))) {
        if (lead.edit.forces || !this.prover.mendOf(lead.edit, this.from)) continue;
        if (lead.does === "completes") trials.spend(costOfProof);
        else finalists.push(lead);
        const isProved = lead.does === "completes" && (await this.#prove(lead.edit, lead.mends));
        if (this.#isDone) return;
        if (isProved || (lead.does !== "completes" && isStrong(lead)))
          stopsAt ||= Math.max(1, trials.left - SECOND_LOOK);
      }
      if (stopsAt > 0) break;
    }
    finalists.sort((a, b) => Number(isStrong(b)) - Number(isStrong(a)) || b.gain - a.gain);
    for (const lead of this.#steps.length > 0 ? [] : finalists.slice(0, FINALISTS))
      if (!this.#steps.some(({ isSure }) => isSure)) await this.#prove(lead.edit, lead.mends);

    const typeErrors = (await this.from.prepared.typeErrors(this.subject.problem)).filter(
      ({ changesRun }) => changesRun,
    );
    for (const [{ name, secret }, search] of searches) {
      const guess = secret ? undefined : bestGuess(search, tools.workbench, typeErrors);
      if (guess)
        this.hunches.push({ case: name, pitfall: guess.pitfall, at: asHandedIn(guess.at, this.from, this.subject) });
    }
  }

  async #helpsSomeCase(
    repair: Change,
    targets: readonly PlayedCase[],
    counts: (difference: Difference) => boolean,
    own: SearchTools,
  ): Promise<boolean> {
    const runner = this.#isDone ? undefined : await own.build(repair);
    for (const target of targets) {
      const goal = runner && (await own.goalFor(target, counts));
      if (!runner || !goal) continue;
      const [run] = await own.trials.run(runner, [{ played: goal.target }], "wide");
      const isOtherError =
        run && JSON.stringify({ ...run.ending, at: 0 }) !== JSON.stringify({ ...target.run.ending, at: 0 });
      const effect = run && goal.effectOn(goal.target, run).is;
      if (effect === "mends" || effect === "helps" || (effect === "none" && isOtherError)) return true;
    }
    return false;
  }
}
