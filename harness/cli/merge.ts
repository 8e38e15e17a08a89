// The `merge` command.
import { mergeFolders } from "../classroom/merge.js";
import type { StaffOptions } from "../classroom/staff/options.js";
import { showClass } from "./class-output.js";

export async function run(folders: [string, ...string[]], options: StaffOptions & { out: string }): Promise<number> {
  return showClass(await mergeFolders(folders, options), options.out);
}
