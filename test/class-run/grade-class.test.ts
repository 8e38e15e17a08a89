// @module-tag slow
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import iconv from "iconv-lite";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { openZip } from "../../harness/submission/zip.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { asAnotherVersion, rowsOf } from "../support/class.js";
import { lacksBubblewrap, lacksChromium, openChromium } from "../support/machine.js";
import { BIN, dicegrade, file, folder, readCsv, zip } from "../support/project.js";

const NEEDS_81 = edited(JEOPARDY, "jeopardyDice.ts", "humanScore >= W", "humanScore > W");
const MARKUP = "</td></script><script>alert(1)</script><img src=x onerror=alert(1)>";
const entry = (name, id, zipName = "A_B_project1.zip") => `${name}_${id}_assignsubmission_file/${zipName}`;
const CLASS = {
  [entry("Mira Holt", 1)]: await zip(JEOPARDY),
  [entry("Zoë Müller", 2)]: await zip(NEEDS_81),
  [entry("Li Wei", 3, "final.zip")]: await zip(NEEDS_81),
  [entry("Li Wei", 4)]: (await zip(JEOPARDY)).subarray(0, 500),
  [entry("=SUM(A1)", 5)]: await zip(edited(JEOPARDY, "diceSum.ts", "You rolled a", MARKUP)),
};
const download = file("download.zip", await zip(CLASS));
const WORKSHEET = [
  '\uFEFFIdentifier,"Full name",Status,Grade,"Maximum Grade","Last modified (submission)","Last modified (grade)","Feedback comments"',
  '"Participant 1","Mira Holt","Submitted for grading",,120.00,"Monday, 3 March 2025, 9:05 AM",-,',
  '"Participant 2","Zoë Müller","Submitted for grading - 2 hours late",,120.00,"Tuesday, 4 March 2025, 2:05 AM",-,"<p>Seen, ""ok""</p>"',
  '"Participant 3","Li Wei","Submitted for grading",,120.00,"Monday, 3 March 2025, 9:05 AM",-,',
  '"Participant 4","Li Wei","Submitted for grading",7.00,120.00,"Monday, 3 March 2025, 9:05 AM",-,',
  '"Participant 9","Noor Aziz","No submission",,120.00,-,-,',
].join("\n");

const grade = (out, ...more) => dicegrade(["grade", download, "-a", "jeopardy-dice", "--out", out, ...more]);
const book = (out) => readFileSync(join(out, "gradebook.csv"), "utf8");
const graded = folder();
let first;
beforeAll(async () => {
  first = await grade(graded, "--jobs", "2");
});

/** A copy of the graded results, so that no code has to run again. */
function again() {
  const out = folder();
  cpSync(graded, out, { recursive: true });
  return out;
}

describe("one command", () => {
  test("gives every student a row, and a broken zip costs only its own", { tags: ["sample"] }, () => {
    const rows = rowsOf(graded);
    expect(first.exitCode).toBe(0);
    expect(rows[1]).toMatchObject({
      name: "Mira Holt",
      jeopardyDice: "60",
      interview: "",
      total: "80",
      status: "pending: interview",
    });
    expect(rows[3]).toMatchObject({ total: rows[2].total, notes: expect.stringContaining("Misnamed zip: final.zip") });
    expect(rows[4]).toMatchObject({ diceSum: "", total: "", status: "unreadable" });
    expect(first.stdout).toMatch(/Needs attention:\n {2}- Li Wei \(4\): This is not a whole zip/);
    expect(first.stderr).toContain("[5/5] graded");
  });

  test("the gradebook is for Excel, and runs no formula", () => {
    expect(book(graded)).toMatch(/^\uFEFFid,name,printOddNums,diceSum,jeopardyDice,.*,total,status,notes\r\n/);
    expect(rowsOf(graded)[5].name).toBe("'=SUM(A1)");
  });

  test("at the node level it warns once, and the marks do not depend on --jobs", async () => {
    const out = folder();
    const { stderr } = await grade(out, "--jobs", "1", "--isolation", "node");
    expect(stderr.match(/isolation is only `node`/g)).toHaveLength(1);
    expect(book(out)).toBe(book(graded));
  });
});

