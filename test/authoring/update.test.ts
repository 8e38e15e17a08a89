// A kit is corrected after it has gone out.
// @module-tag slow
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../made-up/reference.js";
import { pageOf, rowsOf } from "../support/class.js";
import { press, saved, startDesk, useBrowser, writeGradebook } from "../support/desk.js";
import { lacksChromium } from "../support/machine.js";
import { checkJson, dicegrade, folder } from "../support/project.js";
import { addNegativeCase, OFF_BY_ONE, RIGHT, sumsAssignment } from "../support/sums.js";

/** Only the case that is added shows its mistake. */
const COUNTS_NEGATIVES = RIGHT.replace("score < 0", "score < -50");

async function handOut(path, ...more) {
  const out = join(folder(), "kit");
  await dicegrade(["handout", "-a", path, "--out", out, ...more], { reject: true });
  return out;
}

async function zipIn(kit, source, first) {
  writeFileSync(join(kit, "p.ts"), source);
  await dicegrade(["zip", "-a", join(kit, ".dicegrade/assignment"), "--first", first, "--last", "Lee"], { cwd: kit });
  return { [`${first}_Lee.zip`]: readFileSync(join(kit, `${first}_Lee.zip`)) };
}

/** Ann and Bo have the old kit, and Cy has the update. */
async function classOnTwoEditions(top) {
  const path = await sumsAssignment(top);
  const kit = await handOut(path);
  const early = { ...(await zipIn(kit, COUNTS_NEGATIVES, "Ann")), ...(await zipIn(kit, OFF_BY_ONE, "Bo")) };
  await addNegativeCase(path);
  cpSync(await handOut(path, "--for", "update"), kit, { recursive: true });
  const [download, out] = [folder({ ...early, ...(await zipIn(kit, COUNTS_NEGATIVES, "Cy")) }), folder()];
  const grade = async (...more) => (await dicegrade(["grade", download, "-a", path, "--out", out, ...more])).stdout;
  return { out, grade, totals: () => Object.values(rowsOf(out)).map(({ total }) => Number(total)) };
}

test("an update brings the new cases, and none of a student's files", { tags: ["sample"] }, async () => {
  const path = await sumsAssignment();
  const kit = await handOut(path);
  writeFileSync(join(kit, "p.ts"), COUNTS_NEGATIVES);
  const scoreInKit = async () => (await checkJson(kit, join(kit, ".dicegrade/assignment"))).score;
  expect(await scoreInKit()).toBe(10);

  await addNegativeCase(path);
  const update = await handOut(path, "--for", "update");
  const outsideGrader = Object.keys(filesIn(update)).filter((name) => !name.startsWith(".dicegrade/"));
  expect(outsideGrader.sort()).toEqual(["README.md", "dicegrade-edition.json"]);
  cpSync(update, kit, { recursive: true });
  expect([await scoreInKit(), readFileSync(join(kit, "p.ts"), "utf8")]).toEqual([8, COUNTS_NEGATIVES]);
  expect(
    (await dicegrade(["handout", "-a", path, "--for", "update", "--out", folder({ "p.ts": "mine" })])).exitCode,
  ).toBe(2);
});

test("only those whose kit could not show a mistake are listed, and are forgiven at once", async () => {
  const { out, grade, totals } = await classOnTwoEditions();
  expect(await grade()).toMatch(/1 student lost points on visible cases.*- Ann Lee: p\/negative\./s);
  expect(totals()).toEqual([8.33, 8, 8.33]);
  expect(await grade("--confirm", "old-kits")).not.toContain("lost points on visible cases");
  expect(totals()).toEqual([10, 8, 8.33]);
  expect(pageOf(out, "Ann_Lee")).toContain("the kit that you had lacked negative");
});

const open = useBrowser();

test.skipIf(lacksChromium())("by case, the desk gives back just those cases", async () => {
  const { out, grade, totals } = await classOnTwoEditions({ marking: "by-case" });
  await grade();
  expect(totals()).toEqual([8.33, 0, 8.33]);
  const page = await open((await startDesk(out, "Kim")).link);
  await page.getByRole("link", { name: "Attention" }).first().click();
  await press(page, "Forgive them all");
  await saved(page);
  await writeGradebook(page);
  expect(totals()).toEqual([10, 1.67, 8.33]);
});

test.each(["jeopardy-dice", "jeopardy-dice-cpp"])("the kit of %s opens in a container that installs it", async (id) => {
  const settings = JSON.parse(readFileSync(join(await handOut(id), ".devcontainer/devcontainer.json"), "utf8"));
  expect(settings).toMatchObject({ image: "node:24", postCreateCommand: expect.stringContaining("npm install") });
  expect(settings.postCreateCommand.includes("g++")).toBe(id.endsWith("cpp"));
});
