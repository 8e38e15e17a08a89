// A line's shape is its wording with the values taken out: "You rolled a 3" has the shape "you rolled a #".

import { stripVTControlCharacters } from "node:util";
import { distance } from "fastest-levenshtein";
import { isGiven, isValue, type Line } from "../steps.js";
import { NUMBER } from "../text.js";
import { isWithin, type Tolerance } from "../tolerance.js";
import { tokensOf } from "./tokens.js";
import type { Vocabulary } from "./vocabulary.js";

/** Stands for a value. No line can hold it, since the punctuation of sentences is dropped. */
export const SLOT = "(#)";
/** The shapes of what is not printed. A read takes a typed line; a call's start and the run's end are both a boundary. */
export const READ = "(read)";
export const BOUNDARY = "(boundary)";
export const CLICK = "(click)";
export const RETURNED = "(returned)";

const NO_LINES: readonly ShapedLine[] = [];
const LONGEST_COMPARED = 200;
const MOST_REMEMBERED = 20_000;

interface Wording {
  /** The words in lower case, with a slot for each value. */
  words: string[];
  /** The words as one text, in which a list of values has one slot. */
  shape: string;
  values: string[];
}

/** A line of a transcript that is not blank and not a roll. */
export interface ShapedLine extends Wording {
  kind: Line["kind"] | "ended";
  /** Its place among the transcript's lines. */
  index: number;
  /** Without colour codes. */
  text: string;
  coloured: boolean;
  /** How many newlines stand between it and the text that was printed before it. */
  breaks: number;
  /** How many dice the run had rolled by then. */
  rolls: number;
  /** For a key line, the decoration and the extra lines that lead up to it. */
  leadIn: readonly ShapedLine[];
  /** For a page, the name of what is watched. */
  watch?: string;
  /** As for a line. */
  worth?: number;
  file?: string;
  /** How a student's line was changed so that it can be held against the golden's. */
  mended?: "reworded" | "rebroken" | "extra" | "printed";
  /** The student's own words, where they were mended. */
  ownWords?: string[];
}

export function shapeOf(words: readonly string[]): string {
  return words.filter((word, index) => word !== SLOT || words[index - 1] !== SLOT).join(" ");
}

/** From 0 for nothing in common, to 1 for the same spelling. */
export function likeness(first: string, second: string): number {
  const [a = "", b = ""] = [first, second].map((shape) => shape.replaceAll(SLOT, "#").slice(0, LONGEST_COMPARED));
  return 1 - distance(a, b) / Math.max(1, a.length, b.length);
}

/** A returned value's numbers stand apart from the rest of it, so that a tolerance can be applied to them. */
export function returnedValues(text: string): string[] {
  return [text.replace(NUMBER, SLOT), ...(text.match(NUMBER) ?? [])];
}

export function sameValue(wanted: string, got: string | undefined, tolerance: Tolerance): boolean {
  return wanted === got || isWithin(Number(wanted), Number(got), tolerance);
}

export function sameValues(wanted: readonly string[], got: readonly string[], tolerance: Tolerance): boolean {
  return wanted.length === got.length && wanted.every((value, index) => sameValue(value, got[index], tolerance));
}

/** Gives the lines of one problem's transcripts their shapes. */
export class Shaper {
  readonly #wordings = new Map<string, Wording>();

  constructor(
    private readonly vocabulary: Vocabulary,
    private readonly readsCount: boolean,
  ) {}

  /** The last line stands for the end of the run. */
  shape(lines: readonly Line[]): ShapedLine[] {
    const shaped: ShapedLine[] = [];
    let breaks = 0;
    let rolls = 0;
    let coloured = false;
    for (const [index, line] of lines.entries()) {
      const { kind } = line;
      const text = line.text.includes("\u001b") ? stripVTControlCharacters(line.text) : line.text;
      coloured ||= text !== line.text;
      if (isGiven(line)) continue;
      if (kind === "rolled") rolls++;
      else if (kind === "printed" && text.trim() === "") breaks += line.open ? 0 : 1;
      else if (this.readsCount || (kind !== "typed" && kind !== "waited")) {
        const watch = kind === "showed" ? text.slice(0, text.indexOf(":")) : undefined;
        const { words, shape, values } = this.#wordingOf(line, text, watch);
        shaped.push({
          kind,
          index,
          text,
          coloured,
          breaks,
          rolls,
          watch,
          worth: line.worth,
          file: line.file,
          words,
          shape,
          values,
          leadIn: NO_LINES,
          mended: undefined,
          ownWords: undefined,
        });
        if (kind === "printed") [breaks, coloured] = [line.open ? 0 : 1, false];
        else if (kind === "called" || kind === "wrote") breaks = 0;
      }
    }
    shaped.push({
      kind: "ended",
      index: lines.length,
      text: "",
      coloured,
      breaks,
      rolls,
      leadIn: NO_LINES,
      ...unprinted(BOUNDARY),
    });
    return shaped;
  }

  #wordingOf({ kind, subject }: Line, text: string, watch: string | undefined): Wording {
    if (kind === "called") return unprinted(BOUNDARY);
    if (kind === "clicked") return unprinted(CLICK);
    if (kind === "wrote" || kind === "removed") return unprinted(`(${kind} ${text})`);
    const valueText = kind === "threw" || kind === "failed" ? `${kind} ${text}` : text;
    if (isValue(kind)) return unprinted(`${subject ? `(${subject}) ` : ""}${RETURNED}`, returnedValues(valueText));
    if (kind !== "printed" && kind !== "showed") return unprinted(READ);
    const known = this.#wordings.get(text);
    if (known) return known;
    const words = watch === undefined ? [] : [`(${watch})`];
    const values: string[] = [];
    for (const token of tokensOf(text.slice(watch === undefined ? 0 : watch.length + 1))) {
      const value = this.vocabulary.valueOf(token);
      if (value !== undefined) values.push(value);
      words.push(value === undefined ? token.text.toLowerCase() : SLOT);
    }
    const wording = { words, shape: shapeOf(words), values };
    if (this.#wordings.size > MOST_REMEMBERED) this.#wordings.clear();
    if (text.length < LONGEST_COMPARED) this.#wordings.set(text, wording);
    return wording;
  }
}

function unprinted(shape: string, values: string[] = []): Wording {
  return { words: [shape], shape, values };
}