describe("nothing is lost", () => {
  test("a second run grades only what changed or was damaged", async () => {
    const out = again();
    expect((await grade(out)).stdout).toContain("Graded 0; 5 unchanged");
    writeFileSync(
      join(
        out,
        "stored",
        readdirSync(join(out, "stored")).find((name) => name.startsWith("1-")),
      ),
      '{"format":1,"id',
    );
    const changed = file(
      "download.zip",
      await zip({ ...CLASS, [entry("Zoë Müller", 2)]: CLASS[entry("Mira Holt", 1)] }),
    );
    expect((await dicegrade(["grade", changed, "-a", "jeopardy-dice", "--out", out])).stdout).toContain(
      "Graded 2; 3 unchanged",
    );
    expect(rowsOf(out)[2].total).toBe("80");
  });

  test("another version of the grader, or of the assignment, grades again", async () => {
    const out = again();
    const stored = join(
      out,
      "stored",
      readdirSync(join(out, "stored")).find((name) => name.startsWith("1-")),
    );
    writeFileSync(stored, JSON.stringify({ ...JSON.parse(readFileSync(stored, "utf8")), grader: "0.0.1" }));
    expect((await grade(out)).stdout).toContain("Graded 1; 4 unchanged");
    const copy = join(folder(), "copy");
    await dicegrade(["new", copy, "--from", "jeopardy-dice"]);
    writeFileSync(join(copy, "assignment.yaml"), asAnotherVersion(readFileSync(join(copy, "assignment.yaml"), "utf8")));
    expect((await dicegrade(["grade", download, "-a", copy, "--out", out])).stdout).toContain("Graded 5;");
  });

  test("after kill -9 the same command carries on", async () => {
    const out = folder();
    const running = grade(out, "--jobs", "1");
    await vi.waitUntil(
      () =>
        existsSync(join(out, "stored")) &&
        readdirSync(join(out, "stored")).filter((name) => name.endsWith(".json")).length > 1,
      { timeout: 60_000, interval: 5 },
    );
    running.kill("SIGKILL");
    await running;
    expect((await grade(out)).stdout).toMatch(/Graded \d; [1-5] unchanged/);
    expect(book(out)).toBe(book(graded));
  });

  test("a folder of other people's files is not written over", async () => {
    expect(await grade(folder({ "index.html": "mine" }))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("would be overwritten"),
    });
  });

  test("goldens that the reference has moved on from grade nobody", async () => {
    const copy = join(folder(), "copy");
    await dicegrade(["new", copy, "--from", "jeopardy-dice"]);
    writeFileSync(join(copy, "reference", "jeopardyDice.ts"), NEEDS_81["jeopardyDice.ts"]);
    for (const command of [["grade", download], ["handout"]]) {
      expect(await dicegrade([...command, "-a", copy, "--out", folder()])).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining("fails its own golden"),
      });
    }
  });

  test("an unwritable folder is a clear error", async () => {
    const { exitCode, stderr } = await grade(join(file("taken", ""), "results"));
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("part of that path is a file")]);
  });

  test.skipIf(lacksBubblewrap())("a full disk is a clear error", async () => {
    const out = folder();
    const command = [
      process.execPath,
      BIN,
      "grade",
      download,
      "-a",
      "jeopardy-dice",
      "--out",
      out,
      "--isolation",
      "node",
    ];
    const { exitCode, stderr } = await execa(
      "bwrap",
      ["--dev-bind", "/", "/", "--size", "65536", "--tmpfs", out, ...command],
      { reject: false },
    );
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("the disk is full")]);
  });

  test.skipIf(process.platform !== "linux")("a fault of ours leaves the mark empty, and is exit 2", async () => {
    const out = folder();
    const bwrap = file("bwrap", '#!/bin/sh\necho \'{"type":"ready"}\'\n');
    const { exitCode } = await dicegrade(["grade", download, "-a", "jeopardy-dice", "--out", out], {
      env: { PATH: `${join(bwrap, "..")}:${process.env.PATH}` },
    });
    expect([exitCode, rowsOf(out)[1]]).toEqual([2, expect.objectContaining({ total: "", status: "not graded" })]);
  });
});

