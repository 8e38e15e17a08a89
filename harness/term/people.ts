// Works out which entries of several assignments are one person's. Where that is in doubt, they are kept apart.
import { appendTo } from "../collections.js";
import { plain } from "../spreadsheets/table.js";
import type { Entry } from "./marked-assignment.js";

export interface Person {
  /** By the place of the assignment. */
  entries: Map<number, Entry>;
  /** The places of the entries that were joined only because they have the same words in another order. */
  guessed: number[];
}

/** The words of a name, with the given name first. "Holt, Mira" says which that is. */
function wordsOf({ name }: Entry): string[] {
  const inOrder = name.split(",").reverse().join(" ");
  return inOrder
    .split(/[\s._]+/)
    .map(plain)
    .filter(Boolean);
}

function spellingOf(entry: Entry): string {
  return `${entry.isSqueezed ? "squeezed " : ""}${wordsOf(entry).join("")}`;
}

/** The name begun at each of its words. "Mira Holt", "Holt Mira" and Canvas's "holtmira" share one of these. */
function turnsOf(entry: Entry): string[] {
  const words = wordsOf(entry);
  return words.map((_word, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

function handlesOf({ handles }: Entry): string[] {
  return handles.filter(Boolean).map((handle) => handle.toLowerCase());
}

/** Each way to recognise someone, the surest first. */
const KEYS: ((entry: Entry) => string[])[] = [
  handlesOf,
  (entry) => (wordsOf(entry).length > 0 ? [`${entry.id}\n${spellingOf(entry)}`] : []),
  (entry) => (wordsOf(entry).length > 0 ? [spellingOf(entry)] : []),
  (entry) => turnsOf(entry).map((turn) => `${entry.id}\n${turn}`),
  turnsOf,
];

/** Two logins, or two numbers of one platform, that differ are two people. */
function areToldApart(person: Person, entry: Entry): boolean {
  const kindOf = (handle: string): string => (handle.includes(":") ? handle.slice(0, handle.indexOf(":")) : "login");
  const [known, own] = [[...person.entries.values()].flatMap(handlesOf), handlesOf(entry)];
  if (own.some((handle) => known.includes(handle))) return false;
  return own.some((handle) => known.some((other) => kindOf(other) === kindOf(handle)));
}

/** Of two entries that have been matched, whether more than the same words in another order says that they are one. */
function isSurelyOne(a: Entry, b: Entry): boolean {
  if (handlesOf(a).some((handle) => handlesOf(b).includes(handle))) return true;
  if (a.isSqueezed === b.isSqueezed) return spellingOf(a) === spellingOf(b);
  const [squeezed, spelt] = a.isSqueezed ? [a, b] : [b, a];
  const turns = turnsOf(spelt);
  return (turns.length > 1 ? turns.slice(1) : turns).includes(wordsOf(squeezed).join(""));
}

/** The entries that fit just one person, whom no other entry fits. */
function certainMatches(
  entries: readonly Entry[],
  people: readonly Person[],
  keysOf: (entry: Entry) => string[],
): Map<Entry, Person> {
  const byKey = new Map<string, Person[]>();
  for (const person of people)
    for (const key of [...person.entries.values()].flatMap(keysOf)) appendTo(byKey, key, person);
  const claims = new Map<Person, Entry[]>();
  const fits = new Map<Entry, Person[]>();
  for (const entry of entries) {
    const candidates = [...new Set(keysOf(entry).flatMap((key) => byKey.get(key) ?? []))];
    fits.set(
      entry,
      candidates.filter((person) => !areToldApart(person, entry)),
    );
    for (const person of fits.get(entry) ?? []) appendTo(claims, person, entry);
  }
  return new Map(
    [...fits].flatMap(([entry, [only, another]]) =>
      only && !another && claims.get(only)?.length === 1 ? [[entry, only]] : [],
    ),
  );
}

export function peopleIn(assignments: readonly (readonly Entry[])[]): Person[] {
  const people: Person[] = [];
  for (const [place, entries] of assignments.entries()) {
    let left = [...entries];
    for (const keysOf of KEYS) {
      const free = people.filter((person) => !person.entries.has(place));
      const matches = certainMatches(left, free, keysOf);
      for (const [entry, person] of matches) {
        if (![...person.entries.values()].some((known) => isSurelyOne(known, entry))) person.guessed.push(place);
        person.entries.set(place, entry);
      }
      left = left.filter((entry) => !matches.has(entry));
    }
    for (const entry of left) people.push({ entries: new Map([[place, entry]]), guessed: [] });
  }
  return people;
}
