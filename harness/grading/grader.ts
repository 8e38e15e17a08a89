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
import type { Result } from "../result/result.js";
import type { Launcher } from "../sandbox/launcher.js";
import type { Submission } from "../submission/submission.js";
import { CaseSandbox } from "./case-sandbox.js";
import { doubtsAbout } from "./doubts.js";
import { Prepared } from "./prepare.js";
import { type ProblemOutcome, problemResult } from "./problem-result.js";
import { ProblemRuns } from "./problem-runs.js";
import { RequirementChecker } from "./requirement-checker.js";
import { reviewRuns } from "./review.js";
import { isWhole, type Selection, select } from "./selection.js";
import { checkStart } from "./start-check.js";
import { BUGS_ARE_HIDDEN, failsOnSubject } from "./student-tests.js";
import { warningsIn } from "./warnings.js";
import { withZeroingRules } from "./zeroing.js";

type ReadProblem = Pick<ProblemOutcome, "problem" | "cases" | "facts">;

/** Grades any number of submissions of one assignment, several at a time if asked. Each gets a process of its own. */
export class Grader {
  #proof: Promise<void> | undefined;
  readonly #requirements: RequirementChecker;

  constructor(
    readonly assignment: Assignment,
    readonly launcher: Launcher,
    private readonly language: Language = openLanguage(assignment.manifest, launcher.isolation),
  ) {
    this.#requirements = new RequirementChecker(assignment, launcher, language);
  }

  async grade(submission: Submission, selection: Selection = {}): Promise<Result> {
    const { manifest } = this.assignment;
    const whole = isWhole(selection);
    const prepared = new Prepared(this.assignment, submission, this.language);
    // Every problem is read first, so that the type checker can take them all at once.
    const read: ReadProblem[] = [];
    for (const [problem, cases] of select(this.assignment, selection))
      read.push({ problem, cases, facts: await prepared.read(problem) });
    const starts = this.#checkStarts(selection.case === undefined ? read : [], prepared);
    const work = [
      this.#runProblems(read, prepared, selection),
      whole ? this.#requirements.check(prepared, starts) : { requirements: [], flags: [], notes: [] },
      starts,
    ] as const;
    // All must be over, with their processes closed, before a fault in any is thrown.
    await Promise.allSettled(work);
    const [outcomes, { requirements, flags, notes }, startFaults] = await Promise.all(work);
    const untold = [...startFaults].filter(([id]) => !whole || !isStartRequired(manifest, id));
    const problems = outcomes.map((outcome) =>
      withZeroingRules(problemResult(outcome, prepared), outcome, manifest, prepared),
    );
    const hasUnseenBugs = manifest.kit && read.some(({ problem }) => problem.kind === "student-tests");
    const scored = [...problems, ...requirements];
    const doubts = doubtsAbout(outcomes, prepared, this.assignment, whole);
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

  async #build({ problem, cases }: ReadProblem, prepared: Prepared): Promise<Outcome<ProblemRuns>> {
    const { manifest } = this.assignment;
    const runner = await prepared.build(problem);
    if (!runner.ok) return runner;
    const allCases = this.assignment.cases.get(problem.id) ?? cases;
    const typesBlock = manifest.requirements.some(
      (requirement) => requirement.check === "types" && requirement.blocking,
    );
    const [typeError] = typesBlock ? await prepared.typeErrors(problem) : [];
    return typeError ? failed(typeError) : ok(new ProblemRuns(manifest, problem, runner.value, cases, allCases));
  }

  async #runProblems(read: ReadProblem[], prepared: Prepared, selection: Selection): Promise<ProblemOutcome[]> {
    const { manifest } = this.assignment;
    const outcomes = await Promise.all(
      read.map(
        async (problem): Promise<ProblemOutcome> => ({ ...problem, runs: await this.#build(problem, prepared) }),
      ),
    );
    const sandbox = new CaseSandbox(this.launcher);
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
