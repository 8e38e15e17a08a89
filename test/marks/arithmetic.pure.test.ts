import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readManifest } from "../../harness/assignment/manifest.js";
import { attemptPenalty, parseRegime } from "../../harness/assignment/penalty-regime.js";
import { deadlineOf, latenessOf } from "../../harness/gradebook/lateness.js";
import { markOf } from "../../harness/marks/mark.js";
import { bestAttempt } from "../../harness/marks/part-adjustments.js";
import { problemScore, sumOf } from "../../harness/marks/points.js";

const { manifest } = await readManifest("jeopardy-dice");
const graded = (game = 60) => ({
  problems: [
    { id: "printOddNums", score: 5 },
    { id: "diceSum", score: 5 },
    { id: "jeopardyDice", score: game },
  ],
  requirements: ["header", "comments", "pseudocode", "function-docs"].map((id) => ({ id, score: 2.5 })),
});
const cases = (...verdicts) => verdicts.map((verdict) => ({ verdict, weight: 1 }));
const scoring = (points, more) => ({ points, near: 80, allOrNothing: false, ...more });

describe("points", () => {
  test("2 points over 7 cases is 2, and a quarter point stays one", () => {
    expect(problemScore(cases(...new Array(7).fill("pass")), scoring(2))).toBe(2);
    expect(problemScore(cases("pass", "crash", "crash", "crash"), scoring(1))).toBe(0.25);
    expect(sumOf([0.1, 0.2])).toBe(0.3);
  });

  test("all or nothing", () => {
    const whole = scoring(10, { allOrNothing: true });
    expect(
      [cases("pass", "pass"), cases("pass", "near"), cases("pass", "timeout")].map((some) => problemScore(some, whole)),
    ).toEqual([10, 8, 0]);
  });

  test("full marks come only from passing everything, and mending a case never costs", () => {
    const testCase = fc.record({
      verdict: fc.constantFrom("pass", "pass", "near", "crash"),
      weight: fc.integer({ min: 1, max: 100_000 }),
    });
    const property = fc.property(
      fc.array(testCase, { minLength: 1 }),
      fc.integer({ min: 1, max: 10_000 }),
      (some, cents) => {
        const score = problemScore(some, scoring(cents / 100));
        expect(score === cents / 100).toBe(some.every(({ verdict }) => verdict === "pass"));
        expect(
          problemScore(some.with(0, { ...some[0], verdict: "pass" }), scoring(cents / 100)),
        ).toBeGreaterThanOrEqual(score);
      },
    );
    fc.assert(property, { seed: 5, numRuns: 1000 });
  });
});

describe("attempts, as in CodeRunner", () => {
  test.each([
    ["0, 0, 10, 20, ...", [0, 0, 0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 100]],
    ["10, 25", [0, 10, 25, 25]],
    ["15, 30, ...", [0, 15, 30, 45, 60, 75, 90, 100, 100]],
    ["0", [0, 0, 0]],
    ["33.3% 66.7%", [0, 33.3, 66.7]],
  ])("%s", (text, percents) => {
    expect(percents.map((_, index) => attemptPenalty(parseRegime(text), index + 1))).toEqual(percents);
  });

  test.each(["", "10, ...", "20, 10, ...", "10, 10, ...", "-5", "101", "ten", "10, ..., 30"])(
    "%j is no regime",
    (text) => {
      expect(parseRegime(text)).toBeUndefined();
    },
  );

  test("the mark is the best attempt, each less its own penalty", () => {
    expect(bestAttempt([0.8, 1, 0.5], parseRegime("10, 20, ..."))).toEqual({ score: 0.9, attempt: 2 });
  });
});

