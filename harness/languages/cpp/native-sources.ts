// Our own C++, which is in native/. The build puts it all into one file.
import { readFileSync } from "node:fs";
import { installed } from "../../installation.js";

/** The text of each file, by its path from native/. */
export function nativeSources(): Map<string, string> {
  return new Map(JSON.parse(readFileSync(installed("dist", "cpp", "native.json"), "utf8")));
}
