// Staff mend a program at the desk, and settle appeals, from the student's page to the new gradebook.
// @module-tag slow
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesIn } from "../made-up/reference.js";
import { pageOf, rowsOf } from "../support/class.js";
import { lacksCompiler } from "../support/cpp.js";
import {
  entriesIn,
  moodleDownload,
  openStudent,
  press,
  saved,
  startDesk,
  textOf,
  totalOn,
  useBrowser,
  writeGradebook,
} from "../support/desk.js";
import { lacksBubblewrap, lacksChromium } from "../support/machine.js";
import { dicegrade, folder, zip } from "../support/project.js";
import { addNegativeCase, OFF_BY_ONE, RIGHT, STUBBORN, sumsAssignment } from "../support/sums.js";

const CLASS = {
  "Ann Lee_1": { "p.ts": STUBBORN },
  "Bo Chen_2": { "p.ts": OFF_BY_ONE },
  "Cy Park_3": { "p.ts": "export function p() {\n  return -1;\n}\n" },
};

async function graded({ top, students = CLASS, assignment } = {}) {
  const [path, download, out] = [assignment ?? (await sumsAssignment(top)), moodleDownload(students), folder()];
  const grade = async (...more) =>
    (await dicegrade(["grade", download, "-a", path, "--out", out, ...more], { reject: true })).stdout;
  await grade();
  return { path, download, out, grade };
}

function totalsIn(out) {
  return Object.values(rowsOf(out)).map(({ total }) => Number(total));
}

async function patch(desk, student, texts, { problem = "p", ...more } = {}) {
  const trial = await desk.ask("mend", { student, problem, texts, rejected: [], ...more });
  expect(await desk.say(trial.fact)).toEqual({ refused: {} });
  await desk.write();
  return trial;
}

describe.skipIf(lacksChromium())("in the browser", () => {
  const open = useBrowser();

  test("a marker goes through low marks by keyboard, mends one, and can undo it", { tags: ["sample"] }, async () => {
    const { out } = await graded();
    const page = await open((await startDesk(out, "Kim")).link);
    await page.getByRole("link", { name: "Ann Lee" }).waitFor();
    await page.keyboard.press("l");
    await totalOn(page).toBe("0");
    await page.keyboard.press("e");
    await page.locator(".cm-line", { hasText: "sqrt" }).click();
    for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
    await page.keyboard.type("return Math.round((total * 10) / counted) + 7;");
    await page.keyboard.press("Control+Enter");
    await textOf(page.locator(".trial")).toMatch(/0 → 8.*5 of 5 cases pass.*Now passes 5/s);
    await page.keyboard.press("Control+s");
    await totalOn(page).toBe("8");

    await page.keyboard.press("u");
    await totalOn(page).toBe("0");
    expect(entriesIn(out)[0]).toMatchObject({ kind: "patch", who: "Kim", value: { mistakes: 1 } });
  });

  test("a marker rejects an automatic mend", async () => {
    const { out } = await graded();
    const page = await open((await startDesk(out, "Kim")).link);
    await openStudent(page, "Bo Chen");
    await page.keyboard.press("e");
    await page.getByLabel(/Keep the automatic mend of line 4/).uncheck();
    await press(page, "Run again");
    await press(page, "Save the patch");
    await totalOn(page).toBe("0");
    await writeGradebook(page);
    expect(rowsOf(out)[2]).toMatchObject({ total: "0", notes: expect.stringContaining("rejected 1 automatic mend") });
  });

  test("appeals are accepted and declined with one key, and a rewrite is not accepted so", {
    tags: ["sample"],
  }, async () => {
    const { out, grade } = await graded();
    expect(pageOf(out, 1)).toMatch(/as little as you can.*appeal\.txt/s);
    // Moodle numbers the students afresh for the assignment that takes the appeals.
    const appeals = moodleDownload({
      "Ann Lee_3": { "fix.zip": await zip({ "lab/p.ts": RIGHT }), "appeal.txt": "I misread <b>the</b> formula." },
      "Cy Park_1": { "p.ts": RIGHT },
    });
    const summary = await grade("--appeals", appeals);
    expect(summary).toMatch(/Ann Lee appeals.*from 0 to 8.*Cy Park appeals. It is a rewrite/s);
    expect(totalsIn(out)).toEqual([0, 8, 0]);

    const page = await open((await startDesk(out, "Kim")).link);
    await page.getByRole("link", { name: "Ann Lee" }).waitFor();
    await page.keyboard.press("p");
    await textOf(page.getByLabel("Appeal")).toMatch(
      /I misread <b>the<\/b> formula.*0 → 8.*- .*sqrt.*\+ .*total \* 10/s,
    );
    await page.keyboard.press("a");
    await totalOn(page).toBe("8");

    await page.keyboard.press("p");
    await textOf(page.getByLabel("Appeal")).toContain("This is a rewrite");
    await page.keyboard.press("a");
    await page.getByText("say how many mistakes it mends").waitFor();
    for (const key of ["Escape", "x"]) await page.keyboard.press(key);
    await page.keyboard.type("That is a new program");
    await page.keyboard.press("Enter");
    await saved(page);
    await writeGradebook(page);

    expect(totalsIn(out)).toEqual([8, 8, 0]);
    for (const [id, ending] of [
      [1, "accepted. It raises p from 0 to 8"],
      [3, "declined, because: That is a new program"],
    ])
      expect([rowsOf(out)[id].notes, pageOf(out, id)]).toEqual([
        expect.stringContaining(ending),
        expect.stringContaining(ending),
      ]);
    expect(await grade("--appeals", appeals)).toContain("0 new, and 2 read before");
    expect(totalsIn(out)).toEqual([8, 8, 0]);
  });
});

