// How one event is written in a golden, and read back.
import { parseJson } from "../files/json.js";
import type { Event } from "./events.js";

const PHRASES = {
  waited: "... stops here, waiting for input",
  "input-ended": "... end of input",
  "ends-mid-line": "... no line break after the last line",
  continued: "... after the tests above",
} as const;
const EXITED = "... exit code ";
const WITH = "... with ";
const MARKS = {
  called: "$",
  printed: "|",
  typed: "<",
  returned: "=",
  clicked: ">",
  showed: "@",
  threw: "!",
  left: "&",
  started: "%",
  had: "+",
  wrote: "*",
  removed: "-",
  /** A line of the file that was named last. */
  content: ":",
} as const;
type Marked = keyof typeof MARKS;
const KINDS = new Map(Object.entries(MARKS).map(([kind, mark]) => [mark as string, kind as Marked]));
const [CHANGED, UNCHANGED] = ["now ", "still "];

/** Text that an editor could damage, or a reader could not see, is written as a JSON string. */
function isPlain(text: string): boolean {
  return !/[\p{C}\u2028\u2029]|\s$/u.test(text);
}

function marked(kind: Marked, text: string): string {
  return isPlain(text) ? `${MARKS[kind]} ${text}`.trimEnd() : MARKS[kind] + JSON.stringify(text);
}

function textLines(kind: "printed" | "content", text: string): string[] {
  const isWholeLine = (piece: string): boolean => piece.endsWith("\n") && isPlain(piece.slice(0, -1));
  return (text === "" ? [] : text.split(/(?<=\n)/)).map((piece) =>
    isWholeLine(piece) ? marked(kind, piece.slice(0, -1)) : MARKS[kind] + JSON.stringify(piece),
  );
}

export function linesFor(event: Event): string[] {
  switch (event.kind) {
    case "rolled":
      return [`~ ${event.value}`];
    case "printed":
      return textLines("printed", event.text);
    case "showed":
      return [marked("showed", `${event.name}:${event.text && ` ${event.text}`}`)];
    case "waited":
    case "input-ended":
    case "ends-mid-line":
    case "continued":
      return [PHRASES[event.kind]];
    case "started":
      return [marked("started", JSON.stringify(event.args))];
    case "had":
    case "wrote":
      return [marked(event.kind, event.name), ...textLines("content", event.text)];
    case "removed":
      return [marked("removed", event.name)];
    case "left":
      return [marked("left", (event.changed ? CHANGED : UNCHANGED) + event.text)];
    case "exited":
      return [EXITED + event.code];
    case "with":
      return [WITH + event.text];
    case "failed":
    case "looped":
      return [];
    default:
      return [marked(event.kind, event.text)];
  }
}

export function addPrinted(text: string, events: Event[]): void {
  const last = events[events.length - 1];
  if (last?.kind === "printed") last.text += text;
  else events.push({ kind: "printed", text });
}

function phraseEvent(line: string): Event | undefined {
  if (line.startsWith(WITH)) return { kind: "with", text: line.slice(WITH.length) };
  const code = line.startsWith(EXITED) ? Number(line.slice(EXITED.length)) : undefined;
  if (code !== undefined) return Number.isInteger(code) ? { kind: "exited", code } : undefined;
  const kind = (Object.keys(PHRASES) as (keyof typeof PHRASES)[]).find((known) => PHRASES[known] === line);
  return kind && { kind };
}

function markedEvent(kind: Exclude<Marked, "printed" | "content">, text: string): Event | undefined {
  switch (kind) {
    case "showed": {
      const colon = text.indexOf(":");
      return colon > 0 ? { kind, name: text.slice(0, colon), text: text.slice(colon + 2) } : undefined;
    }
    case "started": {
      const args = parseJson(text);
      return Array.isArray(args) ? { kind, args: args.map(String) } : undefined;
    }
    case "left": {
      const word = [CHANGED, UNCHANGED].find((known) => text.startsWith(known));
      return word === undefined ? undefined : { kind, text: text.slice(word.length), changed: word === CHANGED };
    }
    case "had":
    case "wrote":
      return { kind, name: text, text: "" };
    case "removed":
      return { kind, name: text };
    default:
      return { kind, text };
  }
}

function addContent(text: string, events: Event[]): boolean {
  const file = events.at(-1);
  if (file?.kind !== "had" && file?.kind !== "wrote") return false;
  file.text += text;
  return true;
}

/** Adds what one line says to `events`, and tells whether it could be read. */
export function readLine(line: string, events: Event[]): boolean {
  const add = (event: Event | undefined): boolean => event !== undefined && events.push(event) > 0;
  if (line.startsWith("... ")) return add(phraseEvent(line));
  if (line.startsWith("~ ")) {
    const values = line.slice(2).trim().split(/ +/).map(Number);
    for (const value of values) events.push({ kind: "rolled", value });
    return values.every(Number.isFinite);
  }
  const kind = KINDS.get(line.charAt(0));
  const quoted = line[1] === '"';
  if (kind === undefined || (line.length > 1 && line[1] !== " " && !quoted)) return false;
  const text = quoted ? parseJson(line.slice(1)) : line.slice(2);
  if (typeof text !== "string") return false;
  if (kind !== "printed" && kind !== "content") return add(markedEvent(kind, text));
  const withEnding = quoted ? text : `${text}\n`;
  if (kind === "content") return addContent(withEnding, events);
  addPrinted(withEnding, events);
  return true;
}
