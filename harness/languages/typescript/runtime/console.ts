// A program's `console`: Node's own, writing to the stand-ins for its streams.
import { Console } from "node:console";
import { filledOnDemand } from "./on-demand.js";

interface Stream {
  write(text: string): unknown;
}

/** Nearly all that programs print is one string at a time, so Node's own is made only when it is first needed. */
export function consoleOver(stdout: Stream, stderr: Stream): Console {
  const streams = { stdout, stderr } as Record<"stdout" | "stderr", NodeJS.WritableStream>;
  let real: Console | undefined;
  const forward = (name: string, args: unknown[]): unknown => {
    real ??= new Console({ ...streams, ignoreErrors: false, colorMode: false });
    return Reflect.apply(Reflect.get(real, name), real, args);
  };
  const log = (...args: unknown[]): void => {
    const text = args.length === 0 ? "" : args[0];
    // Once the real one is in use, it may be indenting a group.
    if (real || args.length > 1 || typeof text !== "string") forward("log", args);
    else stdout.write(`${text}\n`);
  };
  const methodNamed = (name: string): unknown => (name === "log" ? log : (...args: unknown[]) => forward(name, args));
  const describe = (name: string): PropertyDescriptor | undefined =>
    name === "constructor" ? undefined : { value: methodNamed(name), writable: true };
  return filledOnDemand(Console.prototype, describe) as unknown as Console;
}
