// Runs the changes by hand that the class's marks rest on, where the folder has no current result for them.

import { GraderFault } from "../errors.js";
import { ClassMarker } from "../gradebook/marked-student.js";
import type { ReworkJob } from "../grading/rework/rework.js";
import type { ProblemResult } from "../result/result.js";
import type { Rework } from "../result/rework.js";
import type { ResultsFolder } from "../results-folder/results-folder.js";
import { type StoredResult, wholeFilesOf } from "../results-folder/store.js";
import { reworkKey } from "../staff/patches.js";
import { submissionOf } from "../submission/submission.js";
import type { Plan } from "./plan.js";
import { studentsOfShard } from "./plan.js";
import type { GradingPool } from "./processes/grading-pool.js";

export function jobFor(graded: StoredResult, rework: Rework): ReworkJob {
  const earlier = graded.result.problems.find(({ id }) => id === rework.problem) as ProblemResult;
  return { submission: submissionOf(Object.entries(wholeFilesOf(graded))), rework, earlier };
}

/** A fault of ours leaves the student's mark pending, and is flagged. */
export async function runReworks(folder: ResultsFolder, plan: Plan, pool: GradingPool): Promise<void> {
  const { store, record } = folder;
  const { stored } = plan;
  const ids = new Set([...record.current("patch"), ...record.current("appeal")].map(({ student }) => student));
  const marker = new ClassMarker(plan, folder);
  for (const student of studentsOfShard(plan).filter(({ id }) => ids.has(id))) {
    const graded = store.readResult(student.id, stored);
    if (graded?.assignmentKey !== stored.assignmentKey) continue;
    for (const rework of marker.mark(student, { graded }).mended?.wanted ?? []) {
      const key = reworkKey(graded, rework);
      const { grader, tools } = stored;
      const known = store.readRework(key);
      if (known?.grader === grader && known.tools === tools) continue;
      try {
        store.writeRework(key, { ...(await pool.rework(jobFor(graded, rework))), grader, tools });
      } catch (error) {
        if (!(error instanceof GraderFault)) throw error;
        plan.flags.push(
          `The change to ${rework.problem} of ${student.name} could not be run. ${error.message} Run this again.`,
        );
      }
    }
  }
}
