// Turns the records of one case, and the way that its process ended, into a Run.
import { GraderFault } from "../../../errors.js";
import { OUTPUT } from "../../../sandbox/limits.js";
import type { Player, RunOptions } from "../../../sandbox/run-options.js";
import { textOfData } from "../../../transcript/bytes.js";
import { type Ending, type Event, endedWell, type Place, type Run } from "../../../transcript/events.js";
import { clipped } from "../../../words.js";
import type { Finding } from "../../finding.js";
import type { Site } from "../compile/instrument.js";
import { crashWords, outsideWords, unsetWords, withoutLastWords } from "./crash-words.js";
import type { Exit } from "./machine.js";
import type { RunRecord } from "./records.js";
import type { NativeScript } from "./script-text.js";

const LAST_RECORD =
  /^(finished|exiting|waited|timeout|out-of-turns|overflowed|files-limit|aborted|divided|bad-\w+|out-of-bounds|uncaught|memory|no-result|(asked|rolled)-for-ever)$/;

/** What the numbers in a program's records stand for. */
export interface Legend {
  paths: readonly string[];
  sites: readonly Site[];
  /** The steps that did not compile, and the functions that have no body. */
  failures: readonly Finding[];
  /** The given files that every case's working folder begins with. */
  dataFiles: Readonly<Record<string, string>>;
}

/** A value that was never set was used at a site, when the program had done this much. */
export interface UnsetNote {
  site: Site;
  events: number;
}

export class Recording {
  readonly events: Event[] = [];
  readonly unsetNotes: UnsetNote[] = [];
  /** How many turns its loops took. */
  turns = 0;
  #hasBegun = false;
  #isLoading: boolean;
  #last: RunRecord | undefined;
  /** Set when we end the case, whatever the program goes on to do. */
  #cutShort: Ending | undefined;
  #printingAt: Place[] | undefined;
  #room: number;
  #stderr = "";
  #loadText = "";
  readonly #trail: number[][] = [];
  /** The lines that have been reached since the last event. */
  #reached: number[] = [];
  readonly #player: Player | undefined;

  constructor(
    private readonly script: NativeScript,
    private readonly options: RunOptions,
    private readonly legend: Legend,
  ) {
    this.#isLoading = script.calls.length > 0;
    this.#room = options.limits.outputKB * 1024;
    this.#player = options.player;
    if (script.args) this.#note({ kind: "started", args: script.args });
    for (const [name, text] of Object.entries(script.files ?? {})) this.#note({ kind: "had", name, text });
  }

  warn(text: string): void {
    this.#stderr = (this.#stderr + text).slice(-OUTPUT.keptCharacters);
    this.#player?.warn(withoutLastWords(text));
  }

