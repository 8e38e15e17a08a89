// @module-tag slow
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadAssignment } from "../../harness/assignment/assignment.js";
import { writeFileSet } from "../../harness/assignment/file-set.js";
import { BLACKJACK, edited, JEOPARDY } from "../made-up/reference.js";
import { lacks, onPath } from "../support/machine.js";
import { dicegrade, folder, PLAIN_ENV, readCsv } from "../support/project.js";

describe.each([
  ["jeopardy-dice", JEOPARDY, "Mira_Holt_project1.zip", "turnTotal < COMPUTER_HOLDS_AT"],
  ["dice-blackjack", BLACKJACK, "Holt_Mira_2.zip", "computerTotal < COMPUTER_STAYS_AT"],
])("the kit of %s", (assignment, solution, zipName, answer) => {
  const kit = join(folder(), "my kit é");
  const npm = (args, options) => execa("npm", args, { cwd: kit, reject: false, env: PLAIN_ENV, ...options });
  const save = (files) => writeFileSet(kit, new Map(Object.entries(files)));
  beforeAll(() => dicegrade(["handout", "-a", assignment, "--out", kit], { reject: true }));

  test("holds no reference, hidden case or seed", { tags: ["sample"] }, async () => {
    const { manifest } = await loadAssignment(assignment);
    const secrets = [
      answer,
      answer.replaceAll(" ", ""),
      ...manifest.problems.flatMap(({ generate }) => generate.flatMap(({ name, seed }) => [name, `${seed}`])),
    ];
    const paths = readdirSync(kit, { recursive: true }).filter((path) => statSync(join(kit, path)).isFile());
    expect(paths.filter((path) => /\.(map|zip|tgz)$/.test(path))).toEqual([]);
    expect(
      paths.filter((path) => secrets.some((secret) => (path + readFileSync(join(kit, path), "utf8")).includes(secret))),
    ).toEqual([]);
    expect(readFileSync(join(kit, "README.md"), "utf8")).toContain("Staff run more cases");
  });

  test.skipIf(lacks("actionlint", onPath("actionlint")))("has workflows that are sound", async () => {
    await execa("actionlint", [join(kit, ".github/workflows/check.yml")]);
    expect(parse(readFileSync(join(kit, ".github/workflows/check.yml"), "utf8")).permissions).toEqual({
      contents: "read",
    });
    expect(parse(readFileSync(join(kit, ".gitlab-ci.yml"), "utf8")).check.timeout).toBe("10 minutes");
  });

  test("takes a student from the starter to a zip that staff give the same marks", async () => {
    expect((await npm(["install", "--prefer-offline"])).exitCode).toBe(0);
    const fresh = await npm(["test", "--silent"]);
    expect([fresh.exitCode, fresh.stdout]).toEqual([1, expect.stringContaining("still the starter files")]);
    expect(fresh.stdout.split("\n").length).toBeLessThan(12);

    save(solution);
    const passed = await npm(["test", "--silent", "--", "--json"]);
    expect([passed.exitCode, JSON.parse(passed.stdout).score]).toEqual([0, 80]);
    await execa("tsc", ["-p", "."], { cwd: kit, preferLocal: true });

    expect((await npm(["run", "zip", "--", "--first", "Mira", "--last", "Holt"])).stdout).toContain("ready to hand in");
    const out = folder();
    await dicegrade(["grade", folder({ [zipName]: readFileSync(join(kit, zipName)) }), "-a", assignment, "--out", out]);
    expect(readCsv(join(out, "gradebook.csv"))).toMatchObject([{ name: "Mira Holt", total: "80", notes: "" }]);
    expect(await dicegrade(["handout", "-a", assignment, "--out", kit])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("has been edited"),
    });
  });

  if (assignment !== "jeopardy-dice") return;

  test("plays, saves, replays with the student's own game, and runs under tsx", async () => {
    save({ ...JEOPARDY, "output2.txt": "" });
    expect((await npm(["run", "zip"])).stdout).toContain("output2.txt is empty");
    expect(existsSync(join(kit, "Course_staff_project1.zip"))).toBe(true);
    await npm(["run", "play", "--", "--seed", "5", "--save", "output2.txt"], { input: "y\nn\n".repeat(99) });
    expect(await npm(["test"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("replayed with your own program"),
    });
    save(edited(JEOPARDY, "output1.txt", "human: 80", "human: 81"));
    expect((await npm(["test"])).stdout).toContain("This line cannot have happened");
    const plain = await execa("tsx", ["jeopardyDice.ts"], {
      cwd: kit,
      preferLocal: true,
      input: `\uFEFF${"y\r\n".repeat(2000)}`,
    });
    expect(plain.stdout).toMatch(/\?:\nYou rolled[\s\S]*Congratulations!/);
    expect(plain.stdout).not.toMatch(/\?:\ncomputer/);
  });
});

test.each([
  ["pnpm", "pnpm@12"],
  ["yarn", "@yarnpkg/cli-dist@4"],
])("a kit installs and runs with %s", async (command, manager) => {
  const kit = folder();
  await dicegrade(["handout", "-a", "jeopardy-dice", "--out", kit], { reject: true });
  writeFileSet(kit, new Map(Object.entries(JEOPARDY)));
  const { stdout: registry } = await execa("npm", ["config", "get", "registry"]);
  // In CI, Yarn would refuse to write a first lock file.
  const env = { ...PLAIN_ENV, YARN_NPM_REGISTRY_SERVER: registry, YARN_ENABLE_IMMUTABLE_INSTALLS: "false" };
  const run = (script) => execa("npx", ["--yes", "--package", manager, command, script], { cwd: kit, env });
  await run("install");
  expect((await run("test")).stdout).toContain("80/80");
});