describe("the whole mark", () => {
  const interview = { staff: { interview: 40 } };
  const attempts = (number) => ({ ...interview, earlierAttempts: { diceSum: new Array(number - 1).fill(0) } });

  test("a staff mark that is not in is pending, not 0", () => {
    const mark = markOf(graded(), manifest);
    expect(mark).toMatchObject({ total: 80, outOf: 120, pending: ["interview"] });
    expect(mark.parts.at(-1).score).toBeNull();
    expect(markOf(graded(), manifest, { staff: { interview: 0 } }).pending).toEqual([]);
  });

  test.each([
    [attempts(15), 120, undefined],
    [attempts(16), 119.75, "diceSum: attempt 16 costs 5%"],
    [attempts(99), 117.5, "costs 50%"],
    [{ ...interview, reschedules: { interview: 1 } }, 120, undefined],
    [{ ...interview, reschedules: { interview: 2 } }, 110, "2 reschedules cost 25%"],
    [{ staff: { interview: 30 }, reschedules: { interview: 4 } }, 95, "cost 50%"],
    [{ ...interview, missed: ["attendance"] }, 90, "attendance missed"],
    [{ ...interview, overrides: { algorithm: 1.25 } }, 116.25, "changed the automatic 5 to 1.25"],
    [{ daysLate: 1 }, 0, "late work earns nothing"],
    [{ daysLate: 1, missed: ["attendance"] }, 0, "never goes below 0"],
  ])("%j makes %d", (known, total, reason) => {
    const mark = markOf(graded(), manifest, known);
    expect([mark.total, mark.pending, mark.adjustments.at(-1)?.reason]).toEqual([
      total,
      [],
      reason && expect.stringContaining(reason),
    ]);
  });

  const lenient = { ...manifest, extraCredit: 10, deadline: { late: { percentPerDay: 10 } } };

  test("late work can be charged by the day, and waits when the day is not known", () => {
    expect(markOf(graded(), lenient, { ...interview, daysLate: 2 }).total).toBe(96);
    expect(markOf(graded(), lenient, { ...interview, daysLate: 12 }).total).toBe(0);
    expect(markOf(graded(), lenient, { ...interview, daysLate: "unknown" })).toMatchObject({
      total: 120,
      pending: ["the time it was handed in"],
    });
  });

  test("extra credit counts only when approved", () => {
    expect(markOf(graded(), lenient, { ...interview, extraCredit: 7 }).total).toBe(120);
    expect(markOf(graded(), lenient, { ...interview, extraCredit: 7, extraCreditApproved: true }).total).toBe(127);
  });

  test("the total is what the rules give when they are worked out by hand, but for rounding", () => {
    const points = (most) => fc.nat(most * 100).map((cents) => cents / 100);
    const known = fc.record(
      {
        staff: fc.record({ interview: points(40) }),
        reschedules: fc.record({ interview: fc.nat(4) }),
        missed: fc.constant(["attendance"]),
        earlierAttempts: fc.record({ diceSum: fc.array(points(5), { maxLength: 30, size: "max" }) }),
        overrides: fc.record({ comments: points(5) }),
        daysLate: fc.nat(12),
      },
      { requiredKeys: [] },
    );
    const property = fc.property(points(60), known, (game, circumstances) => {
      const { staff, reschedules, missed, earlierAttempts, overrides, daysLate = 0 } = circumstances;
      // Attempts 1 to 15 are free, and each one after costs 5% more, up to half.
      const attempts = [...(earlierAttempts?.diceSum ?? []), 5];
      const diceSum = Math.max(
        ...attempts.map((score, place) => score * (1 - Math.min(0.5, Math.max(0, place - 14) * 0.05))),
      );
      const interviewShare = [1, 1, 0.75, 0.5, 0.5][reschedules?.interview ?? 0];
      const onTime = 5 + diceSum + game + 5 + (overrides?.comments ?? 5) + (staff?.interview ?? 0) * interviewShare;
      const byHand = Math.max(0, onTime * Math.max(0, 1 - daysLate / 10) - (missed ? 30 : 0));
      expect(Math.abs(markOf(graded(game), lenient, circumstances).total - byHand)).toBeLessThan(0.03);
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});

describe("the deadline", () => {
  // Clocks in Denver go forward on 14 March 2027.
  const deadline = deadlineOf(manifest, "2027-03-13 23:59 America/Denver");

  test.each([
    ["2027-03-13T23:59:40", {}, 0],
    ["2027-03-14T00:00:01", {}, 1],
    ["2027-03-16T09:00:00", {}, 3],
    ["2027-03-15T00:30:00", {}, 2],
    ["2027-03-14T23:59:00", { extension: 1 }, 0],
    ["2027-03-13T12:00:00", { extension: "2027-03-10" }, 0],
    ["2027-03-15T00:30:00", { extension: 1 }, 1],
    ["2027-03-20T22:00:00", { extension: "2027-03-20" }, 0],
    ["2027-03-20T22:00:00", { submitted: "2027-03-14T06:30:00Z" }, 0],
  ])("handed in %s with %j is %i days late", (time, staff, days) => {
    expect(latenessOf({ time }, undefined, staff, deadline).daysLate).toBe(days);
  });

  test("a day of 25 hours is one day", () => {
    const autumn = deadlineOf(manifest, "2027-11-06 23:59 America/Denver");
    expect(latenessOf({ time: "2027-11-07T23:30:00" }, undefined, {}, autumn).daysLate).toBe(1);
  });

  test("needs a zone", () => {
    expect(() => deadlineOf(manifest, "2027-03-13 23:59")).toThrow("not a time with a zone");
  });
});
