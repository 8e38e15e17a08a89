// The `check` command.
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { UsageError } from "../errors.js";
import { requireOwnOrContained } from "../grading/containment.js";
import type { Grader } from "../grading/grader.js";
import { withGrader } from "../grading/open-grader.js";
import { isKit } from "../installation.js";
import type { CheckOptions } from "./check-once.js";

function withReadyGrader<Value>(options: CheckOptions, work: (grader: Grader) => Promise<Value>): Promise<Value> {
  return withGrader(options, async (grader) => {
    const { manifest } = grader.assignment;
    requireOwnOrContained(manifest, grader.launcher, options);
    grader.hasIdleCore = availableParallelism() > 1;
    const hasPage = manifest.problems.some(({ kind }) => kind === "page");
    grader.prepare(hasPage && grader.hasIdleCore ? 2 : 1);
    // The processes are told to get ready before we are busy again.
    await setImmediate();
    return work(grader);
  });
}

export async function run(given: string | undefined, options: CheckOptions): Promise<number> {
  if (given === undefined && !isKit())
    throw new UsageError("Say what to check: `dicegrade check <folder or zip> -a <assignment>`.");
  const path = given ?? ".";
  if (options.watch)
    return (await import("./watch.js")).checkOnEachSave(path, options, (work) => withReadyGrader(options, work));
  return withReadyGrader(options, async (grader) => (await import("./check-once.js")).checkOnce(grader, path, options));
}
