// The stand-in for `console`.

import { format } from "node:util";

interface Stream {
  write(text: string): unknown;
}

type Method = (...values: unknown[]) => void;

const OTHER_METHODS = [
  ...["info", "debug", "warn", "error", "dir", "dirxml", "table", "trace", "assert", "clear", "count", "countReset"],
  ...["group", "groupCollapsed", "groupEnd", "time", "timeEnd", "timeLog"],
] as const;

/**
 * Making Node's own console for each case, and printing through it, is a quarter of the CPU of a game. So `log` writes
 * straight to the stream, until a program uses another method, such as `group`. From then on, Node's console does it all.
 */
export function consoleOver(stdout: Stream, stderr: Stream): Console {
  let real: Record<string, Method> | undefined;
  const inFull = (name: string, values: unknown[]): void => {
    real ??= new (require("node:console").Console)({ stdout, stderr, ignoreErrors: false, colorMode: false });
    real?.[name]?.(...values);
  };
  const console: Record<string, Method> = {
    log(...values) {
      if (real) inFull("log", values);
      else stdout.write(`${values.length === 1 && typeof values[0] === "string" ? values[0] : format(...values)}\n`);
    },
  };
  for (const name of OTHER_METHODS) console[name] = (...values) => inFull(name, values);
  return console as unknown as Console;
}
