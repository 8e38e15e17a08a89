import { existsSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { installed } from "../installation.js";
import { ISOLATIONS, type Isolation } from "../sandbox/isolation.js";

export interface CommonOptions {
  assignment?: string;
  isolation?: Isolation;
}

export function assignmentOption(): Option {
  return new Option("-a, --assignment <id or path>", "a built-in's id, or the folder of an assignment");
}

export function isolationOption(): Option {
  return new Option("--isolation <level>", "force a level of isolation (default: os wherever it works)").choices(
    ISOLATIONS,
  );
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** Collects the values of an option that may be given more than once. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function oneOf(choices: readonly string[]): typeof repeated {
  return (value, earlier) => {
    if (choices.includes(value)) return repeated(value, earlier);
    throw new InvalidArgumentError(`Give one of ${choices.join(", ")}.`);
  };
}

export function isKit(): boolean {
  return existsSync(installed("assignment"));
}

/** A word as this platform's shell needs it. */
export function quoted(word: string): string {
  if (/^[\w./:@+-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** How to start this very program from the user's shell. */
export function ownCommand(shown: (path: string) => string): string {
  const script = process.argv[1] ?? "";
  // npm puts node_modules/.bin on the path only for as long as its own command runs.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => basename(folder) !== ".bin");
  return folders.some((folder) => join(folder, "dicegrade") === script) ? "dicegrade" : `node ${quoted(shown(script))}`;
}
