import type { Assignment, Case } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { compileProgram, type Outline } from "../compile/program.js";
import type { Finding } from "../compile/syntax.js";
import { TypeChecker } from "../compile/type-checker.js";
import { UsageError } from "../errors.js";
import type { Result } from "../result/result.js";
import { markOf } from "../rubric/mark.js";
import { sumOf } from "../rubric/points.js";
import type { Launcher } from "../sandbox/launcher.js";
import type { Submission } from "../submission/submission.js";
import { CaseRunner } from "./case-runner.js";
import { doubtsAbout } from "./doubts.js";
import { Inspector, type Programs } from "./inspector.js";
import { Prepared } from "./prepare.js";
import { problemResult, type Tried } from "./problem-result.js";
import { reviewTrial } from "./review-trial.js";
import { isWhole, type Selection, select } from "./selection.js";
import { Trial } from "./trial.js";

/** Grades any number of submissions of one assignment, several at a time if asked. Each gets a process of its own. */
export class Grader {
  #proof: Promise<void> | undefined;
  readonly #inspector: Inspector;

  constructor(
    readonly assignment: Assignment,
    readonly launcher: Launcher,
    checker: TypeChecker = new TypeChecker(),
  ) {
    this.#inspector = new Inspector(assignment, launcher, checker);
  }

  async grade(submission: Submission, selection: Selection = {}): Promise<Result> {
    const { manifest } = this.assignment;
    const whole = isWhole(selection);
    const prepared = new Prepared(this.assignment, submission);
    const chosen = select(this.assignment, selection);
    const outlines = new Map<string, Outline | Finding>();
    for (const [problem] of chosen) outlines.set(problem.id, await prepared.outline(problem));
    const programs = { outlines, typeErrors: this.#inspector.typeErrorsOf(outlines) };
    const inspectorsNotes: string[] = [];
    const work = [
      this.#runProblems(chosen, prepared, programs, selection),
      whole ? this.#inspector.inspect(prepared, programs, inspectorsNotes) : { requirements: [], flags: [] },
    ] as const;
    // Both must be over, with their processes closed, before a fault in either is thrown.
    await Promise.allSettled(work);
    const [tried, { requirements, flags }] = await Promise.all(work);
    const problems = tried.map((one) => problemResult(one, prepared));
    const scored = [...problems, ...requirements];
    const doubts = doubtsAbout(tried, prepared, this.assignment, whole);
    const result: Result = {
      schemaVersion: 1,
      assignment: manifest.id,
      title: manifest.title,
      isolation: this.launcher.isolation,
      score: sumOf(scored.map(({ score }) => score)),
      maxScore: sumOf(scored.map(({ maxScore }) => maxScore)),
      problems,
      requirements,
      notes: [...doubts.notes, ...inspectorsNotes],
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
    await Promise.all([this.#inspector.close(), this.launcher.close()]);
  }

  async #runProblems(
    chosen: [ProblemSpec, Case[]][],
    prepared: Prepared,
    programs: Programs,
    selection: Selection,
  ): Promise<Tried[]> {
    const { manifest } = this.assignment;
    const typesBlock = manifest.requirements.some((one) => one.check === "types" && one.blocking);
    const outcomeOf = async (outline: Outline | Finding, cases: Case[]): Promise<Trial | Finding> => {
      if ("message" in outline) return outline;
      const compiled = await compileProgram(outline, manifest);
      if ("message" in compiled) return compiled;
      const [typeError] = typesBlock ? await programs.typeErrors(outline) : [];
      return typeError ?? new Trial(manifest, outline, compiled, cases);
    };
    const tried = await Promise.all(
      chosen.map(async ([problem, cases]): Promise<Tried> => {
        const outline = programs.outlines.get(problem.id) as Outline | Finding;
        return { problem, cases, outline, outcome: await outcomeOf(outline, cases) };
      }),
    );
    const runner = new CaseRunner(this.launcher);
    try {
      // The visible cases of every problem go first, so that one process can serve them all.
      for (const secret of [false, true]) {
        const isDue = ({ hidden }: Case): boolean => secret === (hidden && selection.case === undefined);
        for (const { cases, outcome } of tried)
          if (outcome instanceof Trial) await outcome.run(runner, cases.filter(isDue), secret);
      }
      for (const one of tried) {
        const { problem, outcome } = one;
        if (!(outcome instanceof Trial) || outcome.noFunction) continue;
        const cases = this.assignment.cases.get(problem.id) ?? [];
        one.review = await reviewTrial(outcome, runner, { manifest, problem, cases, prepared });
      }
    } finally {
      await runner.close();
    }
    return tried;
  }
}
