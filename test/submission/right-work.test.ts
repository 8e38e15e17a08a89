// Of all that a student hands in, their real work is graded, or else there is no mark.
// @module-tag slow
import { utimesSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { transformSync } from "esbuild";
import { pack } from "tar-stream";
import { describe, expect, test } from "vitest";
import { edited, filesIn, JEOPARDY } from "../made-up/reference.js";
import { gradeInto, rowsOf } from "../support/class.js";
import { checkJson, dicegrade, file, folder, inside, requirement, zip } from "../support/project.js";

const STARTER = filesIn("student-template/jeopardy-dice");
const OLDER = edited(JEOPARDY, "diceSum.ts", "< 2", "< 3");
const statuses = ({ problems }) => problems.map(({ status }) => status);
const ALL_PASS = ["pass", "pass", "pass"];

function tarGz(files) {
  const archive = pack();
  for (const [name, text] of Object.entries(files)) archive.entry({ name }, text);
  archive.finalize();
  return buffer(archive).then(gzipSync);
}

describe("loose files beside a zip", () => {
  test.each([
    ["zip", OLDER, JEOPARDY, Object.keys(OLDER)],
    ["loose files", JEOPARDY, OLDER, ["work.zip"]],
  ])("the newer %s are taken, and the choice is flagged", async (_name, loose, packed, older) => {
    const path = folder({ ...loose, "work.zip": await zip(packed) });
    for (const name of older) utimesSync(join(path, name), 1e9, 1e9);
    expect(await checkJson(path)).toMatchObject({ score: 80, flags: [{ code: "other-copy" }] });
  });
});

describe("untouched starters", () => {
  const { "jeopardyDice.ts": game, "diceSum.ts": diceSum, ...rest } = JEOPARDY;

  test.each([
    ["in src", { ...STARTER, ...inside("src/", JEOPARDY) }],
    ["in a copy", { ...STARTER, ...rest, "jeopardyDice.ts": game, "diceSum (1).ts": diceSum }],
    ["under another name", { ...STARTER, ...rest, "game.ts": game, "diceSum.ts": diceSum }],
  ])("lose to the work %s", async (_name, files) => {
    expect(statuses(await checkJson(folder(files)))).toEqual(ALL_PASS);
  });

  test("are not what a folder is called when the work is in a helper module", { tags: ["sample"] }, async () => {
    const { stdout } = await dicegrade([
      "check",
      folder({ ...STARTER, "helpers.ts": "export const twice = (n: number) => 2 * n;" }),
      "-a",
      "jeopardy-dice",
    ]);
    expect(stdout).not.toContain("still the starter files");
    expect(stdout).toContain("helpers.ts");
  });
});

describe("other forms", () => {
  test.each([
    ["work.tar.gz", () => tarGz(inside("work/", JEOPARDY))],
    ["work", () => zip(JEOPARDY)],
  ])("%s is read", async (name, make) => {
    const path = file(name, await make());
    expect([(await checkJson(path)).score, (await checkJson(join(path, ".."))).score]).toEqual([80, 80]);
  });

  test.each([
    ["diceSum.js", (text) => transformSync(text, { loader: "ts" }).code],
    ["diceSum.tsx", (text) => text],
  ])("%s is graded, with files unmet", async (name, convert) => {
    const { "diceSum.ts": text, ...rest } = JEOPARDY;
    const result = await checkJson(folder({ ...rest, [name]: convert(text) }));
    expect([statuses(result), requirement(result, "files").met]).toEqual([ALL_PASS, false]);
  });

  test("what cannot be graded has no mark, even when staff's marks are in", async () => {
    const out = folder();
    const download = folder({ "ann/diceSum.docx": "", "bob/photo.png": "", "cy/jeopardyDice.cpp": "int main() {}" });
    await gradeInto(out, download, "--marks", file("marks.csv", "id,interview\nann,40\nbob,40\ncy,40"));
    expect(Object.values(rowsOf(out)).map(({ total, status }) => total + status)).toEqual(
      new Array(3).fill("unreadable"),
    );
  });

  test("another language gets one sentence", async () => {
    const path = folder({ "diceSum.cpp": "", "jeopardyDice.cpp": "", "printOddNums.cpp": "" });
    const { stdout } = await dicegrade(["check", path, "-a", "jeopardy-dice"]);
    expect([stdout.match(/is in C\+\+/g).length, stdout.includes("rename"), stdout.includes("0/80")]).toEqual([
      1,
      false,
      false,
    ]);
  });
});
