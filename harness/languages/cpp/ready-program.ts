// Builds a problem's program with the driver that its kind needs.

import { isFunctionProblem } from "../../assignment/names.js";
import type { Outcome } from "../finding.js";
import { ok } from "../finding.js";
import type { Runner } from "../language.js";
import type { Built } from "./compile/build.js";
import { driverFor } from "./compile/driver.js";
import type { Outline } from "./outline.js";
import type { Surroundings } from "./run/runner.js";
import { runnerOf } from "./run/runner.js";
import { objectsCode } from "./steps/object-values.js";
import { takesSteps } from "./steps/step-code.js";
import type { Builder } from "./steps/stepped-program.js";
import { SteppedProgram } from "./steps/stepped-program.js";
import { loadParser } from "./syntax/parser.js";

export interface Ready {
  built: Built;
  runner: Runner;
}

/** `whole` runs the program from its own main. */
export async function readyProgram(
  outline: Outline,
  whole: boolean,
  builder: Builder,
  surroundings: Surroundings,
): Promise<Outcome<Ready>> {
  const { problem } = outline;
  if (!whole && takesSteps(problem))
    return new SteppedProgram(outline, await loadParser(), builder, surroundings).open();
  const callsFunction = !whole && isFunctionProblem(problem);
  const showsValues = problem.kind === "returns";
  const driver = callsFunction
    ? { text: driverFor(problem, showsValues ? objectsCode(outline, false) : ""), takesSteps: false }
    : undefined;
  const built = await builder({ driver });
  return built.ok
    ? ok({ built: built.value, runner: runnerOf(built.value, outline, callsFunction, surroundings) })
    : built;
}
