// The inside of a grading process.
import { on } from "node:events";
import { fingerprintOf } from "../../assignment/assignment.js";
import { explainError, UsageError } from "../../errors.js";
import type { Grader } from "../../grading/grader.js";
import { withGrader } from "../../grading/open-grader.js";
import { reworkWith } from "../../grading/rework/rework.js";
import { type Answer, JOBS_IN_A_PROCESS, type Opening, type Request } from "./messages.js";

async function answerTo({ id, work }: Request, opening: Promise<Grader>): Promise<Answer> {
  try {
    const grader = await opening;
    if (!work) return await grader.proveReference().then(() => ({ id }));
    if ("rework" in work) return { id, graded: await reworkWith(grader, work) };
    grader.prepare(JOBS_IN_A_PROCESS);
    return { id, graded: { result: await grader.grade(work.submission, {}, work.known), known: work.known } };
  } catch (error) {
    return { id, error: { message: explainError(error), isUsage: error instanceof UsageError } };
  }
}

/** The grader stays open for as long as the process lives. */
function openGrader(opening: Opening): Promise<Grader> {
  return new Promise((resolve, reject) => {
    const keepOpen = (grader: Grader): Promise<never> => {
      if (fingerprintOf(grader.assignment) !== opening.fingerprint)
        throw new UsageError("The assignment was changed while the class was being graded. Run this again.");
      grader.isForStaff = true;
      resolve(grader);
      return new Promise(() => {});
    };
    withGrader(opening, keepOpen).catch(reject);
  });
}

export async function serveGrading(): Promise<void> {
  // Exiting stops every process of this one's, however `grade` has ended.
  process.on("disconnect", () => process.exit(0));
  let grader: Promise<Grader> | undefined;
  for await (const [message] of on(process, "message")) {
    if (grader) answerTo(message, grader).then((answer) => process.send?.(answer, () => {}));
    else {
      grader = openGrader(message);
      grader.catch(() => {});
    }
  }
}
