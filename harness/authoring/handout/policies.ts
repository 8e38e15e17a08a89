// The course's policies, as a handout states them. One that the manifest does not set is not mentioned.
import type { Manifest } from "../../assignment/manifest-schema.js";
import { parseRegime } from "../../assignment/penalty-regime.js";
import { count, listed } from "../../words.js";
import { code } from "./markdown.js";

function lateness({ at, zone, late }: Manifest["deadline"]): string[] {
  if (at === undefined && late === undefined) return [];
  const due = at ? `The deadline is ${at} (${zone}).` : "Your instructor sets the deadline.";
  const cost = typeof late === "object" ? `loses ${late.percentPerDay}% for each day begun` : "earns nothing";
  return [`${due} Late work ${cost}.`];
}

export function policies({ problems, staff, deductions, extraCredit, deadline }: Manifest): string[] {
  const attempts = problems.flatMap(({ id, attempts: text }) => {
    const regime = parseRegime(text ?? "") ?? [];
    const free = regime.findIndex((percent) => percent > 0);
    const costs = regime.slice(free).map((percent) => `${percent}%`);
    const series =
      costs.length > 4 ? `${costs.slice(0, 3).join(", ")} and so on, up to ${costs.at(-1)}` : listed(costs);
    return free < 0
      ? []
      : `On ${code(id)}, ${count(free + 1, "attempt is", "attempts are")} free. Later ones cost ${series}. Checking on your own machine is never an attempt.`;
  });
  return [
    ...attempts,
    ...staff
      .filter(({ reschedules }) => reschedules.length > 0)
      .map(
        ({ id, reschedules }) =>
          `Rescheduling the ${id} costs a share of its mark: ${listed(reschedules.map((percent, index) => `${percent}% after ${count(index + 1, "time")}`))}.`,
      ),
    ...deductions.map(({ id, points }) => `Missed ${id} costs ${count(points, "point")}. A total never goes below 0.`),
    ...(extraCredit > 0
      ? [`Up to ${count(extraCredit, "point")} of extra credit count when staff have approved it.`]
      : []),
    ...lateness(deadline),
  ];
}
