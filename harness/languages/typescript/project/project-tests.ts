// Runs one submission's tests with the project's own runner. It is slow to start, so one run serves all the cases that it can.
import { randomUUID } from "node:crypto";
import { isBuiltin } from "node:module";
import type { Companion } from "../../../assignment/attachments.js";
import { snapshotsPath } from "../../../assignment/attachments.js";
import type { FileSet } from "../../../assignment/file-set.js";
import type { Manifest } from "../../../assignment/manifest-schema.js";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { packagesNamedBy } from "../../../assignment/npm-project.js";
import { TIME } from "../../../sandbox/limits.js";
import type { Run, Script } from "../../../transcript/events.js";
import { listed } from "../../../words.js";
import type { Finding } from "../../finding.js";
import type { ProblemFiles, Runner } from "../../language.js";
import type { Outline } from "../compile/outline.js";
import { ownFiles } from "../compile/outline.js";
import type { Sources } from "../compile/sources.js";
import { placeOf } from "../compile/syntax.js";
import type { FileOutcome } from "./file-outcome.js";
import { outcomeOf, patternFor, withCanary } from "./file-outcome.js";
import type { Layout } from "./layout.js";
import { layoutOf, placeInProject } from "./layout.js";
import { CANARY } from "./messages.js";
import { importablePackages, packageOf } from "./packages.js";
import type { Heard, Job, RunnerName } from "./run-files.js";
import { runFiles } from "./run-files.js";
import type { Legend } from "./test-runs.js";
import { runOf } from "./test-runs.js";

