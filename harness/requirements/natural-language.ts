// Tells comments whose words can be judged from those in another language, and from those that say nothing in any.
import type { Manifest } from "../assignment/manifest-schema.js";
import { wordsIn } from "../words.js";
import type { Template } from "./prose.js";

/** Common words of English, and of beginners' comments, that are not also common in another language. */
const ENGLISH = new Set(
  `about add adds after again all and answer any are ask asks back be before between but by call calls can check
  checks count counts current decide decides did display displays does done each either else end ends every final
  first for from function get gets give given gives goes got had has have here how if input inputs into is it its
  just keep keeps last loop loops make makes many more most much must new next none not nothing now number numbers
  of off once one only or other out output over print printed prints random reach reaches result return returned
  returns same should show shows some start starts stop stops such take takes tell tells than that the their them
  then there these they this through times to two until up update updates use used user uses using value we were
  what when where whether which while who why with without would you your`.split(/\s+/),
);
/** Labels come from the starter or from a tool, in English, whatever the language of the rest. */
const LABEL = /^@?(algorithm|inputs?|outputs?|prints?|shows?|returns?|param\w*|description)\b[^:]{0,12}:?/i;
const LEAST_ENGLISH = 0.15;
const FILLER =
  /lorem ipsum|dolor sit|consectetur|eiusmod|nostrud|voluptat|perspiciatis|cupidatat|asdf|sdfg|qwer|zxcv|hjkl|\bblah\b/i;

export function isEnglishWord(word: string): boolean {
  return ENGLISH.has(word);
}

/** The words of a text. One that says the same few over and over has only those few. */
export function differentWordsIn(lines: readonly string[]): string[] {
  const words = wordsIn(lines.join(" "));
  const different = [...new Set(words)];
  return different.length * 4 <= words.length ? different : words;
}

/** Text that is only there to fill the space. */
export function isFiller(lines: readonly string[]): boolean {
  const words = differentWordsIn(lines).filter((word) => /^[a-z]{4,}$/.test(word));
  const unspeakable = words.filter((word) => !/[aeiouy]/.test(word) || /[^aeiouy]{7}/.test(word));
  return FILLER.test(lines.join(" ")) || (unspeakable.length > 1 && unspeakable.length * 2 > words.length);
}

/** Whether a text is not English. Names from the code, and the assignment's own words, count for neither side. */
export function isForeign(lines: readonly string[], subjectWords: ReadonlySet<string>): boolean {
  const text = lines.map((line) => line.replace(LABEL, "")).join(" ");
  const isTelling = (word: string): boolean => isEnglishWord(word) || (/\p{L}/u.test(word) && !subjectWords.has(word));
  const words = wordsIn(text.replace(/\b[a-z]+[A-Z]\w*|"[^"]*"/g, "")).filter(isTelling);
  return words.length > 1 && words.filter(isEnglishWord).length < words.length * LEAST_ENGLISH;
}

/** The words of a title, of the cases' hints and of the starter's comments. A short one may be any language's. */
export function subjectWordsOf({ title, problems }: Manifest, template: Template): Set<string> {
  const hints = problems.flatMap(({ cases }) => cases.flatMap(({ hint }) => hint ?? []));
  return new Set(wordsIn([title, ...hints, template.text].join(" ")).filter((word) => word.length > 3));
}
