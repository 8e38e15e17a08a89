// Finds words that a few students spell in their own way. The class and the assignment stand in for a dictionary.
import { addOne } from "../collections.js";

const SHORTEST_WORD = 6;
const LONGEST_WORD = 24;
/** Letters that are taken for each other. */
const CONFUSED = ["aeiouy", "td", "csz"];

/** The word with one slip in it. The ends are left alone, since a change there mostly makes another word. */
function slipsOf(word: string): string[] {
  const slips: string[] = [];
  for (let place = 2; place < word.length - 1; place++) {
    const [before, letter, after] = [word.slice(0, place), word.charAt(place), word.slice(place + 1)];
    const others = CONFUSED.find((letters) => letters.includes(letter)) ?? "";
    slips.push(before + after, before + letter + letter + after, before + after[0] + letter + after.slice(1));
    for (const other of others) slips.push(before + other + after);
  }
  return slips;
}

/** Gives the usual spelling of each rare one. A word is rare when no more than `most` students use it. */
export function rareSpellings(
  wordsOfEach: readonly ReadonlySet<string>[],
  givenWords: ReadonlySet<string>,
  most: number,
): Map<string, string> {
  const users = new Map<string, number>();
  for (const words of wordsOfEach) for (const word of words) addOne(users, word);
  const usual = new Set([...givenWords, ...[...users].flatMap(([word, size]) => (size > most ? word : []))]);
  const spellings = new Map<string, string>();
  for (const word of usual) {
    if (word.length < SHORTEST_WORD || word.length > LONGEST_WORD || /\P{L}/u.test(word)) continue;
    for (const slip of slipsOf(word)) if (users.has(slip) && !usual.has(slip)) spellings.set(slip, word);
  }
  return spellings;
}
