// Builds the first release, so that it can be timed in the same run as this build.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";

const RELEASE = "ecc63ed";

let building: Promise<string> | undefined;

async function build(folder: string): Promise<string> {
  mkdirSync(folder);
  await execa("git", ["archive", RELEASE]).pipe("tar", ["-x", "-C", folder]);
  await execa("npm", ["ci", "--no-audit", "--no-fund"], { cwd: folder });
  return join(folder, "bin", "dicegrade");
}

/** The path of its command. */
export function releaseBin(scratch: string): Promise<string> {
  building ??= build(join(scratch, "release"));
  return building;
}
