// Runs the compiler once, under limits.
import { dirname } from "node:path";
import { explainError, GraderFault } from "../../../errors.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import { otherUser } from "../../../sandbox/isolation.js";
import { TIME } from "../../../sandbox/limits.js";
import { backstop, WatchedProcess } from "../../../sandbox/process.js";
import { clipped } from "../../../words.js";
import { compilersWorld } from "../confinement.js";
import type { Compiler } from "./compiler.js";

/** A student's file takes under a second and 200 MB. */
export const COMPILER_LIMITS = { cpuSeconds: 20, memoryMB: 2000, fileMB: 64, processes: 4096, outputBytes: 2 ** 18 };

export interface CompilerEnd {
  succeeded: boolean;
  /** The start of what it said. */
  output: string;
  /** Whether it was stopped, for taking too long or saying too much. */
  wasStopped: boolean;
}

export interface Confinement {
  isolation: Isolation;
  /** The one folder of ours that the compiler reads. */
  support: string;
}

/** The shell sets each limit that this system has, and then becomes the compiler. */
function underLimits(command: string[], { isolation }: Confinement): string[] {
  const { cpuSeconds, memoryMB, fileMB, processes } = COMPILER_LIMITS;
  // The grader watches the CPU time. This limit ends any part of the compiler that outlives the process that is killed.
  const limits = [`-t ${4 * cpuSeconds}`, `-v ${memoryMB * 1024}`, `-f ${fileMB * 2048}`, "-c 0"];
  // bash and dash have different letters for this. Outside a namespace, it would count all of the user's processes.
  if (isolation === "os") limits.push(`-u ${processes} 2>&- || ulimit -p ${processes}`);
  return ["/bin/sh", "-c", `${limits.map((limit) => `ulimit ${limit} 2>&-;`).join(" ")} exec "$@"`, "sh", ...command];
}

function commandFor(compiler: Compiler, args: readonly string[], folder: string, confinement?: Confinement): string[] {
  const command = [compiler.path, ...args];
  if (!confinement || process.platform === "win32") return command;
  const limited = underLimits(command, confinement);
  if (confinement.isolation !== "os") return limited;
  const { support } = confinement;
  const own = ["--ro-bind", support, support, "--bind", folder, folder, "--remount-ro", "/", "--chdir", folder];
  return ["bwrap", ...compilersWorld(compiler), ...own, ...limited];
}

/** Its messages must be in English, and nothing of the user's settings may change what it takes in. */
function environmentFor({ path }: Compiler, folder: string): NodeJS.ProcessEnv {
  const own = { LC_ALL: "C", LANG: "C", TMPDIR: folder };
  if (process.platform !== "linux") return { ...process.env, ...own };
  return { ...own, PATH: `${dirname(path)}:/usr/bin:/bin:${process.env.PATH}` };
}

/** Runs it in `folder`. Only our own code may be compiled without `confinement`. */
export async function runCompiler(
  compiler: Compiler,
  args: readonly string[],
  folder: string,
  confinement?: Confinement,
): Promise<CompilerEnd> {
  const [file = "", ...rest] = commandFor(compiler, args, folder, confinement);
  const user = confinement && otherUser(confinement.isolation);
  const running = new WatchedProcess({ file, args: rest, env: environmentFor(compiler, folder), cwd: folder, user });
  let output = "";
  let stoppedFor: "limit" | "standstill" | undefined;
  const stop = (why: typeof stoppedFor): void => {
    stoppedFor ??= why;
    running.kill();
  };
  running.child.stdin?.end();
  for (const stream of [running.child.stdout, running.child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > COMPILER_LIMITS.outputBytes) stop("limit");
    });
  }
  const stopWatching = running.watch({ cpuSeconds: COMPILER_LIMITS.cpuSeconds }, () => stop("limit"));
  const stopBackstop = backstop(TIME.startSeconds + 4 * COMPILER_LIMITS.cpuSeconds, () => stop("standstill"));
  const { exitCode, startError } = await running.ended;
  stopWatching();
  stopBackstop();
  if (startError) throw new GraderFault(`The compiler could not be started. ${explainError(startError)}`);
  if (stoppedFor === "standstill") throw new GraderFault("The compiler stood still. The machine may be overloaded.");
  return { succeeded: exitCode === 0 && !stoppedFor, output, wasStopped: stoppedFor === "limit" };
}

/** A line of the student's code that an error quotes does not begin as these do. */
const OF_THE_MACHINE =
  /^bwrap:.*|^\S+: .*(No space left|quota exceeded|Input\/output error|Killed|cannot execute|Resource temporarily unavailable|Cannot fork|Too many open files).*/im;

export function isOfTheMachine({ output, succeeded, wasStopped }: CompilerEnd): boolean {
  return !succeeded && !wasStopped && OF_THE_MACHINE.test(output);
}

/** For a failure that is not the student's. */
export function faultOf({ output }: CompilerEnd): GraderFault {
  const said = OF_THE_MACHINE.exec(output)?.[0] ?? /^.*error.*/im.exec(output)?.[0] ?? output.trim();
  return new GraderFault(`The compiler could not do its work. ${clipped(said, 300) || "It gave no reason."}`);
}
