// Holds one output of a run against one of its golden, and says which of that one's results it has right.
import { type AnswerKey, type Due, hasWordResult } from "./answer-key/answer-key.js";
import type { Form } from "./answer-key/forms.js";
import type { Output } from "./answer-key/outputs.js";
import type { Wording } from "./answer-key/wording.js";
import { numbersAmong, sameNumber, sameValue } from "./numbers.js";
import { isNearSpelling, lettersApart } from "./spelling.js";
import type { Tolerance } from "./tolerance.js";

/** One output of a run. It has a form when the reference has a line of its shape. */
export interface Got {
  output: Output;
  wording: Wording;
  form?: Form;
}

/** Words that are unknown may mean the same as the answer, and only a person can say. */
export type Outcome = "right" | "wrong" | "unknown words";

export interface Match {
  /** One for each result of the golden's output. */
  outcomes: Outcome[];
  isRight: boolean;
  /** Whether the two are the same line of the program, whatever their values. */
  isSameLine: boolean;
}

export interface MatchRules {
  tolerance: Tolerance;
  /** What the language shows in place of a value that was never worked out. */
  missingValue?: RegExp;
  /** The words in the program's own strings. It has worked out any other word, and so cannot have misspelt it. */
  written?: () => ReadonlySet<string>;
}

/** One of these beside the right answer may turn it round. The t is that of "isn't". */
const NEGATION = /^(not|no|non|never|t)$/;

function holdsInOrder(all: readonly string[], some: readonly string[]): boolean {
  let next = 0;
  for (const item of all) if (item === some[next]) next++;
  return next === some.length;
}

function holdsPhrase(all: readonly string[], phrase: readonly string[]): boolean {
  return ` ${all.join(" ")} `.includes(` ${phrase.join(" ")} `);
}

/** The stretch of a line from the first to the last of some words, just as it is written. */
function stretchOf({ text, tokens }: Wording, words: readonly string[]): string {
  const own = tokens.filter((token) => words.includes(token.text));
  return text.slice(own[0]?.start ?? 0, own.at(-1)?.end ?? 0);
}

export class Matcher {
  readonly #matches = new Map<Wording, Map<Wording, Match | undefined>>();

  constructor(
    private readonly key: AnswerKey,
    private readonly rules: MatchRules,
  ) {}

  /** Undefined when the one cannot stand in the other's place. */
  match(due: Due, got: Got): Match | undefined {
    if (due.output.channel !== got.output.channel) return undefined;
    const known = this.#matches.get(due.wording) ?? new Map<Wording, Match | undefined>();
    this.#matches.set(due.wording, known);
    if (!known.has(got.wording)) known.set(got.wording, this.#match(due, got));
    return known.get(got.wording);
  }

  /** Whether a line that has no place in the golden tells something false, and is not merely extra. */
  tellsSomething({ output, wording, form }: Got): boolean {
    if (form) return !form.isPresentation;
    if (!output.isInPassage || this.#showsMissingValue(wording)) return true;
    const marksOf = ({ tokens: [first], text }: Wording): string =>
      first?.kind === "picture" ? [...new Set(text.replace(/\s/g, ""))].sort().join() : "";
    const isLike = ({ example, answer, isPresentation }: Form): boolean => {
      if (marksOf(wording)) return !isPresentation && marksOf(example) === marksOf(wording);
      return answer !== undefined && example.words.length > 0 && isNearSpelling(example.words, wording.words);
    };
    return [...this.key.forms.values()].some(isLike);
  }

  #match(due: Due, got: Got): Match | undefined {
    const outcomes = this.#outcomes(due, got);
    if (!outcomes) return undefined;
    const isSameLine = got.form === due.form || (got.form?.family ?? "") === due.form.family;
    return { outcomes, isRight: outcomes.every((outcome) => outcome === "right"), isSameLine };
  }

  #outcomes(due: Due, got: Got): Outcome[] | undefined {
    const all = (outcome: Outcome): Outcome[] => due.results.map(() => outcome);
    const { form, output, wording } = due;
    if (output.isText !== got.output.isText) return form.isPresentation ? undefined : all("wrong");
    if (!output.isText) return all(sameValue(output.text, got.output.text, this.rules.tolerance) ? "right" : "wrong");
    if (got.form === form) return this.#inSameWords(due, got.wording);
    if (form.isPresentation) return this.tellsSomething(got) ? undefined : all("right");
    if (got.form?.isPresentation) return undefined;
    if (this.#showsMissingValue(got.wording, wording)) return all("wrong");
    const isAnotherLine =
      got.form !== undefined && !form.otherAnswers.includes(got.form) && !this.#isRephrasing(due, got);
    return isAnotherLine ? all("wrong") : this.#inOtherWords(due, got);
  }

  /** A bare value has the shape of any other bare value, so its shape does not show that it is another line. */
  #isRephrasing({ form }: Due, { wording }: Got): boolean {
    return wording.words.length === 0 && form.answer === undefined;
  }

