// Turns the assessment of a requirement into its points and its findings.

import type { Manifest } from "../assignment/manifest-schema.js";
import { requirementId, requirementPart } from "../assignment/names.js";
import type { Requirement } from "../assignment/requirement-schema.js";
import { groupBy, sum } from "../collections.js";
import { type Assessment, costing, lossOf } from "../requirements/assessment.js";
import type { RequirementResult, Result, SourcePlace } from "../result/result.js";
import type { Place } from "../transcript/events.js";
import { clipped, count, listed } from "../words.js";
import { apportion, hundredths } from "./points.js";

export interface Assessed {
  requirement: Requirement;
  assessment: Assessment;
}

const MOST_FINDINGS = 25;

/** In hundredths. A requirement that is not met never earns all of its points. */
function pointsLost(assessment: Assessment, points: number, inProportion: boolean): number {
  const all = hundredths(points);
  if (assessment.shortfalls.length === 0) return 0;
  return inProportion ? Math.min(all, Math.max(1, Math.round(all * lossOf(assessment)))) : all;
}

export function requirementResult(
  { requirement, assessment: found }: Assessed,
  manifest: Manifest,
  untouched: boolean,
  quote: (place: Place) => SourcePlace,
): RequirementResult {
  const earnsUnearned = untouched && requirement.points > 0 && found.shortfalls.length === 0;
  const assessment = earnsUnearned ? costing([{ message: "The starter files alone earn nothing." }]) : found;
  const lost = pointsLost(assessment, requirement.points, manifest.marking === "by-mistake" && !untouched);
  const costs = apportion(
    lost,
    assessment.shortfalls.map(({ loss }) => loss),
  );
  const findings: RequirementResult["findings"] = assessment.shortfalls.map(({ finding }, place) => ({
    message: clipped(finding.message, 500),
    place: place < MOST_FINDINGS && finding.at ? quote(finding.at) : undefined,
    cost: (costs[place] ?? 0) / 100,
  }));
  const rest = costs.slice(MOST_FINDINGS);
  if (rest.length > 0) {
    const message = `There ${rest.length === 1 ? "is" : "are"} ${count(rest.length, "more finding")} like these.`;
    findings.splice(MOST_FINDINGS, rest.length, { message, cost: sum(rest) / 100 });
  }
  return {
    id: requirementId(requirement),
    met: findings.length === 0,
    part: requirementPart(requirement),
    score: (hundredths(requirement.points) - lost) / 100,
    maxScore: requirement.points,
    findings,
  };
}

function commentFlags(assessments: readonly Assessment[]): Result["flags"] {
  const files = [...new Set(assessments.flatMap(({ unjudged }) => unjudged))];
  if (files.length === 0) return [];
  const text = `The words of some comments in ${listed(files)} could not be judged, so they were given their points. Read them.`;
  return [{ code: "unjudged-comments", text }];
}

export function flagsOn(assessed: readonly Assessed[]): Result["flags"] {
  const limited = assessed.flatMap(({ requirement, assessment }) => {
    const shortfall = assessment.shortfalls.find(({ finding }) => finding.obstacle === "limit");
    return shortfall ? { id: requirementId(requirement), message: shortfall.finding.message } : [];
  });
  const limitFlags = [...groupBy(limited, ({ message }) => message)].map(([message, same]) => ({
    code: "limit",
    text: `A limit of the grader's left ${listed(same.map(({ id }) => id))} unmet: ${message}`,
  }));
  return [...limitFlags, ...commentFlags(assessed.map(({ assessment }) => assessment))];
}
