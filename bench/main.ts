// npm run bench [-- part…]. It exits 1 when a target is missed.

import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { benchCheck } from "./check.js";
import { benchClass, benchScale } from "./class.js";
import { benchCpp } from "./cpp.js";
import { benchDesk } from "./desk.js";
import { benchMending } from "./mending.js";
import { benchRunner } from "./runner.js";
import { benchSimilar } from "./similar.js";

const PARTS = new Map([
  ["check", benchCheck],
  ["class", benchClass],
  ["scale", benchScale],
  ["cpp", benchCpp],
  ["runner", benchRunner],
  ["desk", benchDesk],
  ["mending", benchMending],
  ["similar", benchSimilar],
]);

const asked = process.argv.slice(2);
if (asked.some((name) => !PARTS.has(name))) {
  console.error(`Give any of ${[...PARTS.keys()].join(", ")}, or nothing for all.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const scratch = mkdtempSync(join(tmpdir(), "dicegrade-bench-"));
try {
  for (const [name, bench] of PARTS) if (asked.length === 0 || asked.includes(name)) await bench(scratch);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
