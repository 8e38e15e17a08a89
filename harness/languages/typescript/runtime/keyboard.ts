// Standard input, fed from the script one line at a time.
import type { Interface } from "node:readline";
import type { Readable } from "node:stream";
import { INPUT } from "../../../sandbox/limits.js";
import type { Place } from "../../../transcript/events.js";
import type { Stage } from "./stage.js";

const NO_BYTES = Buffer.alloc(0);

/** Hands typed lines to a program one at a time, as a terminal does, however the program reads them. */
export class Keyboard {
  /** Whether the program has asked for any line. */
  wasUsed = false;
  /** Whether the case has stopped for want of typing. */
  hasStopped = false;
  #stream: Readable | undefined;
  /** The line that is being read in bytes, and how much of it has been. */
  #line: Buffer = NO_BYTES;
  #taken = 0;
  #readsPastEnd = 0;
  #linesRead = 0;
  #streamEnded = false;
  #askedAt: Place[] | undefined;
  /** Each open readline interface, and whether it has a question out. */
  readonly #interfaces = new Map<Interface, boolean>();

  constructor(private readonly stage: Stage) {}

  /** For reads that block. Undefined at the end of input. */
  readLine(at?: Place[]): string | undefined {
    const { recorder, script, nextLine } = this.stage;
    recorder.guard();
    this.wasUsed = true;
    const text = this.#readsPastEnd > 0 ? undefined : nextLine();
    if (text !== undefined) {
      this.#linesRead++;
      recorder.note({ kind: "typed", text, at });
      return text;
    }
    if (script.stops) {
      recorder.note({ kind: "waited", at });
      this.hasStopped = true;
      recorder.stop({ reason: "finished" });
    }
    if (this.#readsPastEnd++ === 0) recorder.note({ kind: "input-ended", at });
    if (this.#readsPastEnd > INPUT.readsPastEnd) recorder.stop({ reason: "asked-for-ever" });
    return undefined;
  }

  /** Reads up to `most` bytes, and never more than one line. It gives how many, which is 0 at the end of input. */
  readInto(target: Uint8Array, offset: number, most: number): number {
    const line = this.#unreadLine();
    const length = Math.max(0, Math.min(most, line.length - this.#taken));
    if (offset + length > target.length) throw new RangeError("offset is out of bounds");
    for (let place = 0; place < length; place++) target[offset + place] = line[this.#taken++] as number;
    return length;
  }

  /** What is left of a line, or else the next one. No bytes at the end of input. */
  readRestOfLine(): Buffer {
    const rest = this.#unreadLine().subarray(this.#taken);
    this.#taken = this.#line.length;
    return rest;
  }

  /** For the line that has just been read. */
  #withEnding(line: string): string {
    const { endsMidLine, typed } = this.stage.script;
    return endsMidLine && this.#linesRead === typed.length ? line : `${line}\n`;
  }

  #unreadLine(): Buffer {
    if (this.#taken < this.#line.length) return this.#line;
    const line = this.readLine();
    this.#line = line === undefined ? NO_BYTES : Buffer.from(this.#withEnding(line));
    this.#taken = 0;
    return this.#line;
  }

  get stream(): Readable {
    if (this.#stream) return this.#stream;
    const streams = require("node:stream") as typeof import("node:stream");
    this.#stream = Object.assign(new streams.Readable({ read: () => {} }).setMaxListeners(0), {
      fd: 0,
      setRawMode: () => this.#stream,
      ref: () => this.#stream,
      unref: () => this.#stream,
    });
    return this.#stream;
  }

  /** Follows an interface, since one that is merely open is not waiting for anything. */
  follow(reader: Interface): void {
    this.#interfaces.set(reader, false);
    reader.once("close", () => this.#interfaces.delete(reader));
    const question = reader.question;
    const followed = (...args: unknown[]): unknown => {
      if (this.#streamEnded) this.readLine();
      if (this.#interfaces.has(reader)) this.#interfaces.set(reader, true);
      this.#askedAt = this.stage.recorder.here();
      return Reflect.apply(question, reader, args);
    };
    // Node hangs its promisified form on the function, under a symbol.
    reader.question = Object.assign(followed, question) as Interface["question"];
  }

  /** Whether the program would take a line from the stream now. */
  get waiting(): boolean {
    const stream = this.#stream;
    if (!stream || this.#streamEnded || stream.destroyed) return false;
    if (stream.listenerCount("readable") > 0) return true;
    if (!stream.readableFlowing) return false;
    if (stream.listenerCount("data") > this.#interfaces.size) return true;
    return [...this.#interfaces].some(([reader, asking]) => asking || reader.listenerCount("line") > 0);
  }

  /** Types the next line into the stream, or ends it. */
  type(): void {
    const line = this.readLine(this.#askedAt);
    for (const reader of this.#interfaces.keys()) this.#interfaces.set(reader, false);
    this.#streamEnded = line === undefined;
    // A question of readline's is never answered by a line that has no break.
    const ended = (text: string): string => (this.#interfaces.size > 0 ? `${text}\n` : this.#withEnding(text));
    this.stream.push(line === undefined ? null : ended(line));
  }
}