const CROSSED_OUT = /\bx(?=(it|test|describe)[(.])|(?<=\b(it|test|describe))\.skip(?=[(.])/g;
/** The runners measure a test's own time limit by the clock. */
const TIMED_OUT = /timed out (in|after) \d+ ?ms|Exceeded timeout of|within the \d+ ?ms timeout/i;

/** One file of tests, and all that goes into the project with it. */
interface Suite {
  runner: RunnerName;
  role: string;
  path: string;
  layout: Layout;
  /** The instructor's files that are laid over the layout. */
  added: FileSet;
  /** Suites with the same key can share a run. */
  key: string;
  legend: Legend;
  outcome?: Promise<FileOutcome>;
  /** A run of no test at all, which shows whether the file can be loaded. */
  loading?: Promise<FileOutcome>;
  alone: Map<string, Promise<FileOutcome>>;
}

type Conditions = Pick<Job, "isolation" | "cpuSeconds">;

function hasTimedOut({ tests }: FileOutcome, name: string): boolean {
  return TIMED_OUT.test(tests.get(name)?.error?.message ?? "");
}

export class ProjectTests {
  /** By problem and role. */
  readonly #suites = new Map<string, Suite>();

  constructor(
    private readonly manifest: Manifest,
    private readonly project: NpmProject,
    private readonly sources: Sources,
  ) {}

  runnerFor(files: ProblemFiles, outline: Outline): Runner {
    const { id } = files.problem;
    const layout = layoutOf(files, this.sources.submission, this.project, this.manifest);
    for (const [role, companion] of files.companions)
      if (!this.#suites.has(`${id} ${role}`))
        this.#suites.set(`${id} ${role}`, this.#suiteFor(role, companion, layout, outline));
    const play = async (script: Script, conditions: Conditions): Promise<Run> => {
      const suite = this.#suites.get(`${id} ${script.with}`) as Suite;
      return runOf(script, await this.#outcomeFor(script.calls[0], suite, conditions), suite.legend);
    };
    const cpuSeconds = this.manifest.limits.cpuSeconds * TIME.testFactor;
    return {
      callsFunction: true,
      startsItself: true,
      hasOwnDie: false,
      locate: (place) => place,
      async *runs({ isolation }, scripts, { player }) {
        for (const script of scripts) {
          const run = await play(script, { isolation, cpuSeconds });
          for (const event of run.events) player?.show(event);
          yield run;
        }
      },
    };
  }

  #suiteFor(role: string, companion: Companion, layout: Layout, outline: Outline): Suite {
    const { problem } = outline;
    const runner = problem.runner as RunnerName;
    const place = placeInProject(companion, problem, this.project.files);
    const isOurs = problem.kind === "tests";
    const tests = problem.xit === "run" ? companion.text.replace(CROSSED_OUT, "") : companion.text;
    // Tests that read their subject's text, and so could tell each bug from it, find another text than they know.
    const added: FileSet = new Map([[place, isOurs ? withCanary(tests) : `${companion.text}\n// ${randomUUID()}\n`]]);
    if (companion.snapshots !== undefined) added.set(snapshotsPath(place), companion.snapshots);
    const path = isOurs ? place : problem.file;
    const names = new Map(layout.handedInAs);
    if (isOurs) names.set(place, companion.name);
    else names.delete(place);
    // Node's runner takes one file to a process. A hidden file never shares a run with one that is shown.
    const canShare = isOurs && runner !== "node";
    const key = JSON.stringify([runner, role, canShare ? [...layout.handedInAs].sort() : problem.id]);
    const legend = { names, tests: path, strayImport: this.#strayImportIn(outline) };
    return { runner, role, path, layout, added, key, legend, alone: new Map() };
  }

  #strayImportIn(outline: Outline): Finding | undefined {
    const provided = packagesNamedBy(this.project);
    const isPackageName = (specifier: string): boolean => /^(@\w|\w)/.test(specifier) && !isBuiltin(specifier);
    for (const file of ownFiles(outline)) {
      const stray = file.imports.find(
        ({ specifier, target }) => !target && isPackageName(specifier) && !provided.includes(packageOf(specifier)),
      );
      const others = listed(["your own files", "Node's modules", ...importablePackages(this.project)]);
      if (stray)
        return {
          message: `"${stray.specifier}" cannot be imported here. You may import ${others}.`,
          at: placeOf(file, stray.node),
        };
    }
    return undefined;
  }

  /** When a run is cut short, each test that it did not get to is run by itself. One endless loop then costs one test. */
  async #outcomeFor(name: string | undefined, suite: Suite, conditions: Conditions): Promise<FileOutcome> {
    const whole = await this.#whole(suite, conditions);
    if (name === undefined) return whole;
    const isLost = !whole.tests.has(name) && (whole.cutShort !== undefined || !whole.error);
    // A busy machine must not cost a test, so one that ran out of time gets a second try.
    if (!isLost && !hasTimedOut(whole, name)) return whole;
    if (isLost && whole.tests.size === 0) {
      suite.loading ??= this.#runAlone(suite, conditions, CANARY);
      const loading = await suite.loading;
      if (loading.cutShort || loading.tests.size === 0) return loading;
    }
    const alone = suite.alone.get(name) ?? this.#runAlone(suite, conditions, patternFor(name, suite.runner));
    suite.alone.set(name, alone);
    return alone;
  }

  #whole(suite: Suite, conditions: Conditions): Promise<FileOutcome> {
    if (suite.outcome) return suite.outcome;
    const waiting = [...this.#suites.values()].filter(({ key, outcome }) => key === suite.key && !outcome);
    const together = [suite, ...waiting.filter((other) => other.path !== suite.path)];
    const hearing = this.#run(together, conditions);
    for (const own of together) {
      own.outcome = hearing.then((heard) => outcomeOf(own.path, heard));
      own.outcome.catch(() => {});
    }
    if (together.length > 1) return this.#apartIfCutShort(suite, together, hearing, conditions);
    return hearing.then((heard) => outcomeOf(suite.path, heard));
  }

  /** One file must not take the others down with it. */
  async #apartIfCutShort(
    suite: Suite,
    together: Suite[],
    hearing: Promise<Heard>,
    conditions: Conditions,
  ): Promise<FileOutcome> {
    if ((await hearing).cutShort)
      for (const own of together) Object.assign(own, { key: randomUUID(), outcome: undefined });
    return this.#whole(suite, conditions);
  }

  async #runAlone(suite: Suite, conditions: Conditions, only: string): Promise<FileOutcome> {
    return outcomeOf(suite.path, await this.#run([suite], conditions, only));
  }

  #run(suites: Suite[], conditions: Conditions, only?: string): Promise<Heard> {
    const { runner, layout } = suites[0] as Suite;
    const files = new Map([...layout.files, ...suites.flatMap(({ added }) => [...added])]);
    const tests = [...new Set(suites.map(({ path }) => path))];
    return runFiles({ runner, project: this.project, files, tests, only, ...conditions });
  }
}
