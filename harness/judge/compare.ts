// The one comparison of a run with its golden. It gives the verdict, the differences, and which results are right.
import { groupBy } from "../collections.js";
import type { Verdict } from "../result/result.js";
import type { Ending } from "../transcript/events.js";
import { type Event, endedWell, type Run } from "../transcript/events.js";
import { Aligner } from "./align.js";
import { AnswerKey } from "./answer-key/answer-key.js";
import { outputsOf } from "./answer-key/outputs.js";
import type { Wordings } from "./answer-key/wording.js";
import type { Difference } from "./difference.js";
import { isGiven, isRead, type Line } from "./events-to-lines.js";
import { type Miss, Walk } from "./find-differences.js";
import { endingAsJudged, hasOutput } from "./judged-lines/output-alone.js";
import { linesOfGolden, linesOfRun, type ReadingRules } from "./judged-lines/rules.js";
import { type Got, Matcher, type MatchRules } from "./match.js";
import { earlyRead, firstReadOutOfStep, firstRollGap, rollGap, unreadLine } from "./read-and-roll-order.js";
import { exactText, withinTolerance } from "./text.js";
import { verdictOf } from "./verdict.js";

export interface Rules extends MatchRules {
  promptOrder: boolean;
  /** Absent, all is judged as it is written. */
  reading?: ReadingRules;
  /** Whether the program calls Math.random itself, rather than only through a given file. */
  ownDie: boolean;
  /** The problem's key. It is asked for only when a run differs. A golden that is not in it gets a key of its own. */
  key?: () => AnswerKey;
}

export interface Comparison {
  verdict: Verdict;
  /** In the order that they show. There are none exactly when the verdict is a pass. */
  differences: Difference[];
  /** For each result of the golden, how it was missed. The list is empty when the text is equal. */
  misses: (Miss | undefined)[];
  /** For each result that the run gave where none was due, its line's family, if it has one. A bad ending is one too. */
  surplus: string[];
}

/** `reachedAt` is the first line of the golden that a run which was cut off did not get to. */
type Found = Omit<Comparison, "verdict"> & { reachedAt?: number };

const PASS: Comparison = { verdict: "pass", differences: [], misses: [], surplus: [] };

function sameEvent(a: Event, b: Event | undefined): boolean {
  const [own, other] = [a, b ?? {}] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in own) if (key !== "at" && own[key] !== other[key]) return false;
  return true;
}

/** A run that is far longer than its golden has gone wrong long before its end. */
function comparedLength(expected: readonly Line[]): number {
  return 10 * expected.length + 500;
}

/** Where each call or click begins, and then where the transcript ends. */
function sectionEnds(lines: readonly Line[]): number[] {
  return [...lines.flatMap(({ kind }, index) => (kind === "called" || kind === "clicked" ? index : [])), lines.length];
}

export function losesAResult({ misses, surplus }: Comparison): boolean {
  return surplus.length > 0 || misses.some(Boolean);
}

/** Compares the runs of one program. */
export class Comparer {
  readonly #tools = new WeakMap<AnswerKey, { matcher: Matcher; wordings: Wordings }>();

  constructor(private readonly rules: Rules) {}

  compare(golden: readonly Event[], run: Pick<Run, "events" | "ending">): Comparison {
    const match = this.rules.reading?.output;
    const ending = endingAsJudged(run.ending, match);
    const isThere = hasOutput(run.events, golden, match);
    if (isThere === undefined) return this.#byLines(golden, run.events, ending);
    if (isThere) return this.#byLines(golden, withPrintingOf(golden, run.events), ending);
    const byLines = match === "exact" || !endedWell(ending) ? this.#byLines(golden, run.events, ending) : PASS;
    if (byLines !== PASS) return byLines;
    const linesOfBoth = [
      linesOfGolden(golden, this.rules.reading),
      linesOfRun(run.events, golden, this.rules.reading),
    ] as const;
    if (match === "exact") return { ...PASS, verdict: "near", differences: [endOfLineSlip(...linesOfBoth)] };
    return { ...PASS, verdict: "wrong-output", differences: [lackingOutput(...linesOfBoth)], surplus: [""] };
  }

