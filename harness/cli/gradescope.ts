import { rmSync } from "node:fs";
import { join } from "node:path";
import { gradescopeCircumstances, readMetadata } from "../classroom/gradescope.js";
import { writeWhole } from "../files/write-whole.js";
import { withGrader } from "../grading/open-grader.js";
import { Prepared } from "../grading/prepare.js";
import { gradescopeReport } from "../report/gradescope.js";
import { markOf } from "../rubric/mark.js";
import { openSubmission } from "../submission/hand-in.js";

/** On a fault of ours there is no results.json, which Gradescope shows as an autograder failure and not as a score. */
export async function run(root: string): Promise<number> {
  const path = join(root, "results", "results.json");
  rmSync(path, { force: true });
  const metadata = readMetadata(join(root, "submission_metadata.json"));
  return withGrader({}, async (grader) => {
    const { assignment } = grader;
    const submission = await openSubmission(join(root, "submission"), assignment.starter);
    const result = await grader.grade(submission);
    const [circumstances, history] = gradescopeCircumstances(
      metadata,
      assignment,
      new Prepared(assignment, submission),
      result,
    );
    writeWhole(
      path,
      gradescopeReport(result, markOf(result, assignment.manifest, circumstances), { dicegrade: history }),
    );
    return 0;
  });
}
