// Gathers the evidence on a submission, and has each requirement checked and marked.
import pLimit from "p-limit";
import { type Assignment, problemNamed } from "../assignment/assignment.js";
import { type Finding, failed, type Outcome, ok } from "../languages/finding.js";
import { type Language, type Runner, runOnce } from "../languages/language.js";
import { flagsOn, requirementResult } from "../marks/requirement-result.js";
import { checkRequirement } from "../requirements/check.js";
import type { Evidence, Replayer } from "../requirements/evidence.js";
import { subjectWordsOf } from "../requirements/natural-language.js";
import { type Template, templateOf } from "../requirements/prose.js";
import type { Result } from "../result/result.js";
import type { Launcher } from "../sandbox/launcher.js";
import { Sandbox } from "../sandbox/sandbox.js";
import { buildReference, type Prepared } from "./prepare.js";
import { limitsFor } from "./rules-and-limits.js";

const OWN_REPLAY =
  "Your saved games were replayed with your own program, since a kit has no reference. Staff replay them with the reference.";

/** One serves a whole class, and keeps the process in which the reference replays saved games. */
export class RequirementChecker {
  #template: Promise<Template> | undefined;
  readonly #references = new Map<string, Promise<Runner>>();
  /** The reference never enters a student's process. */
  readonly #replays: Sandbox;
  readonly #oneReplayAtATime = pLimit(1);

  constructor(
    private readonly assignment: Assignment,
    private readonly launcher: Launcher,
    private readonly language: Language,
  ) {
    this.#replays = new Sandbox(launcher, true);
  }

  async check(
    prepared: Prepared,
    startFaults: Promise<Map<string, Finding>>,
  ): Promise<Pick<Result, "requirements" | "flags" | "notes">> {
    const { manifest } = this.assignment;
    const programs: Evidence["programs"] = new Map();
    for (const problem of manifest.problems) programs.set(problem.id, await prepared.readPastErrors(problem));
    this.#template ??= this.#readTemplate();
    const ownReplays = new Sandbox(this.launcher);
    const notes = new Set<string>();
    const template = await this.#template;
    const evidence: Evidence = {
      manifest,
      submission: prepared.submission,
      found: prepared.found,
      programs,
      template,
      subjectWords: subjectWordsOf(manifest, template),
      typeErrors: (id) => prepared.typeErrors(problemNamed(manifest, id)),
      startFault: async (id) => (await startFaults).get(id),
      replayer: (id) => this.#replayer(id, prepared, ownReplays, notes),
    };
    const checks = manifest.requirements.map(async (requirement) => ({
      requirement,
      assessment: await checkRequirement(requirement, evidence),
    }));
    await Promise.allSettled(checks);
    await ownReplays.close();
    const assessed = await Promise.all(checks);
    const isUntouched = manifest.problems.every((problem) => prepared.isUntouched(problem));
    const requirements = assessed.map((checked) =>
      requirementResult(checked, manifest, isUntouched, (place) => prepared.quote(place)),
    );
    return { requirements, flags: flagsOn(assessed), notes: [...notes] };
  }

  close(): Promise<void> {
    return this.#replays.close();
  }

  async #readTemplate(): Promise<Template> {
    const { starter, given } = this.assignment;
    const starters = [...starter.files].filter(([path]) => starter.conventions.ownFiles.test(path) && !given.has(path));
    const comments = await Promise.all(starters.map(([path, text]) => this.language.commentsIn(path, text)));
    return templateOf(comments.flat());
  }

  async #reference(id: string): Promise<Outcome<Runner>> {
    const runner =
      this.#references.get(id) ??
      buildReference(this.assignment, problemNamed(this.assignment.manifest, id), this.launcher);
    this.#references.set(id, runner);
    return ok(await runner);
  }

  async #replayer(id: string, prepared: Prepared, ownReplays: Sandbox, notes: Set<string>): Promise<Outcome<Replayer>> {
    const { manifest, reference, cases } = this.assignment;
    const problem = problemNamed(manifest, id);
    const runner = await (reference ? this.#reference(id) : prepared.build(problem));
    if (!runner.ok)
      return failed({ message: `Saved games are replayed with your own program, so ${id} has to run first.` });
    if (!reference) notes.add(OWN_REPLAY);
    const sandbox = reference ? this.#replays : ownReplays;
    return ok({
      goldens: (cases.get(id) ?? []).filter(({ hidden }) => !hidden).map(({ golden }) => golden),
      run: (script) =>
        this.#oneReplayAtATime(() => runOnce(runner.value, sandbox, script, { limits: limitsFor(manifest, problem) })),
    });
  }
}
