// What `grade` and its grading processes say to each other.
import type { KnownProblems } from "../../grading/reused-results.js";
import type { ReworkJob } from "../../grading/rework/rework.js";
import type { Result } from "../../result/result.js";
import type { Reworked } from "../../result/rework.js";
import type { Isolation } from "../../sandbox/isolation.js";
import type { Submission } from "../../submission/submission.js";

/** The hidden command that a grading process runs. */
export const SERVE_COMMAND = "serve-grading";
/** Our own work is under half of a submission's CPU, so one process keeps this many sandboxes busy. */
export const JOBS_IN_A_PROCESS = 2;

/** The first message. The process reads the assignment for itself, and `fingerprint` shows that it is the same one. */
export interface Opening {
  assignment: string;
  fingerprint: string;
  isolation: Isolation;
}

export interface Work {
  submission: Submission;
  known: KnownProblems;
}

export interface Graded {
  result: Result;
  known: KnownProblems;
}

/** Without `work`, it asks for the reference to be proved. */
export interface Request {
  id: number;
  work?: Work | ReworkJob;
}

export interface Answer {
  id: number;
  graded?: Graded | Reworked;
  error?: { message: string; isUsage: boolean };
}
