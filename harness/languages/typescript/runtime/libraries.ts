// The stand-ins for the modules that a program may import.
import type * as Readline from "node:readline";
import type { Clock } from "./clock.js";
import type { Keyboard } from "./keyboard.js";
import type { Process } from "./process.js";
import { type Library, libraryNamed, refusedImport } from "./program.js";
import { promptSync, readlineSync } from "./prompts.js";
import { standardFiles } from "./standard-files.js";

interface Surroundings {
  keyboard: Keyboard;
  clock: Clock;
  process: Process;
  console: Console;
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
  ownRequire,
}: Surroundings): (specifier: string) => unknown {
  const makers: Record<Library, () => unknown> = {
    readline: () => ({ ...readlineOver(require("node:readline"), keyboard), promises: library("readline/promises") }),
    "readline/promises": () => readlineOver(require("node:readline/promises"), keyboard),
    process: () => process,
    console: () => console,
    util: () => ({
      ...Object.fromEntries(SAFE_UTIL.map((name) => [name, require("node:util")[name]])),
      styleText: (_style: unknown, text: string) => text,
    }),
    os: () => ({ EOL: "\n" }),
    assert: () => require("node:assert"),
    "assert/strict": () => require("node:assert/strict"),
    events: () => require("node:events"),
    timers: () => ({ ...clock.timers, promises: library("timers/promises") }),
    "timers/promises": () => ({
      setTimeout: clock.wait,
      setImmediate: (value: unknown) => clock.wait(0, value),
      scheduler: { wait: clock.wait },
    }),
    fs: () => standardFiles(keyboard, process),
    path: () => {
      const { basename, dirname, extname, join, resolve } = require("node:path/posix");
      return { basename, dirname, extname, join, sep: "/", resolve: (...parts: string[]) => resolve("/", ...parts) };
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
    if (name === undefined) throw new Error(refusedImport(specifier));
    if (!made.has(name)) made.set(name, makers[name]());
    return made.get(name);
  }
  return library;
}
