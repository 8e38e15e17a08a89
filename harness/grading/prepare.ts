import { type Draft, wantedFiles } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { mended } from "../compile/mend.js";
import { type Compiled, compileProgram, type Outline, outlineOf } from "../compile/program.js";
import { Sources } from "../compile/sources.js";
import type { Finding } from "../compile/syntax.js";
import { withinLimits } from "../compile/time-limit.js";
import { UsageError } from "../errors.js";
import type { SourcePlace } from "../result/result.js";
import { type FoundFile, findFiles } from "../submission/find-file.js";
import type { Submission } from "../submission/submission.js";
import type { Place } from "../transcript/events.js";
import { clipped, located } from "../words.js";

const LONGEST_MENDED = 50_000;

/** A submission with its files matched to the assignment's, ready to be compiled. */
export class Prepared {
  readonly found: Map<string, FoundFile>;
  readonly sources: Sources;

  constructor(
    private readonly draft: Draft,
    readonly submission: Submission,
  ) {
    this.found = findFiles(submission, wantedFiles(draft.manifest), draft.manifest.given);
    this.sources = new Sources(submission, draft.given);
  }

  /** Why a problem's files are not there, if they are not. */
  absence(problem: ProblemSpec): string | undefined {
    const files = [problem.file, ...(problem.kind === "page" ? [problem.page] : [])].map((name) =>
      this.found.get(name),
    );
    return this.submission.refused ?? files.find((file) => file?.path === undefined)?.note;
  }

  isUntouched(problem: ProblemSpec): boolean {
    const text = this.submission.files.get(this.found.get(problem.file)?.path ?? "");
    return text !== undefined && text.trim() === this.draft.starter.files.get(problem.file)?.trim();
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
    const files = new Map(this.submission.files).set(path, withinLimits(() => mended(path, text)) ?? text);
    return new Prepared(this.draft, { ...this.submission, files }).outline(problem);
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
