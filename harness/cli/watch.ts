// Runs `check` again on each save, of the work or of the assignment.
import { type Assignment, folderOf } from "../assignment/assignment.js";
import { goldensFolder } from "../assignment/cases.js";
import { explainError } from "../errors.js";
import type { Grader } from "../grading/grader.js";
import type { KnownProblems } from "../grading/reused-results.js";
import { type Saves, watchSaves } from "../submission/saves.js";
import { type CheckOptions, checkOnce } from "./check-once.js";

type WithGrader = (work: (grader: Grader) => Promise<void>) => Promise<void>;

function foldersOf(assignment: Assignment): string[] {
  const lender = assignment.lender?.folder ?? [];
  return [assignment.folder, folderOf(assignment, "starter"), goldensFolder(assignment), lender].flat();
}

function sayWatching(): void {
  console.error("\nWatching for saves. Press Ctrl-C to stop.");
}

/** Goes on until the process is stopped. Only an error in the first check ends it. */
export async function checkOnEachSave(path: string, options: CheckOptions, withGrader: WithGrader): Promise<never> {
  const written = [options.junit, options.html, options.classroom50].filter((file) => file !== undefined);
  const saves: Saves = await watchSaves(path, written);
  const known: KnownProblems = new Map();
  let hasChecked = false;
  const tell = (error: unknown): void => {
    if (!hasChecked) throw error;
    console.error(explainError(error));
  };
  const checkUntilAssignmentChanges = async (grader: Grader): Promise<void> => {
    const isOfAssignment = await saves.also(foldersOf(grader.assignment));
    for (let saved: string[] = []; !saved.some(isOfAssignment); saved = await saves.next()) {
      if (process.stdout.isTTY) console.clear();
      await checkOnce(grader, path, options, known).catch(tell);
      hasChecked = true;
      // One runs the cases. The other replays saved games, or looks for a wrong line.
      grader.prepare(2);
      sayWatching();
    }
  };
  for (;;) {
    await withGrader(checkUntilAssignmentChanges).catch((error: unknown) => {
      tell(error);
      sayWatching();
      return saves.next();
    });
  }
}
