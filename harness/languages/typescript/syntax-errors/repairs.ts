// Small changes that get a source past its first error of syntax. Which of them is right, only running can show.
import type { ParseError } from "@babel/parser";
import type { Place } from "../../../transcript/events.js";
import { lineAt } from "../../../words.js";
import { Allowance } from "../../allowance.js";
import type { Change, Patch } from "../../edits.js";
import { treeOf } from "../compile/parse.js";
import { braceFaults } from "./braces.js";
import { endOf, type Token, tokensOf } from "./tokens.js";

type Stretch = Omit<Patch, "file">;

/** Each is built and run on every case. */
const MOST_TRIED = 6;
const MOST_TOKENS = 80;
const ADDED = [")", "]", "(", "[", "}", "{", ",", " +", ";", '"', "'", "`", "})", " =>", ":", " 0"];
/** Words and signs from other languages, and keys that lie beside the right one. */
const REPLACED: Record<string, string[]> = {
  elif: ["else if"],
  elseif: ["else if"],
  else: ["else if"],
  and: ["&&"],
  or: ["||"],
  not: ["!"],
  def: ["function"],
  "=>": [">="],
  "=": ["===", ":"],
  ",": [";", "."],
  ";": [",", ":"],
  ":": [";"],
  ")": ["]", "}"],
  "]": [")"],
  "}": [")"],
  const: ["let"],
};
const KEYWORDS =
  "if else while for do switch case return let const function class new break continue export import".split(" ");
const OTHER_TYPES = /^(int|double|float|bool|boolean|char|number|string|String)$/;

/** Where a text first goes wrong, and how many errors the parser gets past. A text with none has neither. */
function standingOf(text: string): { reach: number; errors: number } {
  const tree = treeOf(text);
  if (!("program" in tree)) return { reach: tree.index, errors: Number.POSITIVE_INFINITY };
  const { errors = [] } = tree as { errors?: ParseError[] };
  return { reach: errors[0]?.loc.index ?? Number.POSITIVE_INFINITY, errors: errors.length };
}

function isMisspelt(word: string, keyword: string): boolean {
  const letters = (text: string): string => [...text.toLowerCase()].sort().join("");
  const lacksALetter =
    keyword.length > 4 &&
    [...keyword].some((_letter, place) => keyword.slice(0, place) + keyword.slice(place + 1) === word);
  return word !== keyword && (letters(word) === letters(keyword) || lacksALetter);
}

function changesAt(token: Token, next: Token | undefined): Stretch[] {
  const [start, end] = [token.start, endOf(token)];
  const { text, kind } = token;
  const others = [
    ...(Object.hasOwn(REPLACED, text) ? (REPLACED[text] ?? []) : []),
    ...KEYWORDS.filter((keyword) => isMisspelt(text, keyword)),
    ...(OTHER_TYPES.test(text) && next?.kind === "name" ? ["let"] : []),
    ...(text.startsWith("#") ? [`//${text.slice(1)}`] : []),
    ...(kind === "symbol" || text === "let" || text === "const" ? [""] : []),
  ];
  // A quote that is never closed takes in the rest of its line, so the closing one belongs inside the token.
  const [, quote, body = ""] = (kind === "text" && /^(["'`])([^\n]*)/.exec(text)) || [];
  const closings = quote ? Array.from(body.matchAll(/\s*[)+,;]|$/g), ({ index }) => start + 1 + index).reverse() : [];
  const joined = kind === "symbol" && next?.kind === "symbol" ? [next.text + text, text + next.text] : [];
  return [
    ...ADDED.map((added) => ({ start: end, end, text: added })),
    ...others.map((other) => ({ start, end, text: other })),
    ...closings.map((offset) => ({ start: offset, end: offset, text: quote ?? "" })),
    ...joined.map((both) => ({ start, end: endOf(next as Token), text: both })),
  ];
}

function differenceOf(source: string, changed: string): Stretch {
  return { start: 0, end: source.length, text: changed };
}

/** Habits that take more than one token to put right, on one line. */
function lineRepairs(source: string, line: number): Stretch[] {
  const lines = source.split("\n");
  const own = lines[line - 1] ?? "";
  const rewritten = [
    own.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"),
    own.replace(/\b(if|while|switch|for)\s+([^({][^{]*?)\s*\{/, "$1 ($2) {"),
    own.replace(/\b(if|while)\s*(\(.*\))\s*\{/, "$1 ($2) {"),
    own.replace(/'([^"]*\w'\w[^"]*)'/, '"$1"'),
    own.replace(/(["'`])([^"'`]*)(?!\1)["'`]/, "$1$2$1"),
    own.replace(/(for\s*\([^;,]*),([^;,]*),/, "$1;$2;"),
  ];
  return rewritten
    .filter((text) => text !== own)
    .map((text) => differenceOf(source, lines.with(line - 1, text).join("\n")));
}

function candidatesFor(source: string, line: number): Stretch[] {
  const tokens = tokensOf(source);
  const { reach } = standingOf(source);
  const errorLine = Number.isFinite(reach) ? lineAt(source, reach) : line;
  // An error often shows only on the line after the one that has it.
  const lineAbove = tokens.findLast((token) => token.line < errorLine)?.line;
  const near = tokens.filter((token) => [line, errorLine, lineAbove].includes(token.line));
  const distanceOf = (token: Token): number => Math.abs(endOf(token) - Math.min(reach, source.length));
  const nearest = near.sort((a, b) => distanceOf(a) - distanceOf(b)).slice(0, MOST_TOKENS);
  const holder = tokens.findLast(({ text, start }) => text === "function" && start < reach);
  return [
    ...braceFaults(source, MOST_TRIED / 2).map(({ mended }) => differenceOf(source, mended)),
    ...[...new Set([line, errorLine])].flatMap((own) => lineRepairs(source, own)),
    ...(holder ? [{ start: holder.start, end: holder.start, text: "async " }] : []),
    ...nearest.flatMap((token) => changesAt(token, tokens[tokens.indexOf(token) + 1])),
  ];
}

function bestRepairs(source: string, line: number): Stretch[] {
  const before = standingOf(source);
  const seen = new Set<string>();
  const tried = candidatesFor(source, line).flatMap((stretch) => {
    const text = source.slice(0, stretch.start) + stretch.text + source.slice(stretch.end);
    const spelling = text.replace(/[ \t]/g, "");
    if (seen.has(spelling)) return [];
    seen.add(spelling);
    const { reach, errors } = standingOf(text);
    const getsFurther = !Number.isFinite(reach) || lineAt(text, reach) > lineAt(source, before.reach) + 1;
    return getsFurther && errors <= before.errors ? [{ stretch, reach, errors }] : [];
  });
  const clean = tried.filter(({ errors }) => errors === 0);
  const furthest = tried.toSorted((a, b) => b.reach - a.reach).slice(0, 1);
  return (clean.length > 0 ? clean : furthest).slice(0, MOST_TRIED).map(({ stretch }) => stretch);
}

/** `error` is where the error is said to be. */
export function syntaxRepairs({ file, line }: Place, source: string): Change[] {
  const repairs = new Allowance().run(() => bestRepairs(source, line)) ?? [];
  return repairs.map((stretch) => {
    let changed = stretch.start;
    while (changed < stretch.end && source[changed] === stretch.text[changed - stretch.start]) changed++;
    const at = { file, line: lineAt(source, changed), column: 1, length: 0 };
    return { at, patches: () => [{ file, ...stretch }], isRespelling: true };
  });
}
