// Plays a console program at the terminal.
import { createInterface } from "node:readline";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { scriptFor } from "../assignment/scripts.js";
import { limitsFor } from "../grading/rules-and-limits.js";
import { type Runner, runOnce } from "../languages/language.js";
import { visibleLines } from "../report/safe-text.js";
import type { Launcher } from "../sandbox/launcher.js";
import { type Limits, TIME } from "../sandbox/limits.js";
import type { Player } from "../sandbox/run-options.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Event, Run, Script } from "../transcript/events.js";

/** The lines that a person types or pipes in, one at a time. */
export class Typist {
  readonly #reader = createInterface({ input: process.stdin, terminal: false });
  readonly #lines = this.#reader[Symbol.asyncIterator]();

  async line(): Promise<string | undefined> {
    return (await this.#lines.next()).value?.replace(/^\uFEFF/, "");
  }

  close(): void {
    this.#reader.close();
  }
}

export interface Game {
  manifest: Manifest;
  problem: ProblemSpec;
  runner: Runner;
  /** What it is called with, and what it starts with. */
  start: Pick<Script, "calls" | "args" | "files" | "throws" | "mayExit" | "with">;
  seed: number;
}

/** What the terminal shows of an event. Steps and tests are named as they are run. */
export function textFor(event: Event, { kind }: ProblemSpec): string {
  if (event.kind === "printed") return event.text;
  if (event.kind === "called") return kind === "prints" || kind === "returns" ? "" : `> ${event.text}\n`;
  if (event.kind === "returned") return kind === "script" && event.text === "undefined" ? "" : `${event.text}\n`;
  if (event.kind === "threw") return `threw ${event.text}\n`;
  if (event.kind === "failed") return `failed: ${event.text}\n`;
  return event.kind === "left" ? `The arguments are now ${event.text}\n` : "";
}

/** A person's game can be far longer than any case. */
export function limitsOfPlay(manifest: Manifest, problem: ProblemSpec): Limits {
  return {
    cpuSeconds: limitsFor(manifest, problem).cpuSeconds * TIME.playFactor,
    outputKB: manifest.limits.outputKB * TIME.playFactor,
  };
}

/** Runs a console program in the sandbox, with this process's own input and output. */
export async function playAtTerminal(
  { manifest, problem, runner, start, seed }: Game,
  launcher: Launcher,
  typist: Typist,
): Promise<Run> {
  const write = (stream: NodeJS.WriteStream, text: string): boolean =>
    stream.write(stream.isTTY ? visibleLines(text) : text);
  const player: Player = {
    paced: Boolean(process.stdin.isTTY && process.stdout.isTTY),
    show: (event) => write(process.stdout, textFor(event, problem)),
    warn: (text) => write(process.stderr, text),
    ask: () => typist.line(),
  };
  const limits = limitsOfPlay(manifest, problem);
  const sandbox = new Sandbox(launcher);
  try {
    return await runOnce(
      runner,
      sandbox,
      { ...scriptFor(problem, { seed, eof: true }), ...start },
      {
        limits,
        player,
      },
    );
  } finally {
    await sandbox.close();
  }
}

/** A game as its terminal showed it, with the typed answers in place. */
export function screenText(events: readonly Event[]): string {
  return events
    .map((event) => (event.kind === "printed" ? event.text : event.kind === "typed" ? `${event.text}\n` : ""))
    .join("");
}
