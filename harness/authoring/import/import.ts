// Makes a working assignment from existing tests: writes it, records it, and tries its solution and its starter.

import { rmSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Assignment, Draft } from "../../assignment/assignment.js";
import { loadDraft, withGoldens } from "../../assignment/assignment.js";
import { refuseUnlessEmpty, writeFileSet } from "../../assignment/file-set.js";
import type { ProblemSpec } from "../../assignment/problem-schema.js";
import { groupBy } from "../../collections.js";
import { UsageError } from "../../errors.js";
import { Grader } from "../../grading/grader.js";
import { isSolved, Prepared } from "../../grading/prepare.js";
import { languageOfFile } from "../../languages/conventions.js";
import type { ProblemResult } from "../../result/result-schema.js";
import type { Launcher } from "../../sandbox/launcher.js";
import type { Submission } from "../../submission/submission.js";
import { listed, listedBriefly, located } from "../../words.js";
import { applyChanges, changesTo, recordGoldens } from "../record.js";
import { assignmentFiles, idsOf } from "./assignment-files.js";
import { classroomTests } from "./classroom-tests.js";
import type { Imported } from "./imported.js";
import { conventionsOfFile } from "./imported.js";
import { readSource } from "./read-source.js";
import { solutionFiles } from "./solution.js";
import { openSource, pathIn } from "./source.js";
import { testFilesIn } from "./test-suite.js";

export interface ImportOptions {
  out: string;
  file?: string;
  solution?: string;
}

export interface Made {
  assignment: Assignment;
  leftOut: string[];
  differences: string[];
  /** Why a solution was not kept. */
  failures: string[];
}

class Importer {
  readonly failures: string[] = [];
  /** What recording had to tell, the last time. */
  told: string[] = [];
  #written: string[] = [];

  constructor(
    readonly imported: Imported,
    private readonly out: string,
    private readonly launcher: Launcher,
  ) {}

  /** The folder was empty, so all that goes is what we have written. */
  remove(): void {
    for (const name of this.#written) rmSync(join(this.out, name), { recursive: true, force: true });
  }

  write(): Promise<Draft> {
    const files = assignmentFiles(this.imported, basename(resolve(this.out)));
    this.remove();
    this.#written = ["goldens", ...new Set([...files.keys()].map((path) => path.replace(/\/.*/, "")))];
    writeFileSet(this.out, files);
    return loadDraft(resolve(this.out));
  }

  async record(): Promise<Assignment> {
    const draft = await this.write();
    this.told = [];
    applyChanges(changesTo(draft, await recordGoldens(draft, this.launcher, { tell: (note) => this.told.push(note) })));
    return withGoldens(draft);
  }

  /** Recording a suite fails when its solution does. */
  async recordWithSolutionIfSound(): Promise<Assignment> {
    try {
      return await this.record();
    } catch (error) {
      if (!(error instanceof UsageError) || this.imported.reference.size === 0) throw error;
      this.imported.reference = new Map();
      this.failures.push(...error.message.split("\n"));
      return this.record().catch(() => Promise.reject(error));
    }
  }

  async grade(assignment: Assignment, submission: Submission): Promise<ProblemResult[]> {
    const grader = new Grader(assignment, this.launcher);
    return (await grader.grade(submission).finally(() => grader.close())).problems;
  }

  async dropFailingSolutions(assignment: Assignment): Promise<boolean> {
    const results = assignment.reference ? await this.grade(assignment, assignment.reference) : [];
    const failing = assignment.manifest.problems.filter(
      (problem, place) => isSolved(assignment, problem) && results[place]?.failure,
    );
    for (const { id, file } of failing) {
      const { cases, failure } = results.find((result) => result.id === id) as Required<ProblemResult>;
      const failed = cases.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name);
      this.failures.push(`${id} fails ${listedBriefly(failed)}. ${located(failure.places[0], failure.message)}`);
      this.imported.reference.delete(file);
    }
    if (!this.imported.problems.some(({ file }) => this.imported.reference.has(file)))
      this.imported.reference = new Map();
    return failing.length > 0;
  }

