// A built program, as a Runner.

import type { RunOptions } from "../../../sandbox/run-options.js";
import type { Sandbox } from "../../../sandbox/sandbox.js";
import type { Run, Script } from "../../../transcript/events.js";
import type { Runner } from "../../language.js";
import type { Built } from "../compile/build.js";
import type { Toolchain } from "../compile/toolchain.js";
import { functionNamed, type Outline } from "../outline.js";
import { hasOwnDie } from "../structure/randomness.js";
import { KeptMachine } from "./kept-machine.js";
import type { Machine } from "./machine.js";
import { playCases } from "./play-cases.js";
import type { Legend } from "./recording.js";

export interface Surroundings extends Pick<Legend, "dataFiles"> {
  toolchain(): Promise<Toolchain>;
}

export function runnerOf(
  { program, sites, failures = [], unchecked }: Built,
  outline: Outline,
  callsFunction: boolean,
  { toolchain, dataFiles }: Surroundings,
): Runner {
  const paths = outline.files.map(({ path }) => path);
  const { sides } = outline.problem;

  async function* runs(sandbox: Sandbox, scripts: readonly Script[], options: RunOptions): AsyncGenerator<Run> {
    if (!program) {
      yield* scripts.map((): Run => ({ events: [], ending: { reason: "no-function" }, stderr: "", loadText: "" }));
      return;
    }
    if (scripts.length === 0) return;
    const kept = sandbox.kept(KeptMachine);
    const machine = await kept.take(program, toolchain);
    let second: Promise<Machine | undefined> | undefined;
    const startSecond = (): Promise<Machine | undefined> => {
      second ??= Promise.resolve(unchecked?.()).then((built) => built && kept.start(built, toolchain));
      return second;
    };
    let done = 0;
    try {
      for await (const run of playCases(
        { machine, unchecked: startSecond, sides, paths, sites, failures, dataFiles },
        scripts,
        options,
      )) {
        done++;
        yield run;
      }
    } finally {
      // One that is still at work, or whose input a person has ended, is of no more use.
      await (done === scripts.length && !options.player ? kept.giveBack(program, machine) : machine.close());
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
