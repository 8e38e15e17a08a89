// A check under `runner`, against the project's own runner alone.
import { join, resolve } from "node:path";
import { execa } from "execa";
import { writeFileSet } from "../harness/assignment/file-set.js";
import { filesIn } from "../test/made-up/reference.js";
import { BIN, mediansInTurn, node, target } from "./measure.js";

const ROUNDS = 11;

export async function benchRunner(scratch: string): Promise<void> {
  const [assignment, project] = [join(scratch, "runner"), join(scratch, "project")];
  await node([BIN, "new", assignment, "--from", "runner"]);
  const solved = { ...filesIn(join(assignment, "starter")), ...filesIn(join(assignment, "reference")) };
  writeFileSet(project, new Map(Object.entries(solved)));
  await execa("npm", ["install", "--prefer-offline"], { cwd: project });

  const { check, bare } = await mediansInTurn(ROUNDS, {
    check: () => node([BIN, "check", project, "-a", assignment, "--json"]),
    bare: () => node([resolve(project, "node_modules/vitest/vitest.mjs"), "run", "--root", project]),
  });
  console.log(`check under runner: ${check.toFixed(2)} s; vitest alone: ${bare.toFixed(2)} s`);
  target("times as long as vitest", check / bare, "at most", 1.3);
}
