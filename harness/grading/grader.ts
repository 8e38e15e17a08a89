// The order of work for one submission: read it, run it, check its requirements, and put the result together.
import type { Assignment, Case } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { type Finding, failed, findingText, type Outcome, ok } from "../languages/finding.js";
import type { Language } from "../languages/language.js";
import { openLanguage } from "../languages/languages.js";
import { markOf } from "../marks/mark.js";
import { sumOf } from "../marks/points.js";
import { isStartRequired } from "../requirements/start.js";
import type { ProblemResult, Result } from "../result/result.js";
import type { Launcher } from "../sandbox/launcher.js";
import type { Submission } from "../submission/submission.js";
import { CaseSandbox } from "./case-sandbox.js";
import { doubtsAbout } from "./doubts.js";
import { canStand, type KnownProblems, ProblemKeys } from "./known-problems.js";
import { Prepared } from "./prepare.js";
import { type ProblemOutcome, problemResult, type ReadProblem } from "./problem-result.js";
import { ProblemRuns } from "./problem-runs.js";
import { RequirementChecker } from "./requirement-checker.js";
import { reviewRuns } from "./review.js";
import { isWhole, type Selection, select } from "./selection.js";
import { checkStart } from "./start-check.js";
import { BUGS_ARE_HIDDEN, failsOnSubject } from "./student-tests.js";
import { warningsIn } from "./warnings.js";
import { withZeroingRules } from "./zeroing.js";

function outcomeOf({ problem }: ReadProblem, outcomes: readonly ProblemOutcome[]): ProblemOutcome | undefined {
  return outcomes.find((outcome) => outcome.problem === problem);
}

/** Grades any number of submissions of one assignment, several at a time if asked. Each gets a process of its own. */
export class Grader {
  /** Set when it grades one submission at a time, and a core would stand idle. */
  hasSpareCore = false;
  #proof: Promise<void> | undefined;
  readonly #requirements: RequirementChecker;
  readonly #keys: ProblemKeys;

  constructor(
    readonly assignment: Assignment,
    readonly launcher: Launcher,
    private readonly language: Language = openLanguage(assignment.manifest, launcher.isolation),
  ) {
    this.#requirements = new RequirementChecker(assignment, launcher, language);
    this.#keys = new ProblemKeys(assignment, launcher.isolation);
  }

  /** `known` is from an earlier grading of the same student's work. It is brought up to date. */
  async grade(submission: Submission, selection: Selection = {}, known?: KnownProblems): Promise<Result> {
    const { manifest } = this.assignment;
    const whole = isWhole(selection);
    const prepared = new Prepared(this.assignment, submission, this.language);
    // Every problem is read first, so that the type checker can take them all at once.
    const read: ReadProblem[] = [];
    for (const [problem, cases] of select(this.assignment, selection))
      read.push({ problem, cases, facts: await prepared.read(problem) });
    const starts = this.#checkStarts(selection.case === undefined ? read : [], prepared);
    const work = [
      this.#gradeProblems(read, prepared, selection, known),
      whole ? this.#requirements.check(prepared, starts) : { requirements: [], flags: [], notes: [] },
      starts,
    ] as const;
    // All must be over, with their processes closed, before a fault in any is thrown.
    await Promise.allSettled(work);
    const [{ outcomes, problems }, { requirements, flags, notes }, startFaults] = await Promise.all(work);
    const untold = [...startFaults].filter(([id]) => !whole || !isStartRequired(manifest, id));
    const hasUnseenBugs = manifest.kit && read.some(({ problem }) => problem.kind === "student-tests");
    const scored = [...problems, ...requirements];
    const doubts = doubtsAbout(
      read.map((own) => outcomeOf(own, outcomes) ?? own),
      prepared,
      this.assignment,
      whole,
    );
    const result: Result = {
      schemaVersion: 1,
      assignment: manifest.id,
      title: manifest.title,
      isolation: this.launcher.isolation,
      score: sumOf(scored.map(({ score }) => score)),
      maxScore: sumOf(scored.map(({ maxScore }) => maxScore)),
      problems,
      requirements,
      notes: [
        ...untold.map(([, fault]) => findingText(fault)),
        ...doubts.notes,
        ...warningsIn(outcomes),
        ...notes,
        ...(hasUnseenBugs ? [BUGS_ARE_HIDDEN] : []),
      ],
      flags: [...doubts.flags, ...flags],
      unreadable: doubts.unreadable,
    };
    return whole ? { ...result, mark: markOf(result, manifest) } : result;
  }

