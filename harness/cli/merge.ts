// The `merge` command.
import { mergeFolders } from "../class-run/merge.js";
import type { StaffOptions } from "../staff/options.js";
import { agrees, canAsk } from "./ask.js";
import { showClass } from "./class-output.js";

export async function run(folders: [string, ...string[]], options: StaffOptions & { out: string }): Promise<number> {
  const merged = await mergeFolders(folders, { ...options, agrees: canAsk() ? agrees : undefined });
  return showClass(merged, options.out);
}
