// How much of what the reference does a program has been seen to do. Its mark is held under that share.
import { addTo, sum } from "../../collections.js";
import { isSlip, type MistakeKind } from "../../result/result.js";
import type { Deed, Showing } from "./deeds.js";
import type { GoldenFacts } from "./golden-facts.js";
import { BOUNDARY, CLICK, RETURNED, type ShapedLine } from "./shapes.js";

/** A deed that is done, but with wrong values or out of step, counts for this much. */
const UNCONFIRMED = 0.6;
/** A deed counts in full once it is seen in this share of its cases, with this share of its different values. */
const ENOUGH = 0.5;
/** A deed that is right in less than this share of its cases may be right by luck. */
const SELDOM = 1 / 3;
/** A program that prints the same whatever it is given is held to this share. */
const DEAF = 0.1;
/** It is no longer held once its output varies this much as the reference's does. */
const ENOUGH_VARIETY = 1 / 3;

/** The first deeds, such as a welcome and a prompt, are the easy ones. Under this share they count for less. */
const THE_EASY_PART = 0.4;
/** A program that falls at the first roll in most games cannot be played, whatever it does in the others. */
const MOST_GAMES = 0.6;
const UNPLAYABLE = 0.25;
/** A program that is seen to do more than this is well under way. */
const UNDER_WAY = 0.3;

class Tally {
  readonly casesDue = new Set<Showing>();
  readonly casesRight = new Set<Showing>();
  readonly valuesDue = new Set<string>();
  readonly valuesRight = new Set<string>();

  constructor(
    readonly move: string,
    readonly worth: number,
  ) {}
}

function talliesOf(showings: readonly Showing[], decorationCounts: boolean): Tally[] {
  const tallies = new Map<string, Tally>();
  const tallyOf = ({ name, move, worth = 1 }: Deed): Tally => {
    const tally = tallies.get(name) ?? new Tally(move, worth);
    tallies.set(name, tally);
    return tally;
  };
  for (const showing of showings) {
    for (const deed of showing.due) {
      tallyOf(deed).casesDue.add(showing);
      tallyOf(deed).valuesDue.add(deed.values);
    }
    for (const deed of decorationCounts ? showing.right : [...showing.right, ...showing.skipped]) {
      tallyOf(deed).casesRight.add(showing);
      tallyOf(deed).valuesRight.add(deed.values);
    }
  }
  return [...tallies.values()];
}

interface Shares {
  done: number;
  /** Done exactly as in the golden. */
  confirmed: number;
}

function sharesOfDeeds(showings: readonly Showing[], facts: GoldenFacts, isNearMiss: boolean): Shares {
  // Decoration that is left out is charged as a slip, and no more, unless it is most of what there is to print.
  const skipped = new Set(showings.flatMap((showing) => showing.skipped.map(({ name }) => name)));
  const tallies = talliesOf(showings, skipped.size * 2 > facts.examples.size);
  const casesByMove = new Map<string, Set<Showing>>();
  for (const showing of showings) for (const move of showing.moves) addTo(casesByMove, move, showing);
  const credits = tallies.map(({ move, casesDue, casesRight, valuesDue, valuesRight }) => {
    const casesShown = new Set([...casesRight, ...(casesByMove.get(move) ?? [])]);
    const often = Math.min(1, casesShown.size / (casesDue.size * ENOUGH));
    const exact = Math.min(1, valuesRight.size / (valuesDue.size * ENOUGH), casesRight.size / (casesDue.size * SELDOM));
    const shown = often * (UNCONFIRMED + (1 - UNCONFIRMED) * exact);
    // Any function returns something. Only a right value shows anything, or one that is nearly right.
    return { done: move.endsWith(RETURNED) && !isNearMiss ? exact : shown, confirmed: exact };
  });
  const worths = tallies.map(({ worth }) => worth);
  const mean = (key: keyof Shares): number =>
    credits.length === 0 ? 1 : sum(credits.map((credit, place) => credit[key] * (worths[place] ?? 1))) / sum(worths);
  return { done: mean("done"), confirmed: mean("confirmed") };
}

interface CallText {
  text: string;
  /** It stopped for want of typing. */
  cutShort: boolean;
}

/** A golden's are wanted for every submission. */
const callTexts = new WeakMap<readonly ShapedLine[], CallText[]>();

function callTextsOf(lines: readonly ShapedLine[], facts: GoldenFacts): CallText[] {
  const known = callTexts.get(lines);
  if (known) return known;
  const texts: CallText[] = [];
  let said: string[] = [];
  for (const [place, line] of lines.entries()) {
    if (line.shape === BOUNDARY) {
      const isFirstCall = place === 0 && line.kind === "called";
      if (!isFirstCall) texts.push({ text: said.join("\n"), cutShort: lines[place - 1]?.kind === "waited" });
      said = [];
    } else if (line.shape !== CLICK && !facts.isStrange(line)) said.push(line.shape, ...line.values.slice(0, 1000), "");
  }
  callTexts.set(lines, texts);
  return texts;
}

/** How many different things the calls of some transcripts say. One that only stops sooner is no different. */
function varietyOf(transcripts: readonly (readonly ShapedLine[])[], facts: GoldenFacts): number {
  const texts = transcripts.flatMap((lines) => callTextsOf(lines, facts));
  const sorted = [...new Set(texts.map(({ text }) => text))].sort();
  const whole = new Set(texts.filter(({ cutShort }) => !cutShort).map(({ text }) => text));
  return sorted.filter((text, place) => whole.has(text) || !sorted[place + 1]?.startsWith(text)).length;
}

export interface Evidence {
  showing: Showing;
  golden: readonly ShapedLine[];
  run: readonly ShapedLine[];
}

/** From 0 to 1. `isNearMiss` says that the values that it returns are all wrong in the same way. */
export function shareSeen(cases: readonly Evidence[], facts: GoldenFacts, isNearMiss: boolean): number {
  const showings = cases.map(({ showing }) => showing);
  const [due = 1, shown = 1] = (["golden", "run"] as const).map((side) =>
    varietyOf(
      cases.map((evidence) => evidence[side]),
      facts,
    ),
  );
  const variety = due === 1 ? 1 : (shown - 1) / (due - 1);
  const { done, confirmed } = sharesOfDeeds(showings, facts, isNearMiss);
  const fallen = showings.filter(({ fellAtFirstRoll }) => fellAtFirstRoll).length;
  return Math.min(
    done * Math.min(1, done / THE_EASY_PART),
    // What could not be confirmed may hide any number of mistakes.
    Math.max(ENOUGH, confirmed / ENOUGH),
    Math.max(DEAF, variety / ENOUGH_VARIETY),
    fallen > showings.length * MOST_GAMES ? UNPLAYABLE : 1,
  );
}

/** A program that is well under way, and right until one crash or one endless loop stops it, keeps half. */
export function withBenefitOfDoubt(seen: number, mistakes: readonly { kind: MistakeKind }[]): number {
  const [only, other] = mistakes.filter(({ kind }) => !isSlip(kind));
  const isOnlyStopped = !other && (only?.kind === "crash" || only?.kind === "limit");
  return isOnlyStopped && seen > UNDER_WAY ? Math.max(seen, ENOUGH) : seen;
}
