// One submission's C++: read and built, one problem at a time.

import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { isCalledInto } from "../../assignment/names.js";
import { once } from "../../collections.js";
import type { Isolation } from "../../sandbox/isolation.js";
import { Allowance, tooTangled } from "../allowance.js";
import type { Change } from "../edits.js";
import { type Finding, failed, type Outcome, ok } from "../finding.js";
import type { Codebase, Mutant, ProblemFiles, Runner, SourceText, Workbench } from "../language.js";
import type { SourceFacts } from "../source-facts.js";
import { attempt, buildProgram, type Workshop } from "./compile/build.js";
import { type Outline, outlineOf } from "./outline.js";
import type { Ready } from "./ready-program.js";
import { readyProgram } from "./ready-program.js";
import type { Surroundings } from "./run/runner.js";
import type { Sources } from "./sources.js";
import type { Builder } from "./steps/stepped-program.js";
import { factsOf } from "./structure/facts.js";
import { mutantsOf } from "./structure/mutants.js";
import type { Routine } from "./structure/routines.js";
import { loadParser } from "./syntax/parser.js";

/** What all submissions share. */
export interface Shared extends Pick<Workshop, "toolchain"> {
  isolation: Promise<Isolation>;
  handedOut(problem: ProblemSpec): Promise<Routine[]>;
}

export class CppCodebase implements Codebase {
  readonly #allowance = new Allowance();
  /** By problem id. */
  readonly #outlines = new Map<string, Promise<Outcome<Outline>>>();
  readonly #facts = new Map<Outline, SourceFacts | undefined>();
  readonly #builds = {
    called: new Map<Outline, Promise<Outcome<Ready>>>(),
    whole: new Map<Outline, Promise<Outcome<Ready>>>(),
  };

  constructor(
    private readonly sources: Sources,
    private readonly shared: Shared,
  ) {}

  text(path: string): string | undefined {
    return this.sources.text(path);
  }

  filesOf(entry: string): Outcome<SourceText[]> {
    return this.sources.program(entry);
  }

  async read(files: ProblemFiles): Promise<Outcome<SourceFacts>> {
    const facts = await this.readPastErrors(files);
    return facts.ok && facts.value.syntaxError ? failed(facts.value.syntaxError) : facts;
  }

  async readPastErrors(files: ProblemFiles): Promise<Outcome<SourceFacts>> {
    const outline = await this.#outline(files);
    if (!outline.ok) return outline;
    const facts = once(this.#facts, outline.value, () => factsOf(outline.value, this.#allowance));
    if (!facts) return tooTangled(outline.value.entry);
    // What the parser stumbles on may be a macro, so the compiler has the last word.
    const built = outline.value.files.some(({ hasErrors }) => hasErrors)
      ? await this.#built(outline.value, false)
      : undefined;
    return ok(built && !built.ok ? { ...facts, syntaxError: built.finding } : facts);
  }

  async build(files: ProblemFiles, whole: boolean): Promise<Outcome<Runner>> {
    const outline = await this.#outline(files);
    if (!outline.ok) return outline;
    const built = await this.#built(outline.value, whole);
    return built.ok ? ok(built.value.runner) : built;
  }

  async typeErrors(files: ProblemFiles): Promise<Finding[]> {
    const outline = await this.#outline(files);
    const built = outline.ok ? await this.#built(outline.value, false) : outline;
    return built.ok ? [built.value.built.missingHeader ?? []].flat() : [built.finding];
  }

  /** A C++ program always starts at its main. */
  async startDoubts(): Promise<never[]> {
    return [];
  }

  async mutants(files: ProblemFiles): Promise<Mutant[]> {
    const outline = await this.#outline(files);
    return outline.ok ? mutantsOf(outline.value) : [];
  }

  async repairs(files: ProblemFiles, calling: readonly string[]): Promise<Change[]> {
    const outline = await this.#outline(files);
    if (!outline.ok) return [];
    const built = await this.#built(outline.value, false);
    const { repairsFor } = await import("./mends/repairs.js");
    return new Allowance().run(() => repairsFor(outline.value, built.ok ? undefined : built.finding, calling)) ?? [];
  }

  async workbench(files: ProblemFiles): Promise<Workbench | undefined> {
    const outline = await this.#outline(files);
    const ready = outline.ok ? await this.#built(outline.value, false) : outline;
    const recipe = ready.ok ? ready.value.built.recipe : undefined;
    if (!outline.ok || !ready.ok || !recipe?.isInstrumented) return undefined;
    // A program with many changes in it is built just as the student's own was, with no further tries.
    const buildWith = async (texts: ReadonlyMap<string, string>): Promise<Outcome<Ready>> => {
      const changed = await this.#outlineFrom(this.sources.with(texts), files);
      if (!changed.ok) return changed;
      const workshop = await this.#workshop(new Allowance());
      const builder: Builder = (wishes) =>
        attempt(changed.value, { ...recipe, ...wishes, listsErrors: true }, workshop);
      return readyProgram(changed.value, false, builder, this.#surroundings);
    };
    return (await import("./mends/workbench.js")).openWorkbench(outline.value, ready.value.runner, buildWith);
  }

  get #surroundings(): Surroundings {
    return { toolchain: this.shared.toolchain, dataFiles: this.sources.dataFiles };
  }

  async #workshop(allowance: Allowance): Promise<Workshop> {
    return { toolchain: this.shared.toolchain, isolation: await this.shared.isolation, allowance };
  }

  #outline(files: ProblemFiles): Promise<Outcome<Outline>> {
    return once(this.#outlines, files.problem.id, () => this.#outlineFrom(this.sources, files));
  }

  async #outlineFrom(sources: Sources, { problem, entry }: ProblemFiles): Promise<Outcome<Outline>> {
    const files = problem.kind === "program" ? sources.wholeProgram(entry) : sources.program(entry);
    return files.ok ? outlineOf(problem, files.value, await this.shared.handedOut(problem), await loadParser()) : files;
  }

  #built(outline: Outline, asked: boolean): Promise<Outcome<Ready>> {
    const whole = asked || !isCalledInto(outline.problem);
    return once(this.#builds[whole ? "whole" : "called"], outline, async () => {
      const workshop = await this.#workshop(this.#allowance);
      return readyProgram(outline, whole, (wishes) => buildProgram(outline, wishes, workshop), this.#surroundings);
    });
  }
}
