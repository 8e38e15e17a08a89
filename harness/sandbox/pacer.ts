// Tells that a silent process has had its CPU time, on a system that does not show what another process uses.
//
// A program can be stuck where it cannot watch itself, as in a regular expression. The wall clock would be unfair to it on
// a busy machine. So a second busy process is started beside it, and gets the processor as often as the program does.
import { execa } from "execa";

/** The pacer starts late and runs long, so that a program within its limit is never overtaken. */
const MARGIN = 2;

const SPIN = `const start = process.cpuUsage();
for (let used = 0; used < process.argv[1] * 1e6; ) {
  const { user, system } = process.cpuUsage(start);
  used = user + system;
}`;

/** Calls `onPassed` once a busy process must have used more than `cpuSeconds`. Gives a function that calls it off. */
export function pace(cpuSeconds: number, onPassed: () => void): () => void {
  const callOff = new AbortController();
  const start = async (): Promise<void> => {
    const options = { cancelSignal: callOff.signal, reject: false, stdio: "ignore" } as const;
    const { failed } = await execa(process.execPath, ["-e", SPIN, String(cpuSeconds * MARGIN)], options);
    if (!failed && !callOff.signal.aborted) onPassed();
  };
  const timer = setTimeout(start, cpuSeconds * 1000);
  return () => {
    clearTimeout(timer);
    callOff.abort();
  };
}
