// The command that Gradescope's run_autograder runs.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../files/write-whole.js";
import { withGrader } from "../grading/open-grader.js";
import { Prepared } from "../grading/prepare.js";
import { markOf } from "../marks/mark.js";
import { readMetadata, standingOf } from "../platforms/gradescope.js";
import { gradescopeReport, hiddenCasesReport } from "../report/gradescope.js";
import { openSubmission } from "../submission/hand-in.js";

/** On a fault of ours there is no results.json, which Gradescope shows as an autograder failure and not as a score. */
export async function run(root: string): Promise<number> {
  const path = join(root, "results", "results.json");
  rmSync(path, { force: true });
  const metadata = readMetadata(join(root, "submission_metadata.json"));
  return withGrader({}, async (grader) => {
    const { assignment } = grader;
    // The report that students get takes only the mistakes from the result.
    grader.isForStaff = true;
    const submission = await openSubmission(join(root, "submission"), assignment.starter);
    const result = await grader.grade(submission);
    const prepared = new Prepared(assignment, submission);
    const { circumstances, history, leastScore } = standingOf(metadata, assignment, prepared, result);
    // Gradescope needs a number, and the student can upload again at once. So the parts that were not read count as 0.
    const mark = markOf({ ...result, unreadable: undefined }, assignment.manifest, circumstances);
    writeWhole(path, gradescopeReport(result, mark, leastScore, { dicegrade: history }));
    process.stdout.write(hiddenCasesReport(result));
    return 0;
  });
}
