// What only a grader knows that two students share: rare mistakes and spellings, comments, files and saved games.

import type { Manifest } from "../assignment/manifest-schema.js";
import { appendTo } from "../collections.js";
import { digest } from "../digest.js";
import { comparisonText } from "../report/wording.js";
import { rollsIn } from "../requirements/saved-games.js";
import type { Result } from "../result/result.js";
import type { Shared } from "../result/similarity.js";
import type { StoredResult } from "../results-folder/store.js";
import { wordsIn } from "../words.js";
import type { Reader, ReadFile } from "./reader.js";
import { rareSpellings } from "./spellings.js";

/** A shorter comment or game can be the same by chance. */
const SHORTEST = { commentWords: 5, rolls: 12 };
/** Comments are reason enough to list a pair when the same ones have this many words in all. */
const TELLING_WORDS = 40;
const RARE = { always: 3, share: 0.25, most: 10 };
const ORDER: Shared["kind"][] = ["saved-game", "file", "mistake", "spelling", "comment"];

/** What one student has, each under a key that is the same for anyone else who has it. */
export interface Traits {
  things: Map<string, Shared>;
  words: Set<string>;
}

type Trait = [key: string, Shared];

function mistakesIn({ problems }: Result): Trait[] {
  return problems.flatMap(({ id: problem, mistakes, untouched }) =>
    mistakes
      .filter(({ kind }) => !untouched && kind !== "not-run")
      .map((mistake): Trait => {
        const message = comparisonText(mistake) || mistake.message;
        const shared: Shared = { kind: "mistake", problem, message, others: 0 };
        return [`mistake ${problem} ${mistake.id}`, shared];
      }),
  );
}

/** A game is known by its rolls, so that trimming or retyping it changes nothing. */
function savedGamesIn(texts: readonly [string, string][], { requirements }: Manifest): Trait[] {
  const patterns = requirements.flatMap((rule) => (rule.check === "saved-games" ? new RegExp(rule.roll, "gi") : []));
  return texts.flatMap(([path, text]) =>
    patterns.flatMap((pattern): Trait[] => {
      const rolls = rollsIn(text, pattern);
      return rolls.length < SHORTEST.rolls ? [] : [[`game ${rolls}`, { kind: "saved-game", path, others: 0 }]];
    }),
  );
}

function traitsIn({ path, text, comments, fingerprints }: ReadFile): Trait[] {
  const long = comments.filter(({ words }) => words.length >= SHORTEST.commentWords);
  const whole: Trait = [`file ${digest(text.replace(/\s+/g, " ").trim())}`, { kind: "file", path, others: 0 }];
  return [
    ...(fingerprints.length > 0 ? [whole] : []),
    ...long.map((own): Trait => [`comment ${own.words}`, { kind: "comment", text: own.text, others: 0 }]),
  ];
}

export function traitsOf(graded: StoredResult, files: readonly ReadFile[], reader: Reader): Traits {
  const others = reader.ownTexts(graded).filter(([path]) => !files.some((file) => file.path === path));
  return {
    things: new Map([
      ...savedGamesIn(others, reader.manifest),
      ...mistakesIn(graded.result),
      ...files.flatMap(traitsIn),
    ]),
    words: new Set(files.flatMap(({ words }) => words)),
  };
}

export class SharedTraits {
  /** Each lists students who have one saved game, and are too many to be shown as pairs. */
  readonly crowdsWithOneGame: number[][];
  readonly #holders = new Map<string, number[]>();
  /** For each student, only what few others have. */
  readonly #rare: Map<string, Shared>[];

  constructor(everyone: readonly Traits[], givenWords: ReadonlySet<string>) {
    const most = Math.max(RARE.always, Math.min(RARE.most, everyone.length * RARE.share));
    const spellings = rareSpellings(
      everyone.map(({ words }) => words),
      givenWords,
      most,
    );
    const spelt = (word: string): Trait[] => {
      const usual = spellings.get(word);
      return usual ? [[`spelling ${word}`, { kind: "spelling", word, usual, others: 0 }]] : [];
    };
    const all = everyone.map(({ things, words }) => [...things, ...[...words].flatMap(spelt)]);
    for (const [place, traits] of all.entries()) for (const [key] of traits) appendTo(this.#holders, key, place);
    const withOthers = ([key, shared]: Trait): Trait[] => {
      const holders = this.#holders.get(key)?.length ?? 0;
      return holders > 1 && holders <= most ? [[key, { ...shared, others: holders - 2 }]] : [];
    };
    const games = new Set(all.flat().flatMap(([key, { kind }]) => (kind === "saved-game" ? key : [])));
    const crowds = [...games].map((key) => this.#holders.get(key) ?? []).filter(({ length }) => length > most);
    this.crowdsWithOneGame = [...new Map(crowds.map((places) => [places.join(), places])).values()];
    this.#rare = all.map((traits) => new Map(traits.flatMap(withOthers)));
  }

  between(a: number, b: number): Shared[] {
    const both: Shared[] = [];
    for (const [key, shared] of this.#rare[a] ?? []) if (this.#rare[b]?.has(key)) both.push(shared);
    return both.sort((one, other) => ORDER.indexOf(one.kind) - ORDER.indexOf(other.kind));
  }

  /** The pairs that a person should see however unlike their code is. */
  tellingPairs(): [number, number][] {
    return this.#rare.flatMap((traits, a) => {
      const words = new Map<number, number>();
      for (const [key, shared] of traits) {
        const commentWords = shared.kind === "comment" ? wordsIn(shared.text).length : 0;
        const worth = shared.kind === "saved-game" ? TELLING_WORDS : commentWords;
        for (const b of this.#holders.get(key) ?? []) words.set(b, (words.get(b) ?? 0) + worth);
      }
      return [...words].filter(([b, sum]) => b > a && sum >= TELLING_WORDS).map(([b]): [number, number] => [a, b]);
    });
  }
}
