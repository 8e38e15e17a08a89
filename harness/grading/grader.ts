import pLimit from "p-limit";
import type { Assignment, Case } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { requirementId } from "../assignment/names.js";
import { type Compiled, compileProgram, type Outline } from "../compile/program.js";
import { type Finding, parseSource } from "../compile/syntax.js";
import { TypeChecker } from "../compile/type-checker.js";
import { UsageError } from "../errors.js";
import type { RequirementResult, Result } from "../result/result.js";
import { markOf } from "../rubric/mark.js";
import { sumOf } from "../rubric/points.js";
import { checkRequirement } from "../rubric/requirements/check.js";
import type { Evidence, Replayer } from "../rubric/requirements/evidence.js";
import { type Template, templateOf } from "../rubric/requirements/prose.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Submission } from "../submission/submission.js";
import { clipped } from "../words.js";
import { compileReference, Prepared } from "./prepare.js";
import { problemResult, type Tried } from "./problem-result.js";
import { isWhole, type Selection, select } from "./selection.js";
import { settingFor, Trial } from "./trial.js";

const MOST_FINDINGS = 25;
const OWN_REPLAY =
  "Your saved games were replayed with your own program, since a kit has no reference. Staff replay them with the reference.";

/** Grades any number of submissions of one assignment, several at a time if asked. Each gets a process of its own. */
export class Grader {
  #template: Template | undefined;
  #proof: Promise<void> | undefined;
  readonly #references = new Map<string, Promise<Compiled>>();
  /** The reference never enters a student's process. It has one of its own, shared by all submissions. */
  readonly #replays: Sandbox;
  readonly #oneReplayAtATime = pLimit(1);

  constructor(
    readonly assignment: Assignment,
    readonly launcher: Launcher,
    private readonly checker: TypeChecker = new TypeChecker(),
  ) {
    this.#replays = new Sandbox(launcher, true);
  }

