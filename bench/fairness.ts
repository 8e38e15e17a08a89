// npm run bench:fairness [-- SET]. How near the marks of made-up programs are to ranges that were fixed before any was graded.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { sum } from "../harness/collections.js";
import type { Result } from "../harness/result/result.js";
import { BIN } from "./measure.js";

const TARGET = { inRange: 0.8, farOff: 1, upsideDown: 0.02 };
/** Every assignment is out of 100. */
const FAR = 15;

/** Model-labelled, by a model that had not seen the marking rule. */
interface Label {
  name: string;
  group: string;
  what: string;
  low: number;
  high: number;
}

interface Marked extends Label {
  assignment: string;
  score: number;
}

function missOf({ low, high, score }: Marked): number {
  return Math.max(0, low - score, score - high);
}

async function marksFor(folder: string, assignment: string): Promise<Marked[]> {
  const marked: Marked[] = [];
  const labels: Label[] = JSON.parse(readFileSync(join(folder, "ranges.json"), "utf8"));
  for (const label of labels) {
    const args = [BIN, "check", join(folder, "programs", label.name), "-a", join(folder, "assignment"), "--json"];
    const result: Result = JSON.parse((await execa(process.execPath, args, { reject: false })).stdout);
    marked.push({ ...label, assignment, score: result.score });
  }
  return marked;
}

const set = join("fixtures", "made-up", "fairness", process.argv[2] ?? "held-out");
const all: Marked[] = [];
for (const assignment of readdirSync(set)) all.push(...(await marksFor(join(set, assignment), assignment)));

const missed = all.filter((marked) => missOf(marked) > 0);
for (const { assignment, name, group, score, low, high, what } of missed)
  console.log(`${assignment}/${name} (${group}) got ${score}, and not ${low} to ${high}. ${what}`);

// Two programs are clearly ordered when their ranges do not overlap.
const ordered = all.flatMap((better) =>
  all
    .filter((worse) => worse.assignment === better.assignment && worse.high < better.low)
    .map((worse) => ({ better, worse })),
);
const upsideDown = ordered.filter(({ better, worse }) => better.score < worse.score).length;
const inRange = all.length - missed.length;
const farOff = missed.filter((marked) => missOf(marked) > FAR).length;
const meanMiss = sum(all.map(missOf)) / all.length;
console.log(`\n${inRange} of ${all.length} are in range, and ${farOff} are off by over ${FAR} points.`);
console.log(
  `The mean miss is ${meanMiss.toFixed(1)}. ${upsideDown} of ${ordered.length} clearly ordered pairs are upside down.`,
);
const isMet =
  inRange / all.length >= TARGET.inRange && farOff <= TARGET.farOff && upsideDown / ordered.length <= TARGET.upsideDown;
if (!isMet) process.exitCode = 1;
