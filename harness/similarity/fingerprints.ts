// Fingerprints of a student's code: a hash for each short run of its tokens.
import { WinnowFilter } from "@dodona/dolos-core";
import type { CodeToken } from "../languages/source-tokens.js";

/** Two or three statements. With fewer, programs that were written apart agree too often;
 * with more, a small edit hides too much. */
export const RUN_LENGTH = 12;

/** Beginners' programs are short, so every run is kept, and none is winnowed out. */
const filter = new WinnowFilter(RUN_LENGTH, 1);

export interface Fingerprint {
  hash: number;
  /** Where its run begins, counting tokens through all the stretches. */
  start: number;
}

export function fingerprintsOf(stretches: readonly (readonly CodeToken[])[]): Fingerprint[] {
  const fingerprints: Fingerprint[] = [];
  let offset = 0;
  for (const tokens of stretches) {
    for (const { hash, start } of filter.fingerprints(tokens.map(({ text }) => text)))
      fingerprints.push({ hash, start: start + offset });
    offset += tokens.length;
  }
  return fingerprints;
}
