// The `check` command.
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { UsageError } from "../errors.js";
import type { KnownProblems } from "../grading/known-problems.js";
import { withGrader } from "../grading/open-grader.js";
import type { CheckOptions } from "./check-once.js";
import { isKit } from "./options.js";

export async function run(given: string | undefined, options: CheckOptions): Promise<number> {
  if (given === undefined && !isKit())
    throw new UsageError("Say what to check: `dicegrade check <folder or zip> -a <assignment>`.");
  const path = given ?? ".";
  return withGrader(options, async (grader) => {
    grader.hasSpareCore = availableParallelism() > 1;
    const hasPage = grader.assignment.manifest.problems.some(({ kind }) => kind === "page");
    grader.prepare(hasPage && grader.hasSpareCore ? 2 : 1);
    // The processes are told to get ready before we are busy again.
    await setImmediate();
    const { checkOnce } = await import("./check-once.js");
    if (!options.watch) return checkOnce(grader, path, options);
    const { watchAndRun } = await import("./watch.js");
    const known: KnownProblems = new Map();
    return watchAndRun(path, [options.junit, options.html, options.classroom50], async () => {
      await checkOnce(grader, path, options, known);
      // One runs the cases. The other replays saved games, or looks for a wrong line.
      grader.prepare(2);
    });
  });
}
