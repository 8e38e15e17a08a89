// Finds out whether a wrong program would be charged only for slips of presentation.
import type { Case } from "../assignment/assignment.js";
import { judge } from "../judge/judge.js";
import { MistakeFinder } from "../judge/mistakes/find-mistakes.js";
import type { GoldenFacts } from "../judge/mistakes/golden-facts.js";
import { type Played, playedCase } from "../judge/mistakes/played.js";
import type { Runner } from "../languages/language.js";
import { isSlip } from "../result/result.js";
import { endedWell } from "../transcript/events.js";
import type { Comparison, Failed } from "./search.js";

/** `failed` is one case that the program is already known to fail. Most bugs show as bugs there, with no further run. */
export async function passesForWording(
  program: Runner,
  failed: Failed,
  cases: readonly Case[],
  facts: GoldenFacts,
  { sandbox, setting }: Comparison,
): Promise<boolean> {
  const played = ({ golden, run }: Failed): Played => playedCase(golden, run, judge(golden, run, setting), false);
  const hasOnlySlips = (some: Played[]): boolean =>
    new MistakeFinder(some, facts, setting).find().mistakes.every(({ kind }) => isSlip(kind));
  if (!hasOnlySlips([played(failed)])) return false;
  const all: Played[] = [];
  const scripts = cases.map(({ script }) => script);
  for await (const run of program.runs(sandbox, scripts, setting)) {
    if (!endedWell(run.ending)) return false;
    all.push(played({ golden: (cases[all.length] as Case).golden, run }));
  }
  return hasOnlySlips(all);
}