describe("shards", () => {
  const shards = [folder(), folder()];
  beforeAll(() => Promise.all(shards.map((out, index) => grade(out, "--shard", `${index + 1}/2`))));

  test("merge to the gradebook of one run", { tags: ["sample"] }, async () => {
    const out = folder();
    expect(shards.map((shard) => Object.keys(rowsOf(shard)).length)).toEqual([3, 2]);
    expect((await dicegrade(["merge", ...shards.toReversed(), "--out", out])).exitCode).toBe(0);
    expect(book(out)).toBe(book(graded));
    expect(readFileSync(join(out, "index.html"), "utf8")).toBe(readFileSync(join(graded, "index.html"), "utf8"));
  });

  test("a missing shard, or another assignment, is refused", async () => {
    expect(await dicegrade(["merge", shards[0], "--out", folder()])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("Shard 2/2 is missing"),
    });
    const other = folder();
    await dicegrade(["grade", download, "-a", "dice-blackjack", "--out", other, "--shard", "2/2"]);
    expect(await dicegrade(["merge", shards[0], other, "--out", folder()])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("different assignment"),
    });
  });
});

describe("the marks sheet", () => {
  const SHEET =
    "id,name,interview,interview reschedules,attendance missed,diceSum attempts,algorithm override,comment\n1,Mira Holt,37.25,2,,16,4,Très bien\n2,Zoë Müller,40,,yes,,,\n";

  test.each([
    ["as it is", SHEET],
    [
      "from a German Excel",
      iconv.encode(
        `Noten;;\r\n;;\r\n${SHEET.replaceAll(",", ";").replace("37.25", "37,25").replace("yes", "WAHR").replaceAll("\n", "\r\n")};;;;;;;\r\n`,
        "windows-1252",
      ),
    ],
    [
      "as Unicode text, in capitals",
      iconv.encode(SHEET.replace(/^.*/, (header) => header.toUpperCase()).replaceAll(",", "\t"), "utf-16le", {
        addBOM: true,
      }),
    ],
  ])("is read %s, and runs no code", async (_name, sheet) => {
    const out = again();
    expect((await grade(out, "--marks", file("marks.csv", sheet))).stdout).toContain("Graded 0;");
    const rows = rowsOf(out);
    expect(rows[1]).toMatchObject({ interview: "37.25", adjustments: "-10.56", total: "106.69", status: "final" });
    expect(Number(rows[2].total)).toBeCloseTo(Number(rowsOf(graded)[2].total) + 10, 2);
    expect(
      readFileSync(
        join(
          out,
          "students",
          readdirSync(join(out, "students")).find((name) => name.startsWith("1-")),
        ),
        "utf8",
      ),
    ).toContain("Très bien");
  });

  test.each([
    ["id,interview\n77,30", 'row 2, column "id": "77" is not a student'],
    ["Marks\n\nid,interview\n1,41", 'row 4, column "interview": "41" cannot be right. Give a number from 0 to 40'],
    ["id,interview\n1,30\n1,31", 'row 3, column "id": 1 is in row 2 too'],
    ["id,name,interview\n1,Zoë Müller,30", "another student's"],
    ["id,interveiw\n1,30", 'Did you mean "interview"?'],
    ["id,interview\n1,37,5", "more cells than the header"],
    ["id,extension\n1,03/04/2027", "a date written year first"],
    ["id,attendance\n1,yes", "could mean either"],
    ['id,comment\n1,"open\n2,b', "never closed"],
    ["PK\u0003\u0004", "is a workbook"],
  ])("%j is an error", async (sheet, message) => {
    expect(await grade(folder(), "--marks", file("marks.csv", sheet))).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(message),
    });
  });

  test("once edited it is never overwritten, and it can be read back in place", async () => {
    const out = again();
    const path = join(out, "marks.csv");
    const filled = readFileSync(path, "utf8").replace("1,Mira Holt,", "1,Mira Holt,40");
    writeFileSync(path, filled);
    expect((await grade(out)).stdout).toContain("its marks were not read");
    await grade(out, "--marks", path);
    expect([readFileSync(path, "utf8"), rowsOf(out)[1].total]).toEqual([filled, "120"]);
  });
});

