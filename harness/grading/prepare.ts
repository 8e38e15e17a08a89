// A submission with its files matched to the assignment's, and its code opened in the assignment's language.
import { posix } from "node:path";
import { type Draft, folderOf, wantedFiles } from "../assignment/assignment.js";
import { companionsOf } from "../assignment/attachments.js";
import { shownPath } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { needsNoReference } from "../assignment/names.js";
import { UsageError } from "../errors.js";
import type { Spot } from "../languages/edits.js";
import { type Finding, failed, findingText, type Outcome, ok } from "../languages/finding.js";
import type { Codebase, Language, ProblemFiles, Runner } from "../languages/language.js";
import { openLanguage } from "../languages/languages.js";
import type { SourceFacts } from "../languages/source-facts.js";
import type { MistakePlace, SourcePlace } from "../result/result.js";
import type { Launcher } from "../sandbox/launcher.js";
import { type FoundFile, findFiles } from "../submission/find-file.js";
import { otherLanguageIn } from "../submission/starters.js";
import type { Submission } from "../submission/submission.js";
import type { Place } from "../transcript/events.js";
import { clipped } from "../words.js";
import { writtenWords } from "./own-words.js";
import { summarised } from "./suite-summary.js";
import { chargesAllWarnings, chargingWarnings } from "./warnings.js";

function namesOf(problem: ProblemSpec): string[] {
  return problem.kind === "page" ? [problem.file, problem.page] : [problem.file];
}

export class Prepared {
  readonly found: Map<string, FoundFile>;
  readonly code: Codebase;
  /** Why none of it can be graded. */
  readonly refusal: string | undefined;

  constructor(
    private readonly draft: Draft,
    readonly submission: Submission,
    private readonly language: Language = openLanguage(draft.manifest),
  ) {
    const { manifest, starter } = draft;
    this.found = findFiles(submission, wantedFiles(manifest), starter, manifest.given);
    this.code = language.open(draft, submission);
    const inOtherLanguage = otherLanguageIn(submission, starter);
    this.refusal = submission.refused ?? inOtherLanguage;
    if (!inOtherLanguage) return;
    for (const [name, { path }] of this.found) if (!path) this.found.set(name, { absence: inOtherLanguage });
  }

  /** Another submission of the same assignment. */
  withSubmission(submission: Submission): Prepared {
    return new Prepared(this.draft, submission, this.language);
  }

  /** The same submission with other texts in its files. */
  withFiles(files: Map<string, string>): Prepared {
    return this.withSubmission({ ...this.submission, files });
  }

  /** The text of each file of a problem's program, by its path. One that cannot be read has only its first file. */
  async sourcesOf(problem: ProblemSpec): Promise<Map<string, string>> {
    const facts = await this.readPastErrors(problem);
    const paths = facts.ok ? facts.value.paths : [this.pathsOf(problem).entry];
    return new Map(paths.map((path) => [path, this.code.text(path) ?? ""]));
  }

  /** Gives the words that a problem's program has written in it. A program that is right never needs them. */
  async wordsOf(problem: ProblemSpec): Promise<() => ReadonlySet<string>> {
    const sources = [...(await this.sourcesOf(problem)).values()];
    const page = this.submission.files.get(this.pathsOf(problem).page ?? "");
    let words: ReadonlySet<string> | undefined;
    return () => {
      words ??= writtenWords(sources, page === undefined ? [] : [page]);
      return words;
    };
  }

  /** The files of a problem, as they were found. */
  filesOf(problem: ProblemSpec): FoundFile[] {
    return namesOf(problem).flatMap((name) => this.found.get(name) ?? []);
  }

  /** Why a problem's files are not there, if they are not. */
  absence(problem: ProblemSpec): string | undefined {
    return this.refusal ?? this.filesOf(problem).find((file) => file.path === undefined)?.absence;
  }

  /** Whether a problem's files, and all that they import, are just as they were handed out. */
  isUntouched(problem: ProblemSpec): boolean {
    const isAsHandedOut = (path: string | undefined, name: string): boolean => {
      const text = this.submission.files.get(path ?? "");
      return text !== undefined && text.trim() === this.draft.starter.files.get(name)?.trim();
    };
    const { entry, page } = this.pathsOf(problem);
    if (!this.draft.given.has(entry) && !isAsHandedOut(entry, problem.file)) return false;
    if (problem.kind === "page" && page && !isAsHandedOut(page, problem.page)) return false;
    const files = this.code.filesOf(entry);
    const fromStarter = (path: string): string =>
      posix.join(posix.dirname(problem.file), posix.relative(posix.dirname(entry), path));
    return (
      files.ok &&
      files.value.every(({ path, given }) => given || path === entry || isAsHandedOut(path, fromStarter(path)))
    );
  }