  async grade(submission: Submission, selection: Selection = {}): Promise<Result> {
    const { manifest } = this.assignment;
    const whole = isWhole(selection);
    const prepared = new Prepared(this.assignment, submission);
    const chosen = select(this.assignment, selection);
    const outlines = new Map<string, Outline | Finding>();
    const readable: typeof outlines = new Map();
    for (const [problem] of chosen) {
      const outline = await prepared.outline(problem);
      outlines.set(problem.id, outline);
      readable.set(problem.id, whole ? await prepared.readableOutline(problem, outline) : outline);
    }
    const notes = [
      ...submission.notes,
      ...[...prepared.found.values()].flatMap(({ path, note }) => (path && note) || []),
    ];
    const ownReplays = new Sandbox(this.launcher);
    const evidence = { ...this.#evidence(prepared, outlines, ownReplays, notes), readable };
    const work = [
      this.#runProblems(chosen, prepared, evidence, selection),
      whole ? this.#checkRequirements(prepared, evidence) : [],
    ] as const;
    await Promise.allSettled(work);
    await ownReplays.close();
    const [tried, requirements] = await Promise.all(work);
    const problems = tried.map((one) => problemResult(one, manifest, prepared));
    const scored = [...problems, ...requirements];
    const undecided = [...prepared.found.values()].find((file) => "ambiguous" in file)?.note;
    const result: Result = {
      schemaVersion: 1,
      assignment: manifest.id,
      title: manifest.title,
      isolation: this.launcher.isolation,
      score: sumOf(scored.map(({ score }) => score)),
      maxScore: sumOf(scored.map(({ maxScore }) => maxScore)),
      problems,
      requirements,
      notes,
      unreadable: submission.refused ?? undecided,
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
    this.checker.close();
    await Promise.all([this.#replays.close(), this.launcher.close()]);
  }

  async #runProblems(
    chosen: [ProblemSpec, Case[]][],
    prepared: Prepared,
    evidence: Evidence,
    selection: Selection,
  ): Promise<Tried[]> {
    const { manifest } = this.assignment;
    const typesBlock = manifest.requirements.some((one) => one.check === "types" && one.blocking);
    const outcomeOf = async (outline: Outline | Finding): Promise<Trial | Finding> => {
      if ("message" in outline) return outline;
      const compiled = await compileProgram(outline, manifest);
      if ("message" in compiled) return compiled;
      const [typeError] = typesBlock ? await evidence.typeErrors(outline) : [];
      return typeError ?? new Trial(manifest, outline, compiled, prepared);
    };
    const tried = await Promise.all(
      chosen.map(async ([problem, cases]): Promise<Tried> => {
        const outline = evidence.outlines.get(problem.id) as Outline | Finding;
        return { problem, cases, outline, outcome: await outcomeOf(outline) };
      }),
    );
    const sandbox = new Sandbox(this.launcher);
    try {
      // Everything that is shown is over before any hidden case enters the process, so none can leak into it.
      for (const hidden of [false, true]) {
        for (const { cases, outcome } of tried) {
          const shown = !hidden || selection.case !== undefined;
          if (outcome instanceof Trial)
            await outcome.run(
              sandbox,
              cases.filter((one) => one.hidden === hidden),
              shown,
            );
        }
      }
    } finally {
      await sandbox.close();
    }
    return tried;
  }

  async #checkRequirements(prepared: Prepared, evidence: Evidence): Promise<RequirementResult[]> {
    const { problems, requirements } = this.assignment.manifest;
    const untouched = problems.every((problem) => prepared.isUntouched(problem));
    const checks = requirements.map(async (requirement): Promise<RequirementResult> => {
      const findings = await checkRequirement(requirement, evidence);
      if (untouched && requirement.points > 0 && findings.length === 0)
        findings.push({ message: "The starter files alone earn nothing." });
      const met = findings.length === 0;
      return {
        id: requirementId(requirement),
        met,
        score: met ? requirement.points : 0,
        maxScore: requirement.points,
        findings: findings
          .slice(0, MOST_FINDINGS)
          .map(({ message, at }) => ({ message: clipped(message, 500), place: at && prepared.quote(at) })),
      };
    });
    await Promise.allSettled(checks);
    return Promise.all(checks);
  }

  #evidence(
    prepared: Prepared,
    outlines: Evidence["outlines"],
    ownReplays: Sandbox,
    notes: string[],
  ): Omit<Evidence, "readable"> {
    const { manifest, starter, reference, cases } = this.assignment;
    this.#template ??= templateOf(
      [...starter.files]
        .filter(([path]) => path.endsWith(".ts") && !manifest.given.includes(path))
        .map(([path, text]) => parseSource(path, text))
        .filter((file) => "ast" in file),
    );
    const replayer = async (id: string): Promise<Replayer | Finding> => {
      const problem = manifest.problems.find((one) => one.id === id) as ProblemSpec;
      if (reference && !this.#references.has(id)) this.#references.set(id, compileReference(this.assignment, problem));
      const compiled = await (this.#references.get(id) ?? prepared.compile(problem));
      if ("message" in compiled)
        return { message: `Saved games are replayed with your own program, so ${id} has to run first.` };
      if (!reference && !notes.includes(OWN_REPLAY)) notes.push(OWN_REPLAY);
      const sandbox = reference ? this.#replays : ownReplays;
      return {
        goldens: (cases.get(id) ?? []).filter(({ hidden }) => !hidden).map(({ golden }) => golden),
        run: (script) =>
          this.#oneReplayAtATime(() => sandbox.run(compiled.program, script, settingFor(manifest, problem))),
      };
    };
    return {
      manifest,
      outlines,
      replayer,
      submission: prepared.submission,
      found: prepared.found,
      template: this.#template,
      typeErrors: typeErrorsOf(
        [...outlines.values()].filter((outline) => "graph" in outline),
        this.checker,
      ),
    };
  }
}

/** A submission's console programs are checked together, and so are its pages, the first time that one is asked for. */
function typeErrorsOf(outlines: Outline[], checker: TypeChecker): Evidence["typeErrors"] {
  const checks = new Map<boolean, Promise<Finding[]>>();
  return async ({ page, graph }) => {
    const inPage = page !== undefined;
    const files = new Set(outlines.flatMap((one) => ((one.page !== undefined) === inPage ? one.graph.files : [])));
    const check = checks.get(inPage) ?? checker.check([...files], inPage);
    checks.set(inPage, check);
    return (await check).filter(({ at }) => !at || graph.files.some(({ path }) => path === at.file));
  };
}
