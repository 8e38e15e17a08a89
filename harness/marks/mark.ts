// Adds up one student's whole mark, with attempts, staff marks and lateness.
import type { Manifest } from "../assignment/manifest-schema.js";
import { requirementId, requirementPart } from "../assignment/names.js";
import type { Mark, ProblemResult, Result } from "../result/result.js";
import { count } from "../words.js";
import { type Circumstances, ofPart } from "./circumstances.js";
import { adjustPart } from "./part-adjustments.js";
import { lessPercent, sumOf } from "./points.js";

type Part = Mark["parts"][number];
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

/** The id of every part, in the gradebook's order. */
export function partIds(manifest: Manifest): string[] {
  return [...automaticParts(manifest).keys(), ...manifest.staff.map(({ id }) => id)];
}

export function fullMarks(manifest: Manifest): number {
  return sumOf([...automaticParts(manifest).values(), ...manifest.staff.map(({ points }) => points)]);
}

function hasRun({ untouched, failure }: ProblemResult): boolean {
  return (
    !untouched && !(failure && failure.case === undefined && ["compile-error", "not-run"].includes(failure.verdict))
  );
}

/** Null where some of the work could not be read, and that may be why the points were not earned. */
function automaticScore(id: string, maxScore: number, result: Graded, manifest: Manifest): number | null {
  const problem = result.problems.find((candidate) => candidate.id === id);
  if (problem) return result.unreadable && !hasRun(problem) ? null : problem.score;
  const members = manifest.requirements.filter((requirement) => requirementPart(requirement) === id).map(requirementId);
  const score = sumOf(
    result.requirements.filter((assessed) => members.includes(assessed.id)).map((assessed) => assessed.score),
  );
  return result.unreadable && score < maxScore ? null : score;
}

/** The whole mark. The parts and the adjustments always add up to the total. */
export function markOf(result: Graded, manifest: Manifest, known: Circumstances = {}): Mark {
  const parts: Mark["parts"] = [
    ...[...automaticParts(manifest)].map(([id, maxScore]): Part => {
      const score = automaticScore(id, maxScore, result, manifest);
      const override = score === null ? ofPart(known.overrides, id) : undefined;
      return override === undefined
        ? { id, by: "grader", score, maxScore }
        : { id, by: "staff", score: override, maxScore };
    }),
    ...manifest.staff.map(({ id, points }) => ({
      id,
      by: "staff" as const,
      score: ofPart(known.staff, id) ?? null,
      maxScore: points,
    })),
  ];
  // Until staff begin to mark it by hand, what an unreadable submission waits for is a better one, and not its parts.
  const wantsReplacing = result.unreadable !== undefined && Object.keys(known.overrides ?? {}).length === 0;
  let pending = parts
    .filter(({ score, by }) => score === null && !(wantsReplacing && by === "grader"))
    .map(({ id }) => id);
  if (wantsReplacing) pending.push("a readable submission");
  const problemOf = ({ id }: Part): ProblemResult | undefined => result.problems.find((problem) => problem.id === id);
  const adjustments = parts.flatMap((part) => adjustPart(part, problemOf(part), manifest, known));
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
  const { late = "refuse" } = manifest.deadline;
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
  pending.push(...(known.waitingFor ?? []));
  return { total: total(), outOf: fullMarks(manifest), pending, parts, adjustments };
}
