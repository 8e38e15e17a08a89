// Makes students' text safe to show, and shows how two lines differ.
import { diffChars, diffWordsWithSpace } from "diff";

const NAMED: Record<string, string> = { "\t": "→", "\u00a0": "⍽", "\u007f": "␡" };

/** Text that can only be read: no control character, escape code or change of direction is left to act. */
export function visible(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\u00a0\ufffe\uffff]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return (
      NAMED[character] ??
      (code < 32 ? String.fromCharCode(0x2400 + code) : `<U+${code.toString(16).toUpperCase().padStart(4, "0")}>`)
    );
  });
}

/** The same, for text of several lines. */
export function visibleLines(text: string): string {
  return text
    .split(/\r?\n/)
    .map((line) => line.split("\t").map(visible).join("\t"))
    .join("\n");
}

/** GitHub's runner obeys "##[" anywhere in a line of a log. */
export function withoutLogCommands(text: string): string {
  return text.replaceAll("##[", "# #[");
}

export interface Piece {
  text: string;
  differs: boolean;
}

function shownPiece(text: string, differs: boolean): Piece {
  if (!differs) return { text: visible(text), differs };
  // Spaces between differing words are plain to see. Those at the edges of a difference are not.
  const dotted = visible(text).replace(/^ +| +$| {2,}/g, (spaces) => "·".repeat(spaces.length));
  return { text: dotted.replace(/(?! )\p{Zs}/gu, "⍽"), differs };
}

/** Two lines in pieces, with what differs marked: by character where they are alike, and otherwise by word. */
export function differences(expected: string, actual: string): [Piece[], Piece[]] {
  const byCharacter = diffChars(expected, actual);
  const edits = byCharacter.filter(({ added, removed }) => added || removed);
  const slight =
    edits.reduce((sum, { value }) => sum + value.length, 0) <= 4 && !edits.some(({ value }) => /\d/.test(value));
  const changes = slight ? byCharacter : diffWordsWithSpace(expected, actual);
  const shared = changes.reduce(
    (sum, { added, removed, value }) => sum + (added || removed ? 0 : value.trim().length),
    0,
  );
  if (shared * 4 < Math.min(expected.length, actual.length))
    return [[shownPiece(expected, true)], [shownPiece(actual, true)]];
  return [
    changes.filter(({ added }) => !added).map(({ value, removed }) => shownPiece(value, removed)),
    changes.filter(({ removed }) => !removed).map(({ value, added }) => shownPiece(value, added)),
  ];
}
