// Finds out whether a wrong program would be charged only for slips of presentation.
import type { Case } from "../assignment/assignment.js";
import { Comparer } from "../judge/compare.js";
import { isFault } from "../judge/difference.js";
import type { Runner } from "../languages/language.js";
import type { Comparison, Failed } from "./search.js";

/** `failed` is one case that the program is already known to fail. Most bugs show as bugs there, with no further run. */
export async function passesForWording(
  program: Runner,
  failed: Failed,
  cases: readonly Case[],
  { sandbox, setting }: Comparison,
): Promise<boolean> {
  const comparer = new Comparer(setting);
  const hasFault = ({ golden, run }: Failed): boolean => comparer.compare(golden, run).differences.some(isFault);
  if (hasFault(failed)) return false;
  const goldens = cases.map(({ golden }) => golden);
  const scripts = cases.map(({ script }) => script);
  for await (const run of program.runs(sandbox, scripts, setting))
    if (hasFault({ golden: goldens.shift() ?? [], run })) return false;
  return true;
}