describe("a patch", () => {
  test("is priced for each mistake, shows its lines, and never changes the student's file", async () => {
    const { out, download } = await graded();
    const before = filesIn(download);
    const desk = await startDesk(out, "Kim");
    expect(await patch(desk, "1", { "p.ts": RIGHT }, { mistakes: 2 })).toMatchObject({ before: 0, after: 6 });
    expect(pageOf(out, 1)).toMatch(/−4.*p\.ts:15.*mends 2 mistakes.*sqrt/s);
    expect(pageOf(out, 1)).not.toContain("total * 10");
    expect(filesIn(download)).toEqual(before);
  });

  test("goes with an automatic mend, and is charged for no change that was not needed", async () => {
    const both = STUBBORN.replace("counted += 1;", "counted += 1");
    const broken = both.replace("(score < 0)", "(score < 0");
    const { out } = await graded({ students: { "Ann Lee_1": { "p.ts": broken } } });
    const mended = `// Mended.\n${RIGHT.replace("counted += 1;", "counted += 1").replace("(score < 0)", "(score < 0")}`;
    const trial = await patch(await startDesk(out, "Kim"), "1", { "p.ts": mended });
    expect([trial.mistakes, trial.after]).toEqual([1, 6]);
  });

  test("survives a regrade and a merge, and waits when the work is replaced", async () => {
    const { out, path, grade } = await graded();
    const copy = folder();
    cpSync(out, copy, { recursive: true });
    await patch(await startDesk(copy, "Kim"), "1", { "p.ts": RIGHT });
    await dicegrade(["merge", copy, "--out", out], { reject: true });
    expect(rowsOf(out)[1]).toMatchObject({ total: "8", status: "final" });

    await addNegativeCase(path);
    await grade();
    expect(rowsOf(out)[1]).toMatchObject({ total: "8", status: "final" });

    const later = moodleDownload({ "Ann Lee_1": { "p.ts": `\n${STUBBORN}` } });
    await dicegrade(["grade", later, "-a", path, "--out", out], { reject: true });
    expect(rowsOf(out)[1]).toMatchObject({ total: "0", status: "pending: confirmation" });
  });

  test("that is made without the hidden cases waits for a regrade", async () => {
    const { out, path, download } = await graded();
    const moved = folder();
    cpSync(path, moved, { recursive: true });
    rmSync(path, { recursive: true });
    expect((await patch(await startDesk(out, "Kim"), "1", { "p.ts": RIGHT })).isOfRecord).toBe(false);
    expect(rowsOf(out)[1]).toMatchObject({ total: "0", status: expect.stringContaining("pending") });
    await dicegrade(["grade", download, "-a", moved, "--out", out], { reject: true });
    expect(rowsOf(out)[1]).toMatchObject({ total: "8", status: "final" });
  });

  test("of each of two markers is a conflict", async () => {
    const { out } = await graded();
    await patch(await startDesk(out, "Kim"), "1", { "p.ts": RIGHT });
    await patch(await startDesk(out, "Lou"), "1", { "p.ts": RIGHT }, { mistakes: 2 });
    expect(rowsOf(out)[1]).toMatchObject({
      status: expect.stringContaining("pending"),
      notes: expect.stringContaining("Kim and Lou"),
    });
  });

  test("is priced in the same way where each case has its own points", async () => {
    const { out } = await graded({ top: { marking: "by-case" } });
    expect((await patch(await startDesk(out, "Kim"), "1", { "p.ts": RIGHT })).after).toBe(8);
  });

  test.skipIf(lacksCompiler("g++") || lacksBubblewrap())("mends a C++ class", async () => {
    const assignment = join(folder(), "account");
    await dicegrade(["new", assignment, "--from", "cpp-class"], { reject: true });
    const right = filesIn(join(assignment, "reference"));
    const wrong = {
      ...right,
      "Account.cpp": right["Account.cpp"].replace("return balance;", "return owner.size() * 1000 + 3;"),
    };
    const { out } = await graded({ assignment, students: { "Ann Lee_1": wrong } });
    const desk = await startDesk(out, "Kim");
    expect((await desk.ask("replay", { student: "1", problem: "account", name: "opens" })).verdict).toBe(
      "wrong-output",
    );
    expect((await patch(desk, "1", right, { problem: "account" })).after).toBe(8);
  });
});

