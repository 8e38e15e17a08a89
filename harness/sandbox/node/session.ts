// Runs scripts in a Node sandbox, and tells the program's faults from the machine's.
import { GraderFault } from "../../errors.js";
import type { Ending, Event, Run, Script } from "../../transcript/events.js";
import { OUTPUT, TIME } from "../limits.js";
import { causeIn } from "../process.js";
import { modeOf, type RunOptions } from "../run-options.js";
import type { Sandbox } from "../sandbox.js";
import type { NodeProcess, Silence } from "./node-process.js";
import { type Request, unpacked } from "./protocol.js";
import { parseReply } from "./replies.js";

const OUT_OF_MEMORY = /out of memory|invalid (size|array length|table size)|allocation failed|Fatal process OOM/i;

/** What became of one script. `lost` means that the process went with it; `doubtful`, that it may not be to blame. */
interface ScriptEnd {
  run: Run;
  lost?: boolean;
  doubtful?: boolean;
  /** What the machine, and not the program, did to it. */
  interference?: string;
}

function reasonFor(silence: Silence): Ending {
  if (silence.kind === "over-limit") return { reason: silence.reason };
  if (silence.kind === "late") return { reason: "timeout" };
  return { reason: silence.kind === "gone" && OUT_OF_MEMORY.test(silence.stderr) ? "memory" : "broke-sandbox" };
}

/** Runs one submission's programs, in a process that is replaced whenever a case takes it down. */
export class NodeSession {
  #child: NodeProcess | undefined;
  #serial = 0;
  /** Whether the process has already run a case. */
  #used = false;

  constructor(private readonly sandbox: Sandbox) {}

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

  async #begin(program: object, scripts: Script[], options: RunOptions): Promise<NodeProcess> {
    // A process that has waited a while may have been killed meanwhile, so even an unused one gets a second.
    for (let failures = 0; ; ) {
      this.#child ??= await this.sandbox.launcher.startNode(this.sandbox.isTrusted);
      const child = this.#child;
      const request: Request<object> = {
        program,
        scripts,
        limits: options.limits,
        mode: modeOf(options),
        serial: this.#serial + 1,
      };
      child.send(request);
      const fresh = !this.#used;
      if (!fresh) child.allow(TIME.restartCpuSeconds);
      const heard = await child.next(TIME.startSeconds);
      if (heard.kind === "line" && parseReply(heard.line)?.type === "started") return child;
      await this.close();
      const detail = heard.kind === "gone" ? causeIn(heard.stderr) : "";
      if (fresh && ++failures > 1)
        throw new GraderFault(`The sandbox failed before it ran the program. ${detail}`.trim());
    }
  }

  #interferenceIn(silence: Silence): string | undefined {
    if (silence.kind === "gone" && silence.killed)
      return "The sandbox was killed from outside. The machine may be short of memory.";
    // A watched program that works is stopped by its CPU limit long before this. So it was given no time to work in.
    const isStalled = silence.kind === "late" && !this.sandbox.isTrusted;
    return isStalled ? "The sandbox stood still for minutes. The machine may be overloaded." : undefined;
  }

  async #listen(child: NodeProcess, { limits, player }: RunOptions): Promise<ScriptEnd> {
    const serial = ++this.#serial;
    this.#used = true;
    const events: Event[] = [];
    let stderr = "";
    const lost = (ending: Ending, doubtful: boolean): ScriptEnd => ({
      run: { events, ending, stderr, loadText: "" },
      lost: true,
      doubtful,
    });
    const patience = player ? Number.POSITIVE_INFINITY : limits.cpuSeconds * TIME.wallFactor;
    // Until this case has begun, whatever runs is left over from the last one.
    let hasBegun = false;
    child.allow(limits.cpuSeconds);
    for (let replies = 0; replies < OUTPUT.mostEvents || player; replies++) {
      const heard = await child.next(patience);
      if (heard.kind !== "line") {
        const isOwnTimeout = hasBegun && heard.kind === "over-limit" && heard.reason === "timeout";
        return { ...lost(reasonFor(heard), !isOwnTimeout), interference: this.#interferenceIn(heard) };
      }
      const reply = parseReply(heard.line);
      if (reply?.type === "run")
        return { run: { ...reply.run, events: events.concat(reply.run.events.map(unpacked)) } };
      if (reply?.type === "killed")
        return lost({ reason: reply.reason }, reply.serial !== serial || reply.reason === "memory");
      if (reply?.type === "began" && !hasBegun) {
        hasBegun = true;
        child.allow(limits.cpuSeconds);
      } else if (reply?.type === "event") {
        events.push(reply.event);
        player?.show(reply.event);
      } else if (reply?.type === "stderr") {
        stderr = (stderr + reply.text).slice(-OUTPUT.keptCharacters);
        player?.warn(reply.text);
      } else if (reply?.type === "ask" && player) {
        child.send({ line: await player.ask() });
        child.allow(limits.cpuSeconds);
      } else break;
    }
    return lost({ reason: "broke-sandbox" }, true);
  }
}
