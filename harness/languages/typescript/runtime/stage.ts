// What console programs and pages both run on: dice, a console and a realm.
import { Script as Code, type Context } from "node:vm";
import { INPUT } from "../../../sandbox/limits.js";
import { randomFor, seededDice } from "../../../transcript/dice.js";
import type { Script } from "../../../transcript/events.js";
import type { Clock } from "./clock.js";
import { type Factory, Loader } from "./loader.js";
import { HOOKS, type Job, type Module, type Program, SCRIPT_PREFIX } from "./program.js";
import type { Recorder } from "./recorder.js";
import { trapGlobals } from "./refusals.js";

/** What one case runs on, whether it is a console program or a page. */
export interface Stage {
  program: Program;
  script: Job;
  recorder: Recorder;
  random(): number;
  nextLine(): string | undefined;
  /** Set when a person is watching, so that pauses take their time. */
  pause?(milliseconds: number): void;
}

/** Resolves once every promise callback that can run has run. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

export function scriptedRandom(
  { sides, rollsEarly, suite }: Program,
  script: Script,
  recorder: Recorder,
  extraRolls: number = INPUT.extraRolls,
): () => number {
  // A test may use as many random numbers as it likes. They are the same on every run, and are not judged.
  if (suite) return seededDice(1 + (script.variation ?? 0), "raw");
  const most = script.dice.length + (script.seed === undefined ? extraRolls : INPUT.seededRolls);
  const offset = script.dice.length * 7 + script.typed.length + (script.variation ?? 0);
  let furtherDice: (() => number) | undefined;
  let whileLoading: (() => number) | undefined;
  let rolls = 0;
  const takesEarlyRolls = rollsEarly && (script.dice.length > 0 || script.seed !== undefined);
  return () => {
    recorder.guard();
    if (recorder.loading && !(takesEarlyRolls && recorder.countsRolls)) {
      whileLoading ??= seededDice(1, "raw");
      return whileLoading();
    }
    if (rolls >= most) recorder.stop({ reason: "rolled-for-ever" });
    if (rolls >= script.dice.length) furtherDice ??= seededDice(script.seed ?? 1, sides);
    const value = script.dice[rolls++] ?? furtherDice?.() ?? 0;
    if (recorder.loading) recorder.earlyRolls.push({ kind: "rolled", value, at: recorder.here() });
    else recorder.note({ kind: "rolled", value });
    return randomFor(value, sides, offset + rolls);
  };
}

const compiled = new WeakMap<Module, { code: Code; realm: Context; factory: Factory }>();

/** Cases that share a realm share each module's factory too, so that the engine keeps what it has learnt of the code. */
function factoryOf(module: Module, filename: string, realm: Context): Factory {
  const known = compiled.get(module);
  if (known?.realm === realm) return known.factory;
  const code = known?.code ?? new Code(module.code, { filename });
  const factory: Factory = code.runInContext(realm);
  compiled.set(module, { code, realm, factory });
  return factory;
}

/** Gives a fresh realm its dice, its clock and the program's modules. */
export function setUpRealm(
  realm: Context,
  stage: Stage,
  clock: Clock,
  library: (specifier: string) => unknown,
): Loader {
  const { program, recorder } = stage;
  realm.Math.random = stage.random;
  clock.install(realm, stage.script.variation);
  const evaluateInPage: (code: string) => Factory = realm.eval;
  const evaluate = (module: Module, path: string): Factory => {
    const filename = SCRIPT_PREFIX + encodeURI(path);
    // A page's window is only a proxy for its context.
    if (program.page) return evaluateInPage(`${module.code}\n//# sourceURL=${filename}`);
    return factoryOf(module, filename, realm);
  };
  trapGlobals(realm, program.page !== undefined, recorder);
  const loader = new Loader(program, realm, evaluate, library);
  const hooks = loader.hooks(
    () => recorder.refuel(),
    (error) => recorder.crash(error),
  );
  const countRolls = (counts: boolean): void => {
    recorder.countsRolls = counts;
  };
  const forTrials = { reach: (probe: number) => recorder.reach(probe), variant: stage.script.variant, kept: {} };
  realm[HOOKS] = Object.assign(recorder.tank, hooks, forTrials, { countRolls, readers: loader.readers });
  return loader;
}
