// Starts the bundled command line from V8's compiled form of it, when an earlier `check` has left one.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
import { Script } from "node:vm";
import { readCache, writeCache } from "../cache.js";
import { SERVE_COMMAND } from "../class-run/processes/messages.js";
import { graderVersion, installed, LINEAR_PATTERNS } from "../installation.js";

// The young generation starts tiny, and would otherwise be collected dozens of times in one short run.
setFlagsFromString("--semi-space-growth-factor=16");
// A flag that is set later would spoil the compiled form that is kept.
setFlagsFromString(LINEAR_PATTERNS);
// One check is over before optimised code could pay for itself, and the cores are wanted for the student's program.
const checking = process.argv[2] === "check";
if (checking) setFlagsFromString("--max-optimized-bytecode-size=0");
// With memory to spare, V8 lets a long run's heap grow to four times what is alive. This saves a class 200 MB or more.
if (["grade", SERVE_COMMAND].includes(process.argv[2] ?? "")) setFlagsFromString("--heap-growing-percent=50");

// The desk, the comparison of work, `import` and their libraries are in a second bundle, which no kit has and no `check` waits for.
const wholeBundle = installed("dist", "desk", "commands.cjs");
const isStaffs = ["review", "similar", "import"].includes(process.argv[2] ?? "") && existsSync(wholeBundle);
const filename = isStaffs ? wholeBundle : installed("dist", "commands.cjs");
const name = `code-${graderVersion()}-${process.version}-${process.arch}`;
const cachedData = checking ? readCache(name) : undefined;
const script = new Script(`(function (require, bundleUrl) {${readFileSync(filename, "latin1")}\n})`, {
  filename,
  cachedData,
});
if (!cachedData && checking) {
  // Only after a run does the compiled form hold the functions that a run needs.
  process.on("exit", (code) => code < 2 && writeCache(name, () => script.createCachedData()));
}
script.runInThisContext()(createRequire(import.meta.url), import.meta.url);
