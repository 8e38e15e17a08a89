// Parsing and checking a manifest takes as long as running all of its cases, so it is done once for each text.
import { existsSync, readFileSync } from "node:fs";
import { readCache, writeCache } from "../cache.js";
import { digest } from "../digest.js";
import { readText } from "../files/decode.js";
import { graderVersion, installed } from "../installation.js";
import type { LetThrough } from "./manifest-rules.js";
import type { ParsedManifest } from "./parse-manifest.js";

/** A kit's grader comes with its own manifest parsed, since it may be new, or have nowhere to write. */
export const PARSED_IN_KIT = "dist/parsed-manifest";

function keyOf(text: string, letThrough: LetThrough): string {
  return digest(graderVersion() + JSON.stringify(letThrough) + text);
}

/** The parsed manifest, after a key that says which text it is of. */
export async function keyedForm(text: string, shownAs: string, letThrough: LetThrough = {}): Promise<string> {
  const { parseManifest } = await import("./parse-manifest.js");
  return keyOf(text, letThrough) + JSON.stringify(await parseManifest(text, shownAs, letThrough));
}

export async function parseOnce(path: string, shownAs: string, letThrough: LetThrough): Promise<ParsedManifest> {
  const text = readText(path);
  const name = `manifest-${digest(path).slice(0, 16)}`;
  const key = keyOf(text, letThrough);
  const inKit = existsSync(installed(PARSED_IN_KIT)) ? readFileSync(installed(PARSED_IN_KIT), "utf8") : undefined;
  const known = [inKit, readCache(name)?.toString()].find((keyed) => keyed?.startsWith(key));
  if (known) return JSON.parse(known.slice(key.length));
  const parsed = await (await import("./parse-manifest.js")).parseManifest(text, shownAs, letThrough);
  writeCache(name, () => key + JSON.stringify(parsed));
  return parsed;
}
