// The hints and the passages of the handout that go with a changed golden. They may still state the old rule.
import { join } from "node:path";
import { type Draft, folderOf } from "../assignment/assignment.js";
import { goldenPath } from "../assignment/cases.js";
import { shownPath } from "../assignment/manifest.js";
import { plannedCases } from "../assignment/scripts.js";
import { groupBy } from "../collections.js";
import { decodeText } from "../files/decode.js";
import { readIfPresent } from "../files/paths.js";
import { clipped } from "../words.js";
import { HANDOUT } from "./handout-text.js";
import type { Change } from "./record.js";

const EXAMPLE = /\{\{#(?:example|lastLine)\}\}\s*([\w-]+\/[\w-]+)\s*\{\{/;

export interface Outdated {
  /** "file:line" */
  place: string;
  text: string;
  cases: string[];
}

function passagesOf(draft: Draft, changed: ReadonlySet<string>): Outdated[] {
  const path = join(folderOf(draft, "starter"), HANDOUT);
  const lines = decodeText(readIfPresent(path) ?? Buffer.alloc(0)).split("\n");
  return lines.flatMap((line, index) => {
    const key = EXAMPLE.exec(line)?.[1];
    if (key === undefined || !changed.has(key)) return [];
    // The passage is the paragraph above the example.
    const end = lines.findLastIndex((other, place) => place < index && other.trim() !== "" && !EXAMPLE.test(other));
    const start =
      lines.findLastIndex((other, place) => place < end && (other.trim() === "" || EXAMPLE.test(other))) + 1;
    return {
      place: `${shownPath(path)}:${start + 1}`,
      text: clipped(lines.slice(start, end + 1).join(" "), 160),
      cases: [key],
    };
  });
}

function merged(items: Outdated[]): Outdated[] {
  return [...groupBy(items, ({ text }) => text).values()].map((same) => ({
    ...(same[0] as Outdated),
    cases: same.flatMap(({ cases }) => cases),
  }));
}

export function outdatedBy(changes: readonly Change[], draft: Draft): { hints: Outdated[]; passages: Outdated[] } {
  const rewritten = new Set(
    changes.flatMap(({ path, before, after }) => (before === undefined || after === undefined ? [] : path)),
  );
  const changed = draft.manifest.problems.flatMap((problem, index) =>
    plannedCases(problem, draft.attached)
      .filter(({ name }) => rewritten.has(goldenPath(draft, problem, name)))
      .map(({ name, hint, key }) => ({
        id: `${problem.id}/${name}`,
        hint,
        place: draft.locate(["problems", index, ...key]),
      })),
  );
  const hints = changed.flatMap(({ id, hint, place }) =>
    hint === undefined ? [] : { place, text: hint, cases: [id] },
  );
  return { hints: merged(hints), passages: merged(passagesOf(draft, new Set(changed.map(({ id }) => id)))) };
}
