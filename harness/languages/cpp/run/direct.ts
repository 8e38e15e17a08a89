// The Machine on macOS and Windows, where a program is simply started. It is for one's own work: nothing contains it.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import pLimit from "p-limit";
import { sum } from "../../../collections.js";
import { explainError, GraderFault } from "../../../errors.js";
import { OUTPUT, TIME } from "../../../sandbox/limits.js";
import { backstop, WatchedProcess } from "../../../sandbox/process.js";
import { bytesOfData, textOfBytes } from "../../../transcript/bytes.js";
import { FILES } from "../../../transcript/working-folder.js";
import { PROGRAM_NAME } from "../compile/compile.js";
import type { CaseLimit, Exit, Job, Machine } from "./machine.js";

/** Undefined when it holds too much. */
function filesIn(folder: string, { files }: Job): Map<string, string> | undefined {
  const all = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const found = all
    .map((name) => ({ name, stats: statSync(join(folder, name)) }))
    .filter(({ stats }) => stats.isFile());
  const given = Object.values(files);
  const room = FILES.bytes + sum(given.map((text) => Buffer.byteLength(text)));
  if (found.length > FILES.most + given.length || sum(found.map(({ stats }) => stats.size)) > room) return undefined;
  return new Map(found.map(({ name }) => [name.replaceAll(sep, "/"), textOfBytes(readFileSync(join(folder, name)))]));
}

function couldNotStart(error: unknown): never {
  const advice = `If a virus scanner blocks new programs, let it allow those in ${tmpdir()}.`;
  throw new GraderFault(
    `Your program was built, and could not be started. ${advice} The cause: ${explainError(error)}`,
  );
}

export class DirectMachine implements Machine {
  readonly #folder = mkdtempSync(join(tmpdir(), "dicegrade-run-"));
  readonly #oneAtATime = pLimit(1);
  #running: WatchedProcess | undefined;

  constructor(program: Buffer) {
    writeFileSync(join(this.#folder, PROGRAM_NAME), program, { mode: 0o755 });
  }

  run(job: Job): Promise<Exit> {
    return this.#oneAtATime(async () => {
      const folder = mkdtempSync(join(this.#folder, "case-"));
      for (const [name, text] of Object.entries(job.files)) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytesOfData(text));
      }
      const exit = await this.#start(job, folder).catch(couldNotStart);
      const files = filesIn(folder, job);
      return files ? { ...exit, files } : { limit: "files-limit", files: new Map() };
    });
  }

  type(bytes: Buffer | undefined): void {
    if (bytes) this.#running?.child.stdin?.write(bytes);
    else this.#running?.child.stdin?.end();
  }

  async close(): Promise<void> {
    this.#oneAtATime.clearQueue();
    this.#running?.kill();
    await this.#oneAtATime(() => rm(this.#folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => {}));
  }

  async #start(job: Job, folder: string): Promise<Exit> {
    const env = { TZ: "UTC", SystemRoot: process.env.SystemRoot };
    const file = join(this.#folder, PROGRAM_NAME);
    const running = new WatchedProcess({ file, args: job.args, cwd: folder, env, argv0: "./program" });
    const { stdin, stdout, stderr } = running.child;
    this.#running = running;
    let limit: CaseLimit | undefined;
    const stop = (passed: CaseLimit): void => {
      limit ??= passed;
      running.kill();
    };
    const passOn = (take: (bytes: Buffer) => void, most: number, passed: CaseLimit): ((bytes: Buffer) => void) => {
      let room = most;
      return (bytes) => {
        if (room >= 0) take(bytes);
        room -= bytes.length;
        if (room < 0) stop(passed);
      };
    };
    stdout?.on("data", passOn(job.onOutput, job.outputBytes, "stdout-limit"));
    stderr?.on("data", passOn(job.onErrors, OUTPUT.stderrBytes, "stderr-limit"));
    stdin?.write(job.script);
    if (!job.isLive) stdin?.end();
    // A virus scan may hold it up before its first word. After that its own timer stops it, unless it has lost that.
    let hasBegun = false;
    let stopWatching = backstop(TIME.startSeconds, () => running.kill());
    stdout?.once("data", () => {
      hasBegun = true;
      stopWatching();
      if (!job.isLive) stopWatching = running.watch({ cpuSeconds: job.cpuSeconds + 1 }, () => stop("timeout"));
    });
    const { exitCode = 0, signal, startError } = await running.ended;
    stopWatching();
    if (startError || (!hasBegun && running.child.killed)) throw startError ?? new Error("It never began.");
    const files = new Map<string, string>();
    if (limit) return { limit, files };
    return signal ? { signal, files } : { code: exitCode, files };
  }
}
