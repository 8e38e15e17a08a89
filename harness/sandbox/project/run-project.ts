// Runs Node on a whole project, and holds all of its processes together to their limits.

import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { explainError, GraderFault } from "../../errors.js";
import { PROJECT } from "../limits.js";
import type { ProcessEnd } from "../process.js";
import { WatchedProcess } from "../process.js";
import { canWatchFromOutside, familyOf, usageOfAll } from "../usage.js";
import type { ProjectRun } from "./command.js";
import { projectCommand } from "./command.js";

export type ProjectLimit = "timeout" | "memory" | "stdout-limit" | "files-limit" | "broke-sandbox";

export interface ProjectEnd extends Pick<ProcessEnd, "exitCode" | "stderr"> {
  limit?: ProjectLimit;
}

export interface Listener {
  input: string;
  cpuSeconds: number;
  /** Is given each line of stdout. It says when it has heard all that it needs. */
  hear(line: string): "done" | undefined;
}

/** Less CPU than this, in all of the idle time, is no work. */
const IDLE_MILLISECONDS = 200;
const SAMPLES_FOR_A_LOOK_AT_DISK = 5;

/** The bytes and the files in a folder. It stops counting past `mostFiles`. */
function sizeOf(top: string, mostFiles: number): { bytes: number; files: number } {
  const paths = [top];
  let bytes = 0;
  for (const path of paths) {
    if (paths.length > mostFiles) break;
    try {
      const found = lstatSync(path);
      bytes += found.size;
      if (found.isDirectory()) for (const name of readdirSync(path)) paths.push(join(path, name));
    } catch {
      // The program has just removed it.
    }
  }
  return { bytes, files: paths.length };
}

/** Gives a way to stop watching. Only Linux shows more than the time. */
function watchFamily(
  running: WatchedProcess,
  folder: string,
  cpuSeconds: number,
  stop: (limit: ProjectLimit) => void,
): () => void {
  if (!canWatchFromOutside()) return running.watch({ cpuSeconds }, stop);
  const given = sizeOf(folder, Number.POSITIVE_INFINITY);
  let samples = 0;
  let lastWork = { sample: 0, cpuMilliseconds: 0 };
  const limitPassedNow = (): ProjectLimit | undefined => {
    const family = familyOf(running.child.pid ?? 0, PROJECT.processes);
    const { cpuMilliseconds, memoryBytes } = usageOfAll(family);
    if (family.length > PROJECT.processes) return "broke-sandbox";
    if (memoryBytes > PROJECT.memoryBytes) return "memory";
    if (Math.abs(cpuMilliseconds - lastWork.cpuMilliseconds) > IDLE_MILLISECONDS)
      lastWork = { sample: samples, cpuMilliseconds };
    const idleSeconds = ((++samples - lastWork.sample) * PROJECT.sampleMilliseconds) / 1000;
    if (cpuMilliseconds > cpuSeconds * 1000 || idleSeconds > PROJECT.idleSeconds) return "timeout";
    if (samples % SAMPLES_FOR_A_LOOK_AT_DISK !== 0) return undefined;
    const { bytes, files } = sizeOf(folder, given.files + PROJECT.files);
    return bytes - given.bytes > PROJECT.diskBytes || files - given.files > PROJECT.files ? "files-limit" : undefined;
  };
  const timer = setInterval(() => {
    const limit = limitPassedNow();
    if (limit) stop(limit);
  }, PROJECT.sampleMilliseconds);
  return () => clearInterval(timer);
}

/** Without bubblewrap, the runner's workers would outlive it. */
function killFamily(running: WatchedProcess): void {
  const family = canWatchFromOutside() ? familyOf(running.child.pid ?? 0, Number.POSITIVE_INFINITY) : [];
  for (const pid of family.slice(1)) {
    try {
      process.kill(pid, "SIGKILL");
    } catch {
      // It has just ended.
    }
  }
  running.kill();
}

export async function runProject(run: ProjectRun, { input, cpuSeconds, hear }: Listener): Promise<ProjectEnd> {
  const running = new WatchedProcess(projectCommand(run));
  const { stdin, stdout, stderr: errors } = running.child;
  let limit: ProjectLimit | undefined;
  let isOver = false;
  const stop = (passed?: ProjectLimit): void => {
    if (isOver) return;
    [isOver, limit] = [true, passed];
    if (run.isolation === "os") running.kill();
    else killFamily(running);
  };
  let written = 0;
  const countOutput = ({ length }: string | Buffer): void => {
    written += length;
    if (written > PROJECT.outputBytes) stop("stdout-limit");
  };
  let partial = "";
  errors?.on("data", countOutput);
  stdout?.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = (partial + chunk).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) if (!isOver && hear(line) === "done") stop();
    countOutput(chunk);
  });
  stdin?.end(input);
  const stopWatching = watchFamily(running, run.folder, cpuSeconds, stop);
  const { exitCode, stderr, startError } = await running.ended;
  stopWatching();
  if (startError) throw new GraderFault(`The tests' runner could not be started. ${explainError(startError)}`);
  return { limit, exitCode, stderr };
}
