// The `record` command.
import { structuredPatch } from "diff";
import { loadDraft } from "../assignment/assignment.js";
import { shownPath } from "../assignment/manifest.js";
import { applyChanges, type Change, changesTo, recordGoldens } from "../authoring/record.js";
import { withLauncher } from "../grading/open-grader.js";
import { count } from "../words.js";
import { ask, canAsk } from "./ask.js";
import type { CommonOptions } from "./options.js";

const DIFFS_SHOWN = 5;
const DIFF_LINES = 14;

function describe({ path, before, after }: Change, withDiff: boolean): string {
  if (before === undefined || after === undefined)
    return `${after === undefined ? "remove " : "new    "} ${shownPath(path)}`;
  const lines = withDiff
    ? structuredPatch("", "", before, after, "", "", { context: 1 }).hunks.flatMap((hunk) => hunk.lines)
    : [];
  const shown = [...lines.slice(0, DIFF_LINES), ...(lines.length > DIFF_LINES ? ["…"] : [])];
  return [`change  ${shownPath(path)}`, ...shown.map((line) => `        ${line}`)].join("\n");
}

export async function run(options: CommonOptions & { dryRun?: boolean; yes?: boolean }): Promise<number> {
  const draft = await loadDraft(options.assignment);
  const goldens = await withLauncher(options.isolation, (launcher) => recordGoldens(draft, launcher));
  const changes = changesTo(draft, goldens);
  const rewritten = changes.filter(({ before }) => before !== undefined);
  for (const change of changes) console.log(describe(change, rewritten.indexOf(change) < DIFFS_SHOWN));
  if (changes.length === 0) console.log(`The goldens are current (${count(goldens.size, "case")}).`);
  if (options.dryRun || changes.length === 0) return Number(changes.length > 0);
  if (
    rewritten.length > 0 &&
    canAsk() &&
    !options.yes &&
    !/^y/i.test(await ask(`Rewrite ${count(rewritten.length, "golden")}? [y/N] `))
  ) {
    console.log("Nothing was written.");
    return 1;
  }
  applyChanges(changes);
  console.log(`Recorded ${count(changes.length, "change")}. The assignment has ${count(goldens.size, "case")}.`);
  return 0;
}
