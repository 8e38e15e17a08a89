// Reads and writes the text of a golden.
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import type { Event } from "./events.js";
import { isCut, modernValueText } from "./values.js";

const HEADING = "# dicegrade golden ";
const VERSION = 1;
const WAITED = "... stops here, waiting for input";
const INPUT_ENDED = "... end of input";
const MARKS = { called: "$", printed: "|", typed: "<", returned: "=", clicked: ">", showed: "@" } as const;
const KINDS = new Map(Object.entries(MARKS).map(([kind, mark]) => [mark as string, kind as keyof typeof MARKS]));

/** Text that an editor could damage, or a reader could not see, is written as a JSON string. */
function isPlain(text: string): boolean {
  return !/[\p{C}\u2028\u2029]|\s$/u.test(text);
}

function marked(mark: string, text: string): string {
  return isPlain(text) ? `${mark} ${text}`.trimEnd() : mark + JSON.stringify(text);
}

function printedLines(text: string): string[] {
  return text
    .split(/(?<=\n)/)
    .map((piece) =>
      piece.endsWith("\n") && isPlain(piece.slice(0, -1))
        ? marked("|", piece.slice(0, -1))
        : `|${JSON.stringify(piece)}`,
    );
}

export function isGolden(text: string): boolean {
  return text.startsWith(HEADING);
}

export function formatGolden(events: readonly Event[]): string {
  const lines = [HEADING + VERSION];
  for (const [index, event] of events.entries()) {
    if (event.kind === "rolled") {
      lines.push(`${events[index - 1]?.kind === "rolled" ? lines.pop() : "~"} ${event.value}`);
    } else if (event.kind === "printed") lines.push(...printedLines(event.text));
    else if (event.kind === "showed") lines.push(marked("@", `${event.name}:${event.text && ` ${event.text}`}`));
    else if (event.kind === "waited") lines.push(WAITED);
    else if (event.kind === "input-ended") lines.push(INPUT_ENDED);
    else if (event.kind !== "looped") lines.push(marked(MARKS[event.kind], event.text));
  }
  return `${lines.join("\n")}\n`;
}

function addPrinted(text: string, events: Event[]): void {
  const last = events[events.length - 1];
  if (last?.kind === "printed") last.text += text;
  else events.push({ kind: "printed", text });
}

/** Adds what one line says to `events`, and tells whether it could be read. */
function readLine(line: string, events: Event[]): boolean {
  if (line === WAITED || line === INPUT_ENDED) {
    events.push({ kind: line === WAITED ? "waited" : "input-ended" });
    return true;
  }
  if (line.startsWith("~ ")) {
    const values = line.slice(2).trim().split(/ +/).map(Number);
    for (const value of values) events.push({ kind: "rolled", value });
    return values.every(Number.isFinite);
  }
  const kind = KINDS.get(line.charAt(0));
  const quoted = line[1] === '"';
  if (kind === undefined || (line.length > 1 && line[1] !== " " && !quoted)) return false;
  let text = line.slice(2);
  try {
    if (quoted) text = JSON.parse(line.slice(1));
  } catch {
    return false;
  }
  if (kind === "showed") {
    const colon = text.indexOf(":");
    events.push({ kind, name: text.slice(0, colon), text: text.slice(colon + 2) });
    return colon > 0;
  }
  if (kind === "printed") addPrinted(quoted ? text : `${text}\n`, events);
  else events.push({ kind, text });
  return true;
}

/** A run of plainly printed lines, which are most of any golden and are taken together; or any one other line. */
const PIECE = /(?:\|(?: .*)?\n)+|.+/g;

export function parseGolden(source: string, file: string): Event[] {
  const text = `${source.replaceAll("\r\n", "\n")}\n`;
  const heading = text.slice(0, text.indexOf("\n")).trimEnd();
  if (!heading.startsWith(HEADING)) {
    throw new UsageError(
      `${file}:1: a golden starts with "${HEADING}${VERSION}". Run \`dicegrade record\` to write it.`,
    );
  }
  if (heading !== HEADING + VERSION) {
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
  return hasCutValues(events) ? events : events.map(withModernValue);
}

function withModernValue(event: Event): Event {
  return event.kind === "returned" ? { ...event, text: modernValueText(event.text, digest) } : event;
}

/** Whether a golden is from the first release, and holds only part of some value. */
export function hasCutValues(events: readonly Event[]): boolean {
  return events.some((event) => event.kind === "returned" && isCut(event.text));
}
