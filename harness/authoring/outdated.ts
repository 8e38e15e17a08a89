// What may still state an old rule once the reference has changed. `verify` fails until the author has looked at each.

import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import type { Draft } from "../assignment/assignment.js";
import { folderOf } from "../assignment/assignment.js";
import { goldenPath } from "../assignment/cases.js";
import type { ManifestFile } from "../assignment/manifest-file.js";
import { plannedCases } from "../assignment/scripts.js";
import { groupBy } from "../collections.js";
import { UsageError } from "../errors.js";
import { decodeText } from "../files/decode.js";
import { readIfPresent } from "../files/paths.js";
import { writeWhole } from "../files/write-whole.js";
import { scriptOf } from "../transcript/events.js";
import { isGolden, parseGolden } from "../transcript/golden.js";
import type { Fitted } from "./fit.js";
import { HANDOUT } from "./handout-text.js";
import type { Change } from "./record.js";

const TO_CHECK = "to-check.txt";
const HEADING = `# The reference has changed. What is listed here may still state the old rules, or no longer sit on their edges.
# Correct each or leave it, and then delete its line. \`dicegrade verify\` fails while any is left.
`;

export function toCheckPath({ folder }: ManifestFile): string {
  return join(folder, TO_CHECK);
}

export function uncheckedIn(file: ManifestFile): string[] {
  const lines = decodeText(readIfPresent(toCheckPath(file)) ?? Buffer.alloc(0)).split("\n");
  return lines.filter((line) => line.trim() !== "" && !line.startsWith("#"));
}

/** A golden that changed only because the author gave its case other input says nothing of the rules. */
function hasSameInput({ path, before, after }: Change): boolean {
  if (before === undefined || after === undefined || !isGolden(before)) return false;
  const inputOf = (text: string): string => {
    const { calls, dice, typed, clicks, args, files } = scriptOf(parseGolden(text, path));
    return JSON.stringify([calls, dice, typed, clicks, args, files]);
  };
  try {
    return inputOf(before) === inputOf(after);
  } catch (error) {
    if (error instanceof UsageError) return false;
    throw error;
  }
}

/** One line for each case that now goes otherwise and states a rule, in its hint or by a number in its name. */
export function outdatedBy(changes: readonly Change[], fitted: readonly Fitted[], draft: Draft): string[] {
  const changed = new Set([
    ...changes.filter(hasSameInput).map(({ path }) => path),
    ...fitted.map(({ problem, before }) => goldenPath(draft, problem, before.name)),
  ]);
  const cases = draft.manifest.problems.flatMap((problem) =>
    plannedCases(problem, draft.attached)
      .filter(({ name, expected }) => expected === undefined && changed.has(goldenPath(draft, problem, name)))
      .map((planned) => ({ ...planned, id: `${problem.id}/${planned.name}` })),
  );
  const stating = cases.filter(({ generated, hint, name }) => !generated && (hint !== undefined || /\d/.test(name)));
  const lines = [...groupBy(stating, ({ id, hint }) => hint ?? id).values()].map(
    (same) => `${same.map(({ id }) => id).join(", ")}: ${same[0]?.hint?.replace(/\s+/g, " ") ?? "its name"}`,
  );
  const handout = join(folderOf(draft, "starter"), HANDOUT);
  const ofHandout = `${relative(draft.folder, handout)}: its rules, its tables, and the words round each example`;
  return cases.length > 0 && existsSync(handout) ? [ofHandout, ...lines] : lines;
}

/** The file is only ever added to, since the author edits it. */
export function listToCheck(lines: readonly string[], draft: Draft): void {
  const path = toCheckPath(draft);
  const before = readIfPresent(path);
  const listedAlready = uncheckedIn(draft);
  const added = lines.filter((line) => !listedAlready.includes(line));
  if (added.length > 0) writeWhole(path, `${(before ? decodeText(before) : HEADING).trimEnd()}\n${added.join("\n")}\n`);
}
