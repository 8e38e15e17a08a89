// The words and numbers that a program has written in it. Whatever else it puts out, it has worked out.
import { tokensOf } from "../judge/answer-key/tokens.js";

/** A comment is matched only so that an apostrophe in it starts no string. */
const COMMENT_OR_STRING = /\/\/.*|\/\*[\s\S]*?\*\/|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\.)*`)/g;
const ESCAPE_OR_NAME = /\\(?:x[\da-f]{2}|u[\da-f]{4}|\d+|.)(?:\[[\d;]*m)?|\$\{[^{}"'`]*\}|%[-\d.]*l?[dfsc]/gi;

function wordsOf(text: string): string[] {
  return text.split("\n").flatMap((line) =>
    tokensOf(`x ${line}`)
      .slice(1)
      .map((token) => token.text),
  );
}

/** `markup` is a page's own HTML, all of which may be shown. */
export function writtenWords(sources: readonly string[], markup: readonly string[]): Set<string> {
  const strings = sources.flatMap((text) => Array.from(text.matchAll(COMMENT_OR_STRING), ([, string = ""]) => string));
  const texts = strings.map((string) => string.slice(1, -1));
  return new Set([...texts, ...texts.map((text) => text.replace(ESCAPE_OR_NAME, " ")), ...markup].flatMap(wordsOf));
}

/** Tells whether each number and word of a value stands somewhere in some code. */
export function valuesIn(sources: readonly string[]): (value: string) => boolean {
  let all: Set<string> | undefined;
  return (value) => {
    all ??= new Set(sources.flatMap(wordsOf));
    return wordsOf(value).every((word) => all?.has(word));
  };
}
