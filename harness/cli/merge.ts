import { mergeShards } from "../classroom/merge.js";
import type { SheetOptions } from "../classroom/sheets.js";
import { showClass } from "./class-output.js";

export async function run(folders: [string, ...string[]], options: SheetOptions & { out: string }): Promise<number> {
  return showClass(await mergeShards(folders, options), options.out);
}
