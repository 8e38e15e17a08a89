// npm run bench:lines [-- SET]. How often the first place shown is near the bug, and what finding it adds to a check.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { writeFileSet } from "../harness/assignment/file-set.js";
import type { Result } from "../harness/result/result.js";
import { isNearTheBug, type WrongProgram, wrongPrograms } from "../test/made-up/one-bug.js";
import { BIN, median, node, secondsOf } from "./measure.js";

const LEAST_SHARE = 0.8;
const MOST_SECONDS = 1;

interface Measured {
  program: WrongProgram;
  isProved: boolean;
  isNear: boolean;
  /** With the search turned off. */
  wasNear: boolean;
  addedSeconds: number;
}

const scratch = mkdtempSync(join(tmpdir(), "dicegrade-lines-"));
const assignmentIn = (name: string, findLines: boolean): string =>
  join(scratch, `${name}-${findLines}`, ".dicegrade", "assignment");

/** A student's kit, which has the visible cases and no reference. */
async function makeKit(name: string, findLines: boolean): Promise<void> {
  await node([BIN, "handout", "-a", name, "--out", join(scratch, `${name}-${findLines}`)]);
  const manifest = join(assignmentIn(name, findLines), "assignment.yaml");
  const text = readFileSync(manifest, "utf8");
  if (!findLines)
    writeFileSync(manifest, text.replace("findLines: true", "findLines: false").replace(/^mends: \d+/m, "mends: 0"));
}

async function check(program: WrongProgram, findLines: boolean): Promise<{ result: Result; seconds: number }> {
  const args = [BIN, "check", join(scratch, program.name), "-a", assignmentIn(program.assignment, findLines), "--json"];
  const checking = execa(process.execPath, args, { reject: false, env: { NODE_EXTRA_CA_CERTS: undefined } });
  const seconds = await secondsOf(() => checking);
  return { result: JSON.parse((await checking).stdout), seconds };
}

async function measure(program: WrongProgram): Promise<Measured> {
  writeFileSet(join(scratch, program.name), new Map(Object.entries(program.files)));
  const [on, off] = [await check(program, true), await check(program, false)];
  const place = on.result.problems.find(({ id }) => id === program.problem)?.mistakes[0]?.places[0];
  return {
    program,
    isProved: place?.role === "proved",
    isNear: isNearTheBug(program, on.result),
    wasNear: isNearTheBug(program, off.result),
    addedSeconds: on.seconds - off.seconds,
  };
}

function report(title: string, some: Measured[]): void {
  const near = some.filter(({ isNear }) => isNear).length;
  const without = some.filter(({ wasNear }) => wasNear).length;
  const added = some.map(({ addedSeconds }) => addedSeconds);
  const times = `${median(added).toFixed(2)} s at the median, ${Math.max(...added).toFixed(2)} s at most`;
  console.log(
    `${title}: ${near} of ${some.length} within two lines (${without} without the search). It adds ${times}.`,
  );
}

try {
  const programs = wrongPrograms(process.argv[2] ?? "held-out");
  const assignments = [...new Set(programs.map(({ assignment }) => assignment))];
  for (const name of assignments) for (const findLines of [true, false]) await makeKit(name, findLines);
  const all: Measured[] = [];
  for (const program of programs) all.push(await measure(program));
  report("All", all);
  for (const name of assignments)
    report(
      name,
      all.filter(({ program }) => program.assignment === name),
    );
  report(
    "Proved",
    all.filter(({ isProved }) => isProved),
  );
  report(
    "Not proved",
    all.filter(({ isProved }) => !isProved),
  );
  const share = all.filter(({ isNear }) => isNear).length / all.length;
  if (share < LEAST_SHARE || median(all.map(({ addedSeconds }) => addedSeconds)) > MOST_SECONDS) process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
