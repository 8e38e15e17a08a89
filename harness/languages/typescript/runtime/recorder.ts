// Records what a program does in one case.
import { inspect, types } from "node:util";
import { type Limits, OUTPUT } from "../../../sandbox/limits.js";
import type { PackedEvent, Reply } from "../../../sandbox/node/protocol.js";
import type { Mode } from "../../../sandbox/run-options.js";
import type { Ending, Event, Place, Wants } from "../../../transcript/events.js";
import { framesIn, PACKAGES, type Program } from "./program.js";

/** Thrown through the program to unwind it once its case has ended. */
const UNWIND = Object.freeze(Object.create(null));
/** Unwinding can be caught. After this many tries, the process is given up. */
const MOST_UNWINDS = 20_000;
const MOST_WANTS = 50;
const MOST_TRACED = 4000;
const TICKS_PER_SAMPLE = 2 ** 16;
const TURNS_IN_A_TANK = 255;

interface Outlet {
  send(reply: Reply): void;
  /** Called at each turn of a loop, where the process has to hold itself to its limits. */
  watch?(): void;
  giveUp(): never;
}

/** Collects what a program does in one case, holds it to its limits, and reports the first reason that it ended. */
export class Recorder {
  /** While a file loads, what it prints and rolls does not count. */
  loading = false;
  /** The exception: a statement is running that rolls for the function under test. */
  countsRolls = false;
  /** Those rolls. They are noted after the first call, where they would be if the function had made them. */
  readonly earlyRolls: Event[] = [];
  /** Compiled code reaches this as its hooks. */
  readonly tank = { fuel: 0 };
  ended = false;
  /** Called as the case ends. It may note more events, and gives the ending to report. */
  closing: (ending: Ending) => Ending = (ending) => ending;
  /** Offered whatever the program leaves uncaught. It tells whether that has been dealt with. */
  catcher: (thrown: unknown) => boolean = () => false;
  /** Set when the script asks for these. */
  wants: Wants | undefined;
  skipped: string[] | undefined;
  /** How many events there have been. */
  activity = 0;
  readonly #events: PackedEvent[] = [];
  /** What has been printed since the last other event, in a run that is sent whole. */
  #printed = "";
  readonly #written = { stdout: 0, stderr: 0 };
  #stderr = "";
  #loadText = "";
  #unwinds = 0;
  #ticks = 0;
  readonly #trail: number[][] = [];
  /** The probes reached since the last event, each with the step at which that last happened. */
  readonly #reached = new Map<number, number>();
  #steps = 0;
  #granted = 0;

  constructor(
    private readonly program: Program,
    private readonly limits: Limits,
    private readonly mode: Mode,
    private readonly outlet: Outlet,
  ) {}

  get tracing(): boolean {
    return this.mode === "trace";
  }

  /** The student's own frames of the current stack, in a traced run. */
  here(): Place[] | undefined {
    return this.tracing ? this.#ownFrames(new Error().stack) : undefined;
  }

  /** The student's own frames in the stack of an error. */
  placesOf(thrown: unknown): Place[] {
    return types.isNativeError(thrown) ? this.#ownFrames(String(thrown.stack)) : [];
  }

  /** Notes what the program asked of the sandbox. */
  want(list: keyof Wants, what: string): void {
    // A package only looks to see what it has got.
    if (this.wants && list === "refused" && framesIn(new Error().stack ?? "")[0]?.file.startsWith(PACKAGES)) return;
    const noted = this.wants?.[list];
    if (noted && noted.length < MOST_WANTS && !noted.includes(what)) noted.push(what);
  }

  note(event: Event): void {
    this.guard();
    this.activity++;
    if (this.activity < MOST_TRACED && this.tracing) event.at ??= this.here();
    if (this.program.trial === "probes") this.#trail.push(this.#takeReached());
    if (this.mode !== "batch") {
      this.outlet.send({ type: "event", event });
      return;
    }
    this.#endPrinting();
    this.#events.push(event.kind === "rolled" && !event.at ? event.value : event);
  }

