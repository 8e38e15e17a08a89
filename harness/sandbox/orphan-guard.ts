// Kills the sandboxes if the grader dies with no chance to do it. Bubblewrap and Windows each do this
// themselves.
import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";

/** Each line is the whole list of live sandboxes. The input ends when the grader does, however that happens. */
const SCRIPT = 'while read -r line; do pids=$line; done; [ -z "$pids" ] || kill -9 $pids';

const live = new Set<number>();
let guard: ChildProcess | undefined;

function startGuard(): ChildProcess {
  const shell = spawn("/bin/sh", ["-c", SCRIPT], { stdio: ["pipe", "ignore", "ignore"], env: {} });
  shell.on("error", () => {}).unref();
  (shell.stdin as Socket).on("error", () => {}).unref();
  return shell;
}

/** Guards a process until `exited` settles. */
export function guardUntil(pid: number, exited: Promise<unknown>): void {
  if (process.platform === "win32") return;
  guard ??= startGuard();
  const tell = (): unknown => guard?.stdin?.write(`${[...live].join(" ")}\n`);
  live.add(pid);
  tell();
  exited.then(() => {
    live.delete(pid);
    tell();
  });
}
