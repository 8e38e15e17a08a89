import fc from "fast-check";
import { expect, test } from "vitest";
import { termMark } from "../../harness/marks/term-mark.js";

const part = fc.record({
  share: fc.nat(100).map((percent) => percent / 100),
  weight: fc.integer({ min: 1, max: 50 }),
  canBeDropped: fc.boolean(),
});

function meanOf(parts) {
  const total = (of) => parts.reduce((sum, own) => sum + of(own), 0);
  return total(({ share, weight }) => share * weight) / total(({ weight }) => weight);
}

test("dropping never lowers a mark, and the mean is that of what is left", () => {
  const property = fc.property(fc.array(part, { minLength: 1, maxLength: 8 }), fc.nat(4), (parts, drops) => {
    const { mean, dropped } = termMark(parts, drops);
    expect(mean).toBeGreaterThanOrEqual(meanOf(parts) - 1e-9);
    expect(mean).toBeCloseTo(meanOf(parts.filter((own) => !dropped.includes(own))), 9);
    expect(dropped.length).toBeLessThanOrEqual(drops);
    expect(dropped.filter(({ canBeDropped }) => !canBeDropped)).toEqual([]);
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test("no other choice of two marks to drop is better", () => {
  const property = fc.property(fc.array(part, { minLength: 3, maxLength: 7 }), (some) => {
    const parts = some.map((own) => ({ ...own, canBeDropped: true }));
    const means = parts.flatMap((a, place) =>
      parts.slice(place + 1).map((b) => meanOf(parts.filter((own) => own !== a && own !== b))),
    );
    expect(termMark(parts, 2).mean).toBeCloseTo(Math.max(...means), 9);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});
