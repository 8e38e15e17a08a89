// Grades a class into a new folder, and says where the time went.
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "../harness/collections.js";
import { BIN, JOBS, type Usage, usageOf } from "./measure.js";

export interface Download {
  download: string;
  assignment: string;
  size: number;
}

export async function gradeDownload({ download, assignment, size }: Download): Promise<Usage> {
  const out = mkdtempSync(`${download}-`);
  const settings = ["--jobs", `${JOBS}`, "--isolation", "os"];
  const usage = await usageOf([BIN, "grade", download, "-a", assignment, "--out", out, ...settings]);
  const rows = readFileSync(join(out, "gradebook.csv"), "utf8").trim().split("\n").length - 1;
  if (rows !== size) throw new Error(`The gradebook has ${rows} rows, not ${size}.`);
  const shares = Object.entries(usage.cpu).map(([name, seconds]) => `${name} ${seconds} s`);
  const rest = JOBS * usage.seconds - sum(Object.values(usage.cpu));
  console.log(`grade, ${size} of ${assignment}: ${usage.seconds.toFixed(1)} s, ${usage.peakMB.toFixed(0)} MB at most`);
  console.log(`  CPU: ${shares.join(", ")}; sandboxes and idle ${rest.toFixed(0)} s`);
  return usage;
}
