// Runs a student's stored programs for the desk, in the sandbox.
import { type Assignment, problemNamed } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { scriptFor } from "../assignment/scripts.js";
import { UsageError } from "../errors.js";
import { requireContainment } from "../grading/containment.js";
import { withLauncher } from "../grading/open-grader.js";
import { type Prepared, preparedToRun } from "../grading/prepare.js";
import { limitsFor, settingFor } from "../grading/rules-and-limits.js";
import { compare } from "../judge/compare.js";
import { explainEnding } from "../judge/explain/endings.js";
import { conventionsOf } from "../languages/conventions.js";
import { findingText, type Outcome } from "../languages/finding.js";
import { type Runner, runOnce } from "../languages/language.js";
import { gameFor } from "../play/game.js";
import { limitsOfPlay, textFor } from "../play/terminal-game.js";
import { assignmentOf } from "../results-folder/stored-assignment.js";
import type { Isolation } from "../sandbox/isolation.js";
import type { Limits } from "../sandbox/limits.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { type Submission, submissionOf } from "../submission/submission.js";
import { type Event, endedWell, type Run } from "../transcript/events.js";
import type { OpenClass } from "./open-class.js";
import { besideGolden } from "./replay.js";
import type { Played, PlayRequest, Replay } from "./views.js";

export interface RunOptions {
  assignment?: string;
  isolation?: Isolation;
}

export interface Program {
  assignment: Assignment;
  problem: ProblemSpec;
  submission: Submission;
}

function required<Value>(outcome: Outcome<Value>): Value {
  if (outcome.ok) return outcome.value;
  throw new UsageError(`This cannot be run. ${findingText(outcome.finding)}`);
}

function endingOf({ ending }: Run, runner: Runner, { assignment, problem }: Program, limits: Limits): string {
  if (endedWell(ending)) return "";
  if (ending.reason === "no-function") return `${problem.file} has no function named ${functionOf(problem)}.`;
  const message = explainEnding(ending, limits, conventionsOf(assignment.manifest).phrases);
  return findingText({ message, at: ending.at?.[0] && runner.locate(ending.at[0]) });
}

function screenOf(events: readonly Event[], problem: ProblemSpec): Played["screen"] {
  return events.flatMap((event): Played["screen"] => {
    if (event.kind === "typed") return [{ kind: "typed", text: `${event.text}\n` }];
    if (event.kind === "called") return [{ kind: "note", text: `> ${event.text}\n` }];
    if (event.kind === "wrote") return [{ kind: "note", text: `It wrote ${event.name}:\n${event.text}\n` }];
    if (event.kind === "exited") return [{ kind: "note", text: `It ended with exit code ${event.code}.\n` }];
    const text = textFor(event, problem);
    return text === "" ? [] : [{ kind: "printed", text }];
  });
}

export class Programs {
  #loaded: { key: string; assignment: Assignment } | undefined;

  constructor(
    private readonly open: OpenClass,
    private readonly options: RunOptions,
  ) {}

  /** It is read when it is first needed, and again after the class is graded with another version of it. */
  async assignment(): Promise<Assignment> {
    const { stored } = this.open.plan;
    if (this.#loaded?.key !== stored.assignmentKey) {
      const assignment = await assignmentOf(this.open.folder.store, stored, this.options.assignment);
      this.#loaded = { key: stored.assignmentKey, assignment };
    }
    return this.#loaded.assignment;
  }

  async programOf(student: string, problem: string): Promise<Program> {
    const { work } = this.open.student(student);
    if (!work) throw new UsageError("There is no work of this student's to run.");
    const assignment = await this.assignment();
    const submission = submissionOf(Object.entries(work.files));
    return { assignment, problem: problemNamed(assignment.manifest, problem), submission };
  }

  /** The dice are seeded and the clock is pretended, so each new line is played by running the game again up to it. */
  async play({ student, problem: id, seed, typed, isEnded, call }: PlayRequest): Promise<Played> {
    const program = await this.programOf(student, id);
    const { assignment, problem } = program;
    return this.#inSandbox(program, async (prepared, sandbox) => {
      const game = required(await gameFor(assignment, problem, prepared, { seed }));
      const runner = call ? required(await prepared.build(problem)) : game.runner;
      const start = call ? { ...game.start, calls: [call], throws: undefined } : game.start;
      const script = { ...scriptFor(problem, { seed, typed }), ...start, stops: !isEnded };
      const limits = limitsOfPlay(assignment.manifest, problem);
      const run = await runOnce(runner, sandbox, script, { limits });
      const isWaiting = run.events.some(({ kind }) => kind === "waited");
      const notes = [run.stderr, endingOf(run, runner, program, limits) || (isWaiting ? "" : "The program has ended.")];
      const closing = notes.filter(Boolean).map((text) => ({ kind: "note" as const, text: `\n${text}` }));
      return { screen: [...screenOf(run.events, problem), ...closing], isWaiting };
    });
  }

  async replay(student: string, id: string, name: string): Promise<Replay> {
    const program = await this.programOf(student, id);
    const { assignment, problem } = program;
    const { manifest } = assignment;
    const cases = assignment.cases.get(problem.id) ?? [];
    const testCase = cases.find((own) => own.name === name);
    if (!testCase)
      throw new UsageError(
        `The copy of the assignment that is here has no case ${name}. For hidden cases, start the desk with -a and the whole assignment.`,
      );
    return this.#inSandbox(program, async (prepared, sandbox) => {
      const runner = required(await prepared.build(problem));
      const limits = limitsFor(manifest, problem);
      const setting = settingFor(manifest, problem, cases, runner.hasOwnDie);
      const run = await runOnce(runner, sandbox, testCase.script, { limits });
      return {
        verdict: compare(testCase.golden, run, setting).verdict,
        ending: endingOf(run, runner, program, limits),
        rows: besideGolden(testCase.golden, run.events),
      };
    });
  }

  #inSandbox<Value>(
    { assignment, submission }: Program,
    work: (prepared: Prepared, sandbox: Sandbox) => Promise<Value>,
  ): Promise<Value> {
    return withLauncher(this.options.isolation, async (launcher) => {
      requireContainment(assignment.manifest, launcher, "You can still read the code, and mark it.");
      const sandbox = new Sandbox(launcher);
      return work(preparedToRun(assignment, submission, launcher), sandbox).finally(() => sandbox.close());
    });
  }
}
