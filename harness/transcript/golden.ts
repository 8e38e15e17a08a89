// Reads and writes the text of a golden.
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import type { Event } from "./events.js";
import { addPrinted, linesFor, readLine } from "./golden-lines.js";
import { isCut, modernValueText } from "./value-to-text.js";

const HEADING = "# dicegrade golden ";
const VERSIONS = [1, 2, 3];
/** A golden that has only these is still written as version 1, which every release can read. */
const FIRST_KINDS: readonly Event["kind"][] = [
  ...(["called", "printed", "typed", "returned", "clicked", "showed"] as const),
  ...(["rolled", "waited", "input-ended", "looped"] as const),
];

export function isGolden(text: string): boolean {
  return text.startsWith(HEADING);
}

function versionFor(events: readonly Event[]): number {
  if (events.some(({ kind }) => kind === "ends-mid-line")) return 3;
  return events.every(({ kind }) => FIRST_KINDS.includes(kind)) ? 1 : 2;
}

export function formatGolden(events: readonly Event[]): string {
  const lines = [HEADING + versionFor(events)];
  for (const [index, event] of events.entries()) {
    if (event.kind === "rolled" && events[index - 1]?.kind === "rolled") lines.push(`${lines.pop()} ${event.value}`);
    else for (const line of linesFor(event)) lines.push(line);
  }
  return `${lines.join("\n")}\n`;
}

/** A run of plainly printed lines, which are most of any golden and are taken together; or any one other line. */
const PIECE = /(?:\|(?: .*)?\n)+|[^\n]+/g;

export function parseGolden(source: string, file: string): Event[] {
  const text = `${source.replaceAll("\r\n", "\n")}\n`;
  const heading = text.slice(0, text.indexOf("\n")).trimEnd();
  if (!heading.startsWith(HEADING)) {
    throw new UsageError(`${file}:1: a golden starts with "${HEADING.trim()}". Run \`dicegrade record\` to write it.`);
  }
  const version = VERSIONS.find((known) => heading === HEADING + known);
  if (version === undefined) {
    throw new UsageError(`${file}:1: this golden is from a newer dicegrade. Update dicegrade to read it.`);
  }
  const events: Event[] = [];
  for (const piece of text.match(PIECE) ?? []) {
    if (piece.endsWith("\n")) addPrinted(piece.replace(/^\| ?/gm, ""), events);
    else if (piece[0] !== "#" && piece.trim() !== "" && !readLine(piece.trimEnd(), events)) {
      const line = text.split("\n").indexOf(piece) + 1;
      throw new UsageError(`${file}:${line}: cannot read "${piece}". Run \`dicegrade record\` to write it again.`);
    }
  }
  return version > 1 || hasCutValues(events) ? events : events.map(withModernValue);
}

function withModernValue(event: Event): Event {
  return event.kind === "returned" ? { ...event, text: modernValueText(event.text, digest) } : event;
}

/** Whether a golden holds only part of some value. */
export function hasCutValues(events: readonly Event[]): boolean {
  return events.some((event) => event.kind === "returned" && isCut(event.text));
}
