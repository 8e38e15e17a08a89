// What an instructor waits for: a class, against a process for each case; and a huge class.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import pLimit from "p-limit";
import { loadAssignment } from "../harness/assignment/assignment.js";
import type { Files } from "../test/made-up/reference.js";
import { type Download, gradeDownload } from "./grade-download.js";
import { downloadOf, mixedPrograms, rightPrograms } from "./made-up-class.js";
import { JOBS, node, secondsOf, target } from "./measure.js";
import { plainSuiteSeconds } from "./plain-suite.js";
import { copyReference } from "./reference.js";

const CLASS_SIZE = 300;
const SAMPLE = 200;

async function madeUp(scratch: string, size: number, programsOf: (index: number) => Files): Promise<Download> {
  const download = join(scratch, `${programsOf.name}-${size}.zip`);
  writeFileSync(download, await downloadOf(size, programsOf));
  return { download, assignment: "jeopardy-dice", size };
}

/** What one process for each case would take for the class, from a sample that is spread over all the cases. */
async function baseline(scratch: string): Promise<number> {
  const { cases } = await loadAssignment("jeopardy-dice");
  const right = copyReference(scratch, "played");
  const entryPoints = [...cases.keys()].map((problem) => join(right, `${problem}.ts`));
  await build({ entryPoints, bundle: true, platform: "node", outdir: right, outExtension: { ".js": ".cjs" } });
  const all = [...cases].flatMap(([problem, own]) =>
    own.map(({ script }) => ({ problem, input: `${script.typed.join("\n")}\n` })),
  );
  const sample = Array.from(
    { length: SAMPLE },
    (_, index) => all[Math.floor((index * all.length) / SAMPLE)] ?? { problem: "", input: "" },
  );
  const seconds = await secondsOf(() =>
    pLimit(JOBS).map(sample, ({ problem, input }) => node([join(right, `${problem}.cjs`)], input)),
  );
  const whole = (seconds / sample.length) * all.length * CLASS_SIZE;
  console.log(
    `  one process for each of ${all.length} cases: ${whole.toFixed(0)} s, scaled up from a sample of ${sample.length}`,
  );
  return whole;
}

export async function benchClass(scratch: string): Promise<void> {
  console.log("All right");
  const right = await gradeDownload(await madeUp(scratch, CLASS_SIZE, rightPrograms));
  const suites = (await plainSuiteSeconds(scratch)) * CLASS_SIZE;
  console.log(`  a plain vitest suite for each student: ${suites.toFixed(0)} s, scaled up from a sample`);
  target("times as fast as a vitest suite", suites / right.seconds, "at least", 4);
  target("times as fast as a process for each case", (await baseline(scratch)) / right.seconds, "at least", 30);

  console.log("A third wrong");
  const mixed = await gradeDownload(await madeUp(scratch, CLASS_SIZE, mixedPrograms));
  target("times as long as a right class", mixed.seconds / right.seconds, "at most", 1.5);
}

export async function benchScale(scratch: string): Promise<void> {
  const usual = await gradeDownload(await madeUp(scratch, CLASS_SIZE, mixedPrograms));
  const large = await gradeDownload(await madeUp(scratch, 10 * CLASS_SIZE, mixedPrograms));
  target(`times as long as ${CLASS_SIZE}`, large.seconds / usual.seconds, "at most", 11);
  target("MB in all our processes", large.peakMB, "at most", 1000);
}
