import pLimit from "p-limit";
import { type Assignment, problemNamed } from "../assignment/assignment.js";
import type { Compiled, Outline } from "../compile/program.js";
import { type Finding, parseSource } from "../compile/syntax.js";
import type { TypeChecker } from "../compile/type-checker.js";
import type { Result } from "../result/result.js";
import type { Assessment } from "../rubric/requirements/assessment.js";
import { checkRequirement } from "../rubric/requirements/check.js";
import type { Evidence, Replayer } from "../rubric/requirements/evidence.js";
import { type Template, templateOf } from "../rubric/requirements/prose.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { compileReference, type Prepared } from "./prepare.js";
import { flagsOn, requirementResult } from "./requirement-result.js";
import { settingFor } from "./setting.js";

const OWN_REPLAY =
  "Your saved games were replayed with your own program, since a kit has no reference. Staff replay them with the reference.";

export type Inspection = Pick<Result, "requirements" | "flags">;
export type Programs = Pick<Evidence, "outlines" | "typeErrors">;

/** Judges submissions' requirements. It keeps the two processes that all of them share: the checker and the reference. */
export class Inspector {
  readonly #template: Template;
  readonly #references = new Map<string, Promise<Compiled>>();
  /** The reference never enters a student's process. */
  readonly #replays: Sandbox;
  readonly #oneReplayAtATime = pLimit(1);

  constructor(
    private readonly assignment: Assignment,
    private readonly launcher: Launcher,
    private readonly checker: TypeChecker,
  ) {
    const starters = [...assignment.starter.files].filter(
      ([path]) => path.endsWith(".ts") && !assignment.given.has(path),
    );
    this.#template = templateOf(
      starters.map(([path, text]) => parseSource(path, text)).filter((file) => "ast" in file),
    );
    this.#replays = new Sandbox(launcher, true);
  }

  /** A submission's console programs are checked together, and so are its pages, the first time that one is asked for. */
  typeErrorsOf(outlines: Evidence["outlines"]): Evidence["typeErrors"] {
    const parsed = [...outlines.values()].filter((outline) => "graph" in outline);
    const checks = new Map<boolean, Promise<Finding[]>>();
    return async ({ page, graph }) => {
      const inPage = page !== undefined;
      const files = new Set(parsed.flatMap((one) => ((one.page !== undefined) === inPage ? one.graph.files : [])));
      const check = checks.get(inPage) ?? this.checker.check([...files], inPage);
      checks.set(inPage, check);
      return (await check).filter(({ at }) => !at || graph.files.some(({ path }) => path === at.file));
    };
  }

  /** Adds to `notes` anything that the student should know of how it was done. */
  async inspect(prepared: Prepared, programs: Programs, notes: string[]): Promise<Inspection> {
    const { manifest } = this.assignment;
    const readable: Evidence["readable"] = new Map();
    for (const problem of manifest.problems) {
      readable.set(
        problem.id,
        await prepared.readableOutline(problem, programs.outlines.get(problem.id) as Outline | Finding),
      );
    }
    const ownReplays = new Sandbox(this.launcher);
    const { submission, found } = prepared;
    const replayer = (id: string): Promise<Replayer | Finding> => this.#replayer(id, prepared, ownReplays, notes);
    const evidence: Evidence = {
      ...programs,
      manifest,
      submission,
      found,
      readable,
      replayer,
      template: this.#template,
    };
    const checks = manifest.requirements.map((requirement) => checkRequirement(requirement, evidence));
    await Promise.allSettled(checks);
    await ownReplays.close();
    const assessments = await Promise.all(checks);
    const requirements = manifest.requirements.map((requirement, place) =>
      requirementResult(requirement, assessments[place] as Assessment, manifest, prepared),
    );
    return { requirements, flags: flagsOn(manifest.requirements, assessments) };
  }

  close(): Promise<void> {
    this.checker.close();
    return this.#replays.close();
  }

  async #replayer(id: string, prepared: Prepared, ownReplays: Sandbox, notes: string[]): Promise<Replayer | Finding> {
    const { manifest, reference, cases } = this.assignment;
    const problem = problemNamed(manifest, id);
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
  }
}
