import { posix } from "node:path";
import { type Draft, wantedFiles } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import type { Allowance } from "../compile/allowance.js";
import { mended } from "../compile/mend.js";
import { type Compiled, compileProgram, type Outline, outlineOf } from "../compile/program.js";
import { Sources } from "../compile/sources.js";
import type { Finding } from "../compile/syntax.js";
import { UsageError } from "../errors.js";
import type { SourcePlace } from "../result/result.js";
import { type FoundFile, findFiles } from "../submission/find-file.js";
import { otherLanguageIn } from "../submission/starters.js";
import type { Submission } from "../submission/submission.js";
import type { Place } from "../transcript/events.js";
import { clipped, located } from "../words.js";

const LONGEST_MENDED = 50_000;

function namesOf(problem: ProblemSpec): string[] {
  return problem.kind === "page" ? [problem.file, problem.page] : [problem.file];
}

/** A submission with its files matched to the assignment's, ready to be compiled. */
export class Prepared {
  readonly found: Map<string, FoundFile>;
  readonly sources: Sources;
  /** Why none of it can be graded. */
  readonly refusal: string | undefined;

  constructor(
    private readonly draft: Draft,
    readonly submission: Submission,
    allowance?: Allowance,
  ) {
    const { manifest, starter, given } = draft;
    this.found = findFiles(submission, wantedFiles(manifest), starter, manifest.given);
    this.sources = new Sources(submission, given, allowance);
    const inOtherLanguage = otherLanguageIn(submission, starter);
    this.refusal = submission.refused ?? inOtherLanguage;
    if (!inOtherLanguage) return;
    for (const [name, { path }] of this.found) if (!path) this.found.set(name, { absence: inOtherLanguage });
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
    const entry = this.found.get(problem.file)?.path ?? "";
    if (!isAsHandedOut(entry, problem.file)) return false;
    const page = problem.kind === "page" ? this.found.get(problem.page)?.path : undefined;
    if (page && !isAsHandedOut(page, problem.page)) return false;
    const files = this.sources.program([entry]);
    const fromStarter = (path: string): string =>
      posix.join(posix.dirname(problem.file), posix.relative(posix.dirname(entry), path));
    return (
      Array.isArray(files) && files.slice(1).every(({ path, given }) => given || isAsHandedOut(path, fromStarter(path)))
    );
  }

  async outline(problem: ProblemSpec): Promise<Outline | Finding> {
    const absence = this.absence(problem);
    if (absence) return { message: absence };
    const page = problem.kind === "page" ? this.found.get(problem.page)?.path : undefined;
    return outlineOf(problem, this.sources, this.found.get(problem.file)?.path ?? "", page);
  }

  /** The outline to read comments and structure from, even where a slip of syntax keeps the program from running. */
  readableOutline(problem: ProblemSpec, outline: Outline | Finding): Promise<Outline | Finding> | Outline | Finding {
    const path = "syntax" in outline ? (outline as Finding).at?.file : undefined;
    const text = this.submission.files.get(path ?? "");
    if (path === undefined || text === undefined || text.length > LONGEST_MENDED) return outline;
    const { allowance } = this.sources;
    const files = new Map(this.submission.files).set(path, mended(path, text, allowance));
    return new Prepared(this.draft, { ...this.submission, files }, allowance).outline(problem);
  }

  async compile(problem: ProblemSpec, whole: boolean = false): Promise<Compiled | Finding> {
    const outline = await this.outline(problem);
    return "message" in outline ? outline : compileProgram(outline, this.draft.manifest, whole);
  }

  quote({ file, line }: Place): SourcePlace {
    return { file, line, code: clipped(this.sources.text(file)?.split("\n", line)[line - 1]?.trim() ?? "", 200) };
  }
}

export function findingText({ message, at }: Finding): string {
  return located(at, message);
}

export function referenceOf(draft: Draft): Submission {
  if (draft.reference) return draft.reference;
  throw new UsageError(
    `${shownPath(draft.path)} is a student's kit, which has no reference. Use the whole assignment.`,
  );
}

export async function compileReference(draft: Draft, problem: ProblemSpec): Promise<Compiled> {
  const compiled = await new Prepared(draft, referenceOf(draft)).compile(problem);
  if ("message" in compiled)
    throw new UsageError(`${draft.locate(["reference"])}: in the reference, ${findingText(compiled)}`);
  return compiled;
}
