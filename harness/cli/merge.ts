// The `merge` command.
import { mergeShards } from "../classroom/merge.js";
import type { StaffOptions } from "../classroom/staff/options.js";
import { showClass } from "./class-output.js";

export async function run(folders: [string, ...string[]], options: StaffOptions & { out: string }): Promise<number> {
  return showClass(await mergeShards(folders, options), options.out);
}