  take(record: RunRecord): void {
    if (this.#last || this.#cutShort) return;
    const { kind, text } = record;
    const at = this.#placesIn(record);
    const site = this.legend.sites[Number(text)];
    if (kind === "printed") this.#print(text);
    else if (kind === "rolled" && Number.isFinite(Number(text))) this.#note({ kind, value: Number(text), at });
    else if (kind === "reached") this.#reached.push(...text.trim().split(" ").map(Number));
    else if (kind === "failed") this.#noteFailure(this.legend.failures[Number(text)]);
    else if (kind === "printing") this.#printingAt = at;
    else if (kind === "typed" || kind === "returned" || kind === "threw") this.#note({ kind, text, at });
    else if (kind === "called") {
      this.#isLoading = false;
      this.#note({ kind, text });
    } else if (kind === "left-same" || kind === "left-changed")
      this.#note({ kind: "left", text, changed: kind === "left-changed" });
    else if (kind === "input-ended") this.#note({ kind, at });
    else if (kind === "unset" && site) this.unsetNotes.push({ site, events: this.events.length });
    else if (kind === "turns") this.turns = Number(text) || 0;
    else if (kind === "began") this.#hasBegun = true;
    else if (LAST_RECORD.test(kind)) this.#last = record;
    else if (kind !== "asked") this.#cutShort = { reason: "broke-sandbox" };
  }

  finish(exit: Exit): Run {
    const ending = this.#close(this.#endingOf(exit), exit);
    // How far a program gets before the clock or its memory stops it is different on each run.
    const isByChance =
      ending.reason === "memory" || (ending.reason === "timeout" && this.#last?.kind !== "out-of-turns");
    const events = isByChance && !this.options.trace && !this.#player ? [] : this.events;
    const trail = this.script.isProbed ? [...this.#trail, this.#reached] : undefined;
    return { events, ending, stderr: withoutLastWords(this.#stderr), loadText: this.#loadText, trail };
  }

  #placesIn({ stack }: RunRecord): Place[] | undefined {
    if (stack === "") return undefined;
    return stack.split(" ", 3).flatMap((frame) => {
      const [number = 0, line = 0] = frame.split(":").map(Number);
      const file = this.legend.paths[number];
      return file !== undefined && Number.isInteger(line) && line > 0 ? { file, line } : [];
    });
  }

  #noteFailure(failure: Finding | undefined): void {
    if (failure) this.#note({ kind: "failed", text: failure.message, unable: true, at: failure.at && [failure.at] });
  }

  #note(event: Event): void {
    if (this.script.isProbed) this.#trail.push(this.#reached.splice(0));
    this.events.push(event);
    this.#player?.show(event);
  }

  /** Short lines count for more than their length, as they do in any language. */
  #print(whole: string): void {
    let length = 0;
    while (length < whole.length && this.#room >= 0) {
      const end = whole.indexOf("\n", length) + 1;
      this.#room -= end > 0 ? Math.max(end - length, OUTPUT.leastLine) : whole.length - length;
      const next = end || whole.length;
      length = this.#room < 0 ? Math.min(next, length + OUTPUT.keptCharacters) : next;
    }
    const text = whole.slice(0, length).toWellFormed();
    const last = this.events.at(-1);
    if (this.#isLoading) this.#loadText = (this.#loadText + text).slice(0, OUTPUT.keptCharacters);
    else if (last?.kind === "printed" && last.at === this.#printingAt && !this.#player && this.#reached.length === 0)
      last.text += text;
    else this.#note({ kind: "printed", text, at: this.#printingAt });
    if (this.#room < 0) this.#cutShort = { reason: "stdout-limit", at: this.#printingAt };
  }

  #endingOf(exit: Exit): Ending {
    if (this.#cutShort) return this.#cutShort;
    if ("limit" in exit && (!this.#last || exit.limit === "files-limit")) return { reason: exit.limit };
    if (!this.#hasBegun) return this.#neverBegan(exit);
    if (this.#last) return { ...this.#recordedEnding(this.#last, exit), at: this.#placesOfEnd(this.#last) };
    if ("code" in exit) return { reason: "exited", code: exit.code };
    if ("signal" in exit && exit.signal === "SIGKILL")
      throw new GraderFault("The program was killed from outside. The machine may be short of memory.");
    return { reason: "broke-sandbox" };
  }

  /** A global array can be too large for the program even to be loaded. */
  #neverBegan(exit: Exit): Ending {
    if (("signal" in exit && exit.signal === "SIGSEGV") || /failed to map|allocate memory/i.test(this.#stderr))
      return { reason: "memory" };
    throw new GraderFault(`The compiled program could not start. ${clipped(this.#stderr.trim(), 300)}`.trim());
  }

  #placesOfEnd(last: RunRecord): Place[] | undefined {
    const site = last.kind === "no-result" ? this.legend.sites[Number(last.text)] : undefined;
    return site ? [site.at] : this.#placesIn(last);
  }

  #recordedEnding({ kind, text }: RunRecord, exit: Exit): Ending {
    const { script } = this;
    if (kind === "uncaught" && script.throws && script.calls.length === 0) {
      this.#note({ kind: "threw", text: text.split("\n")[0] ?? "" });
      return { reason: "finished" };
    }
    const outside = outsideWords(kind, text, this.#stderr);
    if (outside) return { reason: "unset", ...outside };
    const crash = crashWords(kind, text, this.#stderr);
    if (crash) return { reason: "threw", message: crash };
    const site = this.legend.sites[Number(text)];
    if (kind === "no-result" && site) return { reason: "unset", ...unsetWords(site, true) };
    if (kind === "exiting") {
      const code = "code" in exit ? exit.code : 0;
      return code === 0 && script.calls.length === 0 ? { reason: "finished" } : { reason: "exited", code };
    }
    if (kind === "waited" || kind === "finished") return { reason: "finished" };
    if (kind === "out-of-turns" || kind === "timeout") return { reason: "timeout" };
    if (kind === "overflowed") return { reason: kind, message: "The stack is full." };
    const isPlain =
      kind === "memory" || kind === "files-limit" || kind === "asked-for-ever" || kind === "rolled-for-ever";
    return { reason: isPlain ? kind : "broke-sandbox" };
  }

  /** Notes what became of the working folder, and the exit code where the case asks for it. */
  #close(ending: Ending, { files }: Exit): Ending {
    const { mayExit } = this.script;
    const before = { ...this.legend.dataFiles, ...this.script.files };
    // A case that stops at a question is not over, and a right program may not have saved its files yet.
    if (this.#last?.kind === "waited") {
      this.#note({ kind: "waited", at: this.options.trace ? ending.at : undefined });
      return ending;
    }
    const code = ending.reason === "exited" ? ending.code : 0;
    if (!endedWell(ending) && !(mayExit && code !== 0)) return ending;
    for (const name of [...new Set([...Object.keys(before), ...files.keys()])].sort()) {
      const text = files.get(name);
      if (text === undefined) this.#note({ kind: "removed", name });
      else if (!Object.hasOwn(before, name) || text !== textOfData(before[name] ?? ""))
        this.#note({ kind: "wrote", name, text });
    }
    if (!mayExit) return ending;
    this.#note({ kind: "exited", code, at: this.options.trace ? ending.at : undefined });
    return { reason: "finished" };
  }
}
