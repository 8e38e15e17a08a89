// The rules and limits under which a problem's cases are run and judged.

import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { controlsOf } from "../assignment/names.js";
import type { Setting } from "../judge/explain/causes.js";
import { TIME } from "../sandbox/limits.js";

export function settingFor({ limits }: Manifest, problem: ProblemSpec, ownDie: boolean = false): Setting {
  return {
    promptOrder: problem.promptOrder,
    tolerance: problem.tolerance,
    ownDie,
    limits: { ...limits, cpuSeconds: limits.cpuSeconds * (problem.kind === "page" ? TIME.pageFactor : 1) },
    labels: Object.fromEntries(Object.entries(controlsOf(problem).watch).map(([name, { label }]) => [name, label])),
  };
}
