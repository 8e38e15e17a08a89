// Shows each problem's verdict at a terminal as soon as it is known. The report then takes the place of these lines.
import { clearScreenDown, moveCursor } from "node:readline";
import type { Verdict } from "../result/result.js";
import { count } from "../words.js";

const FRAMES = ["", ".", "..", "..."];
const FRAME_MILLISECONDS = 200;

function lineFor(problem: string, verdicts: readonly Verdict[] | undefined): string {
  if (!verdicts) return `✗ ${problem}  cannot be run`;
  const failed = verdicts.filter((verdict) => verdict !== "pass").length;
  if (failed > 0) return `✗ ${problem}  fails ${failed} of ${count(verdicts.length, "case")}`;
  return `✓ ${problem}  ${count(verdicts.length, "case passes", "cases pass")}`;
}

export class Progress {
  readonly #lines: string[] = [];
  readonly #timer = setInterval(() => this.#draw(), FRAME_MILLISECONDS).unref();
  #hasFailure = false;
  #frames = 0;
  #drawn = 0;

  constructor(private readonly terminal: NodeJS.WriteStream) {}

  readonly note = (problem: string, verdicts: Verdict[] | undefined): void => {
    this.#lines.push(lineFor(problem, verdicts));
    this.#hasFailure ||= !verdicts?.every((verdict) => verdict === "pass");
    this.#draw();
  };

  stop(): void {
    clearInterval(this.#timer);
    this.#erase();
  }

  #draw(): void {
    const doing = (this.#hasFailure ? "Looking for the mistake" : "Checking") + FRAMES[this.#frames++ % FRAMES.length];
    // A line that wrapped, or that scrolled off the top, could not be erased.
    const lines = [...this.#lines, doing].slice(1 - (this.terminal.rows || 24));
    this.#erase();
    this.terminal.write(lines.map((line) => `${line.slice(0, (this.terminal.columns || 80) - 1)}\n`).join(""));
    this.#drawn = lines.length;
  }

  #erase(): void {
    if (this.#drawn === 0) return;
    moveCursor(this.terminal, 0, -this.#drawn);
    clearScreenDown(this.terminal);
    this.#drawn = 0;
  }
}
