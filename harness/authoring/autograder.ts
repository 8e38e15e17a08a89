// Builds the zip that Gradescope runs.
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../assignment/assignment.js";
import { readFileSet, refuseUnlessEmpty, under } from "../assignment/file-set.js";
import { OwnFiles } from "../files/own-files.js";
import { installed } from "../installation.js";
import { zipOf } from "../submission/write-zip.js";
import { selfContained } from "./copy-assignment.js";
import { graderFiles } from "./grader-files.js";
import { setAsideUnrecorded, type Update, updateFolder } from "./update-folder.js";

export const AUTOGRADER_ZIP = "autograder.zip";

/** Writes Gradescope's autograder as a zip to upload, with its contents beside it to read. */
export async function writeAutograder(out: string, assignment: Assignment): Promise<Update> {
  const scripts = readFileSet(installed("templates", "gradescope"));
  const files = new Map([
    ...scripts,
    ...under("dicegrade/", graderFiles(selfContained(assignment), assignment.starter.conventions)),
  ]);
  const own = new OwnFiles(out);
  let aside: string | undefined;
  if (!own.hasRecord) {
    const isEarlier = existsSync(join(out, AUTOGRADER_ZIP)) && existsSync(join(out, "dicegrade", "assignment"));
    if (!isEarlier) refuseUnlessEmpty(out);
    aside = setAsideUnrecorded(out, [AUTOGRADER_ZIP, "dicegrade", ...scripts.keys()]);
  }
  // An edited script beside the zip would seem to be in it, so here no file can be kept as it was edited.
  return { kept: updateFolder(own, files.set(AUTOGRADER_ZIP, await zipOf(files)), () => true), aside };
}
