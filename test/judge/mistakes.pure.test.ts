// The promises of marking by mistake, held over simulated games and over the arithmetic alone.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chargeByMistake } from "../../harness/marks/mistake-costs.js";
import { apportion, sumOf } from "../../harness/marks/points.js";
import { BUGS, LINES, SLIPS } from "../made-up/simulated-game.js";
import { CASES, simulatedMark } from "../support/simulated-marks.js";

/** The rule cases and a few whole games, which is quick, and has every kind of line. */
const SOME = CASES.filter(({ golden, hint }, place) => (hint ? golden.length < 80 : place % 16 === 0));
const marks = new Map();
function markOf(mistakes, hidden = []) {
  const key = `${mistakes.toSorted()} ${hidden.toSorted()}`;
  if (!marks.has(key)) marks.set(key, simulatedMark(mistakes, { hidden, cases: SOME }));
  return marks.get(key);
}
const some = (items, minLength, maxLength) => fc.subarray([...items], { minLength, maxLength });

describe("a simulated game", () => {
  test("with no mistake gets full marks", () => {
    expect(markOf([])).toEqual({ score: 60, mistakes: [] });
  });

  test("mending a mistake never lowers the mark", () => {
    const property = fc.property(some([...BUGS, ...SLIPS], 1, 4), (mistakes) => {
      for (const mended of mistakes) {
        const rest = mistakes.filter((mistake) => mistake !== mended);
        expect(markOf(rest).score).toBeGreaterThanOrEqual(markOf(mistakes).score);
      }
    });
    fc.assert(property, { seed: 11, numRuns: 30 });
  });

  test("hiding output never raises the mark", () => {
    const property = fc.property(some(BUGS, 0, 3), some(LINES, 1, 3), (bugs, hidden) => {
      expect(markOf(bugs, hidden).score).toBeLessThanOrEqual(markOf(bugs).score);
    });
    fc.assert(property, { seed: 12, numRuns: 40 });
  });

  test("a slip's cost does not depend on the number of cases", () => {
    // The first two cases show every kind of line but the last, which the slips leave alone.
    const property = fc.property(
      fc.constantFrom(...SLIPS),
      fc.subarray(SOME.slice(2), { minLength: 4 }),
      (slip, more) => {
        const { mistakes } = simulatedMark([slip], { cases: [...SOME.slice(0, 2), ...more] });
        expect(mistakes.map(({ cost }) => cost)).toEqual([2.4]);
      },
    );
    fc.assert(property, { seed: 13, numRuns: 25 });
  });

  test("any number of slips are all found, and keep 80%", () => {
    const property = fc.property(some(SLIPS, 1, SLIPS.length), (slips) => {
      const { score, mistakes } = markOf(slips);
      expect(score).toBe(Math.max(48, sumOf([60, -2.4 * mistakes.length])));
      // A blank line beside lines that have moved is taken to have moved with them.
      const hidesOne = slips.includes("scores in the other order") && slips.includes("no blank line");
      expect(mistakes).toHaveLength(slips.length - Number(hidesOne));
    });
    fc.assert(property, { seed: 14, numRuns: 15 });
  });

  test("the order of the cases changes nothing", () => {
    const shuffled = fc.shuffledSubarray(SOME, { minLength: SOME.length });
    const property = fc.property(some([...BUGS, ...SLIPS], 1, 5), shuffled, (mistakes, cases) => {
      expect(simulatedMark(mistakes, { cases })).toEqual(markOf(mistakes));
    });
    fc.assert(property, { seed: 15, numRuns: 10 });
  });

  test("a mistake has the same id whatever slips come with it, and each has its own", () => {
    const ids = BUGS.map((bug) => markOf([bug]).mistakes.map(({ id }) => id));
    expect(ids.flat()).toHaveLength(BUGS.length);
    expect(new Set(ids.flat()).size).toBe(BUGS.length);
    for (const [place, bug] of BUGS.entries())
      expect(markOf([bug, "debugging line", "reworded total"]).mistakes.map(({ id }) => id)).toContain(ids[place][0]);
  });

  test("the author sets the price of a slip and the caps", () => {
    const costs = { slip: 10, allSlips: 15, bug: 5, allMistakes: 18 };
    const score = (...mistakes) => simulatedMark(mistakes, { cases: SOME, costs }).score;
    expect([score("banner"), score("banner", "colour"), score("a 2 keeps the total")]).toEqual([54, 51, 57]);
    expect(score("banner", "colour", "a 2 keeps the total")).toBe(49.2);
  });

  test("all or nothing loses all to a bug, and only its price to a slip", () => {
    const score = (mistake) => simulatedMark([mistake], { cases: SOME, allOrNothing: true }).score;
    expect([score("needs 81"), score("banner")]).toEqual([0, 57.6]);
  });

  test("by case, the same mistakes share what the cases lose", () => {
    const { score, mistakes } = simulatedMark(["misspelt welcome", "needs 81"], { cases: SOME, marking: "by-case" });
    expect([score, mistakes.map(({ kind }) => kind)]).toEqual([0, ["wording", "wrong-step"]]);
  });
});

describe("the arithmetic", () => {
  test("shares are whole, add up, and are within one of their exact part", () => {
    const property = fc.property(
      fc.nat(100_000),
      fc.array(fc.integer({ min: 1, max: 999 }), { minLength: 1 }),
      (total, parts) => {
        const shares = apportion(total, parts);
        const whole = parts.reduce((a, b) => a + b);
        expect(shares.reduce((a, b) => a + b)).toBe(total);
        for (const [place, share] of shares.entries()) {
          expect(Number.isInteger(share) && Math.abs(share - (total * parts[place]) / whole) < 1).toBe(true);
        }
      },
    );
    fc.assert(property, { seed: 16, numRuns: 300 });
  });

  test("mistakes cost something, never more than the points, and one fewer never costs more", () => {
    const share = fc.integer({ min: 1, max: 1000 }).map((thousandths) => thousandths / 1000);
    const kind = fc.constantFrom("wording", "missing-line", "wrong-value", "crash");
    const percent = fc.integer({ min: 0, max: 100 });
    const pricing = fc.record({
      points: fc.integer({ min: 1, max: 10_000 }).map((cents) => cents / 100),
      allOrNothing: fc.boolean(),
      seen: fc.oneof(fc.constant(1), share),
      costs: fc.record({ slip: percent, allSlips: percent, bug: percent, allMistakes: percent }),
    });
    const mistake = fc.record({ kind, minor: fc.boolean(), reach: share });
    const lost = (mistakes, prices) => sumOf(chargeByMistake(mistakes, prices).map(({ cost }) => cost));
    const property = fc.property(fc.array(mistake, { minLength: 1 }), pricing, (mistakes, prices) => {
      expect(lost(mistakes, prices)).toBeGreaterThan(0);
      expect(lost(mistakes, prices)).toBeLessThanOrEqual(prices.points);
      expect(lost(mistakes.slice(1), prices)).toBeLessThanOrEqual(lost(mistakes, prices));
    });
    fc.assert(property, { seed: 17, numRuns: 2000 });
  });
});
