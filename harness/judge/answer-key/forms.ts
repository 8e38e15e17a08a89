// Decides, for each shape of line in the goldens, which of its parts are results and which are only presentation.
import { appendTo, groupByLabels } from "../../collections.js";
import { isAsking } from "../judged-lines/prompts.js";
import { echoesOf } from "./inputs.js";
import { END, type Example, READ, type Usage, type Usages } from "./usage.js";
import type { Wording } from "./wording.js";

/** A number that is the same in every case is part of the wording. An echo repeats the same input every time. */
export type NumberRole = "worked out" | "echo" | "fixed";

export interface Form {
  shape: string;
  example: Wording;
  /** It holds no result at all, as a welcome or a prompt does. */
  isPresentation: boolean;
  /** Whether a read always comes straight after it. */
  isPrompt: boolean;
  /** The role of each number. A list, which holds now more numbers and now fewer, has none, and is one result. */
  numbers: NumberRole[] | "list";
  /** Set when the words are a result. They are those that tell it from the other answers, and may be none at all. */
  answer?: string[];
  /** The other lines that the reference prints in its place. */
  otherAnswers: Form[];
  /** The same for all the answers that can stand in one place. */
  family: string;
}

/** The shapes that the author has named, which outrank what the goldens suggest. */
export interface Corrections {
  results: ReadonlySet<string>;
  presentation: ReadonlySet<string>;
}

/** Bounds the work for a problem in which nearly every line is different. */
const MOST_OTHER_ANSWERS = 60;

function firstOf({ examples }: Usage): Example {
  return examples[0] as Example;
}

function numberRolesOf({ examples, cases }: Usage): Form["numbers"] {
  const [first] = examples as [Example];
  if (examples.some(({ wording }) => wording.numbers.length !== first.wording.numbers.length)) return "list";
  return first.wording.numbers.map((number, place): NumberRole => {
    if (cases > 1 && examples.every(({ wording }) => wording.numbers[place] === number)) return "fixed";
    const echoes = ({ wording, inputs }: Example): string[] => echoesOf(wording.numbers[place] ?? "", inputs);
    const isEcho = echoes(first).some((echo) => examples.every((example) => echoes(example).includes(echo)));
    return isEcho ? "echo" : "worked out";
  });
}

function wordsOf(usage: Usage): string[] {
  return firstOf(usage).wording.words;
}

/** Two lines look alike when they start with the same word, or end with the same word. */
function looksLike(words: readonly string[], others: readonly string[]): boolean {
  return words.length > 0 && (words[0] === others[0] || words.at(-1) === others.at(-1));
}

/** The words of a line that most of its look-alikes do not share with it. */
function tellingWords(words: readonly string[], otherAnswers: readonly Usage[]): string[] {
  const lookAlikes = otherAnswers.map(wordsOf).filter((others) => looksLike(words, others));
  return words.filter((word) => lookAlikes.filter((others) => others.includes(word)).length * 2 <= lookAlikes.length);
}

class FormFinder {
  readonly #roles: Map<Usage, Form["numbers"]>;
  readonly #byPlace = new Map<string, Usage[]>();

  constructor(private readonly usages: Usages) {
    const all = [...usages.byShape.values()];
    this.#roles = new Map(all.map((usage) => [usage, numberRolesOf(usage)]));
    for (const usage of all.filter((own) => firstOf(own).output.isText))
      for (const place of usage.before) appendTo(this.#byPlace, place, usage);
  }

  rolesOf(usage: Usage): Form["numbers"] {
    return this.#roles.get(usage) ?? [];
  }

  /** The other lines that the reference prints in this one's place, and that only their wording tells apart from it. */
  otherAnswersOf(usage: Usage): Usage[] {
    const isOtherAnswer = (other: Usage): boolean => {
      if (this.isPrompt(other) !== this.isPrompt(usage) || other === usage) return false;
      if (!this.#has(usage, "worked out", "echo")) return this.#hasValues(other) || !this.#hasValues(usage);
      const leadsTheSameWay = [...usage.after].some((next) => other.after.has(next));
      if (leadsTheSameWay && wordsOf(usage).length > 0 && wordsOf(usage)[0] === wordsOf(other)[0]) return true;
      return this.#has(other, "worked out", "echo") && (leadsTheSameWay || !this.#has(usage, "worked out"));
    };
    const inItsPlace = [...usage.before].flatMap(
      (place) => this.#byPlace.get(place)?.slice(0, MOST_OTHER_ANSWERS) ?? [],
    );
    return [...new Set(inItsPlace)].filter(isOtherAnswer);
  }

  /** Whether the words of a line tell anything. */
  hasAnswer(usage: Usage): boolean {
    const { output, wording } = firstOf(usage);
    if (!output.isText) return false;
    const otherAnswers = this.otherAnswersOf(usage);
    if (this.isPrompt(usage)) {
      // "Too high! Try again:" is a prompt and an answer in one. A prompt that one typed choice leads to is not.
      const followsOneChoice = new Set(usage.examples.map(({ inputs }) => inputs[0])).size === 1;
      return !followsOneChoice && tellingWords(wording.words, otherAnswers).length < wording.words.length;
    }
    if (this.#hasValues(usage)) return otherAnswers.length > 0 && !this.#opensEveryCase(usage);
    if (wording.tokens[0]?.kind === "picture" && this.#isInADrawing(usage)) return true;
    return !output.isInPassage || !this.#isForetold(usage);
  }

  #has(usage: Usage, ...wanted: NumberRole[]): boolean {
    const roles = this.rolesOf(usage);
    return roles === "list" || roles.some((role) => wanted.includes(role));
  }

  #hasValues(usage: Usage): boolean {
    return this.#has(usage, "worked out", "echo") || firstOf(usage).wording.inputWords.length > 0;
  }

  isPrompt({ examples, after }: Usage): boolean {
    return after.size === 1 && after.has(READ) && isAsking((examples[0] as Example).output.line);
  }

  #opensEveryCase({ examples }: Usage): boolean {
    const { recordings } = this.usages;
    const opening = examples.filter(({ output, golden, inputs }) => {
      return output.reads === 0 && inputs.length === 0 && (recordings[golden]?.reads ?? 0) > 0;
    });
    return new Set(opening.map(({ golden }) => golden)).size === recordings.length;
  }

  /** A row of a drawing stands next to another row. A rule under a heading does not. */
  #isInADrawing({ before, after }: Usage): boolean {
    const neighbours = [...before, ...after].flatMap((name) => this.usages.byShape.get(name) ?? []);
    return neighbours.some((other) => firstOf(other).wording.tokens[0]?.kind === "picture");
  }

