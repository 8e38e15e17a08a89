// The `handout` command.
import { join } from "node:path";
import type { Assignment } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import { AUTOGRADER_ZIP, writeAutograder } from "../authoring/autograder.js";
import { moodleXml } from "../authoring/coderunner/moodle-xml.js";
import { obstacleTo, type Question, questionFor } from "../authoring/coderunner/questions.js";
import { kitFiles, updateFiles, withParsedManifest, writeKit, writeUpdate } from "../authoring/kit.js";
import { renamedScripts } from "../authoring/kit-package.js";
import { toCheckPath, uncheckedIn } from "../authoring/outdated.js";
import type { Update } from "../authoring/update-folder.js";
import { UsageError } from "../errors.js";
import { NamedFile } from "../files/named-file.js";
import { withGrader } from "../grading/open-grader.js";
import { count } from "../words.js";

function showUpdate({ kept, aside }: Update): void {
  if (aside)
    console.log(`What an earlier dicegrade built here has been moved to ${aside}. Delete it before you hand out.`);
  for (const { path, isOutdated } of kept) {
    const advice = isOutdated ? " A new kit's would differ: to get that one, move yours away and run this again." : "";
    console.log(`Kept ${path}, which has been edited.${advice}`);
  }
}

async function writeQuestions(out: string, assignment: Assignment): Promise<number> {
  const { id, problems } = assignment.manifest;
  const questions: Question[] = [];
  for (const problem of problems) {
    const obstacle = obstacleTo(problem, assignment);
    if (obstacle) console.error(`Left out ${problem.id}: ${obstacle}.`);
    else questions.push(await questionFor(problem, assignment));
  }
  if (questions.length === 0)
    throw new UsageError(`No problem of ${id} can be a CodeRunner question. Hand out a kit instead.`);
  const path = join(out, `${id}.xml`);
  new NamedFile(path, "Move that file away, or choose another folder.").write(moodleXml(questions));
  console.log(
    `Import ${path} into Moodle's question bank, as Moodle XML. It has ${count(questions.length, "question")}, with the reference and the hidden cases: keep it from students.`,
  );
  if (questions.some(({ needsDicegrade }) => needsDicegrade))
    console.log(
      "These questions need Node and dicegrade on the Jobe server. docs/coderunner.md says how to install them.",
    );
  return 0;
}

export async function run(options: {
  assignment?: string;
  out: string;
  for: "student" | "update" | "gradescope" | "coderunner";
}): Promise<number> {
  const assignment = await withGrader(options, async (grader) => {
    await grader.proveReference();
    return grader.assignment;
  });
  if (uncheckedIn(assignment).length > 0)
    console.error(
      `Warning: ${shownPath(toCheckPath(assignment))} lists hints or passages that may state old rules. Look at them first.`,
    );
  if (options.for === "coderunner") return writeQuestions(options.out, assignment);
  if (options.for === "gradescope") {
    showUpdate(await writeAutograder(options.out, assignment));
    console.log(
      `Upload ${join(options.out, AUTOGRADER_ZIP)} to Gradescope. It holds the reference and the hidden cases: keep it from students.`,
    );
    return 0;
  }
  const kit = await withParsedManifest(kitFiles(assignment));
  if (options.for === "update") {
    showUpdate(writeUpdate(options.out, updateFiles(assignment, kit)));
    console.log(
      `The update is in ${options.out}. It has the grader, the handout and your given files, and nothing that students edit.`,
    );
    console.log(
      "Have students copy all of it over their kit, the hidden .dicegrade folder too, and run `npm install`. Or push it to their repositories.",
    );
    return 0;
  }
  showUpdate(writeKit(options.out, kit));
  for (const [before, after] of renamedScripts(assignment))
    console.log(`The starter's script "${before}" is "${after}" in the kit, where "${before}" runs dicegrade.`);
  const cases = [...assignment.cases.values()].flat();
  console.log(
    `The kit is in ${options.out}, with ${cases.filter(({ hidden }) => !hidden).length} of the ${cases.length} cases.`,
  );
  console.log(
    "Zip the folder, or push it as a template repository. Keep its .dicegrade folder with it: that is the grader.",
  );
  return 0;
}
