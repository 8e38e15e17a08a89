// Who else an unmatched student may be: someone with a name in common, and no assignment.
import { appendTo } from "../collections.js";
import { plain } from "../spreadsheets/table.js";
import type { Person } from "./people.js";

function wordsOf({ entries }: Person): string[] {
  const words = [...entries.values()].flatMap(({ name }) => name.split(/[\s,._-]+/).map(plain));
  return [...new Set(words.filter((word) => word.length > 1))];
}

export class LookAlikes {
  /** By a word of their names, and then by the assignments that they are in. */
  readonly #people = new Map<string, Map<string, Person[]>>();

  constructor(strays: readonly Person[]) {
    for (const person of strays) {
      for (const word of wordsOf(person)) {
        const byPlaces = this.#people.get(word) ?? new Map<string, Person[]>();
        appendTo(byPlaces, [...person.entries.keys()].join(), person);
        this.#people.set(word, byPlaces);
      }
    }
  }

  /** At most `most` of them. Those who share a rarer word come first. */
  of(person: Person, most: number): Person[] {
    const isElsewhere = ([other]: Person[]): boolean =>
      ![...person.entries.keys()].some((place) => other?.entries.has(place));
    const groups = wordsOf(person).flatMap((word) => [...(this.#people.get(word)?.values() ?? [])].filter(isElsewhere));
    const likeliest = groups.sort((a, b) => a.length - b.length).flatMap((group) => group.slice(0, most));
    return [...new Set(likeliest)].slice(0, most);
  }
}
