// Works out which entries of several assignments are one person's. Where that is in doubt, they are kept apart.
import { appendTo } from "../../collections.js";
import { plain } from "../table.js";
import type { Entry } from "./marked-assignment.js";

export interface Person {
  /** By the place of the assignment. */
  entries: Map<number, Entry>;
}

/** "Mira Holt", "Holt, Mira" and Canvas's "holtmira" share a spelling. */
function spellingsOf({ name }: Entry): string[] {
  const words = name
    .split(/[\s,._]+/)
    .map(plain)
    .filter(Boolean);
  return words.map((_word, start) => [...words.slice(start), ...words.slice(0, start)].join(""));
}

function handlesOf({ handles }: Entry): string[] {
  return handles.filter(Boolean).map((handle) => handle.toLowerCase());
}

/** Each way to recognise someone, the surest first. */
const KEYS: ((entry: Entry) => string[])[] = [
  handlesOf,
  (entry) => spellingsOf(entry).map((spelling) => `${entry.id}\n${spelling}`),
  spellingsOf,
];

/** Two logins, or two numbers of one platform, that differ are two people. */
function areToldApart(person: Person, entry: Entry): boolean {
  const kindOf = (handle: string): string => (handle.includes(":") ? handle.slice(0, handle.indexOf(":")) : "login");
  const [known, own] = [[...person.entries.values()].flatMap(handlesOf), handlesOf(entry)];
  if (own.some((handle) => known.includes(handle))) return false;
  return own.some((handle) => known.some((other) => kindOf(other) === kindOf(handle)));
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
      for (const [entry, person] of matches) person.entries.set(place, entry);
      left = left.filter((entry) => !matches.has(entry));
    }
    for (const entry of left) people.push({ entries: new Map([[place, entry]]) });
  }
  return people;
}

/** Whether two people may be one: they have a name in common, and no assignment. */
export function mayBeOne(a: Person, b: Person): boolean {
  if ([...a.entries.keys()].some((place) => b.entries.has(place))) return false;
  const wordsOf = ({ entries }: Person): string[] =>
    [...entries.values()].flatMap(({ name }) => name.split(/[\s,._-]+/).map(plain)).filter((word) => word.length > 1);
  return wordsOf(a).some((word) => wordsOf(b).includes(word));
}
