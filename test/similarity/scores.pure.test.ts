import fc from "fast-check";
import { expect, test } from "vitest";
import { fingerprintsOf } from "../../harness/similarity/fingerprints.js";
import { Scorer } from "../../harness/similarity/scores.js";

const code = (name, length) => Array.from({ length }, (_, place) => ({ text: `${name}${place}`, line: 1 }));

/** Each student is a list of stretches. Gives the higher score of each pair, by "a b". */
function scoresOf(students) {
  const scores = {};
  new Scorer(students.map(fingerprintsOf)).score(({ from, to, score }) => {
    const key = [from, to].sort((a, b) => a - b).join(" ");
    scores[key] = Math.max(scores[key] ?? 0, Math.round(score * 100) / 100);
  });
  return scores;
}

const apart = (size, ...shared) => Array.from({ length: size }, (_, place) => [code(`own${place}-`, 200), ...shared]);

test("a copy scores 1 however it is padded, and half a copy about half", () => {
  const [first, second] = [code("a", 150), code("b", 150)];
  expect(scoresOf([[first, second], [second, code("pad", 900), first], ...apart(5)])).toEqual({ "0 1": 1 });
  expect(scoresOf([[first, second], [first, code("c", 150)], ...apart(5)])).toEqual({ "0 1": 0.5 });
});

test("what much of the class shares counts for nothing", () => {
  expect(scoresOf(apart(12, code("lecture", 900)))).toEqual({});
});

test.each([2, 5, 30])("ten lines that all of %i students write alike make no pair", (size) => {
  expect(scoresOf(Array.from({ length: size }, () => [code("short", 50)]))).toEqual({});
});

test("many copies of one program do not hide each other", () => {
  const copies = Array.from({ length: 7 }, (_, place) => [code("a", 300), code(`change${place}-`, 30)]);
  const scores = Object.values(scoresOf([...copies, ...apart(9)]));
  expect([scores.length, Math.min(...scores)]).toEqual([21, 0.91]);
});

test("a score is from 0 to 1, whatever the order of the class", () => {
  const student = fc.subarray([..."abcdefgh"], { minLength: 1 }).map((names) => names.map((name) => code(name, 70)));
  const property = fc.property(fc.array(student, { minLength: 2, maxLength: 12 }), (students) => {
    const [scores, turned] = [students, students.toReversed()].map((all) => Object.values(scoresOf(all)).sort());
    expect(turned).toEqual(scores);
    expect(scores.filter((score) => !(score >= 0 && score <= 1))).toEqual([]);
  });
  fc.assert(property, { seed: 17, numRuns: 60 });
});
