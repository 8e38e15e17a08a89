// Marks one problem again, with a change that a person has made to the student's program.
import { problemNamed } from "../../assignment/assignment.js";
import { isSource } from "../../languages/conventions.js";
import { sumOf } from "../../marks/points.js";
import { patched } from "../../mends/patches.js";
import { ONE_IN, sizeOfChange } from "../../mends/size.js";
import type { ProblemResult } from "../../result/result.js";
import type { Rework, Reworked } from "../../result/rework.js";
import type { Submission } from "../../submission/submission.js";
import type { Grader } from "../grader.js";
import { isMarkedByProof, preparedWith, type Subject } from "../program-version.js";
import { tokensWritten } from "../tokens-written.js";
import { withZeroingRules } from "../zeroing.js";
import { changedByCase } from "./by-case.js";
import { type Changed, changedByProof } from "./by-proof.js";

export interface ReworkJob {
  submission: Submission;
  rework: Rework;
  /** The problem's result as it was graded. */
  earlier: ProblemResult;
}

async function changeIn(
  { submission, rework, earlier }: ReworkJob,
  subject: Subject,
  grader: Grader,
): Promise<Changed> {
  if (isMarkedByProof(subject) && subject.problem.kind !== "student-tests")
    return changedByProof(rework, earlier, subject);
  const files = patched(submission.files, rework.hunks);
  const { problems } = await grader.grade({ ...submission, files }, { problem: rework.problem });
  return changedByCase(rework, earlier, problems[0] as ProblemResult, subject);
}

/** An appeal may change the programs of other problems too. That is no part of this one's change, nor of its size. */
async function hunksOfProblem({ hunks }: Rework, subject: Subject): Promise<Rework["hunks"]> {
  const { problem } = subject;
  const changed = preparedWith(hunks, subject);
  const sources = await changed.sourcesOf(problem);
  const isOfPage = (file: string): boolean =>
    problem.kind === "page" && !isSource(file, subject.assignment.starter.conventions);
  return hunks.filter(({ file }) => sources.has(file) || isOfPage(file));
}

/** Its verdicts and its status still describe the program that was handed in. */
export function reworkWith(grader: Grader, job: ReworkJob): Promise<Reworked> {
  const { submission, earlier } = job;
  const { manifest } = grader.assignment;
  const problem = problemNamed(manifest, job.rework.problem);
  return grader.withSubject(submission, problem, async (subject) => {
    const rework = { ...job.rework, hunks: await hunksOfProblem(job.rework, subject) };
    const { found, cases, mistakes } = await changeIn({ ...job, rework }, subject, grader);
    const size = sizeOfChange([...submission.files.values()], [...patched(submission.files, rework.hunks).values()]);
    const written = await tokensWritten(subject);
    const isRewrite = size * ONE_IN > written;

    const score = sumOf([problem.points, ...found.mistakes.map(({ cost }) => -cost)]);
    const marked = { ...earlier, score, mistakes: found.mistakes, failure: found.failure, forStaff: found.forStaff };
    const facts = await subject.prepared.readPastErrors(problem);
    const isUnpriced = isRewrite && rework.mistakes === undefined;
    const result = isUnpriced ? undefined : withZeroingRules(marked, facts, manifest, subject.prepared);
    return { problem: result, cases, mistakes, size, written, isRewrite };
  });
}
