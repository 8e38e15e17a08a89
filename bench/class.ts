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
import { copyReference, TSX } from "./reference.js";

const CLASS_SIZE = 300;
const SAMPLES = { node: 200, tsx: 40 };

async function madeUp(scratch: string, size: number, programsOf: (index: number) => Files): Promise<Download> {
  const download = join(scratch, `${programsOf.name}-${size}.zip`);
  writeFileSync(download, await downloadOf(size, programsOf));
  return { download, assignment: "jeopardy-dice", size };
}

/** What one process for each case would take for the class, from a sample that is spread over all the cases. */
async function baseline(tool: keyof typeof SAMPLES, scratch: string): Promise<number> {
  const { cases } = await loadAssignment("jeopardy-dice");
  const right = copyReference(scratch, "played");
  const entryPoints = [...cases.keys()].map((problem) => join(right, `${problem}.ts`));
  await build({ entryPoints, bundle: true, platform: "node", outdir: right, outExtension: { ".js": ".cjs" } });
  const all = [...cases].flatMap(([problem, own]) =>
    own.map(({ script }) => ({ problem, input: `${script.typed.join("\n")}\n` })),
  );
  const sample = Array.from(
    { length: SAMPLES[tool] },
    (_, index) => all[Math.floor((index * all.length) / SAMPLES[tool])] ?? { problem: "", input: "" },
  );
  const args = (problem: string): string[] =>
    tool === "tsx" ? [TSX, join(right, `${problem}.ts`)] : [join(right, `${problem}.cjs`)];
  const seconds = await secondsOf(() => pLimit(JOBS).map(sample, ({ problem, input }) => node(args(problem), input)));
  const whole = (seconds / sample.length) * all.length * CLASS_SIZE;
  console.log(
    `  one ${tool} process for each of ${all.length} cases: ${whole.toFixed(0)} s, scaled up from a sample of ${sample.length}`,
  );
  return whole;
}

export async function benchClass(scratch: string): Promise<void> {
  console.log("All right");
  await gradeDownload(await madeUp(scratch, CLASS_SIZE, rightPrograms));
  console.log("A third wrong");
  const { seconds } = await gradeDownload(await madeUp(scratch, CLASS_SIZE, mixedPrograms));
  target("times faster than node", (await baseline("node", scratch)) / seconds, "at least", 15);
  target("times faster than tsx", (await baseline("tsx", scratch)) / seconds, "at least", 150);
}

export async function benchScale(scratch: string): Promise<void> {
  const usual = await gradeDownload(await madeUp(scratch, CLASS_SIZE, mixedPrograms));
  const large = await gradeDownload(await madeUp(scratch, 10 * CLASS_SIZE, mixedPrograms));
  target(`times as long as ${CLASS_SIZE}`, large.seconds / usual.seconds, "at most", 11);
  target("MB in all our processes", large.peakMB, "at most", 1000);
}
