// The stand-ins for the modules that a program may import.
import type * as Readline from "node:readline";
import { assertCopy } from "./assert-copy.js";
import type { Clock } from "./clock.js";
import { type Disk, fileSystem, promisedFiles } from "./file-system.js";
import type { Keyboard } from "./keyboard.js";
import type { Process } from "./process.js";
import { type Library, libraryNamed, refusedImport } from "./program.js";
import { promptSync, readlineSync } from "./prompts.js";
import type { Recorder } from "./recorder.js";
import { trapLacking } from "./refusals.js";
import { standardFiles } from "./standard-files.js";
import type { WorkingFolder } from "./working-folder.js";

interface Surroundings {
  keyboard: Keyboard;
  clock: Clock;
  process: Process;
  console: Console;
  folder: WorkingFolder;
  recorder: Recorder;
  /** The entry file's own `require`. */
  ownRequire(): unknown;
}

const SAFE_UTIL = ["format", "inspect", "promisify", "isDeepStrictEqual", "types", "TextDecoder", "TextEncoder"];

/** Node's real readline over our stand-in streams. It never takes them for a terminal, so it echoes nothing. */
function readlineOver(real: typeof Readline, keyboard: Keyboard): object {
  const createInterface = (input: Readline.ReadLineOptions, output?: NodeJS.WritableStream): Readline.Interface => {
    const options = input?.input ? input : { input: input as unknown as NodeJS.ReadableStream, output };
    const reader = real.createInterface({ ...options, terminal: false });
    if (options.input === keyboard.stream) keyboard.follow(reader);
    return reader;
  };
  const nothing = (): boolean => true;
  const cursor = { cursorTo: nothing, moveCursor: nothing, clearLine: nothing, clearScreenDown: nothing };
  return { ...real, ...cursor, createInterface };
}

/** What `require` gives for the libraries of one case. Node's own are loaded only when asked for. */
export function libraries({
  keyboard,
  clock,
  process,
  console,
  folder,
  recorder,
  ownRequire,
}: Surroundings): (specifier: string) => unknown {
  const disk = (): Disk => ({ standard: standardFiles(keyboard, process), folder, recorder });
  const makers: Record<Library, () => unknown> = {
    readline: () => ({ ...readlineOver(require("node:readline"), keyboard), promises: library("readline/promises") }),
    "readline/promises": () => readlineOver(require("node:readline/promises"), keyboard),
    process: () => process,
    console: () => console,
    util: () => ({
      ...Object.fromEntries(SAFE_UTIL.map((name) => [name, require("node:util")[name]])),
      parseArgs: (config: object) => require("node:util").parseArgs({ args: process.argv.slice(2), ...config }),
      styleText: (_style: unknown, text: string) => text,
    }),
    os: () => ({ EOL: "\n" }),
    assert: () => assertCopy(false),
    "assert/strict": () => assertCopy(true),
    events: () => require("node:events"),
    timers: () => ({ ...clock.timers, promises: library("timers/promises") }),
    "timers/promises": () => ({
      setTimeout: clock.wait,
      setImmediate: (value: unknown) => clock.wait(0, value),
      scheduler: { wait: clock.wait },
    }),
    fs: () => fileSystem(disk(), () => library("fs/promises")),
    "fs/promises": () => promisedFiles(disk()),
    stream: () => require("node:stream"),
    "stream/promises": () => require("node:stream/promises"),
    path: () => {
      const {
        basename,
        dirname,
        extname,
        format,
        isAbsolute,
        join,
        normalize,
        parse,
        ...real
      } = require("node:path/posix");
      const resolve = (...parts: string[]): string => real.resolve("/", ...parts);
      const relative = (from: string, to: string): string => real.relative(resolve(from), resolve(to));
      return { basename, dirname, extname, format, isAbsolute, join, normalize, parse, relative, resolve, sep: "/" };
    },
    url: () => ({
      fileURLToPath: (url: unknown) => decodeURI(new URL(String(url)).pathname),
      pathToFileURL: (path: string) => new URL(path, "file:///"),
    }),
    module: () => ({ createRequire: ownRequire }),
    "prompt-sync": () => promptSync(keyboard, process.stdout),
    "readline-sync": () => readlineSync(keyboard, process.stdout),
  };
  const made = new Map<Library, unknown>();
  function library(specifier: string): unknown {
    const name = libraryNamed(specifier);
    if (name === undefined) {
      recorder.want("refused", `the module ${specifier}`);
      throw new Error(refusedImport(specifier));
    }
    if (!made.has(name)) {
      made.set(name, makers[name]());
      if (!name.endsWith("-sync")) trapLacking(made.get(name), () => require(`node:${name}`), name, recorder);
    }
    return made.get(name);
  }
  return library;
}
