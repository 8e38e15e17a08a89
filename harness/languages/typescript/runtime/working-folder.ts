// A case's working folder, in memory, and what becomes of it.
import type { IFs, Volume } from "memfs";
import { bytesOfData, textOfBytes, textOfData } from "../../../transcript/bytes.js";
import type { Event, Place } from "../../../transcript/events.js";
import { FILES } from "../../../transcript/working-folder.js";
import { reserveModule } from "./bundles.js";
import type * as MemoryDisk from "./memory-disk.js";
import type { Recorder } from "./recorder.js";

/** It behaves as on Linux, whatever the machine is. */
const memoryDisk = reserveModule<typeof MemoryDisk>("disk", {
  process: { platform: "linux", env: {}, cwd: () => "/", emitWarning: () => {}, nextTick: process.nextTick },
  require: (name: string): unknown => require(/^(node:)?path$/.test(name) ? "node:path/posix" : name),
});

const WRITES = ["write", "writev", "writeFile", "appendFile"].flatMap((name) => [name, `${name}Sync`]);
/** Tiny writes cost time rather than space. */
const LEAST_WRITE = 16;

function sizeOf(data: unknown): number {
  if (Array.isArray(data)) return data.reduce((size: number, piece) => size + sizeOf(piece), 0);
  return ArrayBuffer.isView(data) ? data.byteLength : String(data).length;
}

export class WorkingFolder {
  #disk: { volume: Volume; fs: IFs } | undefined;
  #written = 0;
  #lastWriteAt: Place[] | undefined;

  constructor(
    private readonly initial: Record<string, string>,
    private readonly recorder: Recorder,
  ) {}

  /** The `fs` module over this folder. */
  get fs(): IFs {
    this.#disk ??= this.#mount();
    return this.#disk.fs;
  }

  /** The files that differ from how they began, by name. Undefined when the folder holds too much. */
  changes(): Event[] | undefined {
    if (!this.#disk) return [];
    const all = Object.entries(this.#disk.volume.toJSON(undefined, {}, false, true));
    const now = new Map(
      all.flatMap(([name, bytes]) => (bytes === null ? [] : [[name.slice(1), textOfBytes(Buffer.from(bytes))]])),
    );
    const names = [...new Set([...Object.keys(this.initial), ...now.keys()])].sort();
    const changed = names.filter(
      (name) =>
        now.get(name) !== (Object.hasOwn(this.initial, name) ? textOfData(this.initial[name] ?? "") : undefined),
    );
    if (changed.length > FILES.most || sizeOf(changed.map((name) => now.get(name) ?? "")) > 2 * FILES.bytes)
      return undefined;
    return changed.map((name): Event => {
      const text = now.get(name);
      return text === undefined ? { kind: "removed", name } : { kind: "wrote", name, text, at: this.#lastWriteAt };
    });
  }

  #mount(): { volume: Volume; fs: IFs } {
    const { Volume: MemoryVolume, createFsFromVolume } = memoryDisk();
    const files = Object.entries(this.initial).map(([name, data]) => [name, bytesOfData(data)]);
    const volume = MemoryVolume.fromJSON(Object.fromEntries(files), "/");
    // Streams and promises come through these methods too.
    const methods = volume as unknown as Record<string, (...args: unknown[]) => unknown>;
    let isInside = false;
    for (const name of WRITES) {
      const write = methods[name]?.bind(volume);
      methods[name] = (file, data, ...rest) => {
        if (isInside) return write?.(file, data, ...rest);
        this.#count(data);
        isInside = true;
        try {
          return write?.(file, data, ...rest);
        } finally {
          isInside = false;
        }
      };
    }
    return { volume, fs: createFsFromVolume(volume) };
  }

  #count(data: unknown): void {
    this.recorder.guard();
    const at = this.recorder.here();
    if (at?.length) this.#lastWriteAt = at;
    this.#written += Math.max(LEAST_WRITE, sizeOf(data));
    if (this.#written > FILES.bytes) this.recorder.stop({ reason: "files-limit" });
  }
}
