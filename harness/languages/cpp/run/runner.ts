// A built program, as a Runner.

import type { RunOptions } from "../../../sandbox/run-options.js";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import type { Run, Script } from "../../../transcript/events.js";
import type { Runner } from "../../language.js";
import type { Built } from "../compile/build.js";
import type { Toolchain } from "../compile/toolchain.js";
import { functionNamed, type Outline } from "../outline.js";
import { hasOwnDie } from "../structure/randomness.js";
import { DirectMachine } from "./direct.js";
import type { Machine } from "./machine.js";
import { playCases } from "./play-cases.js";
import type { Legend } from "./recording.js";
import { SupervisedMachine } from "./supervised.js";

interface Surroundings extends Pick<Legend, "dataFiles"> {
  toolchain(): Promise<Toolchain>;
}

export function runnerOf(
  { program, sites, unchecked }: Built,
  outline: Outline,
  callsFunction: boolean,
  { toolchain, dataFiles }: Surroundings,
): Runner {
  const paths = outline.files.map(({ path }) => path);
  const { sides } = outline.problem;

  async function* runs({ isolation }: Sandbox, scripts: readonly Script[], options: RunOptions): AsyncGenerator<Run> {
    if (!program) {
      yield* scripts.map((): Run => ({ events: [], ending: { reason: "no-function" }, stderr: "", loadText: "" }));
      return;
    }
    if (scripts.length === 0) return;
    const machineFor = async (built: Buffer): Promise<Machine> =>
      process.platform === "linux"
        ? new SupervisedMachine(built, await toolchain(), isolation)
        : new DirectMachine(built);
    const machine = await machineFor(program);
    let second: Promise<Machine | undefined> | undefined;
    const startSecond = (): Promise<Machine | undefined> => {
      second ??= Promise.resolve(unchecked?.()).then((built) => built && machineFor(built));
      return second;
    };
    try {
      yield* playCases({ machine, unchecked: startSecond, sides, paths, sites, dataFiles }, scripts, options);
    } finally {
      await machine.close();
      await second?.then(
        (own) => own?.close(),
        () => {},
      );
    }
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
