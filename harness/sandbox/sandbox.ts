import { GraderFault } from "../errors.js";
import type { Ending, Event, Run, Script } from "../transcript/events.js";
import { type ChildProcess, causeIn, type Silence } from "./child-process.js";
import { type Launcher, START_SECONDS } from "./launcher.js";
import type { Limits, Mode, Request } from "./protocol.js";
import { parseReply } from "./replies.js";

/** CPU time judges a program. The wall clock is only a backstop, this many times further off. */
const WALL_FACTOR = 120;
const MOST_EVENTS = 200_000;
const KEPT_STDERR = 2000;
const OUT_OF_MEMORY = /out of memory|invalid (size|array length|table size)|allocation failed|Fatal process OOM/i;

/** The person at the keyboard, when a program is played. */
export interface Player {
  /** Whether pauses take their real time. */
  paced: boolean;
  show(event: Event): void;
  warn(text: string): void;
  ask(): Promise<string | undefined>;
}

export interface RunOptions {
  limits: Limits;
  /** Gives each event its place in the compiled code. */
  trace?: boolean;
  player?: Player;
}

/** What became of one script. `lost` means that the process went with it; `doubtful`, that it may not be to blame. */
interface Outcome {
  run: Run;
  lost?: boolean;
  doubtful?: boolean;
  /** What the machine, and not the program, did to it. */
  interference?: string;
}

function modeOf({ trace, player }: RunOptions): Mode {
  if (player) return player.paced ? "paced" : "live";
  return trace ? "trace" : "batch";
}

function reasonFor(silence: Silence): Ending {
  if (silence.silence === "late") return { reason: "timeout" };
  return { reason: silence.silence === "gone" && OUT_OF_MEMORY.test(silence.stderr) ? "memory" : "broke-sandbox" };
}

/** Runs one submission's programs, in a process that is replaced whenever a case takes it down. */
export class Sandbox {
  #child: ChildProcess | undefined;
  #serial = 0;
  /** Whether the process has already run a case. */
  #used = false;

  constructor(
    private readonly launcher: Launcher,
    private readonly trusted: boolean = false,
  ) {}

  /** One run for each script, in order. Leaving the loop early stops the rest. */
  async *runs(program: object, scripts: readonly Script[], options: RunOptions): AsyncGenerator<Run> {
    let done = 0;
    let retried = -1;
    try {
      while (done < scripts.length) {
        const child = await this.#begin(program, scripts.slice(done), options);
        while (this.#child === child && done < scripts.length) {
          const fresh = !this.#used;
          const outcome = await this.#listen(child, options);
          if (outcome.lost) await this.close();
          // An earlier case, or the machine, may have done it. A process of its own settles that.
          if (outcome.doubtful && (!fresh || outcome.interference) && retried !== done && !options.player) {
            retried = done;
            continue;
          }
          if (outcome.interference) throw new GraderFault(outcome.interference);
          done++;
          yield outcome.run;
        }
      }
    } finally {
      if (done < scripts.length) await this.close();
    }
  }

  async close(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    this.#used = false;
    await child?.kill();
  }

  async #begin(program: object, scripts: Script[], options: RunOptions): Promise<ChildProcess> {
    // A process that has waited a while may have been killed meanwhile, so even an unused one gets a second.
    for (let failures = 0; ; ) {
      this.#child ??= await this.launcher.launch(this.trusted);
      const child = this.#child;
      const request: Request<object> = {
        program,
        scripts,
        limits: options.limits,
        mode: modeOf(options),
        serial: this.#serial + 1,
      };
      child.send(request);
      const line = await child.next(START_SECONDS);
      if (typeof line === "string" && parseReply(line)?.type === "started") return child;
      const fresh = !this.#used;
      await this.close();
      const detail = typeof line !== "string" && line.silence === "gone" ? causeIn(line.stderr) : "";
      if (fresh && ++failures > 1)
        throw new GraderFault(`The sandbox failed before it ran the program. ${detail}`.trim());
    }
  }

  #interferenceIn(silence: Silence): string | undefined {
    if (silence.silence === "gone" && silence.killed)
      return "The sandbox was killed from outside. The machine may be short of memory.";
    // A watched program that works is stopped by its CPU limit long before this. So it was given no time to work in.
    const isStalled = silence.silence === "late" && !this.trusted;
    return isStalled ? "The sandbox stood still for minutes. The machine may be overloaded." : undefined;
  }

  async #listen(child: ChildProcess, { limits, player }: RunOptions): Promise<Outcome> {
    const serial = ++this.#serial;
    this.#used = true;
    const events: Event[] = [];
    let stderr = "";
    const lost = (ending: Ending, doubtful: boolean): Outcome => ({
      run: { events, ending, stderr, loadText: "" },
      lost: true,
      doubtful,
    });
    for (let heard = 0; heard < MOST_EVENTS || player; heard++) {
      const line = await child.next(player ? Number.POSITIVE_INFINITY : limits.cpuSeconds * WALL_FACTOR);
      if (typeof line !== "string") return { ...lost(reasonFor(line), true), interference: this.#interferenceIn(line) };
      const reply = parseReply(line);
      if (reply?.type === "run") return { run: { ...reply.run, events: events.concat(reply.run.events) } };
      if (reply?.type === "killed") {
        return lost({ reason: reply.reason }, reply.serial !== serial || reply.reason === "memory");
      }
      if (reply?.type === "event") {
        events.push(reply.event);
        player?.show(reply.event);
      } else if (reply?.type === "stderr") {
        stderr = (stderr + reply.text).slice(-KEPT_STDERR);
        player?.warn(reply.text);
      } else if (reply?.type === "ask" && player) child.send({ line: await player.ask() });
      else break;
    }
    return lost({ reason: "broke-sandbox" }, true);
  }
}
