// A built program, as a Runner.
import type { RunOptions, Sandbox } from "../../../sandbox/sandbox.js";
import type { Run, Script } from "../../../transcript/events.js";
import type { Runner } from "../../language.js";
import type { Built } from "../compile/build.js";
import type { Toolchain } from "../compile/toolchain.js";
import { functionNamed, type Outline } from "../outline.js";
import { hasOwnDie } from "../structure/randomness.js";
import { DirectMachine } from "./direct.js";
import { playCases } from "./play-cases.js";
import { SupervisedMachine } from "./supervised.js";

export function runnerOf(
  { program, sites }: Built,
  outline: Outline,
  callsFunction: boolean,
  toolchain: Toolchain,
): Runner {
  const paths = outline.files.map(({ path }) => path);
  const { sides } = outline.problem;

  async function* runs({ isolation }: Sandbox, scripts: readonly Script[], options: RunOptions): AsyncGenerator<Run> {
    if (!program) {
      yield* scripts.map((): Run => ({ events: [], ending: { reason: "no-function" }, stderr: "", loadText: "" }));
      return;
    }
    if (scripts.length === 0) return;
    const machine =
      process.platform === "linux" ? new SupervisedMachine(program, toolchain, isolation) : new DirectMachine(program);
    yield* playCases({ machine, sides, paths, sites }, scripts, options);
  }

  return {
    callsFunction,
    startsItself: functionNamed(outline, "main") !== undefined,
    hasOwnDie: hasOwnDie(outline),
    runs,
    // A run's places are in the student's source already.
    locate: (place) => place,
  };
}
