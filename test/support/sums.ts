// A small made-up assignment with no dice, and programs for it that the search can and cannot mend.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assignmentOf, record } from "./assignment.js";

export const RIGHT = `export function p(scores: number[]): number {
  let total = 0;
  let counted = 0;
  for (let place = 0; place < scores.length; place++) {
    const score = scores[place];
    if (score < 0) {
      continue;
    }
    total += score;
    counted += 1;
  }
  if (counted === 0) {
    return 0;
  }
  return Math.round((total * 10) / counted) + 7;
}
`;

/** The search mends this. */
export const OFF_BY_ONE = RIGHT.replace("place = 0", "place = 1");
/** No one small change mends this. */
export const STUBBORN = RIGHT.replace("(total * 10) / counted) + 7", "Math.sqrt(total) / counted) - 300");

const LISTS = [[4], [3, 9], [1, 2, 8], [20, 5, 5, 2]];

export async function sumsAssignment(top = {}) {
  const cases = LISTS.map((list, place) => ({ name: `list-${place}`, call: `p([${list}])` }));
  const hidden = { name: "secret", hidden: true, call: "p([6, 70])" };
  const problem = { kind: "returns", parameters: ["scores: number[]"], cases: [...cases, hidden] };
  const path = assignmentOf(problem, { "reference/p.ts": RIGHT }, top);
  await record(path);
  return path;
}

/** Adds a visible case that only a program which passes over negative scores gets right. */
export async function addNegativeCase(path) {
  const manifest = join(path, "assignment.yaml");
  const added = "    cases:\n      - { name: negative, call: 'p([8, -2])' }\n";
  writeFileSync(manifest, readFileSync(manifest, "utf8").replace("    cases:\n", added));
  await record(path);
}
