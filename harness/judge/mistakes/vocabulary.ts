// Learns from a problem's goldens which words and symbols are answers, as numbers are, and which are only wording.
import { addTo } from "../../collections.js";
import type { Line } from "../steps.js";
import { type Token, tokensOf } from "./tokens.js";

/** What a program prints in place of a value that it failed to work out. The last is a page's missing element. */
const FAILED_VALUE = /^(undefined|NaN|null|Infinity|Object|Promise|element)$/;
/** A line holds an answer when this share of the cases each have a word of their own at the same place in it. */
const MOST_CASES = 0.75;

interface CaseText {
  /** The words that the case passes or types in. */
  inputs: string[];
  /** Its different printed lines. */
  lines: Token[][];
}

function wordsOf(tokens: Token[]): string[] {
  return tokens.filter(({ kind }) => kind === "word").map(({ text }) => text);
}

function textOf(golden: Line[], tokenise: (text: string) => Token[]): CaseText {
  const texts = (kind: Line["kind"]): string[] => [
    ...new Set(golden.filter((line) => line.kind === kind).map(({ text }) => text)),
  ];
  const inputs = [
    ...texts("typed"),
    ...texts("started"),
    ...texts("had"),
    ...texts("called").map((call) => call.slice(call.indexOf("("))),
  ];
  return { inputs: inputs.map(tokenise).flatMap(wordsOf), lines: texts("printed").map(tokenise) };
}

function casesByWord(cases: CaseText[]): Map<string, Set<CaseText>> {
  const found = new Map<string, Set<CaseText>>();
  for (const text of cases) for (const word of text.lines.flatMap(wordsOf)) addTo(found, word.toLowerCase(), text);
  return found;
}

/** Words that are printed only where they could be spelt from a word of the input: a name, or a word reversed. */
function wordsFromInput(cases: CaseText[]): string[] {
  const spells = (input: string, word: string): boolean =>
    [...word].every((letter) => input.toLowerCase().includes(letter));
  return [...casesByWord(cases)]
    .filter(([, having]) => having.size < cases.length)
    .filter(([word, having]) => [...having].every(({ inputs }) => inputs.some((input) => spells(input, word))))
    .map(([word]) => word);
}

/** Words that only one case prints, at a place where most cases print such a word: a cipher, or the name of a day. */
function wordsOfOneCase(cases: CaseText[]): string[] {
  const byWord = casesByWord(cases);
  const isRare = ({ kind, text }: Token): boolean => kind === "word" && byWord.get(text.toLowerCase())?.size === 1;
  const casesByFrame = new Map<string, Set<CaseText>>();
  const wordsByFrame = new Map<string, Set<string>>();
  for (const text of cases) {
    for (const line of text.lines.filter((tokens) => tokens.some(isRare))) {
      const frame = wordsOf(line.slice(0, line.findIndex(isRare))).join(" ");
      addTo(casesByFrame, frame, text);
      for (const word of wordsOf(line.filter(isRare))) addTo(wordsByFrame, frame, word.toLowerCase());
    }
  }
  return [...casesByFrame]
    .filter(([, having]) => having.size >= Math.max(2, cases.length * MOST_CASES))
    .flatMap(([frame]) => [...(wordsByFrame.get(frame) ?? [])]);
}

/** The symbols that stand between two numbers. A lone dash or slash outside a sum, as in a score of 2-1, is wording. */
function operatorsIn(lines: Token[][]): string[] {
  const between = (line: Token[]): string[] =>
    line
      .filter((_, index) => line[index - 1]?.kind === "number" && line[index + 1]?.kind === "number")
      .filter(({ kind, text }) => kind === "symbol" && text !== "=")
      .map(({ text }) => text.charAt(0));
  const operators = [...new Set(lines.flatMap(between))];
  const inSums = lines.filter((line) => line.some(({ text }) => text === "=")).flatMap(between);
  return inSums.length === 0 && /^[-/|]$/.test(operators.join("")) ? [] : operators;
}

/** The characters of pictures and bars, whose size differs from case to case. */
function drawnCharacters(cases: CaseText[]): string[] {
  const sizesByCharacter = new Map<string, Set<string>>();
  for (const { lines } of cases) {
    const sizes = new Map<string, Set<number>>();
    for (const line of lines) {
      const inLine = line.map((token) => token.text).join("");
      for (const { text } of line.filter(({ kind }) => kind === "symbol"))
        addTo(sizes, text.charAt(0), inLine.split(text.charAt(0)).length);
    }
    for (const [character, own] of sizes) addTo(sizesByCharacter, character, [...own].sort().join());
  }
  return [...sizesByCharacter]
    .filter(([character, sizes]) => sizes.size > 1 && character !== "=")
    .map(([character]) => character);
}

/** Whether the reference prints some word of its input in another letter case, which is then part of the answer. */
function changesLetterCase({ inputs, lines }: CaseText, answers: Set<string>): boolean {
  const lowerInputs = inputs.map((input) => input.toLowerCase());
  return lines
    .flatMap(wordsOf)
    .filter((word) => answers.has(word.toLowerCase()))
    .some((word) => lowerInputs.includes(word.toLowerCase()) && !inputs.includes(word));
}

export class Vocabulary {
  readonly letterCaseMatters: boolean;
  readonly #answerWords: Set<string>;
  readonly #answerCharacters: Set<string>;
  readonly #goldenWords: Set<string>;

  constructor(goldens: readonly Line[][]) {
    const known = new Map<string, Token[]>();
    const tokenise = (text: string): Token[] => {
      const tokens = known.get(text) ?? tokensOf(text);
      known.set(text, tokens);
      return tokens;
    };
    const cases = goldens.map((golden) => textOf(golden, tokenise));
    this.#goldenWords = new Set(casesByWord(cases).keys());
    this.#answerWords = new Set([...wordsFromInput(cases), ...wordsOfOneCase(cases)]);
    this.#answerCharacters = new Set([...operatorsIn(cases.flatMap(({ lines }) => lines)), ...drawnCharacters(cases)]);
    this.letterCaseMatters = cases.some((text) => changesLetterCase(text, this.#answerWords));
  }

  /** The value that a token stands for, or undefined when it is only wording. */
  valueOf(token: Token): string | undefined {
    const { kind, text } = token;
    if (kind === "number" || this.isFailedValue(text)) return text;
    if (kind === "symbol") return this.#answerCharacters.has(text.charAt(0)) ? text : undefined;
    if (!this.#answerWords.has(text.toLowerCase())) return undefined;
    return this.letterCaseMatters ? text : text.toLowerCase();
  }

  isFailedValue(text: string): boolean {
    return FAILED_VALUE.test(text) && !this.#goldenWords.has(text.toLowerCase());
  }
}
