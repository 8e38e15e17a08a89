// Runs the compiler once, under limits.
import { spawn } from "node:child_process";
import { dirname } from "node:path";
import { explainError, GraderFault } from "../../../errors.js";
import type { Isolation } from "../../../sandbox/isolation.js";
import { TIME } from "../../../sandbox/limits.js";
import { compilersWorld, otherUser } from "../confinement.js";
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
  // The hard limit on CPU is a second further off, so that the signal says which limit it was.
  const limits = [
    `-S -t ${cpuSeconds}`,
    `-H -t ${cpuSeconds + 1}`,
    `-v ${memoryMB * 1024}`,
    `-f ${fileMB * 2048}`,
    "-c 0",
  ];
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
export function runCompiler(
  compiler: Compiler,
  args: readonly string[],
  folder: string,
  confinement?: Confinement,
): Promise<CompilerEnd> {
  const [file = "", ...rest] = commandFor(compiler, args, folder, confinement);
  const user = confinement && otherUser(confinement.isolation);
  const env = environmentFor(compiler, folder);
  const child = spawn(file, rest, { cwd: folder, env, uid: user, gid: user, stdio: ["ignore", "pipe", "pipe"] });
  return new Promise((resolve, reject) => {
    const start = performance.now();
    let output = "";
    const stop = (): void => {
      clearTimeout(backstop);
      child.kill("SIGKILL");
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
      resolve({ succeeded: false, output, wasStopped: true });
    };
    const backstop = setTimeout(stop, TIME.startSeconds * 1000);
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        output += text;
        if (output.length > COMPILER_LIMITS.outputBytes) stop();
      });
    }
    child.on("error", (error) => reject(new GraderFault(`The compiler could not be started. ${explainError(error)}`)));
    child.on("close", (code) => {
      clearTimeout(backstop);
      // clang++ outlives the signal of the soft limit on CPU, and is killed at the hard one.
      const hadItsTime = performance.now() - start > COMPILER_LIMITS.cpuSeconds * 1000;
      resolve({ succeeded: code === 0, output, wasStopped: hadItsTime && (code === null || /Killed/.test(output)) });
    });
  });
}
