// Changes a library's source as it is bundled.
import { readFile } from "node:fs/promises";

/** It fails when the library has changed, so that an upgrade cannot quietly undo a patch. */
export async function edited(path: string, before: string, after: string): Promise<{ contents: string }> {
  const source = await readFile(path, "utf8");
  if (!source.includes(before)) throw new Error(`${path} no longer holds ${before}. Update its patch in scripts/.`);
  return { contents: source.replace(before, () => after) };
}
