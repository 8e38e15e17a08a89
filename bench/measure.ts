// Times commands, and samples the memory of their processes.
import { execa } from "execa";

export const BIN = "bin/dicegrade";
export const JOBS = 2;

/** Both sides of every comparison run without this variable, which adds about 100 ms to each start of Node. */
const ENV = { NODE_EXTRA_CA_CERTS: undefined };

export async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

export function node(args: string[], input: string = ""): ReturnType<typeof execa> {
  return execa(process.execPath, args, { env: ENV, input });
}

/** A check of a wrong program, which has to exit 1. */
export async function failingCheck(args: string[]): Promise<void> {
  const { exitCode } = await execa(process.execPath, [BIN, "check", ...args, "--json"], { env: ENV, reject: false });
  if (exitCode !== 1) throw new Error(`A check of a wrong program ended with ${exitCode}.`);
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

/** Times each piece of work in turn, so that a drift in the machine's speed meets all alike. A first round warms up. */
export async function mediansInTurn<Name extends string>(
  rounds: number,
  works: Record<Name, () => Promise<unknown>>,
): Promise<Record<Name, number>> {
  const names = Object.keys(works) as Name[];
  const times = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round <= rounds; round++)
    for (const name of names) times.get(name)?.push(await secondsOf(works[name]));
  return Object.fromEntries([...times].map(([name, own]) => [name, median(own.slice(1))])) as Record<Name, number>;
}

export interface Usage {
  seconds: number;
  /** The most that the process and all below it held at one sample, counting shared pages in each. */
  peakMB: number;
  /** CPU seconds of the long-lived processes, by name. */
  cpu: Record<string, number>;
}

const MAIN_PROCESS = "the command itself";

interface Sample {
  pid: number;
  kilobytes: number;
  cpu: number;
  command: string;
}

async function processTree(root: number): Promise<Sample[]> {
  const { stdout } = await execa("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,time=,args="]);
  const all = stdout.split("\n").map((line) => line.trim().split(/\s+/));
  const tree = all.filter(([pid]) => Number(pid) === root);
  for (const [parent] of tree) tree.push(...all.filter(([, ppid]) => ppid === parent));
  return tree.map(([pid, , rss, time = "", ...words]) => ({
    pid: Number(pid),
    kilobytes: Number(rss),
    cpu: time.split(":").reduce((sum, part) => sum * 60 + Number(part), 0),
    command: words.join(" "),
  }));
}

/** Runs Node, and samples its whole tree of processes once a second. */
export async function usageOf(args: string[]): Promise<Usage> {
  const usage: Usage = { seconds: 0, peakMB: 0, cpu: {} };
  const running = node(args);
  const sampler = setInterval(async () => {
    const tree = await processTree(running.pid ?? 0);
    usage.peakMB = Math.max(usage.peakMB, tree.reduce((sum, { kilobytes }) => sum + kilobytes, 0) / 1024);
    for (const { pid, command, cpu } of tree) {
      const label = pid === running.pid ? MAIN_PROCESS : /\b(tsc|esbuild|serve-grading)(?= |$)/.exec(command)?.[0];
      if (label) usage.cpu[label] = Math.max(usage.cpu[label] ?? 0, cpu);
    }
  }, 1000);
  usage.seconds = await secondsOf(() => running.finally(() => clearInterval(sampler)));
  return usage;
}

/** Prints a figure beside its target. A miss makes the benchmark exit 1. */
export function target(what: string, value: number, bound: "at most" | "at least", limit: number): void {
  const met = bound === "at most" ? value <= limit : value >= limit;
  console.log(`  ${met ? "✓" : "✗"} ${what}: ${value.toFixed(2)} (target: ${bound} ${limit})`);
  if (!met) process.exitCode = 1;
}
