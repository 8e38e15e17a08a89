// Hides who the students are, when the marker asks for that.
import { computed, effect, type Signal, signal } from "@preact/signals";
import { spellingsOf } from "../../report/name-search.js";
import { studentOf } from "../../staff/topics.js";
import type { ListedStudent, Marking } from "../views.js";
import { SHELF, withStorage } from "./api.js";
import { classView, studentsById } from "./state.js";

export type Person = Pick<ListedStudent, "id" | "name" | "alias">;

const KEY = `${SHELF} hides names`;
const MASK = "▒▒▒";

export const hidesNames: Signal<boolean> = signal(
  document.documentElement.dataset.hideNames === "true" || withStorage((storage) => storage.getItem(KEY)) === "true",
);
effect(() => {
  const value = String(hidesNames.value);
  withStorage((storage) => storage.setItem(KEY, value));
});

export function nameOf({ name, alias }: Person): string {
  return hidesNames.value ? `Student ${alias.slice(0, 6)}` : name;
}

const patterns = new WeakMap<Person, RegExp>();

const ADDRESS = "[\\w.+-]{1,64}@[\\w-]+\\.[\\w.-]+";
/** An archive or a document is named for its student, in any way that they like. */
const ARCHIVE = /[^\s/\\"“]+(?=\.(zip|tar|tgz|rar|7z|pdf|docx?|odt|pages)\b)/giu;

function wordsOf(name: string): string[] {
  return spellingsOf(name).flatMap((spelling) => spelling.match(/\p{L}{2,}/gu) ?? []);
}

const wordsOfAllNames = computed(
  () => new Set(classView.value?.students.flatMap(({ name }) => wordsOf(name).map((word) => word.toLowerCase()))),
);

export function patternFor({ name, id }: Person): RegExp {
  const words = wordsOf(name);
  const anyWord = `(?:${[...new Set(words)].sort((a, b) => b.length - a.length).join("|")})`;
  // A short id is a number like any other in the code.
  const ids = id.match(/[\p{L}\p{N}]{5,}/gu) ?? [];
  // The words may be run together, as in "annlee".
  const names = [...(words.length > 0 ? [`${anyWord}{1,4}`] : []), ...ids];
  return new RegExp([ADDRESS, ...names.map((own) => `(?<!\\p{L})${own}(?!\\p{L})`)].join("|"), "giu");
}

/** A student's own text, with their name and any e-mail address taken out while names are hidden. */
export function masked(text: string, student: Person): string {
  if (!hidesNames.value) return text;
  if (!patterns.has(student)) patterns.set(student, patternFor(student));
  return text
    .normalize()
    .replace(patterns.get(student) as RegExp, MASK)
    .replace(ARCHIVE, MASK);
}

/** The same for a sentence of ours or of staff's, which may name anyone. */
export function maskedSentence(text: string, about?: Person): string {
  if (!hidesNames.value) return text;
  let unnamed = text;
  for (const student of classView.value?.students ?? []) {
    const { name, id } = student;
    const spellings = [`${name} (${id})`, name, ...(/\p{L}/u.test(id) ? [id] : [])];
    for (const spelling of spellings.filter((own) => own.length > 2 && unnamed.includes(own)))
      unnamed = unnamed.replaceAll(spelling, nameOf(student));
  }
  return about ? masked(unnamed, about) : unnamed.replace(ARCHIVE, MASK);
}

/** The same for what a fact says. One about the whole class reads alike beside every student, and so gives none away. */
export function maskedFor(fact: Marking, text: string): string {
  if (!hidesNames.value || (fact.kind === "mark" && fact.column === "marker")) return text;
  const student = studentsById.value.get(studentOf(fact) ?? "");
  if (student) return maskedSentence(text, student);
  const unnamed = (word: string): string => (wordsOfAllNames.value.has(word.toLowerCase()) ? MASK : word);
  return maskedSentence(text.normalize()).replace(/\p{L}{2,}/gu, unnamed);
}