describe("the roster", () => {
  const roster = file("worksheet.csv", WORKSHEET);
  const filled = (out) => readCsv(join(out, "roster-filled.csv"));
  const marks = file("marks.csv", "id,interview,comment\n1,39.75,a < b \\ c\n2,40,");

  test("Moodle's is filled in where the mark is final, and otherwise untouched", { tags: ["sample"] }, async () => {
    const out = again();
    const { stdout } = await grade(out, "--roster", roster, "--marks", marks);
    const before = readCsv(roster);
    expect(filled(out)).toEqual([
      { ...before[0], Grade: "119.75", "Feedback comments": "<p>a &#60; b &#92; c</p>" },
      { ...before[1], Grade: rowsOf(out)[2].total },
      ...before.slice(2),
    ]);
    expect(stdout).toMatch(/Noor Aziz \(9\): Handed in nothing/);
    expect(stdout).toMatch(/Zoë Müller \(2\): The platform marks this as late. No deadline is set/);
    expect(stdout).toMatch(/=SUM\(A1\) \(5\): No one row of the roster matches/);
    const feedback = await openZip(readFileSync(join(out, "feedback.zip")));
    expect(feedback.entries.map(({ path }) => path)).toContain("Zoë Müller_2_assignsubmission_file_/feedback.html");
  });

  test("pending totals are exported only when asked for", async () => {
    const out = again();
    await grade(out, "--roster", roster, "--export-pending");
    expect(filled(out).map(({ Grade }) => Grade)).toEqual([
      "80",
      rowsOf(out)[2].total,
      rowsOf(out)[3].total,
      "7.00",
      "",
    ]);
  });

  test("its times make work late, unless there is an extension", { tags: ["sample"] }, async () => {
    const out = again();
    const late = ["--roster", roster, "--deadline", "2025-03-03 23:59 Europe/Berlin"];
    await grade(out, ...late);
    expect([rowsOf(out)[1].total, rowsOf(out)[2].total, filled(out)[1].Grade]).toEqual(["80", "0", "0"]);
    await grade(out, ...late, "--marks", file("marks.csv", "id,extension\n2,1"));
    expect(rowsOf(out)[2].total).toBe(rowsOf(graded)[2].total);
  });

  test("a German worksheet is recognised, and a group's number is not taken for a student's", async () => {
    const out = again();
    const german =
      "ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\r\nTeilnehmer/in1;Mira Holt;Abgegeben;;120,00;-\r\nTeilnehmer/in2;Ben Roth;Abgegeben;;120,00;-\r\n";
    await grade(out, "--roster", file("w.csv", german), "--export-pending");
    expect(readFileSync(join(out, "roster-filled.csv"), "utf8")).toBe(german.replace(";;120", ";80;120"));
  });

  test("a Canvas column that has grades is never guessed", async () => {
    const exported = file(
      "export.csv",
      "Student,ID,Midterm (900),Project 1 (907)\n    Points Possible,,120,100\nMira Holt,1,61,\n",
    );
    expect(await grade(folder(), "--roster", exported)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("--roster-column"),
    });
    expect((await grade(again(), "--roster", exported, "--roster-column", "project 1")).stdout).toContain(
      'under "Project 1 (907)"',
    );
  });

  test("Canvas's is filled in, and has no other assignment's grades in it", async () => {
    const out = folder();
    const exported =
      'Student,ID,Section,Lab 1 (900),Jeopardy Dice (907),Final Score\n    Points Possible,,,10.00,120.00,(read only)\n"Holt, Mira",5120,A,9.00,,90\n"Aziz, Noor",5121,A,EX,,\n"Student, Test",1,A,,,\n';
    const canvas = file(
      "submissions.zip",
      await zip({ "holtmira_5120_88731_Mira_Holt_project1-1.zip": await zip(JEOPARDY) }),
    );
    await dicegrade([
      "grade",
      canvas,
      "-a",
      "jeopardy-dice",
      "--out",
      out,
      "--roster",
      file("export.csv", exported),
      "--marks",
      file("m.csv", "id,interview\n5120,39.75"),
    ]);
    expect(readFileSync(join(out, "roster-filled.csv"), "utf8")).toBe(
      'Student,ID,Section,Jeopardy Dice (907)\n    Points Possible,,,120.00\n"Holt, Mira",5120,A,119.75\n"Aziz, Noor",5121,A,\n"Student, Test",1,A,\n',
    );
    expect(Object.values(rowsOf(out)).map(({ name, status, notes }) => [name, status, notes])).toEqual([
      ["Holt, Mira", "final", ""],
      ["Aziz, Noor", "not handed in", "Handed in nothing."],
    ]);
  });
});

