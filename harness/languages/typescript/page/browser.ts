// What `play` puts at the top of a page, so that a real browser runs the very code that is graded.
import { randomFor, seededDice } from "../../../transcript/dice.js";
import { type Factory, Loader } from "../runtime/loader.js";
import { HOOKS, type Program, refusedImport } from "../runtime/program.js";
import { loopGuard } from "./loop-guard.js";

/** Unlike `new Function`, this adds no line above the code, so its source map stays true. */
// biome-ignore lint/security/noGlobalEval: running the student's compiled modules is this file's job
const evaluate: (code: string) => Factory = globalThis.eval;

export function start(program: Program, seed: number | undefined): void {
  const global = globalThis as Record<string, unknown>;
  if (seed !== undefined) {
    const roll = seededDice(seed, program.sides);
    let turn = 0;
    Math.random = () => randomFor(roll(), program.sides, ++turn);
  }
  const loader = new Loader(
    program,
    global,
    ({ code }) => evaluate(code),
    (specifier) => {
      throw new Error(refusedImport(specifier));
    },
  );
  global[HOOKS] = loader.hooks(loopGuard(), reportError);
}