  /** Whether a line of fixed words comes whenever the line above it does, or whenever the line below it does. */
  #isForetold(usage: Usage): boolean {
    const alwaysFollows = (previous: string): boolean => {
      const followers = this.usages.followers.get(previous) ?? [];
      return followers.length > 1 && followers.every((follower) => follower === usage.shape);
    };
    return this.#opensEveryCase(usage) || [...usage.before].every(alwaysFollows) || this.#leadsUpToSomething(usage);
  }

  /** Whether a line always, and alone, leads to a prompt, to values or to the end, as a menu, a heading or a goodbye does. */
  #leadsUpToSomething(usage: Usage, passed: readonly Usage[] = []): boolean {
    const [next = "", another] = usage.after;
    const isItsOnlyLeader = this.usages.leaders.get(next)?.size === 1;
    if (another !== undefined || !isItsOnlyLeader || passed.includes(usage)) return false;
    if (next === END) return usage.cases > 1;
    const below = this.usages.byShape.get(next);
    if (!below) return false;
    const isLikeOtherAnswer = (words: string[]): boolean =>
      tellingWords(words, this.otherAnswersOf(usage)).length < words.length;
    if (isLikeOtherAnswer(firstOf(usage).wording.words)) return false;
    return this.isPrompt(below) || this.#hasValues(below) || this.#leadsUpToSomething(below, [...passed, usage]);
  }
}

export function formsOf(usages: Usages, corrections: Corrections): Map<string, Form> {
  const finder = new FormFinder(usages);
  const all = [...usages.byShape.values()];
  const holdsValues = (usage: Usage): boolean => {
    const [roles, { output, wording }] = [finder.rolesOf(usage), firstOf(usage)];
    return (
      !output.isText || wording.inputWords.length > 0 || roles === "list" || roles.some((role) => role !== "fixed")
    );
  };
  const isCorrected = ({ shape }: Usage): boolean => corrections.presentation.has(shape);
  const isAnswer = (usage: Usage): boolean => corrections.results.has(usage.shape) || finder.hasAnswer(usage);
  const found = all.filter((usage) => !isCorrected(usage) && isAnswer(usage));
  // Where the task is to print some fixed text, that text is the result.
  const answers = new Set(found.length > 0 || all.some(holdsValues) ? found : all);

  const forms = new Map<Usage, Form>();
  const placesOf = (usage: Usage): string[] =>
    answers.has(usage) || firstOf(usage).wording.inputWords.length > 0 ? [...usage.before] : [usage.shape];
  for (const family of groupByLabels(all, placesOf)) {
    const [name = ""] = family.map(({ shape }) => shape).sort();
    for (const usage of family) {
      const { wording } = firstOf(usage);
      forms.set(usage, {
        shape: usage.shape,
        example: wording,
        isPresentation: !answers.has(usage) && !holdsValues(usage),
        isPrompt: finder.isPrompt(usage),
        numbers: finder.rolesOf(usage),
        answer: answers.has(usage) ? tellingWords(wording.words, finder.otherAnswersOf(usage)) : undefined,
        otherAnswers: [],
        family: name,
      });
    }
  }
  for (const usage of answers)
    forms
      .get(usage)
      ?.otherAnswers.push(...finder.otherAnswersOf(usage).flatMap((otherAnswer) => forms.get(otherAnswer) ?? []));
  return new Map([...forms.values()].map((form) => [form.shape, form]));
}