describe.skipIf(lacksChromium())("the pages, in Chromium", () => {
  let browser;
  let page;
  const trouble = [];
  beforeAll(async () => {
    browser = await openChromium();
    page = await browser.newPage();
    page
      .on("dialog", (dialog) => trouble.push(dialog.message()) && dialog.dismiss())
      .on("pageerror", (error) => trouble.push(error));
    page.on("request", (request) => request.url().startsWith("file:") || trouble.push(request.url()));
  });
  afterAll(() => browser.close());
  const open = () => page.goto(pathToFileURL(join(graded, "index.html")).href);
  const ids = () => page.locator("#students tbody tr:visible td:first-of-type").allTextContents();

  test("the class page names the commonest mistake, and who shares it", { tags: ["sample"] }, async () => {
    await open();
    expect(await page.locator("#mistakes li").first().innerText()).toMatch(
      /human-wins-on-exactly-80[\s\S]*Exactly 80 wins[\s\S]*Li Wei\s+Zoë Müller/,
    );
    expect(await page.locator(".histogram li").last().getAttribute("aria-label")).toBe("Full marks: 1 student");
  });

  test("the table is searched and sorted from the keyboard", async () => {
    await open();
    await page.getByLabel("Search").pressSequentially("muller");
    expect(await ids()).toEqual(["2"]);
    await page.getByLabel("Search").clear();
    await page.getByRole("button", { name: "Total" }).press("Enter");
    expect(await ids()).toEqual(["4", "3", "2", "5", "1"]);
    await page.keyboard.press("Space");
    expect((await ids())[0]).toBe("1");
  });

  test("a student's page has their failure and their line, and nobody else", async () => {
    await open();
    await page.locator("#students").getByRole("link", { name: "Zoë Müller" }).click();
    expect(await page.locator(".transcript .wrong td").allTextContents()).toEqual([
      "Congratulations! human won this round of Jeopardy Dice!",
      "It is now computer's turn",
    ]);
    expect(await page.locator(".source .marked").allInnerTexts()).toEqual([
      expect.stringContaining("It is now"),
      expect.stringContaining("humanScore >"),
    ]);
    expect(await page.content()).not.toMatch(/Mira|Li Wei|generated-/);
  });

  test("students' text stays text", async () => {
    await open();
    await page.locator("#students").getByRole("link", { name: "=SUM(A1)" }).click();
    expect(await page.locator(".transcript").innerText()).toContain(MARKUP);
    expect([await page.locator("img, script").count(), trouble]).toEqual([0, []]);
  });
});
