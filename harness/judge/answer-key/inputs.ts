// What a case gives the program, so that we can tell an output that only repeats it.
import { addTo } from "../../collections.js";
import type { Line } from "../events-to-lines.js";
import { itemsOf, stringsIn } from "./parse-value-text.js";
import { bareText, tokensOf } from "./tokens.js";

/** An echo is of one of the last few inputs. */
const RECENT = 12;

function wordsIn(text: string): string[] {
  return tokensOf(text).flatMap(({ kind, text: word }) => (kind === "word" && /\p{L}/u.test(word) ? word : []));
}

export function textsGivenBy(line: Line): string[] {
  const [, event] = line.from[0] ?? [];
  if (event?.kind === "had") return [event.text];
  if (line.kind === "called") return stringsIn(line.text);
  return line.kind === "typed" || line.kind === "started" ? [line.text] : [];
}

export function wordsGiven(golden: readonly Line[]): Set<string> {
  return new Set(golden.flatMap(textsGivenBy).flatMap(wordsIn));
}

/** The words that are put out only by cases that were given them, and not by every case. */
export function wordsFromInput(cases: readonly { given: Set<string>; texts: Iterable<string> }[]): Set<string> {
  const casesByWord = new Map<string, Set<(typeof cases)[number]>>();
  for (const own of cases.some(({ given }) => given.size > 0) ? cases : [])
    for (const text of own.texts) for (const word of wordsIn(text)) addTo(casesByWord, word, own);
  const words = [...casesByWord].filter(
    ([word, having]) => having.size < cases.length && [...having].every(({ given }) => given.has(word)),
  );
  return new Set(words.map(([word]) => word));
}

/** To give back the first or the last item of a list is an echo too. */
function withEnds(argument: string): string[] {
  const items = argument.startsWith("[") ? itemsOf(argument.slice(1, -1)) : undefined;
  return items ? [argument, items[0] ?? "", items.at(-1) ?? ""] : [argument];
}

function inputsIn({ kind, text }: Line): string[] {
  if (kind === "typed") return [text];
  if (kind === "started") return text.split(" ");
  return kind === "called" && text.includes("(")
    ? itemsOf(text.slice(text.indexOf("(") + 1, text.lastIndexOf(")")))
    : [];
}

/** For each line of a transcript, the arguments and typed lines that came before it, the latest first. */
export function recentInputs(lines: readonly Line[]): (readonly string[])[] {
  let recent: readonly string[] = [];
  return lines.map((line) => {
    const given = inputsIn(line).flatMap(withEnds);
    if (given.length > 0) recent = [...given.map(bareText).reverse(), ...recent].slice(0, RECENT);
    return recent;
  });
}

/** Which of the recent inputs some text repeats, each by how far back it is. */
export function echoesOf(text: string, recent: readonly string[]): string[] {
  return recent.flatMap((input, back) => (input === text ? `input ${back}` : []));
}
