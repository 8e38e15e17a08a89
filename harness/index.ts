// The public API. Everything exported here stays, so it is kept small.
import { requireOwnOrContained } from "./grading/containment.js";
import { withGrader } from "./grading/open-grader.js";
import { concernsOf } from "./result/class-result.js";
import type { Result } from "./result/result.js";
import { openSubmission } from "./submission/hand-in.js";

export { GraderFault, UsageError } from "./errors.js";
export type { Result, Verdict } from "./result/result.js";

export interface CheckOptions {
  /** A built-in's id, or the path of an assignment. */
  assignment: string;
  problem?: string;
  case?: string;
  isolation?: "os" | "node";
  /** Runs C++, or a `runner`, without bubblewrap. Set it only for your own work, or on a machine that holds nothing of value. */
  disposable?: boolean;
}

/** Grades one submission, from a folder or a zip. The result is what `check --json` prints. */
export function check(path: string, options: CheckOptions): Promise<Result> {
  return withGrader(options, async (grader) => {
    requireOwnOrContained(grader.assignment.manifest, grader.launcher, options);
    return grader.grade(await openSubmission(path, grader.assignment.starter), options);
  });
}

export interface GradeOptions {
  assignment: string;
  /** The results folder. */
  out: string;
  jobs?: number;
  roster?: string;
  /** A marks sheet, or several. */
  marks?: string | string[];
  deadline?: string;
  isolation?: "os" | "node";
  /** Grades C++, or with a `runner`, without bubblewrap. Set it only on a machine that holds nothing of value, and is thrown away. */
  disposable?: boolean;
}

export interface GradedStudent {
  id: string;
  name: string;
  /** Absent when nothing was handed in, or when grading failed through a fault of ours. */
  result?: Result;
  /** What a person should look at. */
  flags: string[];
}

/** Grades a class, and writes the same results folder as `dicegrade grade`. */
export async function grade(path: string, options: GradeOptions): Promise<GradedStudent[]> {
  const { gradeClass, openCourse } = await import("./class-run/grade-class.js");
  const marks = [options.marks ?? []].flat();
  const { rows } = await gradeClass(await openCourse(options), path, { ...options, marks });
  return rows.map((row) => ({ id: row.id, name: row.name, result: row.result, flags: concernsOf(row) }));
}
