// The sandbox's end of the line to the grader.
import fs from "node:fs";
import type { Reply } from "../../../sandbox/node/protocol.js";

// The channel blocks, so that a program stuck in a loop has already been heard, and one that waits uses no CPU.

// These are taken now, before a program could replace them.
const { readSync, writeSync } = fs;
const { stringify, parse } = JSON;
const idle = new Int32Array(new SharedArrayBuffer(4));

export function sleep(milliseconds: number): void {
  Atomics.wait(idle, 0, 0, milliseconds);
}

function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const code = (error as NodeJS.ErrnoException).code;
      if (code === "EOF") return 0;
      if (code !== "EAGAIN" && code !== "EINTR") throw error;
      sleep(1);
    }
  }
}

export function send<Message = Reply>(reply: NoInfer<Message>): void {
  // The first newline closes any line that was cut short.
  const bytes = Buffer.from(`\n${stringify(reply)}\n`);
  for (let sent = 0; sent < bytes.length; ) sent += patiently(() => writeSync(1, bytes, sent));
}

/** The next message, or undefined once the grader has gone. The grader sends one message, then listens. */
export function receive<Message>(): Message | undefined {
  const chunks: Buffer[] = [];
  do {
    const chunk = Buffer.allocUnsafe(65536);
    const length = patiently(() => readSync(0, chunk));
    if (length === 0) return undefined;
    chunks.push(chunk.subarray(0, length));
  } while (chunks.at(-1)?.at(-1) !== 10);
  return parse(Buffer.concat(chunks).toString());
}