  #notePrinted(text: string): void {
    if (this.mode !== "batch" || this.program.trial === "probes") {
      this.note({ kind: "printed", text });
      return;
    }
    this.activity++;
    this.#printed += text;
  }

  #endPrinting(): void {
    if (this.#printed !== "") this.#events.push(this.#printed);
    this.#printed = "";
  }

  /** Compiled code calls this at each probe. */
  reach(probe: number): void {
    this.#reached.set(probe, ++this.#steps);
  }

  write(to: "stdout" | "stderr", text: string): void {
    this.guard();
    // What is printed during a test is only for debugging.
    const stream = this.program.suite ? "stderr" : to;
    const room = (stream === "stdout" ? this.limits.outputKB * 1024 : OUTPUT.stderrBytes) - this.#written[stream];
    let lines = 0;
    for (let at = text.indexOf("\n"); at >= 0 && lines < room; at = text.indexOf("\n", at + 1)) lines++;
    const size = Math.max(text.length, OUTPUT.leastWrite[stream], lines * OUTPUT.leastLine);
    this.#written[stream] += size;
    const kept = size > room ? text.slice(0, OUTPUT.keptCharacters) : text;
    if (stream === "stderr") {
      this.#stderr += kept;
      if (this.#stderr.length > 2 * OUTPUT.keptCharacters) this.#stderr = this.#stderr.slice(-OUTPUT.keptCharacters);
      if (this.mode !== "batch") this.outlet.send({ type: "stderr", text: kept });
    } else if (this.loading) {
      if (this.#loadText.length < OUTPUT.keptCharacters) this.#loadText += kept.slice(0, OUTPUT.keptCharacters);
    } else if (kept !== "") this.#notePrinted(kept.toWellFormed());
    if (size > room) this.stop({ reason: `${stream}-limit` });
  }

  /** Compiled code burns one of the tank's fuel at the head of every loop and every `catch`, and calls this when it has none. */
  refuel(): void {
    this.tick(this.#granted + 1);
    // These have to see each turn.
    const isCloselyWatched = this.outlet.watch !== undefined || this.tracing || this.program.page !== undefined;
    this.#granted = isCloselyWatched ? 0 : TURNS_IN_A_TANK;
    this.tank.fuel = this.#granted;
  }

  /** How many turns its loops have taken, to within a tank. */
  get turns(): number {
    return this.#ticks;
  }

  tick(turns: number = 1): void {
    this.guard();
    this.outlet.watch?.();
    this.#ticks += turns;
    if (this.#ticks > (this.limits.loops ?? this.#ticks)) this.stop({ reason: "timeout" });
    if (this.tracing && turns === 1 && this.#ticks % TICKS_PER_SAMPLE === 0 && this.#ticks < 50 * TICKS_PER_SAMPLE) {
      this.note({ kind: "looped" });
    }
  }

  /** Keeps a program whose case has ended from going on. */
  guard(): void {
    if (!this.ended) return;
    if (++this.#unwinds > MOST_UNWINDS) this.outlet.giveUp();
    throw UNWIND;
  }

  end(cause: Ending): void {
    if (this.ended) return;
    const ending = this.closing(cause);
    this.#endPrinting();
    this.ended = true;
    this.tank.fuel = 0;
    const stderr = this.#stderr.slice(-OUTPUT.keptCharacters);
    const trail = this.program.trial === "probes" ? [...this.#trail, this.#takeReached()] : undefined;
    try {
      const { wants, skipped } = this;
      const run = { events: this.#events, ending, stderr, loadText: this.#loadText, trail, wants, skipped };
      this.outlet.send({ type: "run", run });
    } catch (error) {
      // With the stack all but full, sending can itself overflow. That error then ends the case from higher up.
      if (!(error instanceof RangeError)) this.outlet.giveUp();
      this.ended = false;
      throw error;
    }
  }

  /** Ends the case from inside the program. */
  stop(ending: Ending): never {
    // A stack costs as much as a short case does, and one that went well has no use for it.
    const isPlaced = this.tracing || ending.reason !== "finished";
    this.end({ ...ending, at: isPlaced ? this.#ownFrames(new Error().stack) : undefined });
    throw UNWIND;
  }

  crash(thrown: unknown, how: "threw" | "rejected" = "threw"): void {
    if (thrown === UNWIND || this.ended) return;
    try {
      this.end(this.catcher(thrown) ? { reason: "finished" } : this.#endingFor(thrown, how));
    } catch {
      this.end({ reason: "threw-value", message: "a value that cannot be shown" });
    }
  }

  #takeReached(): number[] {
    const reached = [...this.#reached].sort(([, a], [, b]) => a - b).map(([probe]) => probe);
    this.#reached.clear();
    return reached;
  }

  #endingFor(thrown: unknown, how: "threw" | "rejected"): Ending {
    if (!types.isNativeError(thrown) && !/^\[object DOMException/.test(Object.prototype.toString.call(thrown))) {
      const message = inspect(thrown, { customInspect: false }).slice(0, OUTPUT.keptCharacters);
      return { reason: how === "threw" ? "threw-value" : how, message };
    }
    const error = thrown as Error;
    const message = `${error.name}: ${error.message}`.slice(0, OUTPUT.keptCharacters);
    const at = this.#ownFrames(String(error.stack));
    if (/^RangeError: (Array buffer allocation failed|Invalid string length)/.test(message)) {
      return { reason: "memory", at };
    }
    return { reason: message.startsWith("RangeError: Maximum call stack") ? "overflowed" : how, message, at };
  }

  #ownFrames(stack: string | undefined): Place[] {
    return framesIn(stack ?? "")
      .filter(({ file }) => !this.program.modules[file]?.gives)
      .slice(0, 3);
  }
}
