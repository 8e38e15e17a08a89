// Has npm install some packages, with none of their scripts.

import type { ProcessEnd } from "./process.js";
import { WatchedProcess } from "./process.js";

export async function npmInstall(folder: string, isLocked: boolean): Promise<ProcessEnd> {
  const flags = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--loglevel=error"];
  const args = [isLocked ? "ci" : "install", "--prefix", folder, ...flags];
  const npm = new WatchedProcess({ file: "npm", args, env: process.env, cwd: folder });
  npm.child.stdin?.end();
  npm.child.stdout?.resume();
  return npm.ended;
}
