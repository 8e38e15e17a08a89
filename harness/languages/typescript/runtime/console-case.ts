// Runs one case of a console program.
import { type Ending, endedWell } from "../../../transcript/events.js";
import { makeCall, takeSteps } from "./calls.js";
import { Clock } from "./clock.js";
import { consoleOver } from "./console.js";
import { Keyboard } from "./keyboard.js";
import { libraries } from "./libraries.js";
import { Process } from "./process.js";
import type { Program } from "./program.js";
import { realmFor } from "./realm.js";
import { trapLacking } from "./refusals.js";
import type { Scene } from "./scene.js";
import { type Stage, settle, setUpRealm } from "./stage.js";
import { SuiteCase } from "./suite-case.js";
import { noteThrown } from "./thrown.js";
import { WorkingFolder } from "./working-folder.js";

/** A typist lets a program's pauses run out, but types once it has been quiet for this long, in virtual time. */
const PATIENCE = 10_000;
/** Firing a timer takes about as long as this many turns of a loop. */
const TURNS_IN_A_TIMER = 512;

/** One case of a console program, with its modules loaded afresh. */
class ConsoleCase {
  readonly #scene: Scene;
  readonly #clock: Clock;
  readonly #keyboard: Keyboard;
  readonly #process: Process;
  readonly #folder: WorkingFolder;
  #unfinished = 0;
  #settling = 0;
  #linesLeft: number;

  constructor(private readonly stage: Stage) {
    const { program, recorder, script } = stage;
    const clock = new Clock(stage.pause);
    const keyboard = new Keyboard(stage);
    const ownProcess = new Process(program.entry, script.args ?? [], recorder, keyboard, clock);
    const console = consoleOver(ownProcess.stdout, ownProcess.stderr);
    const folder = new WorkingFolder({ ...program.files, ...script.files }, recorder);
    const realm = realmFor(Boolean(program.tidy) && !script.notesWants);
    Object.assign(realm, clock.timers, {
      process: ownProcess,
      console,
      __filename: ownProcess.argv[1],
      __dirname: "/",
    });
    trapLacking(ownProcess, () => process, "process", recorder);
    const ownRequire = (): unknown => loader.requireFrom(program.entry);
    const library = libraries({ keyboard, clock, process: ownProcess, console, folder, recorder, ownRequire });
    const loader = setUpRealm(realm, stage, clock, library);
    this.#scene = { ...stage, realm, loader, clock, settle: () => this.#settle() };
    this.#clock = clock;
    this.#keyboard = keyboard;
    this.#process = ownProcess;
    this.#folder = folder;
    this.#linesLeft = script.typed.length;
  }

  async run(): Promise<void> {
    const { program, script, recorder, loader } = this.#scene;
    this.#open();
    if (program.suite) return this.#runSuite(program.suite);
    const isCalledInto = program.target !== undefined || script.stepsCode !== undefined;
    recorder.loading = isCalledInto;
    if (!isCalledInto && script.throws) recorder.catcher = (thrown) => noteThrown(thrown, recorder);
    this.#follow(loader.load(program.entry).loading);
    if (isCalledInto) {
      await this.#drive(() => this.#unfinished === 0);
      recorder.loading = false;
      this.#unfinished = 0;
    }
    if (script.stepsCode) this.#follow(takeSteps(this.#scene, script.stepsCode));
    else if (program.target) await this.#makeCalls(program.target);
    await this.#drive(() => false);
    if (recorder.ended) return;
    this.#process.stdout.end();
    if (this.#process.exitCode || this.#process.listenerCount("exit") > 0) this.#process.exit();
  }

  /** Notes what the case begins with, so that its transcript is enough to make it happen again. */
  #open(): void {
    const { script, recorder } = this.stage;
    if (script.with !== undefined) recorder.note({ kind: "with", text: script.with });
    if (script.args) recorder.note({ kind: "started", args: script.args });
    for (const [name, text] of Object.entries(script.files ?? {})) recorder.note({ kind: "had", name, text });
    recorder.closing = (ending) => this.#close(ending);
  }

  #close(ending: Ending): Ending {
    const { program, script, recorder } = this.stage;
    // A case that stops at a question is not over, and a right program may not have saved its files yet.
    if (this.#keyboard.hasStopped || program.suite) return ending;
    const code = ending.reason === "exited" ? ending.code : 0;
    if (!endedWell(ending) && !(script.mayExit && code !== 0)) return ending;
    const changes = this.#folder.changes();
    if (!changes) return { reason: "files-limit" };
    for (const change of changes) recorder.note(change);
    if (!script.mayExit) return ending;
    recorder.note({ kind: "exited", code, at: ending.at });
    return { reason: "finished" };
  }

  async #makeCalls(target: NonNullable<Program["target"]>): Promise<void> {
    const { calls } = this.stage.script;
    for (const index of calls.keys()) {
      this.#follow(makeCall(this.#scene, target, index));
      if (index === calls.length - 1) break;
      // A listener that is still there between two calls must not be given the end of input.
      await this.#drive(() => this.#unfinished === 0 && this.#clock.nextDue() === undefined && this.#linesLeft <= 0);
    }
  }

  async #runSuite(suite: NonNullable<Program["suite"]>): Promise<void> {
    const suiteCase = new SuiteCase(this.#scene, suite);
    this.#follow(suiteCase.run());
    await this.#drive(() => this.#unfinished === 0);
    if (this.#unfinished > 0 && !this.stage.recorder.ended) suiteCase.noteStuck();
  }

  async #settle(): Promise<void> {
    this.#settling++;
    await settle();
    this.#settling--;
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
      if (this.#settling > 0) continue;
      if (activity !== recorder.activity) [activity, quietSince] = [recorder.activity, this.#clock.now];
      const due = this.#clock.nextDue();
      if (this.#keyboard.waiting && (due === undefined || due - quietSince > PATIENCE)) {
        this.#linesLeft--;
        this.#keyboard.type();
      } else if (due !== undefined) {
        recorder.tick(TURNS_IN_A_TIMER);
        this.#clock.waitForNext();
      } else if (!this.#startReader()) return;
    }
  }

  /** A program that has come to rest without reading what is due may be waiting for a loop below its start. */
  #startReader(): boolean {
    const { recorder, script } = this.stage;
    const isDue = (script.typed.length > 0 || script.stops) && !recorder.loading && !this.#keyboard.wasUsed;
    const reader = isDue ? this.#scene.loader.readers.shift() : undefined;
    reader?.().catch((error: unknown) => recorder.crash(error));
    return reader !== undefined;
  }
}

export async function runConsole(stage: Stage): Promise<void> {
  await new ConsoleCase(stage).run();
}
