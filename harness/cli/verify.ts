// The `verify` command.
import { loadDraft } from "../assignment/assignment.js";
import { verify } from "../authoring/verify.js";
import { withLauncher } from "../grading/open-grader.js";
import { visible } from "../report/safe-text.js";
import type { CommonOptions } from "./options.js";

const FAULTS_SHOWN = 8;

export async function run(options: CommonOptions): Promise<number> {
  const draft = await loadDraft(options.assignment);
  return withLauncher(options.isolation, async (launcher) => {
    let sound = true;
    for await (const { claim, faults, shown = [] } of verify(draft, launcher)) {
      sound &&= faults.length === 0;
      console.log(faults.length === 0 ? `✓ ${claim}` : `✗ Not so: ${claim.replace(/^T/, "t")}`);
      for (const line of faults.length === 0 ? shown : []) console.log(`    ${visible(line)}`);
      for (const fault of faults.slice(0, FAULTS_SHOWN)) console.log(`    ${visible(fault)}`);
      if (faults.length > FAULTS_SHOWN) console.log(`    and ${faults.length - FAULTS_SHOWN} more`);
    }
    return sound ? 0 : 1;
  });
}