  #byLines(golden: readonly Event[], events: readonly Event[], ending: Ending): Comparison {
    const isEqual = golden.length === events.length && golden.every((event, index) => sameEvent(event, events[index]));
    if (isEqual && endedWell(ending)) return PASS;
    const { reading, tolerance } = this.rules;
    const expected = linesOfGolden(golden, reading);
    const actual = withinTolerance(expected, linesOfRun(events, golden, reading), tolerance);
    const hasEndedWell = endedWell(ending) || (ending.reason === "unset" && ending.isComplete === true);
    const isSameText = exactText(expected) === exactText(actual);
    const found = isSameText
      ? this.#withSameText(expected, actual, hasEndedWell)
      : this.#withOtherText(golden, expected, actual, hasEndedWell);
    const { differences, misses, reachedAt = expected.length } = found;
    if (!endedWell(ending))
      differences.push({
        way: "ending",
        expectedAt: reachedAt,
        actualAt: actual.length,
        labels: ["ending"],
        got: ending.reason,
      });
    if (differences.length === 0 && isSameText) return PASS;
    if (differences.length === 0) differences.push(layoutSlip(expected, actual));
    const verdict = verdictOf({ expected, actual, differences, ending }, this.rules);
    return { verdict, differences, misses, surplus: hasEndedWell ? found.surplus : [...found.surplus, ""] };
  }

  /** Equal text needs no aligning, and every result in it is right. */
  #withSameText(expected: Line[], actual: Line[], hasEndedWell: boolean): Found {
    const ofReads = this.rules.promptOrder ? (earlyRead(expected, actual) ?? unreadLine(expected, actual)) : undefined;
    const difference = hasEndedWell ? (ofReads ?? firstRollGap(expected, actual)) : undefined;
    return { differences: difference ? [difference] : [], misses: [], surplus: [] };
  }

  #withOtherText(golden: readonly Event[], expected: Line[], actual: Line[], hasEndedWell: boolean): Found {
    const shared = this.rules.key?.();
    const key = shared?.has(golden) ? shared : new AnswerKey([golden], this.rules.reading);
    const tools = this.#tools.get(key) ?? { matcher: new Matcher(key, this.rules), wordings: key.newWordings() };
    this.#tools.set(key, tools);
    const gots = outputsOf(actual.slice(0, comparedLength(expected))).map((output): Got => {
      const wording = tools.wordings.of(output);
      return { output, wording, form: key.forms.get(wording.shape) };
    });
    const [duesBySection, gotsBySection] = [
      groupBy(key.of(golden).outputs, ({ output }) => output.section),
      groupBy(gots, ({ output }) => output.section),
    ];
    const walk = new Walk(key.of(golden), tools.matcher, this.rules.promptOrder, firstReadOutOfStep(expected, actual));
    const unread = this.rules.promptOrder && hasEndedWell ? unreadLine(expected, actual) : undefined;
    const actualEnds = sectionEnds(actual);
    for (const [section, expectedAt] of sectionEnds(expected).entries()) {
      const end = { expectedAt, actualAt: actualEnds[section] ?? actual.length };
      const isCutOff = !hasEndedWell && section >= actualEnds.length - 1;
      const aligner = new Aligner(duesBySection.get(section) ?? [], gotsBySection.get(section) ?? [], tools.matcher);
      const isLast = expectedAt === expected.length;
      walk.section(aligner.moves(), end, isCutOff, isLast && unread !== undefined);
      if (walk.isDerailed || isCutOff) break;
      const endsCall = expected[expectedAt]?.kind !== "clicked";
      const gap = endsCall ? rollGap(expected, actual, expected[expectedAt - 1]?.call ?? 0) : undefined;
      if (gap && !walk.hasFault) walk.add(gap);
      if (gap) break;
    }
    if (unread && !walk.hasFault) walk.add(unread);
    return walk;
  }
}

/** A run whose output has what is looked for is judged as if it had printed just that. */
function withPrintingOf(golden: readonly Event[], events: readonly Event[]): Event[] {
  return [...golden.filter(({ kind }) => kind === "printed"), ...events.filter(({ kind }) => kind !== "printed")];
}

function startOfOutput(lines: readonly Line[]): number {
  return lines.findLastIndex((line) => isGiven(line) || ["called", "rolled", "typed"].includes(line.kind)) + 1;
}

function lackingOutput(expected: Line[], actual: Line[]): Difference {
  const places = { expectedAt: startOfOutput(expected), actualAt: startOfOutput(actual) };
  return { way: "lacking-output", ...places, labels: ["output"], got: actual.at(-1)?.text ?? "" };
}

function endOfLineSlip(expected: Line[], actual: Line[]): Difference {
  return { ...layoutSlip(expected, actual), way: "end-of-line", labels: ["end of a line"] };
}

/** For text that differs only where no output shows it, such as in the blank lines of a string. */
function layoutSlip(expected: Line[], actual: Line[]): Difference {
  const judged = (lines: Line[]): number[] =>
    lines.flatMap((line, index) => (line.kind === "rolled" || isRead(line) ? [] : index));
  const [wanted, got] = [judged(expected), judged(actual)];
  const found = wanted.findIndex((index, place) => expected[index]?.text !== actual[got[place] ?? -1]?.text);
  const place = found < 0 ? wanted.length : found;
  const places = { expectedAt: wanted[place] ?? expected.length, actualAt: got[place] ?? actual.length };
  return { way: "line-break", ...places, labels: ["line break"], got: "", isCosmetic: true };
}

export function compare(golden: readonly Event[], run: Pick<Run, "events" | "ending">, rules: Rules): Comparison {
  return new Comparer(rules).compare(golden, run);
}
