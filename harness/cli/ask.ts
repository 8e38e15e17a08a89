// Asks the person at the terminal a question.
import { createInterface } from "node:readline/promises";
import { visible } from "../report/safe-text.js";

export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

export async function ask(question: string): Promise<string> {
  const reader = createInterface({ input: process.stdin, output: process.stderr }).on("SIGINT", () =>
    process.exit(130),
  );
  try {
    return (await reader.question(question)).trim();
  } finally {
    reader.close();
  }
}

export async function agrees(question: string): Promise<boolean> {
  return /^y/i.test(await ask(`${visible(question)} [y/N] `));
}
