// What a problem's goldens show about the reference: which lines it prints, and what each depends on.
import { addTo, groupBy, groupByLabels } from "../../collections.js";
import type { Event } from "../../transcript/events.js";
import { AS_WRITTEN, linesOfGolden, type Reading } from "../reading/reading.js";
import type { Line } from "../steps.js";
import { decorationAmong, keyLinesOf } from "./decoration.js";
import { type Frame, framed, framesIn } from "./frames.js";
import { BOUNDARY, READ, type ShapedLine, Shaper } from "./shapes.js";
import { Vocabulary } from "./vocabulary.js";

/** A key line of a golden, with what led to it. */
export interface GoldenLine extends ShapedLine {
  /** The shape of the key line before it. */
  previous: string;
  /** The dice that were rolled since that line. */
  dice: string[];
  /** The latest roll or typed line. */
  input: string;
  /** The same, as it was when the line before had been printed. */
  earlierInput: string;
}

export interface Golden {
  lines: ShapedLine[];
  keyLines: GoldenLine[];
}

/** An input decides something when the goldens show the same outcome at least this often, and never another. */
const ENOUGH_EXAMPLES = 3;
const MOST_RELATED = 200;

function goldenLinesOf(lines: Line[], keyLines: ShapedLine[]): GoldenLine[] {
  const rolls = lines.filter(({ kind }) => kind === "rolled").map(({ text }) => text);
  let input = "";
  return keyLines.map((line, place) => {
    const before = keyLines[place - 1];
    const dice = rolls.slice(before?.rolls ?? 0, line.rolls);
    if (before?.kind === "called") input = "";
    if (before?.kind === "typed") input = before.text.toLowerCase();
    const earlierInput = input;
    input = dice.at(-1) ?? input;
    return { ...line, previous: before?.shape ?? BOUNDARY, dice, input, earlierInput };
  });
}

/** Shapes that differ in one word, as the two players' lines do, are a family. It is named for its first member. */
function familiesOf(lines: ShapedLine[]): Map<string, string> {
  const withOneWordOut = ({ shape }: ShapedLine): string[] => {
    const words = shape.split(" ");
    return [shape, ...(words.length > 1 ? words.map((_, index) => words.with(index, "?").join(" ")) : [])];
  };
  const families = new Map<string, string>();
  for (const family of groupByLabels(lines, withOneWordOut)) {
    const [name = ""] = family.map(({ shape }) => shape).sort();
    for (const { shape } of family) families.set(shape, name);
  }
  return families;
}

/** The situations in which the goldens always have the same outcome, each with that outcome. */
function certainOutcomes(
  lines: GoldenLine[],
  situationOf: (line: GoldenLine) => string,
  outcomeOf: (line: GoldenLine) => string,
): Map<string, string> {
  const outcomes = new Map<string, string>();
  const withInput = lines.filter(({ input }) => input !== "");
  for (const [situation, examples] of groupBy(withInput, situationOf)) {
    const [only, other] = new Set(examples.map(outcomeOf));
    if (only !== undefined && other === undefined && examples.length >= ENOUGH_EXAMPLES) outcomes.set(situation, only);
  }
  return outcomes;
}

const valueSituation = ({ shape, input }: GoldenLine): string => `${shape}\n${input}`;
const stepSituation = ({ previous, earlierInput }: GoldenLine): string => `${previous}\n${earlierInput}`;

export class GoldenFacts {
  readonly vocabulary: Vocabulary;
  /** Every line of the goldens that is printed or shown, by its shape. */
  readonly examples: Map<string, ShapedLine[]>;
  readonly decoration: Set<string>;
  readonly #shaper: Shaper;
  readonly #frames: Frame[];
  readonly #goldens = new Map<readonly Event[], Golden>();
  readonly #fixed = new Set<string>();
  readonly #lists = new Set<string>();
  readonly #families: Map<string, string>;
  readonly #keyLines: Map<string, GoldenLine[]>;
  readonly #followers = new Map<string, Set<string>>();
  readonly #leaders = new Map<string, Set<string>>();
  readonly #showingDice = new Set<string>();
  readonly #prompts = new Set<string>();
  readonly #certainValues: Map<string, string>;
  readonly #certainSteps: Map<string, string>;

