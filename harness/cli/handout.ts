// The `handout` command.
import { join } from "node:path";
import { AUTOGRADER_ZIP, writeAutograder } from "../authoring/autograder.js";
import { kitFiles, writeKit } from "../authoring/kit.js";
import type { Update } from "../authoring/update-folder.js";
import { withGrader } from "../grading/open-grader.js";

function showUpdate({ kept, aside }: Update): void {
  if (aside)
    console.log(`What an earlier dicegrade built here has been moved to ${aside}. Delete it before you hand out.`);
  for (const { path, isOutdated } of kept) {
    const advice = isOutdated ? " A new kit's would differ: to get that one, move yours away and run this again." : "";
    console.log(`Kept ${path}, which has been edited.${advice}`);
  }
}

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
    showUpdate(await writeAutograder(options.out, assignment));
    console.log(
      `Upload ${join(options.out, AUTOGRADER_ZIP)} to Gradescope. It holds the reference and the hidden cases: keep it from students.`,
    );
    return 0;
  }
  showUpdate(writeKit(options.out, kitFiles(assignment)));
  const cases = [...assignment.cases.values()].flat();
  console.log(
    `The kit is in ${options.out}, with ${cases.filter(({ hidden }) => !hidden).length} of the ${cases.length} cases.`,
  );
  console.log(
    "Zip the folder, or push it as a template repository. Keep its .dicegrade folder with it: that is the grader.",
  );
  return 0;
}
