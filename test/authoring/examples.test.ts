// Each example of `new --from` is sound, passes a right solution in another style, and fails wrong ones fairly.
// @module-tag slow
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { EXAMPLES } from "../made-up/examples.js";
import { edited, filesIn } from "../made-up/reference.js";
import { checkJson, dicegrade, folder } from "../support/project.js";

test("every example is tried, and the author's guide offers it", { tags: ["sample"] }, () => {
  const names = readdirSync("templates/examples");
  expect(Object.keys(EXAMPLES).sort()).toEqual(names);
  for (const name of names) expect(readFileSync("docs/author.md", "utf8")).toContain(`| \`${name}\` |`);
});

describe.each(Object.entries(EXAMPLES))("%s", (name, { file, right, wrong }) => {
  // The example's own seeds are kept here, so that the marks are the same on every run.
  const path = folder(filesIn(join("templates/examples", name)));
  const reference = filesIn(join(path, "reference"));
  const kit = join(folder(), "kit");
  beforeAll(async () => {
    await dicegrade(["record", "-a", path], { reject: true });
    await dicegrade(["handout", "-a", path, "--out", kit], { reject: true });
  });

  test("a new copy verifies", async () => {
    const copy = join(folder(), "mine");
    await dicegrade(["new", copy, "--from", name], { reject: true });
    const { stdout, exitCode } = await dicegrade(["verify", "-a", copy]);
    expect([stdout, exitCode]).toEqual([expect.not.stringContaining("✗"), 0]);
  });

  test("its audit finds no gap", async () => {
    const { stdout, exitCode } = await dicegrade(["audit", "-a", path]);
    expect([stdout, exitCode]).toEqual([expect.not.stringContaining("✗"), 0]);
  });

  test("a right solution in another style gets full marks, from staff and in the kit", async () => {
    for (const assignment of [path, join(kit, ".dicegrade/assignment")]) {
      const { problems, requirements, score } = await checkJson(folder(right), assignment);
      expect([
        ...problems.flatMap(({ mistakes }) => mistakes),
        ...requirements.flatMap(({ findings }) => findings),
      ]).toEqual([]);
      expect(score).toBe(10);
    }
  });

  test.each(wrong)("a wrong one is told $says", async ({ edit, files, says, mark, line }) => {
    const result = await checkJson(folder(files ?? edited(reference, file, ...edit)), path);
    const mistakes = result.problems.flatMap((problem) => problem.mistakes);
    expect(mistakes[0].message).toMatch(says);
    if (line) expect(mistakes[0].places[0]).toMatchObject({ file, line });
    expect(result.score * 10).toBeGreaterThanOrEqual(mark[0]);
    expect(result.score * 10).toBeLessThanOrEqual(mark[1]);
    for (const { score, maxScore, mistakes: own } of result.problems)
      expect(own.reduce((total, { cost }) => total + cost, score)).toBeCloseTo(maxScore, 6);
  });
});
