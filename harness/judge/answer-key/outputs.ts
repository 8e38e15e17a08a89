// Lists what a transcript puts out: each printed line, each value, each line of a file, and each watch of a page.
import { stripVTControlCharacters } from "node:util";
import { isGiven, isRead, type Line } from "../events-to-lines.js";
import { fieldsIn, stringIn } from "./parse-value-text.js";

export const SCREEN = "screen";

export interface Output {
  /** Where it goes: to the screen, a file, a watch, or the value of one function or field. */
  channel: string;
  text: string;
  /** Text can be put in other words. Anything else, such as a list or an error's class, is right only when it is equal. */
  isText: boolean;
  /** Whether it is one of several lines on the screen or in a string, and so may be a mere heading or prompt. */
  isInPassage: boolean;
  line: Line;
  /** The place of that line in the transcript. */
  index: number;
  /** How many calls and clicks came before it. */
  section: number;
  /** How many lines had been read by then. */
  reads: number;
  /** How many newlines stand between it and the text before it. */
  breaks: number;
  isColoured: boolean;
}

type Piece = Pick<Output, "channel" | "text" | "isText" | "isInPassage">;

function exact(channel: string, text: string): Piece[] {
  return [{ channel, text, isText: false, isInPassage: false }];
}

function piecesOfValue(channel: string, value: string): Piece[] {
  const whole = stringIn(value);
  if (whole === undefined) return exact(channel, value);
  const lines = whole.split("\n").filter((text) => text.trim() !== "");
  if (lines.length < 2) return [{ channel, text: whole, isText: true, isInPassage: false }];
  return lines.map((text) => ({ channel, text, isText: true, isInPassage: true }));
}

function piecesOf({ kind, file, subject = "" }: Line, text: string): Piece[] {
  const value = `value ${subject}`;
  switch (kind) {
    case "printed":
      return [{ channel: file ? `file ${file}` : SCREEN, text, isText: true, isInPassage: !file }];
    case "showed": {
      const [watch = ""] = text.split(":", 1);
      return [{ channel: `watch ${watch}`, text: text.slice(watch.length + 2), isText: true, isInPassage: false }];
    }
    case "returned":
      return (
        fieldsIn(text)?.flatMap(([name, field]) => piecesOfValue(`${value}.${name}`, field)) ??
        piecesOfValue(value, text)
      );
    case "threw":
    case "failed":
      return exact(value, `${kind} ${text}`);
    case "number":
      return exact(SCREEN, text);
    case "wrote":
    case "removed":
      return exact(`${kind} ${text}`, text);
    default:
      return exact(kind, text);
  }
}

export function outputsOf(lines: readonly Line[]): Output[] {
  const outputs: Output[] = [];
  let [section, reads, breaks, isColoured] = [0, 0, 0, false];
  for (const [index, line] of lines.entries()) {
    const { kind } = line;
    if (kind === "rolled" || isGiven(line)) continue;
    if (isRead(line)) {
      reads++;
      continue;
    }
    if (kind === "called" || kind === "clicked") {
      [section, breaks] = [section + 1, 0];
      continue;
    }
    const text = line.text.includes("\u001b") ? stripVTControlCharacters(line.text) : line.text;
    isColoured ||= text !== line.text;
    const newlines = Number(kind === "printed" && !line.open);
    if (kind === "printed" && !/[^\s\p{Cf}]/u.test(text)) {
      breaks += newlines;
      continue;
    }
    // Each field is named, since spreading an object here would take a tenth of a wrong program's check.
    for (const { channel, text: own, isText, isInPassage } of piecesOf(line, text))
      outputs.push({ channel, text: own, isText, isInPassage, line, index, section, reads, breaks, isColoured });
    [breaks, isColoured] = [newlines, false];
  }
  return outputs;
}
