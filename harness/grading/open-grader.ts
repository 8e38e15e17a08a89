// Starts the processes that grading needs, and stops them afterwards.
import { setImmediate } from "node:timers/promises";
import { loadDraft, withGoldens } from "../assignment/assignment.js";
import type { Language } from "../languages/language.js";
import { openLanguage } from "../languages/languages.js";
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
  const isolation = launching.then((launcher) => launcher.isolation);
  isolation.catch(() => {});
  let language: Language | undefined;
  let grader: Grader | undefined;
  try {
    const draft = await loadDraft(options.assignment);
    const { requirements, problems } = draft.manifest;
    const checksTypes = isWhole(options) && requirements.some(({ check }) => check === "types");
    language = openLanguage(draft.manifest, isolation);
    language.warmUp(checksTypes ? problems[0] : undefined);
    await setImmediate();
    grader = new Grader(withGoldens(draft), await launching, language);
    return await work(grader);
  } finally {
    language?.close();
    await (grader?.close() ??
      launching.then(
        (launcher) => launcher.close(),
        () => {},
      ));
  }
}
