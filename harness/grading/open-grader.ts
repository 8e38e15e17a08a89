import { setImmediate } from "node:timers/promises";
import { loadDraft, withGoldens } from "../assignment/assignment.js";
import { startCompiler } from "../compile/transform.js";
import { TypeChecker } from "../compile/type-checker.js";
import type { Isolation } from "../sandbox/isolation.js";
import { type Launcher, openLauncher } from "../sandbox/launcher.js";
import { Grader } from "./grader.js";
import { isWhole, type Selection } from "./selection.js";

export async function withLauncher<Value>(
  isolation: Isolation | undefined,
  work: (launcher: Launcher) => Promise<Value>,
): Promise<Value> {
  const launcher = await openLauncher(isolation);
  try {
    return await work(launcher);
  } finally {
    await launcher.close();
  }
}

/** Opens an assignment for grading. The other processes start first, and get ready while the goldens are read. */
export async function withGrader<Value>(
  options: Selection & { assignment?: string; isolation?: Isolation },
  work: (grader: Grader) => Promise<Value>,
): Promise<Value> {
  const launching = openLauncher(options.isolation);
  launching.catch(() => {});
  const checker = new TypeChecker();
  let grader: Grader | undefined;
  try {
    const draft = await loadDraft(options.assignment);
    const { requirements, problems } = draft.manifest;
    if (isWhole(options) && requirements.some(({ check }) => check === "types"))
      checker.warmUp(problems[0]?.kind === "page");
    startCompiler();
    await setImmediate();
    grader = new Grader(withGoldens(draft), await launching, checker);
    return await work(grader);
  } finally {
    checker.close();
    await (grader?.close() ??
      launching.then(
        (launcher) => launcher.close(),
        () => {},
      ));
  }
}
