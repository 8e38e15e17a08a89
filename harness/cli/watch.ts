// Runs `check` again on each save.
import { explainError } from "../errors.js";
import { watchSaves } from "../submission/saves.js";

/** Runs `work` now, and again after each save, until the process is stopped. `written` are our own files. */
export async function watchAndRun(
  path: string,
  written: (string | undefined)[],
  work: () => Promise<unknown>,
): Promise<never> {
  const saves = await watchSaves(
    path,
    written.filter((file) => file !== undefined),
  );
  for (let round = 0; ; round++) {
    if (process.stdout.isTTY) console.clear();
    await work().catch((error: unknown) => {
      if (round === 0) throw error;
      console.error(explainError(error));
    });
    console.error("\nWatching for saves. Press Ctrl-C to stop.");
    await saves.next();
  }
}