  #inSameWords({ form, wording, output }: Due, got: Wording): Outcome[] {
    const { tolerance } = this.rules;
    const agree = wording.numbers.map((number, place) => sameNumber(number, got.numbers[place], tolerance));
    const isAsLong = wording.numbers.length === got.numbers.length;
    const rights = form.numbers === "list" ? [isAsLong && agree.every(Boolean)] : agree.map((is) => is && isAsLong);
    if (hasWordResult(form)) {
      const answer = form.answer ?? [];
      const isWorkedOut = !answer.every((word) => this.#isWritten(word));
      // A string that is made wholly from the input, or a line that is a piece of it, is right only when it is equal.
      const isAllMade = wording.numbers.length === 0 && !wording.words.some((word) => this.#isWritten(word));
      const isReturned = output.line.kind === "returned";
      const mustBeEqual = isAllMade && (isReturned || this.key.isGiven(wording.text));
      const isEqual = isReturned ? wording.text === got.text : wording.text.trimEnd() === got.text.trimEnd();
      rights.push(
        !rights.includes(false) &&
          wording.inputWords.join() === got.inputWords.join() &&
          (!isWorkedOut || stretchOf(wording, answer) === stretchOf(got, answer)) &&
          (!mustBeEqual || isEqual),
      );
    }
    return rights.map((isRight) => (isRight ? "right" : "wrong"));
  }

  #inOtherWords(due: Due, got: Got): Outcome[] {
    const { form, wording, results } = due;
    const needed = form.numbers === "list" ? "all" : form.numbers.map((_role, place) => !results[place]?.isTrivial);
    const rights = numbersAmong(wording.numbers, needed, got.wording, this.rules.tolerance);
    const ofNumbers = rights.map((isRight): Outcome => (isRight ? "right" : "wrong"));
    if (!hasWordResult(form)) return ofNumbers;
    // The words of a line tell nothing that is true when its numbers are wrong.
    return [...ofNumbers, rights.includes(false) ? "wrong" : this.#outcomeOfWords(due, got)];
  }

  #outcomeOfWords({ form, wording }: Due, { wording: got, form: gotForm }: Got): Outcome {
    const { answer, otherAnswers } = form;
    const asWritten = got.tokens.map(({ start, end }) => got.text.slice(start, end));
    const gotWords = got.tokens.flatMap(({ kind, text }) => (kind === "number" ? [] : text));
    const added = [...gotWords];
    for (const { text } of wording.tokens) if (added.includes(text)) added.splice(added.indexOf(text), 1);
    const mayEcho = wording.inputWords.length === 0 && answer?.every((word) => this.#isWritten(word));
    const isOwnWord = (word: string): boolean =>
      this.#isWritten(word) || (mayEcho === true && this.key.wordsGiven.has(word));
    if (!holdsInOrder(asWritten, wording.inputWords) || !added.every(isOwnWord)) return "wrong";
    if (answer === undefined) return "right";
    if (gotForm || gotWords.length === 0 || got.tokens[0]?.kind === "picture") return "wrong";

    const isWorkedOut = answer.some((word) => gotWords.includes(word) && !this.#isWritten(word));
    if (isWorkedOut) return got.text.includes(stretchOf(wording, answer)) ? "right" : "wrong";
    const isNearer = (otherAnswer: Form): boolean =>
      lettersApart(otherAnswer.example.words, got.words) <= lettersApart(wording.words, got.words);
    const isAlsoGiven = (otherAnswer: Form): boolean => {
      const own = otherAnswer.answer?.filter((word) => !wording.words.includes(word)) ?? [];
      return own.length > 0 && holdsInOrder(gotWords, own);
    };
    if (added.some((word) => NEGATION.test(word))) return "unknown words";
    if (answer.length > 0 && holdsInOrder(gotWords, answer) && !otherAnswers.some(isAlsoGiven)) return "right";
    const frame = wording.words.filter((word) => !answer.includes(word));
    const inItsPlace = got.words.filter((word) => !frame.includes(word));
    const saysIt =
      answer.length > 0
        ? isNearSpelling(answer, inItsPlace)
        : frame.length > 0 && (isNearSpelling(frame, got.words) || holdsPhrase(gotWords, frame));
    if (saysIt && !otherAnswers.some(isNearer) && !otherAnswers.some(isAlsoGiven)) return "right";
    // Staff are not asked about a near spelling of another answer, or about a line with no words of its own.
    const isLikeOtherAnswer = otherAnswers.some(
      (otherAnswer) => isNearer(otherAnswer) && isNearSpelling(otherAnswer.example.words, got.words),
    );
    return isLikeOtherAnswer || added.length + inItsPlace.length === 0 ? "wrong" : "unknown words";
  }

  #isWritten(word: string): boolean {
    return this.rules.written?.().has(word) ?? true;
  }

  #showsMissingValue({ text }: Wording, due?: Wording): boolean {
    const { missingValue } = this.rules;
    return missingValue?.test(text) === true && !missingValue.test(due?.text ?? "");
  }
}