  constructor(
    goldens: readonly (readonly Event[])[],
    readsCount: boolean,
    readonly reading: Reading = AS_WRITTEN,
  ) {
    const linesOf = (golden: readonly Event[]): Line[] => linesOfGolden(golden, reading);
    this.vocabulary = new Vocabulary(goldens.map(linesOf));
    this.#shaper = new Shaper(this.vocabulary, readsCount);
    const unframed = goldens.map((golden) => this.#shaper.shape(linesOf(golden)));
    this.#frames = framesIn(unframed.flat());
    const shaped = unframed.map((lines) => lines.map((line) => framed(line, this.#frames)));
    const texts = shaped.flat().filter(({ kind }) => kind === "printed" || kind === "showed");
    this.examples = groupBy(texts, ({ shape }) => shape);
    for (const [shape, lines] of this.examples) this.#learnFromExamples(shape, lines, goldens.length);
    const firsts = [...this.examples.values()].flatMap((lines) => lines[0] ?? []);
    this.#families = familiesOf(firsts.length > MOST_RELATED ? [] : firsts);
    const fixedPrinted = firsts.filter(({ kind, shape }) => kind === "printed" && this.#fixed.has(shape));
    this.decoration = decorationAmong(
      fixedPrinted.map(({ shape }) => shape),
      shaped,
    );
    for (const [index, golden] of goldens.entries()) {
      const lines = shaped[index] ?? [];
      const keyLines = goldenLinesOf(linesOf(golden), keyLinesOf(lines, this.decoration));
      this.#goldens.set(golden, { lines, keyLines });
    }
    const keyLines = [...this.#goldens.values()].flatMap((golden) => golden.keyLines);
    this.#keyLines = groupBy(keyLines, ({ shape }) => shape);
    for (const [shape, lines] of this.#keyLines) this.#learnFromKeyLines(shape, lines);
    this.#certainValues = certainOutcomes(keyLines, valueSituation, ({ values }) => values.join());
    this.#certainSteps = certainOutcomes(keyLines, stepSituation, ({ shape }) => shape);
  }

  golden(events: readonly Event[]): Golden {
    return this.#goldens.get(events) as Golden;
  }

  shape(lines: readonly Line[]): ShapedLine[] {
    return this.#shaper.shape(lines).map((line) => framed(line, this.#frames));
  }

  /** Whether a student's line has a shape that no golden has. */
  isStrange({ kind, shape }: ShapedLine): boolean {
    return (kind === "printed" || kind === "showed") && !this.examples.has(shape);
  }

  /** Whether the line is always the same, even if it holds numbers. */
  isFixed(shape: string): boolean {
    return this.#fixed.has(shape);
  }

  /** Whether the line holds now more values and now fewer. */
  holdsList(shape: string): boolean {
    return this.#lists.has(shape);
  }

  repeats(shape: string): boolean {
    return this.#followers.get(shape)?.has(shape) ?? false;
  }

  showsDice(shape: string): boolean {
    return this.#showingDice.has(shape);
  }

  /** Whether a page shows nothing there but the latest roll, or what it showed at the start. */
  showsLatestRoll(shape: string): boolean {
    const lines = this.#keyLines.get(shape) ?? [];
    return lines.every(({ values, input }) => [input, lines[0]?.values.join()].includes(values.join()));
  }

  isPrompt(shape: string): boolean {
    return this.#prompts.has(shape);
  }

  familyOf(shape: string): string {
    return this.#families.get(shape) ?? shape;
  }

  /** The key lines that can stand where this one does, itself among them. */
  rivalsOf(shape: string): string[] {
    const leaders = [...(this.#leaders.get(shape) ?? [])];
    return [...new Set(leaders.flatMap((leader) => [...(this.#followers.get(leader) ?? [])]))];
  }

  /** Whether two key lines go together, so that no decision of the program lies between them. */
  goTogether(first: string, second: string): boolean {
    return first !== second && (this.#followers.get(first)?.size === 1 || this.#leaders.get(second)?.size === 1);
  }

  /** The rule that gives a line its values: the values themselves where the input decides them, as a 4 does a 15. */
  valueRuleOf(line: GoldenLine): string {
    const decided = !this.showsDice(line.shape) && !this.isFixed(line.shape) && line.kind === "printed";
    return (decided && this.#certainValues.get(valueSituation(line))) || "worked out";
  }

  valueRulesOf(shape: string): Set<string> {
    return new Set(this.#keyLines.get(shape)?.map((line) => this.valueRuleOf(line)));
  }

  /** Whether the input alone decides that this line comes next, as a 2 decides that a turn ends. */
  stepRuleOf(line: GoldenLine): string {
    return this.#certainSteps.has(stepSituation(line)) ? "by input" : "worked out";
  }

  #learnFromExamples(shape: string, lines: ShapedLine[], cases: number): void {
    const [first] = lines as [ShapedLine];
    const neverVaries = lines.every(({ values }) => values.join() === first.values.join());
    // One example cannot show whether its numbers vary.
    if (neverVaries && (first.values.length === 0 || (lines.length > 1 && cases > 1))) this.#fixed.add(shape);
    if (lines.some(({ values }) => values.length !== first.values.length)) this.#lists.add(shape);
  }

  #learnFromKeyLines(shape: string, lines: GoldenLine[]): void {
    for (const { previous, leadIn } of lines) {
      addTo(this.#followers, previous, shape);
      addTo(this.#leaders, shape, previous);
      const last = leadIn.at(-1);
      if (shape === READ && last) this.#prompts.add(last.shape);
    }
    const showsItsDice = ({ dice, values }: GoldenLine): boolean =>
      dice.length > 0 && dice.every((die) => values.includes(die));
    if (lines.every(showsItsDice)) this.#showingDice.add(shape);
  }
}
