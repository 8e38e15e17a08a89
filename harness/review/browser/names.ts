// Hides who the students are, when the marker asks for that.
import { effect, type Signal, signal } from "@preact/signals";
import type { ListedStudent } from "../views.js";
import { SHELF, withStorage } from "./api.js";
import { classView } from "./state.js";

export type Person = Pick<ListedStudent, "id" | "name" | "alias">;

const KEY = `${SHELF} hides names`;
const MASK = "▒▒▒";

export const hidesNames: Signal<boolean> = signal(withStorage((storage) => storage.getItem(KEY)) === "true");
effect(() => {
  const value = String(hidesNames.value);
  withStorage((storage) => storage.setItem(KEY, value));
});

export function nameOf({ name, alias }: Person): string {
  return hidesNames.value ? `Student ${alias.slice(0, 6)}` : name;
}

const patterns = new WeakMap<Person, RegExp>();

function patternFor({ name, id }: Person): RegExp {
  const spellings = `${name} ${name.normalize("NFD").replace(/\p{M}/gu, "")}`;
  // A short id is a number like any other in the code.
  const words = [...(spellings.match(/\p{L}{2,}/gu) ?? []), ...(id.match(/[\p{L}\p{N}]{5,}/gu) ?? [])];
  const address = "[\\w.+-]{1,64}@[\\w-]+\\.[\\w.-]+";
  return new RegExp([address, ...words.map((word) => `(?<!\\p{L})${word}(?!\\p{L})`)].join("|"), "giu");
}

/** A student's own text, with their name and any e-mail address taken out while names are hidden. */
export function masked(text: string, student: Person): string {
  if (!hidesNames.value) return text;
  if (!patterns.has(student)) patterns.set(student, patternFor(student));
  return text.replace(patterns.get(student) as RegExp, MASK);
}

/** The same for a sentence of ours, which may name anyone. */
export function maskedSentence(text: string, about?: ListedStudent): string {
  if (!hidesNames.value) return text;
  const named = classView.value?.students.filter(({ name }) => name.length > 2 && text.includes(name)) ?? [];
  const unnamed = named.reduce((rest, student) => rest.replaceAll(student.name, nameOf(student)), text);
  return about ? masked(unnamed, about) : unnamed;
}
