// How to start the process that runs a submission, at each level of isolation.
import { existsSync, realpathSync } from "node:fs";
import { GraderFault } from "../errors.js";
import { installed } from "../installation.js";
import { inBubblewrap } from "./bubblewrap.js";
import { MEMORY } from "./limits.js";
import { inNode, type Launch } from "./node-isolation.js";
import type { Watcher } from "./protocol.js";

export const ISOLATIONS = ["os", "node"] as const;
export type Isolation = (typeof ISOLATIONS)[number];

/** The shell sets the limit, and then becomes the program. A limit that is lower already stays. */
function underHardLimit({ file, args, env }: Launch): Launch {
  const script = `ulimit -d ${MEMORY.hardKB} 2>/dev/null; unset PWD; exec "$@"`;
  return { file: "/bin/sh", args: ["-c", script, "sh", file, ...args], env };
}

export function launchFor(isolation: Isolation, watcher: Watcher): Launch {
  const built = installed("dist", "sandbox");
  if (!existsSync(built))
    throw new GraderFault(`${built} is missing. Run \`npm run build\`, or install dicegrade again.`);
  const launch = (isolation === "os" ? inBubblewrap : inNode)(realpathSync(built), watcher);
  return watcher === "grader" ? underHardLimit(launch) : launch;
}
