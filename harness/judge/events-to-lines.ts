// Turns a run's events into lines.
import type { Step } from "../result/result.js";
import type { Event } from "../transcript/events.js";

/** A transcript as a person reads it: whole lines, with the dice and the typing in their places. */
export interface Line {
  /** Under `match: numbers`, each number that is printed is a line of its own. */
  kind: Step["kind"] | "number";
  text: string;
  /** For printed text that is really in a file, the file's name. */
  file?: string;
  /** For a value, what it is the value of, such as a method. Values of two subjects are not one mistake. */
  subject?: string;
  /** Set for a value that a program which does nothing gets right too. */
  isTrivial?: boolean;
  /** Which call it belongs to, counted from 1. */
  call: number;
  /** How many dice that call had rolled by the end of the line. */
  rolls: number;
  /** Printed text that no newline ends. */
  open: boolean;
  /** The events that it came from, each with the column where its text starts. */
  from: [column: number, event: Event][];
}

const FILE_SHOWN = 200;
const VALUES: readonly Line["kind"][] = ["returned", "threw", "failed", "left", "exited", "number"];

/** A command-line argument, in quotes if a shell would need them. */
export function asTyped(argument: string): string {
  return /^[\w./=:,@+-]+$/.test(argument) ? argument : JSON.stringify(argument);
}

class LineCollector {
  readonly lines: Line[] = [];
  #call = 0;
  #rolls = 0;
  /** What has been printed since the last newline. */
  #partial = "";
  #from: Line["from"] = [];

  printFile(event: Event & { kind: "wrote" }): void {
    this.step("wrote", event.name, event);
    const start = this.lines.length;
    this.print(event.text, event);
    this.endLine(true);
    for (const line of this.lines.slice(start)) Object.assign(line, { file: event.name, open: false });
  }

  print(text: string, event: Event): void {
    for (const [index, piece] of text.split("\n").entries()) {
      if (index > 0 && this.#from.length === 0) this.#from.push([0, event]);
      if (index > 0) this.endLine(false);
      if (piece !== "") this.#from.push([this.#partial.length, event]);
      this.#partial += piece;
    }
  }

  /** `open` says that something other than a newline ends it. */
  endLine(open: boolean): void {
    const [text, from] = [this.#partial, this.#from];
    if (!open || text !== "")
      this.lines.push({ kind: "printed", text, call: this.#call, rolls: this.#rolls, open, from });
    this.#partial = "";
    this.#from = [];
  }

  /** A roll may come in the middle of a line. Any other step ends it. */
  step(kind: Line["kind"], text: string, event: Event): void {
    if (kind === "rolled") this.#rolls++;
    else this.endLine(true);
    if (kind === "called") [this.#call, this.#rolls] = [this.#call + 1, 0];
    this.lines.push({ kind, text, call: this.#call, rolls: this.#rolls, open: false, from: [[0, event]] });
  }
}

export function linesOf(events: readonly Event[]): Line[] {
  const collector = new LineCollector();
  for (const event of events) {
    switch (event.kind) {
      case "printed":
        collector.print(event.text, event);
        break;
      case "rolled":
        collector.step("rolled", String(event.value), event);
        break;
      case "showed":
        collector.step("showed", `${event.name}: ${event.text}`, event);
        break;
      case "waited":
      case "input-ended":
        collector.step("waited", event.kind === "waited" ? "" : "end of input", event);
        break;
      case "started":
        collector.step("started", event.args.map(asTyped).join(" "), event);
        break;
      case "had":
        collector.step("had", `${event.name}: ${JSON.stringify(event.text.slice(0, FILE_SHOWN))}`, event);
        break;
      case "wrote":
        collector.printFile(event);
        break;
      case "removed":
        collector.step("removed", event.name, event);
        break;
      case "exited":
        collector.step("exited", `exit code ${event.code}`, event);
        break;
      case "ends-mid-line":
      case "looped":
      case "with":
      case "continued":
        break;
      default:
        collector.step(event.kind, event.text, event);
    }
  }
  collector.endLine(true);
  return collector.lines;
}

/** Lines whose text is judged. A call counts, so that each call's text is held against its own. */
export function isText(line: Pick<Line, "kind">): boolean {
  const { kind } = line;
  return kind === "printed" || kind === "showed" || kind === "called" || isExact(line);
}

/** Lines that are right or wrong, and never nearly right. */
export function isExact({ kind }: Pick<Line, "kind">): boolean {
  return isValue(kind) || kind === "wrote" || kind === "removed";
}

export function isValue(kind: string): boolean {
  return VALUES.includes(kind as Line["kind"]);
}

/** What a run began with. */
export function isGiven({ kind }: Pick<Line, "kind">): boolean {
  return kind === "started" || kind === "had";
}

export function isRead({ kind }: Line): boolean {
  return kind === "typed" || kind === "waited";
}
