import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Assignment } from "../assignment/assignment.js";
import { installed } from "../installation.js";
import { zipOf } from "../submission/write-zip.js";
import { selfContained } from "./copy-assignment.js";
import { readFileSet, refuseUnlessEmpty, under, writeFileSet } from "./file-set.js";
import { graderFiles } from "./grader-files.js";

export const AUTOGRADER_ZIP = "autograder.zip";

/** Writes Gradescope's autograder as a zip to upload, with its contents beside it to read. */
export async function writeAutograder(out: string, assignment: Assignment): Promise<void> {
  const files = new Map([
    ...readFileSet(installed("templates", "gradescope")),
    ...under("dicegrade/", graderFiles(selfContained(assignment))),
  ]);
  if (existsSync(join(out, AUTOGRADER_ZIP)) && existsSync(join(out, "dicegrade", "assignment")))
    rmSync(join(out, "dicegrade"), { recursive: true });
  else refuseUnlessEmpty(out);
  writeFileSet(out, files.set(AUTOGRADER_ZIP, await zipOf(files)));
}
