// Which of the class's rulings bear on one student's mistakes, and what their mark still waits for.
import type { Price, SameWords } from "../marks/circumstances.js";
import { costIn } from "../marks/ruled-score.js";
import { mistakeTitle } from "../result/titles.js";
import type { StoredResult, UnseenMistake } from "../results-folder/store.js";
import { listedBriefly } from "../words.js";
import type { Rulings } from "./class-rulings.js";
import type { Entry } from "./facts.js";

/** A price to try in place of the one that stands. A cost of null tries the grader's own. */
export type Trial = Omit<Price, "cost"> & { cost: number | null };

/** Some words of a student's that may mean the same as an answer. Only staff can say. */
export interface Question {
  problem: string;
  mistake: string;
  own: string;
  expected: string;
}

export interface OwnRulings {
  prices: Price[];
  sameWords: SameWords[];
  /** The questions that nobody has answered. */
  questions: Question[];
  /** The entries that give those prices. */
  priced: Entry<"price">[][];
  /** What the student's kit could not show them, where nobody has said whether that is forgiven. */
  unforgiven: UnseenMistake[];
  waitingFor: string[];
}

type Named = Pick<Price, "problem" | "mistake">;

function isSame(a: Named, b: Named | undefined): boolean {
  return a.problem === b?.problem && a.mistake === b.mistake;
}

export function questionsIn({ result }: StoredResult): Question[] {
  return result.problems.flatMap(({ id, forStaff, untouched }) =>
    untouched ? [] : (forStaff?.questions.map((question) => ({ problem: id, ...question })) ?? []),
  );
}

/** Undefined until staff have agreed on each of its cases. */
function isForgiven({ problem, cases }: UnseenMistake, edition: string, { forgiven }: Rulings): boolean | undefined {
  const answers = cases.map((name) => {
    const isIt = (own?: Entry<"forgiven">): boolean =>
      own?.edition === edition && own.problem === problem && own.case === name;
    const [answer, another] = forgiven.find(([first]) => isIt(first)) ?? [];
    return another ? undefined : answer?.value;
  });
  return answers.includes(undefined) ? undefined : answers.every(Boolean);
}

/** `overridden` are the problems that staff have marked by hand, which wait for nothing. */
export function rulingsFor(
  graded: StoredResult | undefined,
  rulings: Rulings,
  overridden: readonly string[],
  trial?: Trial,
): OwnRulings {
  const problems = graded?.result.problems ?? [];
  const isMade = ({ problem, mistake }: Named): boolean =>
    problems.some((own) => own.id === problem && costIn(own, mistake) !== undefined);
  const own = rulings.prices.filter(([first]) => first && isMade(first) && !isSame(first, trial));
  const isAgreed = (versions: Entry<"price">[]): boolean =>
    new Set(versions.map(({ value }) => value?.cost)).size === 1;
  const prices: Price[] = own.filter(isAgreed).flatMap(([first]) => (first?.value ? { ...first, ...first.value } : []));
  if (trial && trial.cost !== null) prices.push({ ...trial, cost: trial.cost });

  const { edition = "", mistakes = [] } = graded?.oldKit ?? {};
  const isCheaper = (unseen: UnseenMistake): boolean =>
    !prices.some((price) => isSame(price, unseen) && price.cost <= unseen.cost);
  const unseen = mistakes.filter((mistake) => isMade(mistake) && isCheaper(mistake));
  for (const mistake of unseen.filter((candidate) => isForgiven(candidate, edition, rulings))) {
    const place = prices.findIndex((price) => isSame(price, mistake));
    const reason = `the kit that you had lacked ${listedBriefly(mistake.cases)}, or had it otherwise`;
    prices[place < 0 ? prices.length : place] = { ...mistake, reason, isOwn: true };
  }

  const asked = (graded ? questionsIn(graded) : []).filter(
    (question) => !prices.some((price) => isSame(price, question)),
  );
  const answerTo = (question: Question): boolean | undefined => {
    const [answer, another] = rulings.answers.find(([first]) => isSame(question, first)) ?? [];
    return another ? undefined : (answer?.value ?? undefined);
  };
  const sameWords = asked.filter(answerTo).map(({ problem, mistake }) => {
    const made = problems.find(({ id }) => id === problem)?.mistakes.find(({ id }) => id === mistake);
    return { problem, mistake, title: made ? mistakeTitle(made) : "" };
  });
  const counts = ({ problem }: Named): boolean => !overridden.includes(problem);
  const questions = asked.filter((question) => answerTo(question) === undefined && counts(question));

  const unforgiven = unseen.filter((mistake) => counts(mistake) && isForgiven(mistake, edition, rulings) === undefined);
  const waitingFor = [
    ...(own.every(isAgreed) ? [] : ["one price for a mistake"]),
    ...(questions.length > 0 ? ["an answer on its words"] : []),
  ];
  return { prices, sameWords, questions, priced: own.filter(isAgreed), unforgiven, waitingFor };
}
