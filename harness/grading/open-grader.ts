import type { Isolation } from "../sandbox/isolation.js";
import { type Launcher, openLauncher } from "../sandbox/launcher.js";
import type { Grader } from "./grader.js";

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

/** Opens an assignment for grading. The sandbox starts first, and gets ready while the rest is being loaded. */
export async function withGrader<Value>(
  { assignment, isolation }: { assignment?: string; isolation?: Isolation },
  work: (grader: Grader) => Promise<Value>,
): Promise<Value> {
  const launching = openLauncher(isolation);
  const loading = Promise.all([
    import("./grader.js"),
    import("../assignment/assignment.js"),
    import("../compile/transform.js"),
  ]).then(async ([{ Grader }, { loadAssignment }, { startCompiler }]) => {
    startCompiler();
    return new Grader(await loadAssignment(assignment), await launching);
  });
  const [launched] = await Promise.allSettled([launching, loading]);
  try {
    const grader = await loading;
    return await work(grader).finally(() => grader.close());
  } finally {
    if (launched.status === "fulfilled") await launched.value.close();
  }
}
