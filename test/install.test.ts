// @module-tag slow
import { cpSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { writeFileSet } from "../harness/assignment/file-set.js";
import { JEOPARDY } from "./made-up/reference.js";
import { folder, PLAIN_ENV, readCsv } from "./support/project.js";

/** A copy of the working tree, as a repository of its own, so that building it disturbs no other test. */
const repository = folder();
beforeAll(async () => {
  const { stdout } = await execa("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const path of stdout.split("\0").filter(Boolean)) cpSync(path, join(repository, path));
  const git = (...args) =>
    execa("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], { cwd: repository });
  await git("init");
  await git("add", ".");
  await git("commit", "-m", "Copy");
});

async function installed(source) {
  const cwd = folder({ "package.json": '{ "private": true, "type": "module" }' });
  await execa("npm", ["install", "--prefer-offline", source], { cwd });
  return { cwd, run: (...args) => execa("dicegrade", args, { cwd, preferLocal: true, reject: false, env: PLAIN_ENV }) };
}

test("installed from a git URL, it grades a submission", async () => {
  const { run } = await installed(`git+${pathToFileURL(repository).href}`);
  expect(await run("check", folder(JEOPARDY), "-a", "jeopardy-dice")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("80/80"),
  });
});

describe("installed from npm pack", () => {
  let cwd;
  let run;
  beforeAll(async () => {
    await execa("npm", ["ci", "--prefer-offline", "--ignore-scripts"], { cwd: repository });
    const { stdout } = await execa("npm", ["pack", "--silent"], { cwd: repository });
    ({ cwd, run } = await installed(join(repository, stdout.split("\n").at(-1))));
  });

  test.each(["jeopardy-dice", "dice-blackjack"])("it grades %s", async (id) => {
    expect(await run("check", resolve("reference", id), "-a", id)).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining("80/80"),
    });
  });

  test("the authoring guide's own files and commands work, and so does its script", async () => {
    const guide = readFileSync("docs/author.md", "utf8");
    const files = new Map(
      [...guide.matchAll(/`(guess\/[\w/.]+)`:\n\n```\w+\n([\s\S]*?)```/g)].map(([, path, text]) => [path, text]),
    );
    const reference = files.get("guess/reference/guess.ts");
    files.set("handed-in/mira/guess.ts", reference).set("handed-in/tom/guess.ts", reference.replace("<= 5", "< 5"));
    writeFileSet(cwd, files);
    const commands = [...guide.matchAll(/```sh\n([\s\S]*?)```/g)].flatMap(([, block]) => block.trim().split("\n"));
    expect(commands).toHaveLength(6);
    for (const command of commands) {
      const { exitCode, stdout, stderr } = await run(...command.split(" ").slice(1));
      expect(exitCode, `${command}\n${stdout}\n${stderr}`).toBe(command.includes("--write") ? 1 : 0);
    }
    const [mira, tom] = readCsv(join(cwd, "results", "gradebook.csv"));
    expect([mira.total, Number(tom.total) < 10]).toEqual(["10", true]);
    expect(readFileSync(join(cwd, "kit", "README.md"), "utf8")).toContain("Your guess?\n< 7\nRight, on try 1!");

    const script = `${/```ts\n(import \{ check[\s\S]*?)```/.exec(guide)[1]}
      const scores: number[] = [result.score, students.length];
      // @ts-expect-error The result is typed.
      result.problems[0]?.status === "passed";
      console.log(scores.join());`;
    writeFileSet(cwd, new Map([["script.ts", script]]));
    await execa("tsc", ["script.ts", "--strict", "--module", "nodenext", "--types", "node"], {
      cwd,
      preferLocal: true,
    });
    expect((await execa(process.execPath, ["script.js"], { cwd })).stdout).toBe("10,2");
  });

  test("new makes an assignment that verifies", async () => {
    await run("new", "mine");
    expect(await run("verify", "-a", "mine")).toMatchObject({ exitCode: 0 });
  });
});
