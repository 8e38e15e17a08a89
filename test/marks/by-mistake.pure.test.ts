// The rule of `marking: by-mistake`, held over simulated games and over the arithmetic alone.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chargeByProof } from "../../harness/marks/by-mistake.js";
import { apportion, sumOf } from "../../harness/marks/points.js";
import { BUGS, SLIPS } from "../made-up/simulated-game.js";
import { testPromisesOver } from "../support/promises.js";
import { CASES, simulatedMark, subsetsOf } from "../support/simulated-marks.js";

const some = (items, minLength, maxLength) => fc.subarray([...items], { minLength, maxLength });

describe("a simulated game", () => {
  test("with no mistake gets full marks", () => {
    expect(simulatedMark([])).toEqual({ score: 60, mistakes: [] });
  });

  describe("with one bug", () => testPromisesOver(1));

  test("mending a slip or a bug never lowers the mark", () => {
    const property = fc.property(some([...BUGS, ...SLIPS], 2, 4), (mistakes) => {
      for (const mended of mistakes) {
        const rest = mistakes.filter((mistake) => mistake !== mended);
        expect(simulatedMark(rest).score).toBeGreaterThanOrEqual(simulatedMark(mistakes).score);
      }
    });
    fc.assert(property, { seed: 11, numRuns: 12 });
  });

  test("a slip costs the same, however many cases show it", () => {
    for (const slip of SLIPS)
      for (const cases of [CASES.slice(0, 6), CASES])
        expect(
          simulatedMark([slip], { cases }).mistakes.map(({ cost }) => cost),
          slip,
        ).toEqual([2.4]);
  });

  test("any number of slips are all found, and keep 80%", () => {
    const property = fc.property(some(SLIPS, 1, SLIPS.length), (slips) => {
      const { score, mistakes } = simulatedMark(slips);
      expect(score).toBe(Math.max(48, sumOf([60, -2.4 * mistakes.length])));
      // A blank line beside lines that have moved is taken to have moved with them.
      const hidesOne = slips.includes("scores in the other order") && slips.includes("no blank line");
      expect(mistakes).toHaveLength(slips.length - Number(hidesOne));
    });
    fc.assert(property, { seed: 14, numRuns: 10 });
  });

  test("the order of the cases changes nothing", () => {
    const shuffled = fc.shuffledSubarray(CASES, { minLength: CASES.length });
    const property = fc.property(some([...BUGS, ...SLIPS], 1, 5), shuffled, (mistakes, cases) => {
      expect(simulatedMark(mistakes, { cases })).toEqual(simulatedMark(mistakes));
    });
    fc.assert(property, { seed: 15, numRuns: 6 });
  });

  test("each bug has an id of its own, which a slip does not change", () => {
    const idsOf = (...mistakes) => simulatedMark(mistakes).mistakes.map(({ id }) => id);
    expect(new Set(BUGS.flatMap((bug) => idsOf(bug))).size).toBe(BUGS.length);
    for (const bug of BUGS) expect(idsOf(bug, "misspelt welcome"), bug).toContain(idsOf(bug)[0]);
  });

  test("the author sets the prices and the caps", () => {
    const costs = { slip: 10, allSlips: 15, bug: 5, allMistakes: 18 };
    const score = (...mistakes) => simulatedMark(mistakes, { costs, findsMends: true }).score;
    expect([score("banner"), score("banner", "colour"), score("a 2 keeps the total")]).toEqual([54, 51, 57]);
    expect(score("banner", "colour", "a 2 keeps the total")).toBe(49.2);
  });

  test("all or nothing loses all to a bug, and only its price to a slip", () => {
    const score = (mistake) => simulatedMark([mistake], { allOrNothing: true }).score;
    expect([score("needs 81"), score("banner")]).toEqual([0, 57.6]);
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

  const percent = fc.integer({ min: 0, max: 100 });
  const pricing = fc.record({
    points: fc.integer({ min: 1, max: 10_000 }).map((cents) => cents / 100),
    allOrNothing: fc.boolean(),
    costs: fc.record({ slip: percent, allSlips: percent, bug: percent, allMistakes: percent }),
  });
  /** A bug spoils a sixth of the cases at most, so five of them still fit. */
  const mistake = fc.record({
    is: fc.constantFrom("slip", "missing line", "mended", "staying"),
    cases: fc.integer({ min: 1, max: 100 }).map((part) => part / 600),
    depth: fc.integer({ min: 1, max: 10 }).map((tenths) => tenths / 10),
  });
  const mistakes = fc
    .array(mistake, { minLength: 1, maxLength: 5 })
    .map((all) => all.map((own, place) => ({ ...own, id: `m${place}` })));

  function ledgerOf(all) {
    const ofSort = (...sorts) => all.filter(({ is }) => sorts.includes(is));
    const lossOf = ({ id, is, cases, depth }) => ({ cases, results: { [is === "mended" ? "" : id]: cases * depth } });
    const lossesWith = (made) =>
      ofSort("mended", "staying")
        .filter(({ id }) => !made.includes(id))
        .map(lossOf);
    const mends = ofSort("mended").map(({ id }) => id);
    return {
      slips: ofSort("slip", "missing line").map(({ id, is }) => ({ mistake: id, isLineLeftOut: is !== "slip" })),
      mends,
      versions: subsetsOf(mends).map((made) => ({ made, losses: lossesWith(made) })),
    };
  }

  function lost(all, prices, waived = []) {
    const charges = chargeByProof(ledgerOf(all), prices, { waived: new Set(waived), meanTheSame: new Set() });
    return sumOf([...charges.values()].map(({ cost }) => cost));
  }

  test("mistakes cost something, and never more than the points", () => {
    const property = fc.property(mistakes, pricing, (all, prices) => {
      expect(lost(all, prices)).toBeGreaterThan(0);
      expect(lost(all, prices)).toBeLessThanOrEqual(prices.points);
    });
    fc.assert(property, { seed: 17, numRuns: 1000 });
  });

  test("one mistake fewer never costs more", () => {
    const property = fc.property(mistakes, pricing, (all, prices) => {
      expect(lost(all.slice(1), prices)).toBeLessThanOrEqual(lost(all, prices));
    });
    fc.assert(property, { seed: 18, numRuns: 1000 });
  });

  test("a waived mistake leaves a student level with one who never made it", () => {
    const property = fc.property(mistakes, pricing, (all, prices) => {
      expect(lost(all, prices, ["m0"])).toBe(lost(all.slice(1), prices));
    });
    fc.assert(property, { seed: 19, numRuns: 1000 });
  });
});
