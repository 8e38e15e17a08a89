// A student's result with staff's patches and the accepted appeals in it. Of each problem's versions, the best counts.
import { markOf } from "../marks/mark.js";
import { standingScore } from "../marks/part-adjustments.js";
import { sumOf } from "../marks/points.js";
import type { ProblemResult, Result } from "../result/result.js";
import type { Rework } from "../result/rework.js";
import type { Store, StoredClass, StoredResult } from "../results-folder/store.js";
import { workOf } from "../results-folder/store.js";
import { authorsOf, type Rulings, SETTLE } from "../staff/class-rulings.js";
import { type Doubt, doubtAbout } from "../staff/doubts.js";
import type { Entry } from "../staff/facts.js";
import { type Appeal, type ByHand, byHandIn, reworkKey, reworksOf } from "../staff/patches.js";
import { rulingsFor } from "../staff/student-rulings.js";
import { count, listed } from "../words.js";

export interface MendedResult extends ByHand {
  graded: StoredResult;
  /** The reworks that count, and those of appeals that wait for a decision. */
  wanted: Rework[];
  /** Those that count, and have not been run with this version of the assignment. */
  lacking: Rework[];
  doubts: Doubt[];
  conflicts: string[];
  waitingFor: string[];
}

export interface Keeping {
  store: Store;
  stored: StoredClass;
  rulings: Rulings;
}

/** What a change by hand has made of one problem. `by` is absent for staff's own. */
interface Move {
  problem: ProblemResult;
  from: number;
  to: number;
  by?: Appeal;
}

function withProblem(result: Result, problem: ProblemResult): Result {
  const problems = result.problems.map((own) => (own.id === problem.id ? problem : own));
  return { ...result, problems, score: sumOf([...problems, ...result.requirements].map(({ score }) => score)) };
}

/** With the class's prices in it, since a version that has a waived mistake may be the better one. */
function standingOf(problem: ProblemResult, graded: StoredResult, { stored, rulings }: Keeping): number {
  const result = withProblem(graded.result, problem);
  const { prices, sameWords } = rulingsFor({ ...graded, result }, rulings, []);
  return standingScore(markOf(result, stored.manifest, { prices, sameWords }), problem.id) ?? problem.score;
}

function isAccepted({ decision }: Appeal): boolean {
  return decision?.isAccepted === true;
}

function appealNote(appeal: Appeal, moves: readonly Move[]): string {
  const { decision, isOutdated } = appeal;
  if (decision?.isAccepted === false)
    return `The appeal was declined, because: ${decision.reason.replace(/(?<![.!?])$/, ".")}`;
  if (isOutdated) return "The appeal was about work that has been replaced since, so it does not count.";
  if (!decision) return "The appeal has been received, and is not decided yet.";
  const gains = moves
    .filter(({ by }) => by === appeal)
    .map(({ problem, from, to }) => `${problem.id} from ${from} to ${to}`);
  return `The appeal was accepted. It ${gains.length > 0 ? `raises ${listed(gains)}` : "raises no mark"}.`;
}

function notesOn({ patches, appeals }: ByHand, moves: readonly Move[]): string[] {
  const rejections = patches.flatMap(({ problem, value }) =>
    value?.rejected.length ? `Staff rejected ${count(value.rejected.length, "automatic mend")} in ${problem}.` : [],
  );
  const mends = moves.filter(({ by, from, to }) => !by && to > from);
  return [
    ...rejections,
    ...mends.map(
      ({ problem, from, to }) => `Staff mended ${problem.id} by hand, which raises it from ${from} to ${to}.`,
    ),
    ...appeals.map((appeal) => appealNote(appeal, moves)),
  ];
}

function doubtsOn({ outdated, appeals }: ByHand, graded: StoredResult): Doubt[] {
  const texts = [
    ...outdated.map(
      ({ problem }) => `Staff mended ${problem} by hand, in work that has been replaced since. That no longer counts.`,
    ),
    ...appeals
      .filter((appeal) => appeal.isOutdated && isAccepted(appeal))
      .map(() => "Staff accepted an appeal on work that has been replaced since. That no longer counts."),
  ];
  return texts.map((text) => doubtAbout(text, workOf(graded)));
}

function conflictOf(versions: ByHand["disputed"][number]): string {
  const [first] = versions;
  const what = first?.kind === "patch" ? `mended ${first.problem}` : "decided the appeal";
  return `${authorsOf(versions)} have ${what} in different ways. ${SETTLE}`;
}

/** `entries` are the current ones about the student. No code is run. */
export function mendedResult(graded: StoredResult, entries: readonly Entry[], keeping: Keeping): MendedResult {
  const byHand = byHandIn(entries, graded, keeping.stored.renamed);
  const counting: Rework[] = [];
  const lacking: Rework[] = [];
  const resultOf = (rework: Rework | undefined): ProblemResult | undefined => {
    const reworked = rework && keeping.store.readRework(reworkKey(graded, rework));
    if (rework) counting.push(rework);
    if (rework && !reworked) lacking.push(rework);
    return reworked?.problem;
  };

  const moves = graded.result.problems.flatMap((asGraded): Move[] => {
    const patch = byHand.patches.find(({ problem }) => problem === asGraded.id);
    const { without, own } = patch ? reworksOf(patch) : {};
    const ofAppeals = byHand.appeals
      .filter(isAccepted)
      .flatMap((by) => by.reworks.filter(({ problem }) => problem === asGraded.id).map((rework) => ({ rework, by })));
    if (!patch && ofAppeals.length === 0) return [];
    const start = resultOf(without) ?? asGraded;
    const from = standingOf(start, graded, keeping);
    let best: Move = { problem: start, from, to: from };
    for (const { rework, by } of [{ rework: own, by: undefined }, ...ofAppeals]) {
      const problem = resultOf(rework);
      const to = problem ? standingOf(problem, graded, keeping) : 0;
      if (problem && to > best.to) best = { problem, from, to, by };
    }
    return [best];
  });

  const result = moves.map(({ problem }) => problem).reduce(withProblem, graded.result);
  const isRaised = (id: string | undefined): boolean =>
    moves.some(({ problem, from, to }) => problem.id === id && to > from);
  const flags = result.flags.filter(({ code, problem }) => code !== "real-work" || !isRaised(problem));
  const undecided = byHand.appeals.filter(({ decision }) => !decision);
  return {
    ...byHand,
    graded: { ...graded, result: { ...result, flags, notes: [...result.notes, ...notesOn(byHand, moves)] } },
    wanted: [...counting, ...undecided.flatMap(({ reworks }) => reworks)],
    lacking,
    doubts: doubtsOn(byHand, graded),
    conflicts: byHand.disputed.map(conflictOf),
    waitingFor: [
      ...(lacking.length > 0 ? ["a regrade with its patch"] : []),
      ...(byHand.disputed.length > 0 ? ["one patch or decision"] : []),
    ],
  };
}