  /** Fails if the reference has been edited since the goldens were recorded. They would then fail right programs. */
  proveReference(): Promise<void> {
    const { reference, manifest, folder } = this.assignment;
    const prove = async ({ id }: ProblemSpec): Promise<void> => {
      const failure = reference && (await this.grade(reference, { problem: id })).problems[0]?.failure;
      if (!failure) return;
      throw new UsageError(
        `The reference fails its own golden ${id}/${failure.case ?? "*"}. Run \`dicegrade record -a ${shownPath(folder)}\` first.`,
      );
    };
    this.#proof ??= manifest.problems.reduce((before, problem) => before.then(() => prove(problem)), Promise.resolve());
    return this.#proof;
  }

  /** Starts the next few processes now, so that they need not be waited for. */
  prepare(processes: number): void {
    const rehearsal = this.language.rehearsal?.(this.assignment.manifest.problems);
    if (rehearsal) this.launcher.prepare(processes, rehearsal);
  }

  async close(): Promise<void> {
    this.language.close();
    await Promise.all([this.#requirements.close(), this.launcher.close()]);
  }

  /** What keeps each problem's file from running by itself, by the problem's id. */
  async #checkStarts(read: ReadProblem[], prepared: Prepared): Promise<Map<string, Finding>> {
    const faults = new Map<string, Finding>();
    for (const { problem } of read) {
      const fault = await checkStart(problem, this.assignment, prepared, this.launcher);
      if (fault) faults.set(problem.id, fault);
    }
    return faults;
  }

  async #blockingError(problem: ProblemSpec, prepared: Prepared): Promise<Finding | undefined> {
    const { requirements } = this.assignment.manifest;
    const typesBlock = requirements.some((requirement) => requirement.check === "types" && requirement.blocking);
    return typesBlock ? (await prepared.typeErrors(problem))[0] : undefined;
  }

  /** Gives every problem's result, and the outcomes of those that had to be run. */
  async #gradeProblems(
    read: ReadProblem[],
    prepared: Prepared,
    selection: Selection,
    known: KnownProblems | undefined,
  ): Promise<{ outcomes: ProblemOutcome[]; problems: ProblemResult[] }> {
    const keys = read.map((own) => (known && this.#keys.keyOf(own, prepared)) ?? "");
    const standing: (ProblemResult | undefined)[] = [];
    for (const [place, { problem }] of read.entries()) {
      const earlier = known?.get(keys[place] ?? "");
      standing.push(earlier && (await this.#blockingError(problem, prepared)) ? undefined : earlier);
    }
    const outcomes = await this.#runProblems(
      read.filter((_, place) => !standing[place]),
      prepared,
      selection,
    );
    known?.clear();
    const problems = read.map((own, place) => {
      const outcome = outcomeOf(own, outcomes);
      const result = outcome
        ? withZeroingRules(problemResult(outcome, prepared), outcome, this.assignment.manifest, prepared)
        : (standing[place] as ProblemResult);
      if (keys[place] && (!outcome || canStand(outcome))) known?.set(keys[place], result);
      return result;
    });
    return { outcomes, problems };
  }

  async #build({ problem, cases }: ReadProblem, prepared: Prepared): Promise<Outcome<ProblemRuns>> {
    const { manifest } = this.assignment;
    const runner = await prepared.build(problem);
    if (!runner.ok) return runner;
    const allCases = this.assignment.cases.get(problem.id) ?? cases;
    const typeError = await this.#blockingError(problem, prepared);
    return typeError ? failed(typeError) : ok(new ProblemRuns(manifest, problem, runner.value, cases, allCases));
  }

  async #runProblems(read: ReadProblem[], prepared: Prepared, selection: Selection): Promise<ProblemOutcome[]> {
    const { manifest } = this.assignment;
    const outcomes = await Promise.all(
      read.map(
        async (problem): Promise<ProblemOutcome> => ({ ...problem, runs: await this.#build(problem, prepared) }),
      ),
    );
    const sandbox = new CaseSandbox(this.launcher, this.hasSpareCore);
    try {
      // The visible cases of every problem go first, so that one process can serve them all.
      for (const secret of [false, true]) {
        const isDue = ({ hidden }: Case): boolean => secret === (hidden && selection.case === undefined);
        for (const { cases, runs } of outcomes)
          if (runs.ok && !failsOnSubject(runs.value)) await runs.value.run(sandbox, cases.filter(isDue), secret);
      }
      for (const outcome of outcomes) {
        const { problem, runs } = outcome;
        if (!runs.ok || runs.value.noFunction) continue;
        const cases = this.assignment.cases.get(problem.id) ?? [];
        outcome.review = await reviewRuns(runs.value, sandbox, { manifest, problem, cases, prepared });
      }
    } finally {
      await sandbox.close();
    }
    return outcomes;
  }
}
