import { join } from "node:path";
import { AUTOGRADER_ZIP, writeAutograder } from "../authoring/autograder.js";
import { kitFiles, writeKit } from "../authoring/kit.js";
import { withGrader } from "../grading/open-grader.js";

export async function run(options: {
  assignment?: string;
  out: string;
  for: "student" | "gradescope";
}): Promise<number> {
  const assignment = await withGrader(options, async (grader) => {
    await grader.proveReference();
    return grader.assignment;
  });
  if (options.for === "gradescope") {
    await writeAutograder(options.out, assignment);
    console.log(
      `Upload ${join(options.out, AUTOGRADER_ZIP)} to Gradescope. It holds the reference and the hidden cases: keep it from students.`,
    );
    return 0;
  }
  writeKit(options.out, kitFiles(assignment));
  const cases = [...assignment.cases.values()].flat();
  console.log(
    `The kit is in ${options.out}, with ${cases.filter(({ hidden }) => !hidden).length} of the ${cases.length} cases.`,
  );
  console.log(
    "Zip the folder, or push it as a template repository. Keep its .dicegrade folder with it: that is the grader.",
  );
  return 0;
}
