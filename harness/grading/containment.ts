// Whether other people's programs may be run here. Only the operating system can contain native code, or a project's own runner.
import type { Manifest } from "../assignment/manifest-schema.js";
import { UsageError } from "../errors.js";
import { isKit } from "../installation.js";
import { conventionsOf } from "../languages/conventions.js";
import type { Launcher } from "../sandbox/launcher.js";

/** `otherwise` is a sentence on what else can be done. */
export function requireContainment(manifest: Manifest, { isolation }: Launcher, otherwise: string): void {
  const { isNative, name } = conventionsOf(manifest);
  if (isolation === "os" || (!isNative && !manifest.problems.some(({ runner }) => runner))) return;
  throw new UsageError(
    `Students' ${name} programs could read or change your files here, so they were not run. Use Linux with bubblewrap, and no \`--isolation node\`. ${otherwise}`,
  );
}

const IF_DISPOSABLE =
  "If the work is your own, or this machine holds nothing of value and is thrown away afterwards, add --disposable.";

/** For a command that runs one submission. In a kit, that is the student's own. */
export function requireOwnOrContained(
  manifest: Manifest,
  launcher: Launcher,
  { disposable }: { disposable?: boolean },
): void {
  if (!disposable && !isKit()) requireContainment(manifest, launcher, IF_DISPOSABLE);
}
