// One problem, for a server that has g++ and Python but no dicegrade. templates/coderunner/cpp.py is the other end.
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { isFunctionProblem } from "../../assignment/names.js";
import type { Portable } from "../language.js";
import { KEEPS_STREAMS_IN_STEP, RANDOM_NAMES } from "./compile/assemble.js";
import { driverFor } from "./compile/driver.js";
import { HEADER_OF } from "./compile/headers.js";
import { CPP, SOURCE_EXTENSION } from "./conventions.js";
import { nativeSources } from "./native-sources.js";
import { scriptText } from "./run/script-text.js";
import { dataFilesAmong } from "./sources.js";
import type { Routine } from "./structure/routines.js";

export function portableOf(
  problem: ProblemSpec,
  given: ReadonlyMap<string, string>,
  handedOut: readonly Routine[],
): Portable {
  const isUnit = ([path, text]: [string, string]): boolean => SOURCE_EXTENSION.test(path) && !CPP.defines(text, "main");
  const isNeeded = (path: string): boolean => !path.startsWith("supervisor") || path.endsWith("system-calls.h");
  const ours = [...nativeSources()].filter(([path]) => isNeeded(path));
  return {
    recipe: {
      files: Object.fromEntries([...ours.map(([path, text]) => [`dicegrade/${path}`, text]), ...given]),
      dataFiles: dataFilesAmong(given),
      givenUnits: [...given].filter(isUnit).map(([path]) => path),
      driver: isFunctionProblem(problem) ? driverFor(problem) : "",
      lent: Object.fromEntries(handedOut.map(({ name, holder }) => [name, holder.text])),
      headers: Object.fromEntries(HEADER_OF),
      // What goes in front of an answer that has such a word.
      fronts: {
        sync_with_stdio: KEEPS_STREAMS_IN_STEP,
        ...Object.fromEntries(RANDOM_NAMES.map((name) => [name, '#include "dicegrade/fair-random.h"'])),
      },
    },
    inputFor: (script, limits) =>
      scriptText(script, { mode: "batch", limits, sides: problem.sides, madeUpValue: 0 }).toString(),
  };
}