  /** A repository may hold a finished solution, and that must not be handed out. */
  async emptySolvedStarters(assignment: Assignment): Promise<boolean> {
    const { imported } = this;
    const hasCode = imported.problems.some(({ file }) => imported.starter.has(file));
    const results = hasCode ? await this.grade(assignment, assignment.starter) : [];
    const byFile = groupBy(assignment.manifest.problems, ({ file }) => file);
    const passes = ({ id }: ProblemSpec): boolean =>
      results.some((result) => result.id === id && result.status === "pass");
    const prepared = new Prepared(assignment, assignment.starter);
    const solved = [...byFile].filter(([, problems]) => problems.every(passes));
    for (const [file, [problem]] of solved) {
      const program = prepared.code.filesOf(prepared.pathsOf(problem as ProblemSpec).entry);
      const own = program.ok ? program.value.filter(({ given }) => !given) : [];
      const isFirstSolution = !imported.reference.has(file);
      for (const { path, text } of own) {
        if (isFirstSolution) imported.reference.set(path, text);
        imported.starter.delete(path);
      }
      const fate = isFirstSolution ? "It is now the reference" : "It was left out";
      imported.differences.push(
        `The source's own program (${listed(own.map(({ path }) => path))}) passes every case. ${fate}, and the starter has an empty ${file}.`,
      );
    }
    return solved.length > 0;
  }

  /** A file of tests that has no points of its own gets one for each test. */
  countTests({ cases }: Assignment): boolean {
    const ids = idsOf(this.imported);
    const uncounted = [...this.imported.problems.entries()].filter(
      ([, { kind, points }]) => kind === "tests" && points === undefined,
    );
    for (const [place, problem] of uncounted) problem.points = cases.get(ids[place] ?? "")?.length;
    return uncounted.length > 0;
  }
}

async function make(importer: Importer, { file, solution }: ImportOptions): Promise<Made> {
  const { imported, failures } = importer;
  if (solution !== undefined)
    imported.reference = new Map([
      ...imported.reference,
      ...(await solutionFiles(solution, file, await importer.write())),
    ]);
  const first = await importer.recordWithSolutionIfSound();
  const changes = [
    await importer.dropFailingSolutions(first),
    await importer.emptySolvedStarters(first),
    importer.countTests(first),
  ];
  const assignment = changes.includes(true) ? await importer.record() : first;
  return { assignment, leftOut: [...imported.leftOut, ...importer.told], differences: imported.differences, failures };
}

export async function importAssignment(path: string, options: ImportOptions, launcher: Launcher): Promise<Made> {
  const { out, solution } = options;
  refuseUnlessEmpty(out);
  const source = await openSource(path);
  const file = options.file === undefined ? undefined : pathIn(source, options.file);
  if (file !== undefined) conventionsOfFile(file);
  const isPlainFolder = source.named === undefined && !classroomTests(source) && testFilesIn(source).length === 0;
  const ofSolution =
    isPlainFolder && solution !== undefined && languageOfFile(solution) ? basename(solution) : undefined;
  const imported = readSource(source, file ?? ofSolution);
  imported.problems = imported.problems.filter(({ kind, cases }) => kind === "tests" || cases.length > 0);
  if (imported.problems.length === 0)
    throw new UsageError(
      [
        `Nothing in ${path} can be imported, so no assignment was made.`,
        ...imported.leftOut.map((line) => `  ${line}`),
      ].join("\n"),
    );
  const importer = new Importer(imported, out, launcher);
  try {
    return await make(importer, { ...options, file });
  } catch (error) {
    importer.remove();
    throw error instanceof UsageError
      ? new UsageError(
          `${error.message}\nNo assignment was made.${solution ? "" : " If the tests need a finished program to load, add --solution."}`,
        )
      : error;
  }
}
