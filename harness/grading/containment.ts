// Whether other people's programs may be run here. Only the operating system can contain native code.
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { conventionsOf } from "../languages/conventions.js";
import type { Launcher } from "../sandbox/launcher.js";

/** `otherwise` is a sentence on what else can be done. */
export function requireContainment(manifest: Manifest, { isolation }: Launcher, otherwise: string): void {
  const { isNative, name } = conventionsOf(manifest);
  if (isolation === "os" || !isNative) return;
  throw new UsageError(
    `Students' ${name} programs could read or change your files here, so they were not run. Use Linux with bubblewrap, and no \`--isolation node\`. ${otherwise}`,
  );
}
