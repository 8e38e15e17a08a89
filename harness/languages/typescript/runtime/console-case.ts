// Runs one case of a console program.
import { Script as Code, type Context, constants, createContext } from "node:vm";
import { cutValueText, valueText } from "../../../transcript/values.js";
import { Clock } from "./clock.js";
import { Keyboard } from "./keyboard.js";
import { libraries } from "./libraries.js";
import type { Loader } from "./loader.js";
import { Process } from "./process.js";
import type { Program } from "./program.js";
import { consoleOver, type Stage, settle, setUpRealm } from "./stage.js";

/** A typist lets a program's pauses run out, but types once it has been quiet for this long, in virtual time. */
const PATIENCE = 10_000;
/** Firing a timer takes about as long as this many turns of a loop. */
const TURNS_IN_A_TIMER = 512;

let tidyRealm: Context | undefined;

/** Few values are long enough to need this, and loading the module would slow every start. */
function digest(text: string): string {
  return (require("node:crypto") as typeof import("node:crypto")).createHash("sha256").update(text).digest("hex");
}

function realmFor({ tidy }: Program): Context {
  if (tidy && tidyRealm) return tidyRealm;
  // Without the flag, every use of a global would go through an interceptor.
  const plain = (constants as Record<string, unknown>).DONT_CONTEXTIFY as Context;
  const realm = createContext(plain, { codeGeneration: { wasm: false } });
  if (tidy) tidyRealm = realm;
  return realm;
}

/** One case of a console program, with its modules loaded afresh. */
class ConsoleCase {
  readonly #clock: Clock;
  readonly #keyboard: Keyboard;
  readonly #process: Process;
  readonly #realm: Context;
  readonly #loader: Loader;
  #unfinished = 0;
  #linesLeft: number;

  constructor(private readonly stage: Stage) {
    const { program, recorder, script } = stage;
    const clock = new Clock(stage.pause);
    const keyboard = new Keyboard(stage);
    const process = new Process(program.entry, recorder, keyboard, clock);
    const console = consoleOver(process.stdout, process.stderr);
    const realm = realmFor(program);
    Object.assign(realm, clock.timers, { global: realm, process, console, Buffer, TextDecoder, TextEncoder, URL });
    realm.queueMicrotask = (callback: () => void): void => queueMicrotask(callback);
    realm.structuredClone = (value: unknown): unknown => structuredClone(value);
    realm.__filename = process.argv[1];
    realm.__dirname = "/";
    const ownRequire = (): unknown => this.#loader.requireFrom(program.entry);
    this.#loader = setUpRealm(realm, stage, clock, libraries({ keyboard, clock, process, console, ownRequire }));
    this.#clock = clock;
    this.#keyboard = keyboard;
    this.#process = process;
    this.#realm = realm;
    this.#linesLeft = script.typed.length;
  }

  async run(): Promise<void> {
    const { program, script, recorder } = this.stage;
    const { target } = program;
    recorder.loading = target !== undefined;
    this.#follow(this.#loader.load(program.entry).loading);
    if (target) {
      await this.#drive(() => this.#unfinished === 0);
      recorder.loading = false;
      this.#unfinished = 0;
      for (const [index, call] of script.calls.entries()) {
        this.#call(target.name, call, target.returns);
        if (index === script.calls.length - 1) break;
        // A listener that is still there between two calls must not be given the end of input.
        await this.#drive(() => this.#unfinished === 0 && this.#clock.nextDue() === undefined && this.#linesLeft <= 0);
      }
    }
    await this.#drive(() => false);
    if (recorder.ended) return;
    this.#process.stdout.end();
    if (this.#process.exitCode || this.#process.listenerCount("exit") > 0) this.#process.exit();
  }

  #call(name: string, call: string, returns: boolean): void {
    const { recorder, script } = this.stage;
    recorder.guard();
    const target = this.#loader.target(name);
    if (typeof target !== "function") recorder.stop({ reason: "no-function" });
    const args: unknown[] = new Code(`[${call.slice(call.indexOf("(") + 1, -1)}]`).runInContext(this.#realm);
    recorder.note({ kind: "called", text: call });
    for (const roll of recorder.earlyRolls.splice(0)) recorder.note(roll);
    const result = Promise.resolve((target as (...args: unknown[]) => unknown)(...args));
    const textOf = (value: unknown): string => (script.cutsValues ? cutValueText(value) : valueText(value, digest));
    this.#follow(returns ? result.then((value) => recorder.note({ kind: "returned", text: textOf(value) })) : result);
  }

  #follow(work: Promise<unknown> | undefined): void {
    if (!work) return;
    this.#unfinished++;
    work.then(
      () => this.#unfinished--,
      (error: unknown) => this.stage.recorder.crash(error),
    );
  }

  /** Fires timers and types lines until `done`, or until the program has nothing left to do. */
  async #drive(done: () => boolean): Promise<void> {
    const { recorder } = this.stage;
    let activity = -1;
    let quietSince = 0;
    for (await settle(); !recorder.ended && !done(); await settle()) {
      if (activity !== recorder.activity) [activity, quietSince] = [recorder.activity, this.#clock.now];
      const due = this.#clock.nextDue();
      if (this.#keyboard.waiting && (due === undefined || due - quietSince > PATIENCE)) {
        this.#linesLeft--;
        this.#keyboard.type();
      } else if (due !== undefined) {
        recorder.tick(TURNS_IN_A_TIMER);
        this.#clock.fireNext();
      } else if (!this.#startReader()) return;
    }
  }

  /** A program that has come to rest without reading what is due may be waiting for a loop below its start. */
  #startReader(): boolean {
    const { recorder, script } = this.stage;
    const isDue = (script.typed.length > 0 || script.stops) && !recorder.loading && !this.#keyboard.wasUsed;
    const reader = isDue ? this.#loader.readers.shift() : undefined;
    reader?.().catch((error: unknown) => recorder.crash(error));
    return reader !== undefined;
  }
}

export async function runConsole(stage: Stage): Promise<void> {
  await new ConsoleCase(stage).run();
}
