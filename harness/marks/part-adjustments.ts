// What becomes of one part's score after it is graded: prices, overrides, attempts, reschedules and comments.
import type { Manifest } from "../assignment/manifest-schema.js";
import { attemptPenalty, parseRegime } from "../assignment/penalty-regime.js";
import type { Mark, ProblemResult } from "../result/result.js";
import { clipped, count } from "../words.js";
import { type Circumstances, ofPart, type SameWords } from "./circumstances.js";
import { lessPercent, sumOf } from "./points.js";
import { costIn, type Ruling, ruledScore } from "./ruled-score.js";

type Part = Mark["parts"][number];
type Adjustment = Mark["adjustments"][number];

/** CodeRunner's arithmetic: the best of all attempts, each less its own penalty. */
export function bestAttempt(raws: readonly number[], regime: readonly number[]): { score: number; attempt: number } {
  const scores = raws.map((raw, index) => lessPercent(raw, attemptPenalty(regime, index + 1)));
  const score = Math.max(...scores);
  return { score, attempt: scores.lastIndexOf(score) + 1 };
}

/** One part's score on its way, with the reason for each step. */
class Tally {
  readonly adjustments: Adjustment[] = [];

  constructor(
    readonly part: Part,
    public score: number,
  ) {}

  bringTo(to: number, reason: string): void {
    const { id } = this.part;
    this.adjustments.push({ points: sumOf([to, -this.score]), reason: `${id}: ${reason}`, part: id });
    this.score = to;
  }

  /** The score is held within the part's range only after all of these, so that their order does not matter. */
  addAll(steps: readonly { points: number; reason: string }[]): void {
    for (const { points, reason } of steps) this.bringTo(sumOf([this.score, points]), reason);
    if (this.score < 0) this.bringTo(0, "a part never goes below 0");
    if (this.score > this.part.maxScore) this.bringTo(this.part.maxScore, "a part never goes above its full points");
  }
}

function because(reason: string | undefined): string {
  return reason ? `, because: ${reason}` : "";
}

/** Each ruling is one step, so that the student sees what each was worth. */
function applyRulings(tally: Tally, problem: ProblemResult, manifest: Manifest, known: Circumstances): void {
  const isMade = (own: SameWords): boolean => own.problem === problem.id && costIn(problem, own.mistake) !== undefined;
  const made: Ruling[] = [];
  const apply = (ruling: Ruling, reason: string): void => {
    made.push(ruling);
    tally.bringTo(ruledScore(problem, made, manifest), reason);
  };
  for (const { mistake, title } of known.sameWords?.filter(isMade) ?? [])
    apply({ mistake, meansTheSame: true }, `staff accept the words in "${title}", which are now a slip`);
  for (const { mistake, title, cost, reason, isOwn } of known.prices?.filter(isMade) ?? []) {
    const what = cost === 0 ? "is waived" : `now costs ${cost}`;
    apply({ mistake, cost }, `the mistake "${title}" ${what}${isOwn ? "" : " for everyone"}${because(reason)}`);
  }
}

function chargeAttempts(tally: Tally, { problems }: Manifest, known: Circumstances): void {
  const { id } = tally.part;
  const regime = parseRegime(problems.find((problem) => problem.id === id)?.attempts ?? "");
  if (!regime) return;
  const raws = [...(ofPart(known.earlierAttempts, id) ?? []), tally.score];
  const best = bestAttempt(raws, regime);
  const cost = `attempt ${best.attempt} costs ${attemptPenalty(regime, best.attempt)}%`;
  if (best.score !== tally.score)
    tally.bringTo(best.score, best.attempt < raws.length ? `an earlier attempt is the best, and ${cost}` : cost);
}

function chargeReschedules(tally: Tally, { staff }: Manifest, known: Circumstances): void {
  const { id } = tally.part;
  const times = ofPart(known.reschedules, id) ?? 0;
  const percents = staff.find((part) => part.id === id)?.reschedules ?? [];
  const percent = percents[Math.min(times, percents.length) - 1] ?? 0;
  if (percent > 0)
    tally.bringTo(lessPercent(tally.score, percent), `${count(times, "reschedule")} cost ${percent}% of this mark`);
}

/** `problem` is the one that the part is for, if it is for one. */
export function adjustPart(
  part: Part,
  problem: ProblemResult | undefined,
  manifest: Manifest,
  known: Circumstances,
): Adjustment[] {
  const { id, by, score } = part;
  if (score === null) return [];
  const tally = new Tally(part, score);
  const [override, reason] = [ofPart(known.overrides, id), ofPart(known.overrideReasons, id)];
  if (by === "staff") {
    if (reason) tally.bringTo(score, `marked by hand${because(reason)}`);
    chargeReschedules(tally, manifest, known);
  } else if (override !== undefined) {
    tally.bringTo(override, `staff changed the automatic ${score} to ${override}${because(reason)}`);
  } else {
    if (problem) applyRulings(tally, problem, manifest, known);
    chargeAttempts(tally, manifest, known);
  }
  const charges = known.charges?.filter((charge) => charge.part === id) ?? [];
  tally.addAll(charges.map(({ points, text }) => ({ points, reason: `staff's comment "${clipped(text, 80)}"` })));
  return tally.adjustments;
}

/** A part's score with its own adjustments in it. */
export function standingScore({ parts, adjustments }: Mark, id: string): number | undefined {
  const score = parts.find((part) => part.id === id)?.score ?? undefined;
  const own = adjustments.filter(({ part }) => part === id);
  return score === undefined ? undefined : sumOf([score, ...own.map(({ points }) => points)]);
}
