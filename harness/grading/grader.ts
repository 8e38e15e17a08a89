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
import type { ProblemResult, Result, Verdict } from "../result/result.js";
import type { Launcher } from "../sandbox/launcher.js";
import type { Submission } from "../submission/submission.js";
import { CaseSandbox } from "./case-sandbox.js";
import { doubtsAbout } from "./doubts.js";
import { findMistakes } from "./find-mistakes.js";
import { isSolved, Prepared } from "./prepare.js";
import type { ProblemMistakes } from "./problem-mistakes.js";
import { forStudent, type ProblemOutcome, problemResult, type ReadProblem, warningsIn } from "./problem-result.js";
import { ProblemRuns } from "./problem-runs.js";
import type { Subject } from "./program-version.js";
import { RequirementChecker } from "./requirement-checker.js";
import { canStand, type KnownProblems, ProblemKeys, toolsOf } from "./reused-results.js";
import { isWhole, type Selection, select } from "./selection.js";
import { checkStart } from "./start-check.js";
import { StarterRuns } from "./starter-runs.js";
import { BUGS_ARE_HIDDEN, failsOnSubject } from "./student-tests.js";
import { withZeroingRules } from "./zeroing.js";

function outcomeOf({ problem }: ReadProblem, outcomes: readonly ProblemOutcome[]): ProblemOutcome | undefined {
  return outcomes.find((outcome) => outcome.problem === problem);
}

/** Grades any number of submissions of one assignment, several at a time if asked. Each gets a process of its own. */
export class Grader {
  /** Set when it grades one submission at a time, and a core would stand idle. */
  hasIdleCore = false;
  /** Set when its results go to staff alone. They then hold each mend's change, and the names of hidden tests. */
  isForStaff = false;
  /** Told of each problem as soon as its cases have been run, before any mend is sought. */
  onVerdicts: ((problem: string, verdicts: Verdict[] | undefined) => void) | undefined;
  #proof: Promise<void> | undefined;
  readonly #requirements: RequirementChecker;
  readonly #keys: ProblemKeys;
  readonly #starter: StarterRuns;

