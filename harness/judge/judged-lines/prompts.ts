// Under `prompts: free`, any wording may come before a read. What the program has worked out by then is still judged.
import { sum } from "../../collections.js";
import { NUMBER } from "../../numbers.js";
import type { Event } from "../../transcript/events.js";
import { isRead, type Line, linesOf } from "../events-to-lines.js";
import { skeletonOf } from "../text.js";
import { isOnScreen, numbersOf } from "./numbers.js";

/** What the visible goldens show. A kit has the same ones, so it judges as staff do. */
export interface Prompts {
  /** Lines that come before a read whatever has been typed, such as a welcome, a menu or "Enter a number". */
  fixed: ReadonlySet<string>;
  /** The wording of every other line. A program that prints one of these is saying something. */
  telling: ReadonlySet<string>;
}

const LOOKS_LIKE_A_PROMPT = /[?:>？：]\s*$/;

function isSaid(line: Line): boolean {
  return isOnScreen(line) && line.text.trim() !== "";
}

function wordingOf({ text }: Line): string {
  return skeletonOf({ kind: "printed", text: text.replace(NUMBER, "0") });
}

/** The lines that lead up to each read, from the read or the call before it. */
function stretchesOf(lines: readonly Line[]): Line[][] {
  const stretches: Line[][] = [];
  let stretch: Line[] = [];
  for (const line of lines) {
    if (isRead(line)) stretches.push(stretch);
    if (isRead(line) || line.kind === "called") stretch = [];
    else stretch.push(line);
  }
  return stretches;
}

export function isAsking({ open, text }: Line): boolean {
  return open || LOOKS_LIKE_A_PROMPT.test(text);
}

/** The lines of a stretch that are not its prompt. */
function resultsIn(stretch: readonly Line[], fixed: ReadonlySet<string>): Line[] {
  const said = stretch.filter(isSaid);
  const last = said.at(-1);
  if (last && isAsking(last)) said.pop();
  return said.slice(0, said.findLastIndex(({ text }) => !fixed.has(text)) + 1);
}

function without(lines: readonly Line[], kept: (stretch: Line[], read: number) => Line[]): Line[] {
  const replacements = new Map<Line, Line[]>();
  for (const [read, stretch] of stretchesOf(lines).entries()) {
    const [first, ...others] = stretch.filter(({ kind }) => kind === "printed");
    const results = kept(stretch, read);
    for (const line of first ? [first, ...others] : [])
      replacements.set(
        line,
        results.filter(({ from }) => from === line.from).map((own) => ({ ...own, open: false })),
      );
  }
  return lines.flatMap((line) => replacements.get(line) ?? line);
}

export function withoutGoldenPrompts(lines: readonly Line[], { fixed }: Pick<Prompts, "fixed">): Line[] {
  return without(lines, (stretch) => resultsIn(stretch, fixed));
}

export function learnPrompts(goldens: readonly (readonly Event[])[]): Prompts {
  const transcripts = goldens.map(linesOf);
  const stretches = transcripts.map(stretchesOf);
  const [agreed, disputed] = [new Set<string>(), new Set<string>()];
  for (let read = 0; stretches.some((own) => read < own.length); read++) {
    const inEachGolden = stretches.flatMap((own) => (read < own.length ? [own[read] as Line[]] : []));
    const isEverywhere = (text: string): boolean =>
      inEachGolden.every((stretch) => stretch.some((line) => line.text === text));
    for (const stretch of inEachGolden) {
      const said = stretch.filter(isSaid);
      const hasDice = stretch.some(({ kind }) => kind === "rolled");
      for (const line of said) {
        // Before the first read, nothing has been typed that a line could depend on.
        const isOpening = read === 0 && (inEachGolden.length > 1 || !/\d/.test(line.text));
        if (!isEverywhere(line.text) || (hasDice && /\d/.test(line.text))) disputed.add(line.text);
        else if (isOpening || (line === said.at(-1) && inEachGolden.length > 1)) agreed.add(line.text);
      }
    }
  }
  const opening = new Set(stretches.flatMap(([first = []]) => first.map(({ text }) => text)));
  const opensAll = (text: string): boolean =>
    opening.has(text) && stretches.every(([first]) => !first || first.some((line) => line.text === text));
  const fixed = new Set(
    [...agreed].filter((text) => !disputed.has(text) || (opensAll(text) && !/^\D*\d+\D*$/.test(text))),
  );
  const judged = transcripts.flatMap((lines) => withoutGoldenPrompts(lines, { fixed }));
  return { fixed, telling: new Set(judged.filter(isSaid).map(wordingOf)) };
}

/** A result and the next prompt may share a line. */
function cutAfterResult(line: Line, due: readonly Line[]): Line {
  const result = due.at(-1)?.text.trimEnd();
  const goesOn = result && line.text.startsWith(result) && /^\s+\S/.test(line.text.slice(result.length));
  return goesOn && isAsking(line) ? { ...line, text: result } : line;
}

function resultsLike(stretch: Line[], due: Line[], { telling }: Prompts): Line[] {
  const all = stretch.filter(isSaid);
  const said = all.map((line) => (line === all.at(-1) ? cutAfterResult(line, due) : line));
  const dueWordings = due.map(wordingOf);
  const tells = (line: Line): boolean => telling.has(wordingOf(line)) || dueWordings.includes(wordingOf(line));
  // Where a result is due and is not there, what stands in its place is held against it.
  const standIns = said.filter((line) => !tells(line)).slice(0, Math.max(0, due.length - said.filter(tells).length));
  return said.filter((line) => tells(line) || standIns.includes(line));
}

/** The lines that hold as many numbers as are due, cut after the last of them. Lines that lead with others are passed over. */
function numbersLike(stretch: Line[], due: Line[]): Line[] {
  const said = stretch.filter((line) => isSaid(line) && numbersOf(line.text).length > 0);
  const countIn = (lines: Line[]): number => sum(lines.map(({ text }) => numbersOf(text).length));
  const start = said.findIndex(
    ({ text }, place) => numbersOf(text)[0] === due[0]?.text && countIn(said.slice(place)) >= due.length,
  );
  let left = due.length;
  return said.slice(Math.max(0, start)).flatMap((line) => {
    const numbers = numbersOf(line.text);
    const kept = isAsking(line) ? numbers.slice(0, Math.max(0, left)) : numbers;
    const isDue = left > 0;
    left -= kept.length;
    return isDue ? { ...line, text: kept.length < numbers.length ? kept.join(" ") : line.text } : [];
  });
}

/** `expected` is the golden, already without its own prompts. */
export function withoutPrompts(
  lines: readonly Line[],
  expected: readonly Line[],
  prompts: Prompts,
  onlyNumbers: boolean,
): Line[] {
  const stretches = stretchesOf(expected);
  return without(lines, (stretch, read) => {
    const due = stretches[read]?.filter(({ kind }) => kind === "printed" || kind === "number");
    // At a read that is not due, all that was printed is judged but its question.
    if (!due) return resultsIn(stretch, prompts.fixed);
    return onlyNumbers ? numbersLike(stretch, due) : resultsLike(stretch, due, prompts);
  });
}
