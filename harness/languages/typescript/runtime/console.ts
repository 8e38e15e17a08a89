// A program's `console`: Node's own, writing to the stand-ins for its streams.
import { Console } from "node:console";

interface Stream {
  write(text: string): unknown;
}

export function consoleOver(stdout: Stream, stderr: Stream): Console {
  const streams = { stdout, stderr } as Record<"stdout" | "stderr", NodeJS.WritableStream>;
  return new Console({ ...streams, ignoreErrors: false, colorMode: false });
}