  pathsOf(problem: ProblemSpec): ProblemFiles {
    const page = problem.kind === "page" ? this.found.get(problem.page)?.path : undefined;
    return {
      problem,
      entry: this.found.get(problem.file)?.path ?? "",
      page,
      companions: companionsOf(problem, this.draft.attached),
    };
  }

  read(problem: ProblemSpec): Promise<Outcome<SourceFacts>> {
    return this.#ifPresent(problem, (files) => this.code.read(files));
  }

  readPastErrors(problem: ProblemSpec): Promise<Outcome<SourceFacts>> {
    return this.#ifPresent(problem, (files) => this.code.readPastErrors(files));
  }

  /** `whole` runs the file as it is written, and calls no function itself. */
  async build(problem: ProblemSpec, whole: boolean = false): Promise<Outcome<Runner>> {
    const built = await this.#ifPresent(problem, (files) => this.code.build(files, whole));
    return built.ok && problem.kind === "student-tests" && !whole ? ok(summarised(built.value)) : built;
  }

  /** The same, for its cases to be marked. What the reference does is never a mistake, unless it changes a run. */
  async buildForMarks(problem: ProblemSpec): Promise<Outcome<Runner>> {
    const { manifest, reference } = this.draft;
    const built = await this.build(problem);
    const chargesAll = chargesAllWarnings(manifest, problem) && this.submission !== reference;
    return built.ok ? ok(chargingWarnings(built.value, chargesAll)) : built;
  }

  async typeErrors(problem: ProblemSpec): Promise<Finding[]> {
    const absence = this.absence(problem);
    return absence ? [{ message: absence }] : this.code.typeErrors(this.pathsOf(problem));
  }

  quote({ file, line }: Place): SourcePlace {
    return { file, line, code: clipped(this.code.text(file)?.split("\n", line)[line - 1]?.trim() ?? "", 200) };
  }

  /** The same, with a stretch of the line marked. */
  quoteSpot(spot: Spot): MistakePlace {
    const place = this.quote(spot);
    const indent = this.code.text(spot.file)?.split("\n", spot.line)[spot.line - 1]?.search(/\S/) ?? 0;
    const start = spot.column - 1 - indent;
    const end = Math.min(start + spot.length, place.code.length);
    return end > start && start >= 0 ? { ...place, marked: { start, end } } : place;
  }

  async #ifPresent<Value>(
    problem: ProblemSpec,
    work: (files: ProblemFiles) => Promise<Outcome<Value>>,
  ): Promise<Outcome<Value>> {
    const absence = this.absence(problem);
    return absence ? failed({ message: absence }) : work(this.pathsOf(problem));
  }
}

export function refuseKit({ manifest, path }: Draft): void {
  if (manifest.kit)
    throw new UsageError(`${shownPath(path)} is a student's kit, which has no reference. Use the whole assignment.`);
}

export function referenceOf(draft: Draft): Submission {
  refuseKit(draft);
  if (draft.reference) return draft.reference;
  throw new UsageError(
    `This needs a solution to ${draft.manifest.id}. Put one in ${shownPath(folderOf(draft, "reference"))}.`,
  );
}

/** The reference may leave out a problem that does without one. */
export function isSolved(draft: Draft, problem: ProblemSpec): boolean {
  const { reference } = draft;
  if (!reference) return false;
  const { manifest, starter } = draft;
  return (
    !needsNoReference(problem) ||
    findFiles(reference, wantedFiles(manifest), starter, manifest.given).get(problem.file)?.path !== undefined
  );
}

/** For a submission whose programs are to be run in this launcher's sandboxes. */
export function preparedToRun(draft: Draft, submission: Submission, { isolation }: Launcher): Prepared {
  return new Prepared(draft, submission, openLanguage(draft.manifest, isolation));
}

/** With no reference, the starter is enough to list a suite's tests. */
export async function buildStarter(draft: Draft, problem: ProblemSpec, launcher: Launcher): Promise<Runner> {
  const built = await preparedToRun(draft, draft.starter, launcher).build(problem);
  if (built.ok) return built.value;
  throw new UsageError(`${draft.locate(["starter"])}: in the starter, ${findingText(built.finding)}`);
}

export async function buildReference(draft: Draft, problem: ProblemSpec, launcher: Launcher): Promise<Runner> {
  const built = await preparedToRun(draft, referenceOf(draft), launcher).build(problem);
  if (built.ok) return chargingWarnings(built.value, false);
  throw new UsageError(`${draft.locate(["reference"])}: in the reference, ${findingText(built.finding)}`);
}
