// What a submission's runs showed to be undefined, though they went on to their ends.

import type { Manifest } from "../assignment/manifest-schema.js";
import type { ProblemSpec } from "../assignment/problem-schema.js";
import type { Runner } from "../languages/language.js";
import type { Run } from "../transcript/events.js";

function withWarningAsEnding(run: Run, chargesAll: boolean): Run {
  const worst = run.warnings?.find(({ failsCase }) => failsCase) ?? (chargesAll ? run.warnings?.[0] : undefined);
  if (!worst) return run;
  const { title, message, at } = worst;
  return { ...run, warnings: undefined, ending: { reason: "unset", title, message, at: [at], isComplete: true } };
}

/**
 * Makes a warning a mistake. `chargesAll` is for marking in which that costs a bug's least price. Where it would cost the
 * whole case, one that changed nothing stays a warning.
 */
export function chargingWarnings(runner: Runner, chargesAll: boolean): Runner {
  return {
    ...runner,
    async *runs(sandbox, scripts, options) {
      for await (const run of runner.runs(sandbox, scripts, options)) yield withWarningAsEnding(run, chargesAll);
    },
  };
}

export function chargesAllWarnings({ marking }: Manifest, { allOrNothing }: ProblemSpec): boolean {
  return marking === "by-mistake" && !allOrNothing;
}
