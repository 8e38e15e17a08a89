// An instructor makes a built-in their own, and is not misled on the way.
// @module-tag slow
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { filesIn } from "../made-up/reference.js";
import { assignmentOf, record } from "../support/assignment.js";
import { checkJson, dicegrade, folder } from "../support/project.js";

function manifestIn(path) {
  return parse(readFileSync(join(path, "assignment.yaml"), "utf8"));
}

async function kitOf(path) {
  const kit = join(folder(), "kit");
  await dicegrade(["handout", "-a", path, "--out", kit], { reject: true });
  return kit;
}

async function copyOf(name) {
  const path = join(folder(), "mine");
  await dicegrade(["new", path, "--from", name], { reject: true });
  return path;
}

describe("a copy of Jeopardy Dice that goes to 100, with other faces", () => {
  let path;
  beforeAll(async () => {
    path = await copyOf("jeopardy-dice");
    const game = join(path, "reference/jeopardyDice.ts");
    const rules = readFileSync(game, "utf8").replace("SCORE = 80", "SCORE = 100");
    writeFileSync(game, rules.replace(/roll === 2/g, "roll === 1"));
  });

  test("has its own id and seeds", { tags: ["sample"] }, () => {
    const seedsOf = ({ problems }) => problems.flatMap(({ generate = [] }) => generate.map(({ seed }) => seed));
    const seeds = seedsOf(manifestIn("fixtures/jeopardy-dice"));
    expect(manifestIn(path).id).toBe("mine");
    expect(seedsOf(manifestIn(path)).map((seed) => seeds.includes(seed))).toEqual(seeds.map(() => false));
  });

  test("is told of every misfit at once, and --fit mends them all", { tags: ["sample"] }, async () => {
    const refused = await record(path);
    expect(refused.exitCode).toBe(2);
    expect(refused.stderr.match(/assignment.yaml:\d+: in case/g).length).toBeGreaterThan(10);
    expect(refused.stderr).toContain("record --fit");

    const { stdout, exitCode } = await record(path, "--fit");
    expect(exitCode).toBe(0);
    expect(stdout).toContain("to-check.txt");
    expect(readFileSync(join(path, "to-check.txt"), "utf8")).toContain("human-wins-on-exactly-80");
    expect((await record(path)).stdout).toContain("The goldens are current");
    expect((await checkJson(join(path, "reference"), path, "--problem", "jeopardyDice")).problems[0].score).toBe(60);
  });

  test("does not verify until what changed has been looked at, and then states the new rules", async () => {
    await record(path, "--fit");
    const verify = () => dicegrade(["verify", "-a", path]);
    expect(await verify()).toMatchObject({ exitCode: 1, stdout: expect.stringMatching(/✗.*to-check.txt/s) });
    rmSync(join(path, "to-check.txt"));
    expect((await verify()).stdout).not.toContain("to-check.txt");
    expect(readFileSync(join(await kitOf(path), "README.md"), "utf8")).toMatch(/\b100 (points|or more)/);
  });
});

describe("a problem whose one case reaches little of the reference", () => {
  const branches = Array.from({ length: 12 }, (_, n) => `  if (word === "w${n}") return word.length * ${n + 2} + 7;`);
  const reference = `export function p(word: string): number {\n  if (word === "") return 0;\n${branches.join("\n")}\n  return 1;\n}\n`;
  const problem = { kind: "returns", parameters: ["word: string"], cases: [{ name: "empty", call: 'p("")' }] };
  const path = assignmentOf(problem, { "reference/p.ts": reference });
  beforeAll(() => record(path));

  test("gets no tick from audit", async () => {
    const { stdout, exitCode } = await dicegrade(["audit", "-a", path]);
    expect([exitCode, stdout]).toEqual([1, expect.stringMatching(/^✗ p:.*\n {2}Most of the mutants pass/)]);
  });

  test("has a handout that says nothing of what is not set", async () => {
    const handout = readFileSync(join(await kitOf(path), "README.md"), "utf8");
    expect(handout).toContain('p("")');
    expect(handout).not.toMatch(/\b(late|deadline|rolls?|dice|attempts?|typed|prompt)\b/i);
  });
});

test.each([
  ["student-tests", ["bugs/b-from-74.ts", "bugs/takes-101.ts", "reference/letters.test.ts"]],
  ["tests", ["queue.hidden.test.ts", "reference/queue.ts"]],
])("the kit of %s holds no line that only its secret files have", async (name, secrets) => {
  const path = await copyOf(name);
  const own = filesIn(path);
  const open = Object.entries(own).filter(([file]) => /^(starter\/|letters.ts|queue.test.ts)/.test(file));
  const kit = Object.entries(filesIn(await kitOf(path))).filter(([file]) => !file.includes("/dist/"));
  for (const secret of secrets) {
    const lines = own[secret].split("\n").map((line) => line.trim());
    const telling = lines.filter((line) => line.length > 20 && !open.some(([, text]) => text.includes(line)));
    expect(telling).not.toEqual([]);
    expect(telling.filter((line) => kit.some(([, text]) => text.includes(line)))).toEqual([]);
    expect(kit.filter(([file, text]) => secret.startsWith("bugs/") && (file + text).includes(secret))).toEqual([]);
  }
});

test.each(["files", "tests", "student-tests"])("Gradescope's copy of %s has all that it needs", async (name) => {
  const [path, out] = [await copyOf(name), folder()];
  await dicegrade(["handout", "-a", path, "--out", out, "--for", "gradescope"], { reject: true });
  expect((await dicegrade(["verify", "-a", join(out, "dicegrade/assignment")])).exitCode).toBe(0);
});

test("a project's required files are zipped in their folders, and graded from the zip", async () => {
  const path = await copyOf("project");
  const kit = await kitOf(path);
  for (const [name, text] of Object.entries(filesIn(join(path, "reference")))) writeFileSync(join(kit, name), text);
  const assignment = ["-a", join(kit, ".dicegrade/assignment")];
  await dicegrade(["zip", ...assignment, "--first", "Ann", "--last", "Lee"], { cwd: kit, reject: true });
  expect((await checkJson(join(kit, "Ann_Lee.zip"), path)).score).toBe(10);
});

test.each([
  ["command-line", ["--args", "7", "9"], "7\n8\n9\n"],
  ["script", ["--case", "withdraws-all"], "account.getBalance()"],
  ["files", [], "passed.txt"],
  ["tests", [], "passed"],
])("the reference of %s can be played", async (name, more, shown) => {
  const path = await copyOf(name);
  const { stdout, stderr, exitCode } = await dicegrade(["play", join(path, "reference"), "-a", path, ...more], {
    input: "",
  });
  expect([exitCode, stdout + stderr]).toEqual([0, expect.stringContaining(shown)]);
});
