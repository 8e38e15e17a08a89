// A loop that never ends is known by its turns. That must never fail a case that is only slow.
// @module-tag slow
import { expect, test } from "vitest";
import { useAssignment } from "../support/assignment.js";

const cases = Array.from({ length: 40 }, (_, number) => ({ name: `case-${number}`, call: `p(${number})` }));
const grade = useAssignment(
  { kind: "returns", parameters: ["n: number"], cases },
  { "reference/p.ts": "export function p(n: number): number {\n  return n * 2;\n}\n" },
  { mends: 0, findLines: false },
);

/** It takes more turns than a case gets once another has been killed. */
const slowly = (first) => `export function p(n: number): number {
  ${first}
  let turns = 0;
  while (turns < (n % 8 === 1 ? 12_000_000 : 0)) turns++;
  return n * 2;
}`;

async function stoppedIn(source) {
  return (await grade(source)).cases.flatMap(({ name, verdict }) => (verdict === "pass" ? [] : `${name} ${verdict}`));
}

test("a slow program that is right passes", { tags: ["sample"] }, async () => {
  expect(await stoppedIn(slowly(""))).toEqual([]);
});

test.each([0, 2])("a loop that never ends in case %i costs no slow case", async (number) => {
  expect(await stoppedIn(slowly(`while (n === ${number}) {}`))).toEqual([`case-${number} timeout`]);
});

test("a loop that never ends in most cases leaves the others their marks", async () => {
  const stopped = await stoppedIn("export function p(n: number): number {\n  while (n > 4) {}\n  return n * 2;\n}");
  expect(stopped).toEqual(cases.slice(5).map(({ name }) => `${name} timeout`));
});
