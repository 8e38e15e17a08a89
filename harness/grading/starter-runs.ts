// Runs the starter on a problem's cases, once for a whole class. What it gets right is none of a student's doing.
import type { Assignment } from "../assignment/assignment.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import type { Background } from "../judge/assess.js";
import type { Language } from "../languages/language.js";
import type { Launcher } from "../sandbox/launcher.js";
import { CaseSandbox } from "./case-sandbox.js";
import { Prepared } from "./prepare.js";
import { ProblemRuns } from "./problem-runs.js";

export class StarterRuns {
  readonly #known = new Map<string, Promise<Background["starter"]>>();

  constructor(
    private readonly assignment: Assignment,
    private readonly launcher: Launcher,
    private readonly language: Language,
  ) {}

  of(problem: ProblemSpec): Promise<Background["starter"]> {
    const known = this.#known.get(problem.id) ?? this.#run(problem);
    this.#known.set(problem.id, known);
    // A fault of ours with one student must not stay for the next.
    known.catch(() => this.#known.delete(problem.id));
    return known;
  }

  async #run(problem: ProblemSpec): Promise<Background["starter"]> {
    const { assignment } = this;
    const prepared = new Prepared(assignment, assignment.starter, this.language);
    const built = await prepared.build(problem);
    if (!built.ok) return new Map();
    const runs = new ProblemRuns(assignment, problem, built.value, await prepared.wordsOf(problem));
    runs.countLoops();
    const sandbox = new CaseSandbox(this.launcher);
    await runs.run(sandbox, assignment.cases.get(problem.id) ?? [], true).finally(() => sandbox.close());
    return new Map(runs.noFunction ? [] : runs.played.map(({ golden, comparison }) => [golden, comparison]));
  }
}
