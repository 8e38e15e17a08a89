import type { Manifest } from "../assignment/manifest-schema.js";
import { requirementId, requirementPart } from "../assignment/names.js";
import { attemptPenalty, parseRegime } from "../assignment/penalty-regime.js";
import type { Mark, Result } from "../result/result.js";
import { count } from "../words.js";
import { lessPercent, sumOf } from "./points.js";

/** What only people or platforms know about one student. Each record is keyed by a part's id. */
export interface Circumstances {
  staff?: Record<string, number>;
  reschedules?: Record<string, number>;
  /** The ids of the deductions that apply. */
  missed?: string[];
  /** The raw scores of the attempts before this one, oldest first. One that is not known is 0. */
  earlierAttempts?: Record<string, number[]>;
  overrides?: Record<string, number>;
  extraCredit?: number;
  extraCreditApproved?: boolean;
  /** Days past the student's own deadline, each begun day counting; "unknown" when it is only known to be late. */
  daysLate?: number | "unknown";
  hasExtension?: boolean;
}

type Adjustment = Mark["adjustments"][number];
type Graded = Pick<Result, "problems" | "requirements" | "unreadable">;

/** The parts that the grader marks, each with its full points. */
export function automaticParts({ problems, requirements }: Manifest): Map<string, number> {
  const parts = new Map(problems.map(({ id, points }) => [id, points]));
  for (const requirement of requirements.filter(({ points }) => points > 0)) {
    const part = requirementPart(requirement);
    parts.set(part, sumOf([parts.get(part) ?? 0, requirement.points]));
  }
  return parts;
}

function automaticScore(id: string, result: Graded, manifest: Manifest): number {
  const members = manifest.requirements.filter((one) => requirementPart(one) === id).map(requirementId);
  const problem = result.problems.find((one) => one.id === id);
  return (
    problem?.score ?? sumOf(result.requirements.filter((one) => members.includes(one.id)).map(({ score }) => score))
  );
}

/** CodeRunner's arithmetic: the best of all attempts, each less its own penalty. */
export function bestAttempt(raws: readonly number[], regime: readonly number[]): { score: number; attempt: number } {
  const scores = raws.map((raw, index) => lessPercent(raw, attemptPenalty(regime, index + 1)));
  const score = Math.max(...scores);
  return { score, attempt: scores.lastIndexOf(score) + 1 };
}

function own<Value>(record: Record<string, Value> | undefined, id: string): Value | undefined {
  return record && Object.hasOwn(record, id) ? record[id] : undefined;
}

/** What one part's score becomes, and why. */
function adjustPart({ id, by, score }: Mark["parts"][number], manifest: Manifest, known: Circumstances): Adjustment[] {
  if (score === null) return [];
  const change = (to: number, reason: string): Adjustment => ({
    points: sumOf([to, -score]),
    reason: `${id}: ${reason}`,
  });
  const override = own(known.overrides, id);
  if (override !== undefined) return [change(override, `staff changed the automatic ${score} to ${override}`)];
  if (by === "staff") {
    const times = own(known.reschedules, id) ?? 0;
    const percents = manifest.staff.find((part) => part.id === id)?.reschedules ?? [];
    const percent = percents[Math.min(times, percents.length) - 1] ?? 0;
    return percent > 0
      ? [change(lessPercent(score, percent), `${count(times, "reschedule")} cost ${percent}% of this mark`)]
      : [];
  }
  const regime = parseRegime(manifest.problems.find((problem) => problem.id === id)?.attempts ?? "");
  if (!regime) return [];
  const raws = [...(own(known.earlierAttempts, id) ?? []), score];
  const best = bestAttempt(raws, regime);
  const cost = `attempt ${best.attempt} costs ${attemptPenalty(regime, best.attempt)}%`;
  return best.score === score
    ? []
    : [change(best.score, best.attempt < raws.length ? `an earlier attempt is the best, and ${cost}` : cost)];
}

/** The whole mark. The parts and the adjustments always add up to the total. */
export function markOf(result: Graded, manifest: Manifest, known: Circumstances = {}): Mark {
  const parts: Mark["parts"] = [
    ...[...automaticParts(manifest)].map(([id, maxScore]) => ({
      id,
      by: "grader" as const,
      score: automaticScore(id, result, manifest),
      maxScore,
    })),
    ...manifest.staff.map(({ id, points }) => ({
      id,
      by: "staff" as const,
      score: own(known.staff, id) ?? null,
      maxScore: points,
    })),
  ];
  let pending = parts.filter(({ score }) => score === null).map(({ id }) => id);
  if (result.unreadable && Object.keys(known.overrides ?? {}).length === 0) pending.push("a readable submission");
  const adjustments = parts.flatMap((part) => adjustPart(part, manifest, known));
  const total = (): number =>
    sumOf([...parts.map(({ score }) => score ?? 0), ...adjustments.map(({ points }) => points)]);
  const bringTo = (to: number, reason: string): void =>
    void adjustments.push({ points: sumOf([to, -total()]), reason });

  if (known.extraCredit) {
    const points = known.extraCreditApproved ? Math.min(known.extraCredit, manifest.extraCredit) : 0;
    adjustments.push({
      points,
      reason: known.extraCreditApproved
        ? "extra credit, approved"
        : `extra credit of ${known.extraCredit} is not approved`,
    });
  }
  const { late } = manifest.deadline;
  const { daysLate = 0 } = known;
  if (daysLate === "unknown" && (late !== "refuse" || known.hasExtension)) pending.push("the time it was handed in");
  else if (daysLate !== 0 && late === "refuse") {
    bringTo(0, "handed in after the deadline, and late work earns nothing");
    pending = [];
  } else if (typeof daysLate === "number" && daysLate > 0 && late !== "refuse") {
    bringTo(
      lessPercent(total(), daysLate * late.percentPerDay),
      `${count(daysLate, "day")} late, at ${late.percentPerDay}% a day`,
    );
  }
  for (const { id, points } of manifest.deductions) {
    if (known.missed?.includes(id)) adjustments.push({ points: -points, reason: `${id} missed` });
  }
  if (total() < 0) bringTo(0, "a total never goes below 0");
  return { total: total(), outOf: sumOf(parts.map(({ maxScore }) => maxScore)), pending, parts, adjustments };
}

export function daysLate(handedIn: number, deadline: number): number {
  return Math.max(0, Math.ceil((handedIn - deadline) / 86_400_000));
}
