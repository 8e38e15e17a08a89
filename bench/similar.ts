// How well and how fast `similar` finds disguised copies.
import { join } from "node:path";
import { writeFileSet } from "../harness/assignment/file-set.js";
import { Comparison } from "../harness/similarity/comparison.js";
import type { Files } from "../test/made-up/reference.js";
import { DOLOS, type Scored, scoredByDolos } from "./dolos.js";
import { enlarged } from "./enlarged-class.js";
import { BIN, node, target, type Usage, usageOf } from "./measure.js";
import { COPY, heldOutClass, tuningClasses } from "./similar-classes.js";

const LARGE_CLASS = 1000;

async function graded(out: string, students: ReadonlyMap<string, Files>): Promise<string> {
  const entries = [...students].flatMap(([name, files]) =>
    Object.entries(files).map(([path, text]): [string, string] => [`${name}/${path}`, text]),
  );
  writeFileSet(`${out}-download`, new Map(entries));
  await node([BIN, "grade", `${out}-download`, "-a", "jeopardy-dice", "--out", out]);
  return out;
}

/** Prints the lowest copy and the highest pair that was written apart, and gives the gap between them. */
function gapIn(tool: string, pairs: readonly Scored[], names: readonly string[]): number {
  const isCopy = ({ a, b }: Scored): boolean => a.replace(COPY, "") === b.replace(COPY, "");
  const scoreOf = (name: string): number =>
    pairs.find((pair) => isCopy(pair) && [pair.a, pair.b].includes(name))?.score ?? 0;
  const copies = names.filter((name) => name.startsWith(COPY)).map(scoreOf);
  const highest = Math.max(0, ...pairs.filter((pair) => !isCopy(pair)).map(({ score }) => score));
  const listed = copies.toSorted().map((score) => score.toFixed(2));
  console.log(`  ${tool}: the copies score ${listed.join(", ")}; the closest other pair ${highest.toFixed(2)}`);
  return Math.min(...copies) - highest;
}

async function timed(from: string, size: number): Promise<Usage> {
  const usage = await usageOf([BIN, "similar", enlarged(from, `${from}-${size}`, size), "--json"]);
  console.log(`similar, ${size} students: ${usage.seconds.toFixed(1)} s, ${usage.peakMB.toFixed(0)} MB at most`);
  return usage;
}

export async function benchSimilar(scratch: string): Promise<void> {
  const [first = new Map(), second = new Map()] = tuningClasses();
  const classes = { "set-one": first, "set-two": second, "held-out": heldOutClass() };
  for (const [name, students] of Object.entries(classes)) {
    console.log(`similar, ${name}, a class of ${students.size}:`);
    const { similarity } = await Comparison.of(await graded(join(scratch, name), students), { least: 0 });
    const pairs = similarity.pairs.map(({ a, b, score }) => ({ a: a.id, b: b.id, score }));
    gapIn(DOLOS, await scoredByDolos(join(scratch, "dolos"), students), [...students.keys()]);
    target("the gap between them", gapIn("dicegrade", pairs, [...students.keys()]), "at least", 0.3);
  }
  const small = await timed(join(scratch, "set-one"), LARGE_CLASS / 10);
  const large = await timed(join(scratch, "set-one"), LARGE_CLASS);
  target("seconds", large.seconds, "at most", 15);
  target("MB", large.peakMB, "at most", 1000);
  target("times as long for ten times the class", large.seconds / small.seconds, "at most", 20);
}
