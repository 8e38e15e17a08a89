// One submission's TypeScript or JavaScript: read, built and type-checked, one problem at a time.

import type { Manifest } from "../../assignment/manifest-schema.js";
import { packagesNamedBy } from "../../assignment/npm-project.js";
import { ROLE } from "../../assignment/roles.js";
import type { Change } from "../edits.js";
import { type Finding, failed, type Outcome, ok } from "../finding.js";
import type { Codebase, Mutant, ProblemFiles, Runner, SourceText, StartDoubt, Workbench } from "../language.js";
import type { SourceFacts } from "../source-facts.js";
import { mended } from "./compile/mend.js";
import { type Outline, outlineOf } from "./compile/outline.js";
import { analysisOf, compileProgram } from "./compile/program.js";
import type { Import, LinkedFile, Sources } from "./compile/sources.js";
import { startDoubts } from "./compile/start.js";
import { packageOf, packagesFolder } from "./project/packages.js";
import type { ProjectTests } from "./project/project-tests.js";
import { runnerOf } from "./runner.js";
import { libraryNamed } from "./runtime/program.js";
import { factsOf } from "./structure/facts.js";
import type { TypeChecker } from "./types/type-checker.js";

const LONGEST_MENDED = 50_000;

export class TypeScriptCodebase implements Codebase {
  /** By problem id. */
  readonly #outlines = new Map<string, Outcome<Outline>>();
  /** Console programs are checked together, and so are pages. A student's tests have a subject of their own. */
  readonly #typeErrors = new Map<string, Promise<Finding[]>>();

  constructor(
    private readonly manifest: Manifest,
    private readonly sources: Sources,
    private readonly checker: TypeChecker,
  ) {}

  #projectTests: Promise<ProjectTests> | undefined;

  text(path: string): string | undefined {
    const tests = [...this.#outlines.values()].flatMap(
      (outline) => (outline.ok && outline.value.companions.get(ROLE.tests)) || [],
    );
    return tests.find((file) => file.path === path)?.text ?? this.sources.text(path);
  }

  filesOf(entry: string): Outcome<SourceText[]> {
    return this.sources.program([entry]);
  }

  async read(files: ProblemFiles): Promise<Outcome<SourceFacts>> {
    const outline = await this.#outline(files);
    return outline.ok ? ok(factsOf(outline.value)) : outline;
  }

  async readPastErrors(files: ProblemFiles): Promise<Outcome<SourceFacts>> {
    const facts = await this.read(files);
    const path = !facts.ok && facts.finding.isSyntax ? facts.finding.at?.file : undefined;
    const text = this.sources.submission.files.get(path ?? "");
    if (path === undefined || text === undefined || text.length > LONGEST_MENDED) return facts;
    const sources = this.sources.with(path, mended(text, this.sources.allowance));
    const readPast = await new TypeScriptCodebase(this.manifest, sources, this.checker).read(files);
    return readPast.ok && !facts.ok ? ok({ ...readPast.value, syntaxError: facts.finding }) : facts;
  }

  async build(files: ProblemFiles, whole: boolean): Promise<Outcome<Runner>> {
    const outline = await this.#outline(files);
    if (!outline.ok) return outline;
    const { project } = this.sources;
    if (files.problem.runner && project) {
      this.#projectTests ??= import("./project/project-tests.js").then(
        (loaded) => new loaded.ProjectTests(this.manifest, project, this.sources),
      );
      const { syntaxError } = outline.value;
      return syntaxError ? failed(syntaxError) : ok((await this.#projectTests).runnerFor(files, outline.value));
    }
    const compiled = await compileProgram(outline.value, this.manifest, { whole });
    return compiled.ok ? ok(runnerOf(compiled.value)) : compiled;
  }

  async typeErrors(files: ProblemFiles): Promise<Finding[]> {
    const outline = await this.#outline(files);
    if (!outline.ok) return [outline.finding];
    if (outline.value.syntaxError) return [outline.value.syntaxError];
    const settingOf = ({ page, problem }: Outline): string =>
      problem.kind === "student-tests" ? `tests of ${problem.id}` : page ? "page" : "console";
    const setting = settingOf(outline.value);
    let errors = this.#typeErrors.get(setting);
    if (!errors) {
      const outlines = [...this.#outlines.values()].flatMap((other) => (other.ok ? other.value : []));
      const together = outlines.filter((other) => settingOf(other) === setting).flatMap(({ graph }) => graph.files);
      errors = this.#check([...new Set(together)], setting === "page", files.problem.kind === "student-tests");
      this.#typeErrors.set(setting, errors);
    }
    const paths = outline.value.graph.files.map(({ path }) => path);
    return (await errors).filter(({ at }) => !at || paths.includes(at.file));
  }

  async startDoubts(files: ProblemFiles): Promise<StartDoubt[]> {
    const outline = await this.#outline(files);
    const trimming = outline.ok && analysisOf(outline.value, this.manifest)?.trimmings.get(outline.value.entry);
    return outline.ok && trimming ? startDoubts(outline.value, trimming.start) : [];
  }

  async mutants(files: ProblemFiles): Promise<Mutant[]> {
    const outline = await this.#outline(files);
    return outline.ok ? (await import("./structure/mutants.js")).mutantsOf(outline.value) : [];
  }

  async repairs(files: ProblemFiles, calling: readonly string[]): Promise<Change[]> {
    if (files.problem.runner) return [];
    const outline = await this.#outline(files);
    const error = outline.ok ? outline.value.syntaxError : outline.finding;
    if (outline.ok && !error) return (await import("./mends/respellings.js")).respellingsIn(outline.value, calling);
    const text = this.sources.submission.files.get(error?.at?.file ?? "");
    if (!error?.at || error.obstacle || text === undefined || text.length > LONGEST_MENDED) return [];
    return (await import("./syntax-errors/repairs.js")).syntaxRepairs(error.at, text);
  }

  async workbench(files: ProblemFiles): Promise<Workbench | undefined> {
    // Each change would need a run of the project's own runner.
    if (files.problem.runner) return undefined;
    const outline = await this.#outline(files);
    return outline.ok ? (await import("./mends/workbench.js")).openWorkbench(outline.value, this.manifest) : undefined;
  }

  async #check(files: LinkedFile[], inPage: boolean, areTests: boolean): Promise<Finding[]> {
    const { project } = this.sources;
    const isOfProject = ({ specifier }: Import): boolean =>
      project !== undefined && !libraryNamed(specifier) && packagesNamedBy(project).includes(packageOf(specifier));
    const needsPackages = files.some(({ path, imports }) => /\.tsx$/.test(path) || imports.some(isOfProject));
    return this.checker.check(files, {
      inPage,
      areTests,
      packages: project && needsPackages ? await packagesFolder(project) : undefined,
    });
  }

  async #outline(files: ProblemFiles): Promise<Outcome<Outline>> {
    const outline = this.#outlines.get(files.problem.id) ?? (await outlineOf(files, this.sources));
    this.#outlines.set(files.problem.id, outline);
    return outline;
  }
}
