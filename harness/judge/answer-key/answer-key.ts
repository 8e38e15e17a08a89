// A problem's answer key: the results that each of its goldens holds. It is worked out once, from the goldens alone.
import type { Event } from "../../transcript/events.js";
import { AS_WRITTEN, linesOfGolden, type ReadingRules } from "../judged-lines/rules.js";
import { type Form, formsOf } from "./forms.js";
import { echoesOf, recentInputs, textsGivenBy, wordsFromInput, wordsGiven } from "./inputs.js";
import { type Output, outputsOf } from "./outputs.js";
import { bareText } from "./tokens.js";
import { type Example, type Recording, Usages } from "./usage.js";
import { type Wording, Wordings } from "./wording.js";

/** Lines as the reference prints them, which the author says are results or are presentation. */
export interface Named {
  results?: readonly string[];
  presentation?: readonly string[];
}

/** One thing that a golden tells. */
export interface DueResult {
  /** The same for all the results of one kind, such as every turn total. */
  kind: string;
  value: string;
  /** The inputs that it repeats. */
  echoes: string[];
  isAnswer: boolean;
  /** For the words of a line, the kinds of its numbers. The words earn nothing where those do not. */
  leansOn: string[];
  /** Getting it right shows nothing, as with a function that returns nothing. Getting it wrong is still a fault. */
  isTrivial: boolean;
}

/** One output of a golden. Its results are one for each number, or one for a list, and then one for its words. */
export interface Due {
  output: Output;
  wording: Wording;
  form: Form;
  results: DueResult[];
  /** The place of the first of those among all the golden's. */
  firstResult: number;
}

export interface KeyedGolden {
  outputs: Due[];
  results: DueResult[];
}

export function hasWordResult({ answer, example }: Form): boolean {
  return answer !== undefined || example.inputWords.length > 0;
}

function resultsOf({ output, wording, inputs }: Example, form: Form): DueResult[] {
  const result = (kind: string, value: string, isTrivial: boolean = false): DueResult => ({
    kind,
    value,
    echoes: inputs.length > 0 ? echoesOf(output.isText ? value : bareText(value), inputs) : [],
    isAnswer: false,
    leansOn: [],
    isTrivial,
  });
  if (!output.isText) {
    const { kind, subject, isTrivial } = output.line;
    return [result(kind === "number" ? (subject ?? kind) : output.channel, output.text, isTrivial)];
  }
  const { numbers, answer, shape, family } = form;
  const tellsMore = hasWordResult(form) || numbers.includes("worked out");
  const ofNumbers =
    numbers === "list"
      ? [result(shape, wording.numbers.join(" "))]
      : numbers.map((role, place) =>
          result(`${shape} ${place}`, wording.numbers[place] ?? "", role === "fixed" || (role === "echo" && tellsMore)),
        );
  if (!hasWordResult(form)) return ofNumbers;
  const telling = wording.tokens.filter(({ kind, text }) => {
    return kind !== "number" && (answer?.includes(text) || !wording.words.includes(text));
  });
  const leansOn = ofNumbers.map(({ kind }) => kind);
  const ofWords = { ...result(family, telling.map(({ text }) => text).join(" ")), leansOn };
  return [...ofNumbers, answer ? { ...ofWords, value: shape, isAnswer: true } : ofWords];
}

export class AnswerKey {
  readonly forms: Map<string, Form>;
  /** Every word that any case gives the program. */
  readonly wordsGiven: Set<string>;
  /** The lines that the author named, and that no golden has. */
  readonly unmatched: string[];
  readonly #textsGiven: string;
  readonly #fromInput: Set<string>;
  readonly #wordings: Wordings;
  readonly #recordings: Map<readonly Event[], Recording>;
  readonly #keyed = new Map<readonly Event[], KeyedGolden>();

  constructor(goldens: readonly (readonly Event[])[], reading: ReadingRules = AS_WRITTEN, named: Named = {}) {
    const cases = goldens.map((golden) => {
      const lines = linesOfGolden(golden, reading);
      const outputs = outputsOf(lines);
      const texts = new Set(outputs.filter(({ isText }) => isText).map(({ text }) => text));
      return { golden, lines, outputs, texts, given: wordsGiven(lines) };
    });
    this.wordsGiven = new Set(cases.flatMap(({ given }) => [...given]));
    this.#textsGiven = cases.flatMap(({ lines }) => lines.flatMap(textsGivenBy)).join("\n");
    this.#fromInput = wordsFromInput(cases);
    this.#wordings = new Wordings(this.#fromInput);
    this.#recordings = new Map();
    for (const [place, { golden, lines, outputs }] of cases.entries()) {
      const inputs = recentInputs(lines);
      const examples = outputs.map((output) => ({
        output,
        wording: this.#wordings.of(output),
        golden: place,
        inputs: inputs[output.index] ?? [],
      }));
      const reads = lines.filter(({ kind }) => kind === "typed" || kind === "waited").length;
      this.#recordings.set(golden, { examples, reads, isCutShort: golden.at(-1)?.kind === "waited" });
    }
    const usages = new Usages([...this.#recordings.values()]);
    const channels = [
      ...new Set([...usages.byShape.values()].map(({ examples }) => examples[0]?.output.channel ?? "")),
    ];
    const shapesOf = (text: string): string[] =>
      channels
        .map((channel) => this.#wordings.of({ channel, text, isText: true }).shape)
        .filter((shape) => usages.byShape.has(shape));
    const { results = [], presentation = [] } = named;
    this.unmatched = [...results, ...presentation].filter((text) => shapesOf(text).length === 0);
    this.forms = formsOf(usages, {
      results: new Set(results.flatMap(shapesOf)),
      presentation: new Set(presentation.flatMap(shapesOf)),
    });
  }

  has(golden: readonly Event[]): boolean {
    return this.#recordings.has(golden);
  }

  /** Whether some case gives the program this very text, as part of its input. */
  isGiven(text: string): boolean {
    return this.#textsGiven.includes(text);
  }

  /** For the outputs of one program, which are forgotten with it. */
  newWordings(): Wordings {
    return new Wordings(this.#fromInput, this.#wordings);
  }

  of(golden: readonly Event[]): KeyedGolden {
    const known = this.#keyed.get(golden);
    if (known) return known;
    const keyed: KeyedGolden = { outputs: [], results: [] };
    const shown = new Map<string, string>();
    for (const example of this.#recordings.get(golden)?.examples ?? []) {
      const { output, wording } = example;
      const form = this.forms.get(wording.shape) as Form;
      // What a click leaves as it was shows nothing of the program.
      const isUnchanged = output.line.kind === "showed" && shown.get(output.channel) === output.text;
      shown.set(output.channel, output.text);
      const results = resultsOf(example, form).map((result) => (isUnchanged ? { ...result, isTrivial: true } : result));
      keyed.outputs.push({ output, wording, form, results, firstResult: keyed.results.length });
      keyed.results.push(...results);
    }
    this.#keyed.set(golden, keyed);
    return keyed;
  }
}
