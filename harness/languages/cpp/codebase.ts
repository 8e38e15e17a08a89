// One submission's C++: read and built, one problem at a time.
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { isFunctionProblem } from "../../assignment/names.js";
import type { Isolation } from "../../sandbox/isolation.js";
import { Allowance } from "../allowance.js";
import { type Finding, failed, type Outcome, ok } from "../finding.js";
import type { Codebase, Mutant, ProblemFiles, Runner, SourceText } from "../language.js";
import type { SourceFacts } from "../source-facts.js";
import { type Built, buildProgram, type Workshop } from "./compile/build.js";
import { type Outline, outlineOf, tooTangled } from "./outline.js";
import { runnerOf } from "./run/runner.js";
import type { Sources } from "./sources.js";
import { factsOf } from "./structure/facts.js";
import { mutantsOf } from "./structure/mutants.js";
import type { Routine } from "./structure/routines.js";
import { loadParser } from "./syntax/parser.js";

/** What all submissions share. */
export interface Shared extends Pick<Workshop, "toolchain"> {
  isolation: Promise<Isolation>;
  handedOut(problem: ProblemSpec): Promise<Routine[]>;
}

export function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

export class CppCodebase implements Codebase {
  readonly #allowance = new Allowance();
  /** By problem id. */
  readonly #outlines = new Map<string, Promise<Outcome<Outline>>>();
  readonly #facts = new Map<Outline, SourceFacts | undefined>();
  readonly #builds = {
    called: new Map<Outline, Promise<Outcome<Built>>>(),
    whole: new Map<Outline, Promise<Outcome<Built>>>(),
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
    if (!built.ok) return built;
    const surroundings = { toolchain: this.shared.toolchain, dataFiles: this.sources.dataFiles };
    return ok(runnerOf(built.value, outline.value, isFunctionProblem(files.problem) && !whole, surroundings));
  }

  async typeErrors(files: ProblemFiles): Promise<Finding[]> {
    const outline = await this.#outline(files);
    const built = outline.ok ? await this.#built(outline.value, false) : outline;
    return built.ok ? [built.value.missingHeader ?? []].flat() : [built.finding];
  }

  /** A C++ program always starts at its main. */
  async startDoubts(): Promise<never[]> {
    return [];
  }

  async mutants(files: ProblemFiles): Promise<Mutant[]> {
    const outline = await this.#outline(files);
    return outline.ok ? mutantsOf(outline.value) : [];
  }

  /** C++ has no mends: each change that is tried would need a compilation. */
  async repairs(): Promise<[]> {
    return [];
  }

  async workbench(): Promise<undefined> {
    return undefined;
  }

  #outline({ problem, entry }: ProblemFiles): Promise<Outcome<Outline>> {
    return once(this.#outlines, problem.id, async () => {
      const sources = this.sources.program(entry);
      return sources.ok
        ? outlineOf(problem, sources.value, await this.shared.handedOut(problem), await loadParser())
        : sources;
    });
  }

  #built(outline: Outline, whole: boolean): Promise<Outcome<Built>> {
    const callsFunction = isFunctionProblem(outline.problem) && !whole;
    return once(this.#builds[callsFunction ? "called" : "whole"], outline, async () =>
      buildProgram(outline, callsFunction, {
        toolchain: this.shared.toolchain,
        isolation: await this.shared.isolation,
        allowance: this.#allowance,
      }),
    );
  }
}
