// Turns the place where a parser gave up into the place of the error, and says what it is in plain words.
import { clipped, lineAt } from "../../../words.js";
import { braceFaults } from "./braces.js";
import { habitAt } from "./habits.js";
import { endOf, surplusOf, type Token, tokensOf } from "./tokens.js";

export interface ParserError {
  message: string;
  /** An offset in the source. */
  index: number;
}

export interface Explained {
  message: string;
  line: number;
}

/** The offset of a text's first error, or Infinity if it has none. */
export type Reach = (text: string) => number;

const BRACE_TRIES = 6;
const IS_VAGUE = /^(Unexpected|Expected|Missing semicolon|Syntax error)/;
const CLOSERS = { ")": "(", "]": "[" };

function shown({ text }: Token): string {
  return clipped(text.split("\n")[0] ?? "", 40);
}

/** After one of these, nothing below can be told from text, so it comes before any other error. */
function unclosedText(source: string, tokens: Token[], { message, index }: ParserError): Explained | undefined {
  // A ` that is left open takes in everything up to the next one.
  const lacksBacktick = source.split("`").length % 2 === 0;
  const runaway = tokens.find(
    ({ text, start }) => lacksBacktick && start <= index && /^[`}][^\n]*\) *;? *\n/.test(text),
  );
  if (runaway)
    return { message: "The text in backticks on this line is not closed: a ` is missing.", line: runaway.line };
  const line = lineAt(source, index);
  if (/^Unterminated comment/.test(message))
    return { message: "The comment that opens here is never closed with */.", line };
  const texts = tokens.filter((token) => token.line === line && token.kind === "text");
  if (texts.some((token) => /^'.*\w'$/.test(token.text) && /\w/.test(source[endOf(token)] ?? "")))
    return { message: "An apostrophe ends text that is in single quotes. Use double quotes round this text.", line };
  if (!/^Unterminated (string|template)/.test(message)) return undefined;
  return {
    message: "A quote on this line is not closed. Text must end on its own line, with the same kind of quote.",
    line,
  };
}

function misplacedBrace(source: string, { index }: ParserError, reach: Reach): Explained | undefined {
  const faults = braceFaults(source, BRACE_TRIES);
  const [likeliest] = faults;
  const proved = faults.find(({ mended }) => reach(mended) === Number.POSITIVE_INFINITY);
  // With several errors no one brace mends the file. An error above the brace is then told first.
  return proved ?? (likeliest && likeliest.line <= lineAt(source, index) ? likeliest : undefined);
}

/** Tries putting in or taking out one token, and tells of the first change that gets the parser past the next line. */
function oneTokenOff(source: string, tokens: Token[], at: number, reach: Reach): Explained | undefined {
  const [before, token] = [tokens[at - 1], tokens[at]];
  if (!before) return undefined;
  const nextLines = tokens.find(({ line }) => line > (token?.line ?? before.line) + 1);
  const helps = (text: string): boolean => reach(text) > (nextLines?.start ?? source.length + 2);
  const adding = (text: string): string => source.slice(0, endOf(before)) + text + source.slice(endOf(before));
  for (const [closer, opener] of Object.entries(CLOSERS)) {
    const unclosed = surplusOf(tokens, opener, closer);
    if (unclosed > 0 && helps(adding(closer)))
      return { message: `A ${closer} is missing on this line: a ${opener} is never closed.`, line: before.line };
    if (unclosed < 0 && token && token.text === closer)
      return { message: `This line has a ${closer} too many, or a ${opener} too few.`, line: token.line };
  }
  if (!token) return undefined;
  if (helps(adding(" + ")) || helps(adding(","))) {
    const message = `Something is missing between ${shown(before)} and ${shown(token)}, such as a comma or a +.`;
    return { message, line: before.line };
  }
  if (before.kind === "symbol" && helps(adding(" 0")))
    return { message: `A value is missing after the ${before.text}.`, line: before.line };
  return undefined;
}

export function explainSyntax(source: string, error: ParserError, reach: Reach): Explained {
  const tokens = tokensOf(source);
  const certain = unclosedText(source, tokens, error);
  if (certain) return certain;
  const found = tokens.findIndex((token) => endOf(token) > error.index);
  const at = found < 0 ? tokens.length : found;
  const [before, token] = [tokens[at - 1], tokens[at]];
  const line = (token ?? before)?.line ?? 1;
  const words = tokens.filter((other) => other.line === line).map(({ kind, text }) => (kind === "text" ? '""' : text));
  const brace = misplacedBrace(source, error, reach);
  if (brace) return brace;
  if (!IS_VAGUE.test(error.message)) return { message: `${error.message}.`, line };
  const habit = token && habitAt({ token, before, line: words.join(" ") });
  if (habit) return { message: habit, line };
  const oneOff = oneTokenOff(source, tokens, at, reach);
  if (oneOff) return oneOff;
  if (!token)
    return { message: "The file ends in the middle of a statement. Look for a bracket that is never closed.", line };
  const where = token.startsLine ? "this line, or at the end of the one above" : "this line";
  return {
    message: `There should be no ${shown(token)} here. Look for something missing or mistyped on ${where}.`,
    line,
  };
}
