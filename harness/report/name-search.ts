// Finds a student by what someone types, in plain letters and in any order. The class page and the desk share it.

/** The letters that are not a plain one with a mark on it. */
const PLAIN: Record<string, string> = {
  ł: "l",
  ø: "o",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ŋ: "n",
  ə: "e",
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ς: "σ",
};
/** How people spell these out on a keyboard that lacks them. */
const SPELT_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa", đ: "dj" };

function respelt(text: string, letters: Record<string, string>): string {
  return text.replace(/\P{ASCII}/gu, (letter) => letters[letter] ?? letter);
}

function wordsOf(text: string): string[] {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}ʻʼ]/gu, "");
  return respelt(bare, PLAIN).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** A name as it is, in plain letters, and with letters such as ü spelt out. */
export function spellingsOf(name: string): string[] {
  const spelt = respelt(name.normalize().toLowerCase(), SPELT_OUT);
  return [name.normalize(), wordsOf(name).join(" "), wordsOf(spelt).join(" ")];
}

/** What `matcherFor` looks in. Work it out once for each student. */
export function searchText(name: string, id: string): string {
  const spellings = new Set([...spellingsOf(name), id].map((spelling) => wordsOf(spelling).join("")));
  return [...spellings].join(" ");
}

/** Every word that is typed has to be somewhere in the name or the id. */
export function matcherFor(typed: string): (searched: string) => boolean {
  const words = wordsOf(typed);
  return (searched) => words.every((word) => searched.includes(word));
}
