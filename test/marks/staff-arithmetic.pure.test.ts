// Prices, comments with points and rubrics, in any mixture.
import fc from "fast-check";
import { expect, test } from "vitest";
import { readManifest } from "../../harness/assignment/manifest.js";
import { markOf } from "../../harness/marks/mark.js";
import { standingScore } from "../../harness/marks/part-adjustments.js";
import { sumOf } from "../../harness/marks/points.js";
import { rubricScore } from "../../harness/marks/rubric.js";

const { manifest } = await readManifest("jeopardy-dice");
const SEEDED = { seed: 16, numRuns: 300 };
const points = (least, most) => fc.integer({ min: least * 100, max: most * 100 }).map((cents) => cents / 100);
const charges = fc.array(
  fc.record({ part: fc.constantFrom("jeopardyDice", "interview"), points: points(-45, 45), text: fc.constant("Hm") }),
);

function gradedWith(costs) {
  const mistakes = costs.map((cost, place) => ({ id: `m${place}`, cost }));
  const game = { id: "jeopardyDice", maxScore: 60, score: sumOf([60, ...costs.map((cost) => -cost)]), mistakes };
  return { problems: [game], requirements: [] };
}

const priceOf = (place, cost) => ({ problem: "jeopardyDice", mistake: `m${place}`, title: "", cost, reason: "" });

test("a part stays within its range, and the order of comments does not matter", () => {
  const property = fc.property(charges, points(0, 40), points(0, 60), (some, interview, price) => {
    const markWith = (own) =>
      markOf(gradedWith([12]), manifest, { staff: { interview }, charges: own, prices: [priceOf(0, price)] });
    const mark = markWith(some);
    for (const { id, maxScore } of mark.parts) {
      expect(standingScore(mark, id)).toBeGreaterThanOrEqual(0);
      expect(standingScore(mark, id)).toBeLessThanOrEqual(maxScore);
    }
    expect(sumOf(mark.parts.map(({ id }) => standingScore(mark, id)))).toBe(mark.total);
    expect(markWith(some.toReversed()).total).toBe(mark.total);
  });
  fc.assert(property, SEEDED);
});

test("where no cost depends on another, waiving a mistake gives back just what it cost, and nothing to those who did not make it", () => {
  const property = fc.property(fc.array(points(0, 12), { maxLength: 4 }), fc.nat(4), (costs, place) => {
    const totalWith = (prices) => markOf(gradedWith(costs), manifest, { prices }).total;
    expect(totalWith([priceOf(place, 0)])).toBe(sumOf([totalWith([]), costs[place] ?? 0]));
  });
  fc.assert(property, SEEDED);
});

test("a rubric counts up from nothing, or down from full marks when it only deducts", () => {
  const scoreOf = (all, ticked) =>
    rubricScore(
      { points: 40, rubric: all.map((value) => ({ points: value })) },
      ticked.map((value) => ({ points: value })),
    );
  expect([scoreOf([25, 20, -5], [25, -5]), scoreOf([25, 20], [25, 20]), scoreOf([25, -5], [-5])]).toEqual([20, 40, 0]);
  expect([scoreOf([-5, -50], [-5]), scoreOf([-5, -50], [-5, -50]), scoreOf([-5, 0], [0])]).toEqual([35, 0, 40]);
});