  constructor(
    readonly assignment: Assignment,
    readonly launcher: Launcher,
    private readonly language: Language = openLanguage(assignment.manifest, launcher.isolation),
  ) {
    this.#requirements = new RequirementChecker(assignment, launcher, language);
    this.#keys = new ProblemKeys(assignment);
    this.#starter = new StarterRuns(assignment, launcher, language);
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
      compiler: await this.language.compiler?.(),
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
      flags: [...doubts.flags, ...outcomes.flatMap(({ found }) => found.flags ?? []), ...flags],
      unreadable: doubts.unreadable,
    };
    return whole ? { ...result, mark: markOf(result, manifest) } : result;
  }

  /** Opens one problem of a submission for running, with any changes, for as long as some work takes. */
  withSubject<Value>(
    submission: Submission,
    problem: ProblemSpec,
    work: (subject: Subject) => Promise<Value>,
  ): Promise<Value> {
    const { assignment } = this;
    const prepared = new Prepared(assignment, submission, this.language);
    const sandbox = new CaseSandbox(this.launcher, this.hasIdleCore);
    const cases = assignment.cases.get(problem.id) ?? [];
    const starter = (): ReturnType<Subject["starter"]> => this.#starter.of(problem);
    return work({ assignment, problem, cases, prepared, sandbox, starter }).finally(() => sandbox.close());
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
    const solved = manifest.problems.filter((problem) => isSolved(this.assignment, problem));
    this.#proof ??= solved.reduce((before, problem) => before.then(() => prove(problem)), Promise.resolve());
    return this.#proof;
  }

  /** Starts the next few processes now, so that they need not be waited for. */
  prepare(processes: number): void {
    const warmUpProgram = this.language.warmUpProgram?.(this.assignment.manifest.problems);
    if (warmUpProgram) this.launcher.prepare(processes, warmUpProgram);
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
    const tools = await toolsOf(this.language, this.launcher.isolation);
    const keys = read.map((own) => (known && this.#keys.keyOf(own, prepared, tools)) ?? "");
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
    const problems: ProblemResult[] = [];
    for (const [place, own] of read.entries()) {
      const outcome = outcomeOf(own, outcomes);
      const result = outcome ? await this.#resultOf(outcome, prepared) : (standing[place] as ProblemResult);
      if (keys[place] && (!outcome || canStand(outcome))) known?.set(keys[place], result);
      problems.push(result);
    }
    return { outcomes, problems };
  }

  async #resultOf(outcome: ProblemOutcome, prepared: Prepared): Promise<ProblemResult> {
    const result = problemResult(outcome, prepared);
    const facts = outcome.facts.ok ? outcome.facts : await prepared.readPastErrors(outcome.problem);
    return withZeroingRules(
      this.isForStaff ? result : forStudent(result, outcome),
      facts,
      this.assignment.manifest,
      prepared,
    );
  }

  async #build({ problem }: ReadProblem, prepared: Prepared): Promise<Outcome<ProblemRuns>> {
    const runner = await prepared.buildForMarks(problem);
    if (!runner.ok) return runner;
    const typeError = await this.#blockingError(problem, prepared);
    if (typeError) return failed(typeError);
    return ok(new ProblemRuns(this.assignment, problem, runner.value, await prepared.wordsOf(problem)));
  }

  async #runProblems(read: ReadProblem[], prepared: Prepared, selection: Selection): Promise<ProblemOutcome[]> {
    const built = await Promise.all(read.map(async (own) => ({ ...own, runs: await this.#build(own, prepared) })));
    const sandbox = new CaseSandbox(this.launcher, this.hasIdleCore);
    const outcomes: ProblemOutcome[] = [];
    try {
      // The visible cases of every problem go first, so that one process can serve them all.
      for (const secret of [false, true]) {
        const isDue = ({ hidden }: Case): boolean => secret === (hidden && selection.case === undefined);
        for (const { problem, cases, runs } of built) {
          if (runs.ok && !failsOnSubject(runs.value)) await runs.value.run(sandbox, cases.filter(isDue), secret);
          const isOver = secret === cases.some(({ hidden }) => hidden && selection.case === undefined);
          if (isOver) this.#noteVerdicts(problem, runs);
        }
      }
      for (const own of built)
        outcomes.push({ ...own, found: await this.#mistakesOf(own, prepared, sandbox, selection) });
    } finally {
      await sandbox.close();
    }
    return outcomes;
  }

  #noteVerdicts({ id }: ProblemSpec, runs: Outcome<ProblemRuns>): void {
    const verdicts = runs.ok && !runs.value.noFunction ? runs.value.played.map(({ verdict }) => verdict) : undefined;
    this.onVerdicts?.(id, verdicts);
    // The search needs a process for the starter and one for its changes. They can start while we compare.
    if (this.hasIdleCore && verdicts?.some((verdict) => verdict !== "pass")) this.prepare(2);
  }

  async #mistakesOf(
    { problem, cases: asked, runs }: Omit<ProblemOutcome, "found">,
    prepared: Prepared,
    sandbox: CaseSandbox,
    selection: Selection,
  ): Promise<ProblemMistakes> {
    const { assignment } = this;
    const only = selection.case === undefined ? undefined : asked[0];
    const all = assignment.cases.get(problem.id) ?? [];
    const cases = only ? all.filter((testCase) => !testCase.hidden || testCase === only) : all;
    const subject = { assignment, problem, cases, only, prepared, sandbox, starter: () => this.#starter.of(problem) };
    const isBlocked = !runs.ok && (await this.#blockingError(problem, prepared)) !== undefined;
    return findMistakes(runs, subject, isBlocked);
  }
}
