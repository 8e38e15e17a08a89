// A manifest, with where it was read from.
import type { KeyPath } from "./manifest-rules.js";
import type { Manifest } from "./manifest-schema.js";

/** A manifest that has been read and found sound. */
export interface ManifestFile {
  manifest: Manifest;
  path: string;
  folder: string;
  /** The assignment that `casesFrom` names. The cases are already in `manifest`, and the goldens are in its folder. */
  lender?: ManifestFile;
  /** "file:line" of a key, for messages. */
  locate(path: KeyPath): string;
}
