// Writes a results folder's gradebook, roster and pages again from what it holds, and grades nothing.

import { ResultsFolder } from "../results-folder/results-folder.js";
import type { StaffOptions } from "../staff/options.js";
import { settingsOf } from "../staff/settings.js";
import { planRun } from "./plan.js";
import { type Published, publish } from "./publish.js";

export function republish(out: string, who: string, options: StaffOptions): Promise<Published> {
  const { stored } = ResultsFolder.forReading(out);
  return ResultsFolder.open(out, stored.manifest.id, { inputs: options.marks ?? [], who }, async (folder) => {
    // A run may have ended between the first look and the lock.
    const latest = folder.earlier ?? stored;
    const settings = await settingsOf(folder, latest.manifest, options);
    return publish(folder, await planRun(folder, latest, settings, options));
  });
}
