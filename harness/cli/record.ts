// The `record` command.
import { structuredPatch } from "diff";
import { loadDraft, withGoldens } from "../assignment/assignment.js";
import { requireOwnCases, shownPath } from "../assignment/manifest.js";
import { type Fitted, fitCases } from "../authoring/fit.js";
import { listToCheck, outdatedBy, toCheckPath } from "../authoring/outdated.js";
import { applyChanges, type Change, changesTo, recordGoldens } from "../authoring/record.js";
import { writeWhole } from "../files/write-whole.js";
import { withLauncher } from "../grading/open-grader.js";
import { visible } from "../report/safe-text.js";
import { count, listed } from "../words.js";
import { agrees, canAsk } from "./ask.js";
import type { CommonOptions } from "./options.js";

type RecordOptions = CommonOptions & { dryRun?: boolean; yes?: boolean; fit?: boolean };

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

function fitLine({ problem, before, after }: Fitted): string {
  const parts = (["dice", "typed"] as const).flatMap((key) => {
    if (after[key].join("\n") === before[key].join("\n") && after[key].length === before[key].length) return [];
    const amount = count(after[key].length, key === "dice" ? "roll" : "line");
    return after[key].length === before[key].length ? "other faces" : `${amount} for ${before[key].length}`;
  });
  return `fit     ${problem.id}/${before.name}: ${listed(parts)}`;
}

async function isAgreed(rewritten: number, { yes }: RecordOptions): Promise<boolean> {
  if (rewritten === 0 || yes || !canAsk()) return true;
  return agrees(`Rewrite ${count(rewritten, "golden")}?`);
}

export async function run(options: RecordOptions): Promise<number> {
  const written = await loadDraft(options.assignment, { anyDice: options.fit });
  if (options.fit) requireOwnCases(written, "fit them");
  const { fitting, goldens } = await withLauncher(options.isolation, async (launcher) => {
    const fitted = options.fit ? await fitCases(written, launcher) : undefined;
    const tell = (note: string): void => console.log(visible(note));
    return { fitting: fitted, goldens: await recordGoldens(fitted?.draft ?? written, launcher, { tell }) };
  });
  const fits = fitting?.cases ?? [];
  const changes = changesTo(written, goldens);
  const rewritten = changes.filter(({ before }) => before !== undefined);
  const cases = (): string => count([...withGoldens(fitting?.draft ?? written).cases.values()].flat().length, "case");
  for (const fitted of fits) console.log(fitLine(fitted));
  for (const change of changes) console.log(describe(change, rewritten.indexOf(change) < DIFFS_SHOWN));
  if (changes.length + fits.length === 0) {
    console.log(`The goldens are current (${cases()}).`);
    return 0;
  }
  if (options.dryRun) return 1;
  requireOwnCases(written, "change them to fit its reference");
  if (!(await isAgreed(rewritten.length, options))) {
    console.log("Nothing was written.");
    return 1;
  }
  if (fitting && fits.length > 0) writeWhole(written.path, fitting.manifestText);
  applyChanges(changes);
  const outdated = outdatedBy(changes, fits, written);
  listToCheck(outdated, written);
  console.log(`Recorded ${count(changes.length, "change")}. The assignment has ${cases()}.`);
  if (outdated.length > 0)
    console.log(
      `\n${shownPath(toCheckPath(written))} lists ${count(outdated.length, "hint, name or passage", "hints, names and passages")} that may still state the old rules. \`verify\` fails until you have looked at each, and deleted its line.`,
    );
  return 0;
}