describe("an appeal", () => {
  async function accept(desk, student) {
    const [{ key }] = (await desk.ask(`student?id=${student}`)).appeals;
    await desk.say((await desk.ask("appeal", { student, key, mistakes: {} })).acceptance);
    await desk.write();
  }

  test("never lowers a mark, and never replaces the work", async () => {
    const { out, grade } = await graded();
    await grade("--appeals", folder({ "Bo Chen/p.ts": OFF_BY_ONE.replace("+ 7", "+ 8") }));
    await accept(await startDesk(out, "Kim"), "2");
    expect(rowsOf(out)[2]).toMatchObject({
      total: "8",
      status: "final",
      notes: expect.stringContaining("raises no mark"),
    });
    expect(pageOf(out, 2)).not.toContain("+ 8");
  });

  test("is not made a rewrite by a file that is no part of the program", async () => {
    const { grade } = await graded();
    const appeals = folder({ "Ann Lee/p.ts": RIGHT, "Ann Lee/scratch.ts": RIGHT.replaceAll("total", "sum") });
    expect(await grade("--appeals", appeals)).toContain("would raise it from 0 to 8");
  });

  test("is the same as Windows saves it, and one of nobody's is flagged", async () => {
    const { out, grade } = await graded();
    const saved = Buffer.from(`\ufeff${RIGHT.replaceAll("  ", "\t").replaceAll("\n", "\r\n")}`, "utf16le");
    const summary = await grade(
      "--appeals",
      folder({ "1/P.TS": saved, "Dee Fox/p.ts": RIGHT, "Bo Chen/p.ts": OFF_BY_ONE }),
    );
    expect(summary).toMatch(/no program has changed: Bo Chen.*appeal of Dee Fox was not read/s);
    await accept(await startDesk(out, "Kim"), "1");
    expect(readFileSync(join(out, "gradebook.csv"), "utf8")).toContain("raises p from 0 to 8");
  });
});
