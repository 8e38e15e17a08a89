// Grades a class into a new folder, and says where the time went.
import { mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../harness/collections.js";
import { BIN, JOBS, MAIN_PROCESS, type Usage, usageOf } from "./measure.js";

const CORES = [4, 8, 16, 32, 64];

export interface Download {
  download: string;
  assignment: string;
  size: number;
}

export interface Graded extends Usage {
  /** The seconds before the first result was stored, and after the last. No number of cores shortens them. */
  ends: { before: number; after: number };
}

function endsOf(out: string, start: number): Graded["ends"] {
  const folder = join(out, "stored");
  // A result's name starts with its student's number.
  const results = readdirSync(folder).filter((name) => /^\d/.test(name));
  const times = results.map((name) => statSync(join(folder, name)).mtimeMs);
  return { before: (Math.min(...times) - start) / 1000, after: (Date.now() - Math.max(...times)) / 1000 };
}

export async function gradeDownload({ download, assignment, size }: Download, bin: string = BIN): Promise<Graded> {
  const out = mkdtempSync(`${download}-`);
  const settings = ["--jobs", `${JOBS}`, "--isolation", "os"];
  const start = Date.now();
  const usage = await usageOf([bin, "grade", download, "-a", assignment, "--out", out, ...settings]);
  const ends = endsOf(out, start);
  const rows = readFileSync(join(out, "gradebook.csv"), "utf8").trim().split("\n").length - 1;
  if (rows !== size) throw new Error(`The gradebook has ${rows} rows, not ${size}.`);
  const shares = Object.entries(usage.cpu).map(([name, seconds]) => `${name} ${seconds} s`);
  const rest = JOBS * usage.seconds - sum(Object.values(usage.cpu));
  console.log(`grade, ${size} of ${assignment}: ${usage.seconds.toFixed(1)} s, ${usage.peakMB.toFixed(0)} MB at most`);
  console.log(`  CPU: ${shares.join(", ")}; sandboxes and idle ${rest.toFixed(0)} s`);
  return { ...usage, ends };
}

/** Between the ends, the cores share all the work, until the one process that unzips and stores cannot keep up. */
export function showScaling({ seconds, cpu, ends }: Graded): void {
  const [own, both] = [cpu[MAIN_PROCESS] ?? 0, ends.before + ends.after];
  const work = JOBS * (seconds - both);
  const feeding = Math.max(0, own - ends.after);
  const share = (100 * (both + feeding)) / (both + work);
  console.log(
    `  serial: ${ends.before.toFixed(1)} s before, ${feeding.toFixed(1)} s during and ${ends.after.toFixed(1)} s after, or ${share.toFixed(1)}% of the work`,
  );
  const foretold = CORES.map((cores) => `${cores}: ${(both + Math.max(feeding, work / cores)).toFixed(0)} s`);
  console.log(`  worked out for more cores: ${foretold.join(", ")}`);
}
