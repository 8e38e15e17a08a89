// From all of a program's runs to its mistakes, and to the results that each of those loses.
import { groupBy, sum } from "../collections.js";
import { type Event, scriptOf } from "../transcript/events.js";
import type { AnswerKey, Due } from "./answer-key/answer-key.js";
import type { Comparison } from "./compare.js";
import { casesOf, type FoundMistake, type FoundMistakes, findMistakes, questionId } from "./mistakes.js";
import type { Played } from "./played.js";
import { type Attempt, ignoresItsInput, unearnedKinds } from "./unearned.js";

/** What one case comes to. */
export interface CaseShare<Case extends Played> {
  played: Case;
  /** The results that count in it. It is 0 where the starter already does all that the case asks. */
  counted: number;
  /** For each of those that the program does not earn: its place in the golden, or -1 for one too many, and its mistake. */
  lost: { result: number; mistake: string }[];
}

export interface Assessment<Case extends Played> extends FoundMistakes<Case> {
  shares: CaseShare<Case>[];
  /** The bugs that are also charged for right results, because a constant, an echo or a pasted example would get those right. */
  unearning: Set<string>;
}

export interface Background {
  key: AnswerKey;
  /** How the starter does on each golden. */
  starter: ReadonlyMap<readonly Event[], Comparison>;
  /** Whether every word and number of some text stands in the program's own code. */
  isWritten(value: string): boolean;
  /** Whether staff can be asked about unknown words. */
  asks: boolean;
}

function isPasted({ golden, secret }: Played, { isWritten }: Background): boolean {
  const { calls, typed, args = [], dice } = scriptOf(golden);
  const input = [...calls.map((call) => call.replace(/^[^(]*/, "")), ...typed, ...args].join(" ");
  return !secret && dice.length === 0 && /[\p{L}\d]/u.test(input) && isWritten(input);
}

function attemptsIn(
  cases: readonly Played[],
  background: Background,
  meansTheSame: (question: string) => boolean,
): Attempt[] {
  const { key, isWritten } = background;
  // Text that repeats in the goldens is a stock answer. Right programs have it in their code too, so it shows no pasting.
  const families = groupBy(
    cases.flatMap(({ golden }) => key.of(golden).outputs),
    ({ form }) => form.family,
  );
  const neverRepeats = (dues: Due[]): boolean => new Set(dues.map(({ output }) => output.text)).size === dues.length;
  const oneOffs = new Set([...families].filter(([, dues]) => neverRepeats(dues)).map(([family]) => family));
  return cases.flatMap((played) => {
    const hasItsInput = isPasted(played, background);
    return key.of(played.golden).outputs.flatMap(({ output, form, results, firstResult }) => {
      const hasItsOutput = !played.secret && oneOffs.has(form.family) && /\p{L}/u.test(output.text);
      const isOfPastedCase = hasItsInput || (hasItsOutput && isWritten(output.text));
      return results.map((result, place) => {
        const miss = played.comparison.misses[firstResult + place];
        const isRight = !miss || (miss.words !== undefined && meansTheSame(questionId(miss.words)));
        return { result, isRight, isOfPastedCase, said: miss?.said };
      });
    });
  });
}

/** For each kind of result, the first of some mistakes that gets one of that kind wrong. */
function mistakesByKind(mistakes: readonly FoundMistake[], key: AnswerKey): Map<string, string> {
  const byKind = new Map<string, string>();
  for (const mistake of mistakes.toReversed())
    for (const { golden, comparison } of casesOf(mistake))
      for (const [place, { kind }] of key.of(golden).results.entries())
        if (comparison.misses[place]) byKind.set(kind, mistake.id);
  return byKind;
}

/**
 * Lines too many count as wrong results. But those of one family never cost more than leaving that family out would, so
 * nobody gains by hiding them. `earned` has the family of each result that is earned, and `missed` counts the others.
 */
function surplusCounted(surplus: readonly string[], earned: readonly string[], missed: number): number {
  const counts = [...groupBy(surplus, (family) => family)].map(([family, { length }]) => {
    const own = earned.filter((other) => other === family).length;
    const others = earned.length - own;
    return family === "" || others === 0
      ? length
      : Math.min(length, Math.floor((own * (earned.length + missed)) / others));
  });
  return Math.max(sum(counts), Number(surplus.length > 0 && missed === 0));
}

export function assess<Case extends Played>(cases: readonly Case[], background: Background): Assessment<Case> {
  const { key, starter, asks } = background;
  let found = findMistakes(cases, key, () => asks);
  if (found.bugs.length + found.questions.length === 0) return { ...found, shares: [], unearning: new Set() };

  const isOpen = (id: string): boolean => found.questions.some((question) => question.id === id);
  const isDeaf = ignoresItsInput(cases);
  const unearned = unearnedKinds(attemptsIn(cases, background, isOpen));
  // Nobody need be asked about words that would earn nothing whatever they meant.
  const isIdle = ({ occurrences: [first] }: FoundMistake): boolean =>
    isDeaf || unearned.has(first?.difference.labels[0] ?? "");
  const idle = found.questions.filter(isIdle).map(({ id }) => id);
  if (idle.length > 0) found = findMistakes(cases, key, (id) => !idle.includes(id));
  const unearnedForNow =
    found.questions.length > 0 ? unearnedKinds(attemptsIn(cases, background, () => false)) : unearned;

  const { bugs, questions } = found;
  const [bugsByKind, questionsByKind] = [mistakesByKind(bugs, key), mistakesByKind(questions, key)];
  const firstBug = (bugs[0] ?? (questions[0] as FoundMistake)).id;
  const bugsByCase = new Map(bugs.flatMap((bug) => casesOf(bug).map((played) => [played, bug.id] as const)));
  const unearning = new Set<string>();
  const shareOf = (played: Case): CaseShare<Case> => {
    const { golden, comparison } = played;
    const ownBug = bugsByCase.get(played) ?? firstBug;
    const lost: CaseShare<Case>["lost"] = [];
    const earned: string[] = [];
    const families = key.of(golden).outputs.flatMap(({ form, results }) => results.map(() => form.family));
    const ofStarter = starter.get(golden);
    for (const [result, { kind, isTrivial, leansOn }] of key.of(golden).results.entries()) {
      const miss = comparison.misses[result];
      const isGiven = isTrivial || (ofStarter !== undefined && !ofStarter.misses[result]);
      if (!miss && isGiven) continue;
      const isUnearned = isDeaf || [kind, ...leansOn].some((own) => unearned.has(own));
      const question = miss?.words && questionId(miss.words);
      if (miss) lost.push({ result, mistake: question && isOpen(question) ? question : ownBug });
      else if (isUnearned) lost.push({ result, mistake: bugsByKind.get(kind) ?? firstBug });
      else if (unearnedForNow.has(kind)) lost.push({ result, mistake: questionsByKind.get(kind) ?? firstBug });
      else earned.push(families[result] ?? "");
      if (!miss && isUnearned) unearning.add(bugsByKind.get(kind) ?? firstBug);
    }
    const surplus = surplusCounted(comparison.surplus, earned, lost.length);
    for (let count = 0; count < surplus; count++) lost.push({ result: -1, mistake: ownBug });
    return { played, counted: earned.length + lost.length, lost };
  };
  const shares = cases.map(shareOf);
  return { ...found, shares, unearning };
}
