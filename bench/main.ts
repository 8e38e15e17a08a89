// npm run bench [-- check|class|scale|cpp|desk|similar]. It exits 1 when a target is missed.

import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import pLimit from "p-limit";
import { loadAssignment } from "../harness/assignment/assignment.js";
import { benchCpp } from "./cpp.js";
import { benchDesk } from "./desk.js";
import { downloadOf, mixedPrograms } from "./made-up-class.js";
import { BIN, gradeDownload, JOBS, median, node, secondsOf, target, type Usage } from "./measure.js";
import { benchSimilar } from "./similar.js";

const TSX = "node_modules/tsx/dist/cli.mjs";
const CLASS_SIZE = 300;
const CHECK_ROUNDS = 21;
const SAMPLES = { node: 200, tsx: 40 };
const TYPING = "y\ny\nn\n".repeat(100);

const scratch = mkdtempSync(join(tmpdir(), "dicegrade-bench-"));
const game = join(scratch, "right", "jeopardyDice.ts");

async function benchCheck(): Promise<void> {
  const check = (): ReturnType<typeof node> =>
    node([BIN, "check", join(scratch, "right"), "-a", "jeopardy-dice", "--json"]);
  const cold = await secondsOf(check);
  const { isolation } = JSON.parse(String((await check()).stdout));
  await node([TSX, game], TYPING);
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < CHECK_ROUNDS; round++) {
    ours.push(await secondsOf(check));
    theirs.push(await secondsOf(() => node([TSX, game], TYPING)));
  }
  console.log(
    `check, isolation ${isolation}: ${median(ours).toFixed(3)} s; tsx playing one game: ${median(theirs).toFixed(3)} s`,
  );
  console.log(
    `  Medians of ${CHECK_ROUNDS} runs in turn, with both tools' caches warm. The first check after a build took ${cold.toFixed(3)} s.`,
  );
  target("times as long as tsx", median(ours) / median(theirs), "at most", 2);
}

async function gradeMadeUp(size: number): Promise<Usage> {
  const download = join(scratch, `${size}.zip`);
  writeFileSync(download, await downloadOf(size, mixedPrograms));
  return gradeDownload({ download, assignment: "jeopardy-dice", size });
}

/** What one process for each case would take for the class, from a sample that is spread over all the cases. */
async function baseline(tool: keyof typeof SAMPLES): Promise<number> {
  const { cases } = await loadAssignment("jeopardy-dice");
  const all = [...cases].flatMap(([problem, own]) =>
    own.map(({ script }) => ({ problem, input: `${script.typed.join("\n")}\n` })),
  );
  const sample = Array.from(
    { length: SAMPLES[tool] },
    (_, index) => all[Math.floor((index * all.length) / SAMPLES[tool])] ?? { problem: "", input: "" },
  );
  const args = (problem: string): string[] =>
    tool === "tsx" ? [TSX, join(scratch, "right", `${problem}.ts`)] : [join(scratch, `${problem}.cjs`)];
  const seconds = await secondsOf(() => pLimit(JOBS).map(sample, ({ problem, input }) => node(args(problem), input)));
  const whole = (seconds / sample.length) * all.length * CLASS_SIZE;
  console.log(
    `  one ${tool} process for each of ${all.length} cases: ${whole.toFixed(0)} s, scaled up from a sample of ${sample.length}`,
  );
  return whole;
}

async function benchClass(scale: boolean): Promise<void> {
  const entryPoints = ["printOddNums", "diceSum", "jeopardyDice"].map((name) => join(scratch, "right", `${name}.ts`));
  await build({ entryPoints, bundle: true, platform: "node", outdir: scratch, outExtension: { ".js": ".cjs" } });
  const usage = await gradeMadeUp(CLASS_SIZE);
  target("times faster than node", (await baseline("node")) / usage.seconds, "at least", 15);
  target("times faster than tsx", (await baseline("tsx")) / usage.seconds, "at least", 150);
  if (!scale) return;
  const large = await gradeMadeUp(10 * CLASS_SIZE);
  target(`times as long as ${CLASS_SIZE}`, large.seconds / usage.seconds, "at most", 11);
  target("MB in all our processes", large.peakMB, "at most", 1000);
}

const [only] = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
try {
  if (only !== undefined && !["check", "class", "scale", "cpp", "desk", "similar"].includes(only))
    throw new Error("Give check, class, scale, cpp, desk, similar, or nothing for all.");
  cpSync("reference/jeopardy-dice", join(scratch, "right"), { recursive: true });
  cpSync("student-template/jeopardy-dice/course.ts", join(scratch, "right", "course.ts"));
  if (only === undefined || only === "check") await benchCheck();
  if (only === undefined || only === "class" || only === "scale") await benchClass(only !== "class");
  if (only === undefined || only === "cpp") await benchCpp(scratch);
  if (only === undefined || only === "desk") await benchDesk(scratch);
  if (only === undefined || only === "similar") await benchSimilar(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
