// The names of months, weekdays and halves of the day, in every language that Intl knows.

interface Language {
  /** Full names come before short ones, since "mar" is both a month and a weekday in Spanish. */
  months: [full: Map<string, number>, short: Map<string, number>];
  /** Every word that a date may hold. */
  words: Set<string>;
}

const MONTHS = Array.from({ length: 12 }, (_, month) => Date.UTC(2027, month, 15));
const WEEK = Array.from({ length: 7 }, (_, day) => Date.UTC(2027, 0, day + 1));
const [MORNING, EVENING] = [Date.UTC(2027, 0, 1, 9), Date.UTC(2027, 0, 1, 15)];

/** The words of a text, in lower case and without accents. */
export function wordsIn(text: string): string[] {
  const bare = text.normalize("NFKD").replace(/\p{Diacritic}(?<=\p{M})/gu, "");
  return bare.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

function format(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC", calendar: "gregory" });
}

function part(formatter: Intl.DateTimeFormat, time: number, type: string): string {
  return formatter.formatToParts(time).find((piece) => piece.type === type)?.value ?? "";
}

function monthNames(locale: string, month: "long" | "short"): Map<string, number> {
  // Many languages decline a month's name when a day stands beside it.
  const formatters = [format(locale, { month }), format(locale, { month, day: "numeric" })];
  const nameOf = (formatter: Intl.DateTimeFormat, time: number): string[] => {
    const name = wordsIn(part(formatter, time, "month")).at(-1);
    // Hebrew joins a preposition to it.
    return name ? [name, ...wordsIn(formatter.format(time)).filter((word) => word.endsWith(name))] : [];
  };
  return new Map(
    MONTHS.flatMap((time, index) =>
      formatters.flatMap((formatter) => nameOf(formatter, time)).map((name): [string, number] => [name, index + 1]),
    ),
  );
}

function languageOf(locale: string): Language {
  const months: Language["months"] = [monthNames(locale, "long"), monthNames(locale, "short")];
  const dates = [format(locale, { dateStyle: "full", timeStyle: "short" }), format(locale, { weekday: "short" })];
  const others = WEEK.flatMap((time) => dates.flatMap((formatter) => wordsIn(formatter.format(time))));
  return { months, words: new Set([...months.flatMap((names) => [...names.keys()]), ...others]) };
}

function allLocales(): string[] {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return Intl.DateTimeFormat.supportedLocalesOf([...codes, "en-GB", "de-AT", "sr-Latn", "ar-SY", "fil"]);
}

let english: Language | undefined;
let languages: Language[] | undefined;

/** The languages that know the most of some words. Asking Intl about them all is slow, so English is tried first. */
function likeliestLanguages(words: string[]): Language[] {
  english ??= languageOf("en");
  const knownBy = (language: Language): number => words.filter((word) => language.words.has(word)).length;
  if (knownBy(english) === words.length) return [english];
  languages ??= allLocales().map(languageOf);
  const most = Math.max(...languages.map(knownBy));
  return languages.filter((language) => knownBy(language) === most);
}

function monthIn(words: string[], { months: [full, short] }: Language): number | undefined {
  const lastOf = (find: (word: string) => number | undefined): number | undefined => words.map(find).findLast(Boolean);
  const beginning = (word: string): number | undefined => {
    const fitting = new Set([...full].filter(([name]) => name.startsWith(word)).map(([, month]) => month));
    return word.length >= 3 && fitting.size === 1 ? [...fitting][0] : undefined;
  };
  return lastOf((word) => full.get(word)) ?? lastOf((word) => short.get(word)) ?? lastOf(beginning);
}

export interface Vocabulary {
  /** The month that some words name. "listopada" is two different months, so all the likely languages must agree. */
  month(words: string[]): number | undefined;
  knows(word: string): boolean;
}

/** How to read a column of dates, going by all the words in it. */
export function vocabularyOf(words: string[]): Vocabulary {
  const likely = words.length > 0 ? likeliestLanguages([...new Set(words)]) : [];
  return {
    month: (some) => {
      const months = new Set(likely.flatMap((language) => monthIn(some, language) ?? []));
      return months.size === 1 ? [...months][0] : undefined;
    },
    knows: (word) => likely.some((language) => language.words.has(word) || monthIn([word], language) !== undefined),
  };
}

function halvesIn(locale: string): [name: string, half: "am" | "pm"][] {
  // Some versions of Intl know the Korean words only as periods of the day.
  const clocks = [format(locale, { hour: "numeric", hour12: true }), format(locale, { dayPeriod: "short" })];
  return clocks.flatMap((clock): [string, "am" | "pm"][] => [
    [wordsIn(part(clock, MORNING, "dayPeriod")).join(""), "am"],
    [wordsIn(part(clock, EVENING, "dayPeriod")).join(""), "pm"],
  ]);
}

let halves: Map<string, "am" | "pm"> | undefined;

/** Which half of the day a word such as "p. m." or "오후" means. */
export function halfOfDay(text: string): "am" | "pm" | undefined {
  const word = wordsIn(text).join("");
  if (word === "") return undefined;
  if (word === "am" || word === "pm") return word;
  halves ??= new Map(allLocales().flatMap(halvesIn));
  return halves.get(word);
}
