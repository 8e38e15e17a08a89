// Several markers at once, and all that can go wrong while they work.
// @module-tag slow
import { appendFileSync, cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { pageOf, rowsOf } from "../support/class.js";
import {
  enter,
  MISSPELT,
  moodleDownload,
  openStudent,
  press,
  saved,
  startDesk,
  textOf,
  totalOn,
  useBrowser,
  useClass,
  writeGradebook,
} from "../support/desk.js";
import { lacks, lacksChromium, onPath } from "../support/machine.js";
import { dicegrade, file, folder } from "../support/project.js";

const { results, grade } = useClass({ "Ann Lee_1": JEOPARDY, "Bob Ray_2": MISSPELT });
const totals = (out) => Object.values(rowsOf(out)).map(({ total, status }) => `${total} ${status}`);
const WRITE = { exportPending: false, readsSheet: false };

describe("the record", () => {
  test("six markers on one folder lose nothing, though each is killed the moment that it has saved", async () => {
    const out = results();
    const markers = ["A", "B", "C", "D", "E", "F"];
    const work = async (who) => {
      const desk = await startDesk(out, who);
      const about = await desk.about("1");
      for (let count = 0; count < 10; count++) {
        const value = { text: `${who} says ${count}`, points: -0.1, part: "jeopardyDice" };
        await desk.say({ kind: "remark", ...about, key: who + count, value });
      }
      await desk.kill();
    };
    await Promise.all(markers.map(work));
    await grade(out);
    expect(rowsOf(out)[1].total).toBe("74");
    const { history } = await (await startDesk(out, "G")).ask("student?id=1");
    expect(history.map(({ who, fact }) => who === fact.value.text[0])).toEqual(Array(60).fill(true));
  });

  test("a line that a crash cut short costs no other", async () => {
    const out = results();
    const desk = await startDesk(out, "Tia");
    await desk.mark("1", "interview", "40");
    const [log] = readdirSync(join(out, "staff")).filter((name) => name.startsWith("Tia"));
    appendFileSync(join(out, "staff", log), '\n{"version":1,"id":"cut');
    await desk.mark("2", "interview", "30");
    await grade(out);
    expect(totals(out)).toEqual(["120 final", "107.6 final"]);
  });

  test("copies are joined by merge, in any order, and two values for one mark hold the total back", async () => {
    const copies = [results(), results()];
    const [tia, uli] = await Promise.all([startDesk(copies[0], "Tia"), startDesk(copies[1], "Uli")]);
    await tia.mark("1", "interview", "40");
    await tia.mark("2", "interview", "30");
    await uli.mark("2", "interview", "35");
    for (const order of [copies, copies.toReversed()]) {
      const out = folder();
      const { stdout } = await dicegrade(["merge", ...order, "--out", out]);
      expect(stdout).toMatch(/Bob Ray.*30.*Tia.*35.*Uli/s);
      expect(totals(out)).toEqual(["120 final", expect.stringContaining("77.6 pending")]);
    }
  });

  test("a copy that is merged back twice changes nothing more, and does not undo a regrade", async () => {
    const [out, copy] = [results(), results()];
    await (await startDesk(copy, "Uli")).mark("1", "interview", "40");
    await grade(out, { from: moodleDownload({ "Bob Ray_2": JEOPARDY }) });
    for (const _time of [1, 2]) {
      expect(await dicegrade(["merge", copy, "--out", out])).toMatchObject({ exitCode: 0 });
      expect(totals(out)).toEqual(["120 final", "80 pending: interview"]);
    }
  });

  test("the desk and a sheet share one record", async () => {
    const out = results();
    const desk = await startDesk(out, "Tia");
    await desk.mark("1", "interview", "40");
    await grade(out, { more: ["--marks", file("bob.csv", "id;Interview: Explains;Marker\r\n2;yes;Uli\r\n")] });
    const { students } = await desk.ask("class");
    expect(students).toMatchObject([{ total: 120 }, { total: 102.6, marker: "Uli" }]);
    expect(totals(out)).toEqual(["120 final", "102.6 final"]);
  });

  test("a released results folder opens, says what it lacks, and keeps what is entered", async () => {
    const out = folder();
    cpSync("test/released/ecc63ed/results", out, { recursive: true });
    const desk = await startDesk(out, "Tia");
    const { students, lacks: lacking } = await desk.ask("class");
    expect(lacking.join(" ")).toMatch(/kept no deadline.*Grade the download again/);
    const [{ id, total }] = students;
    expect((await desk.ask(`student?id=${id}`)).files[0].lines.length).toBeGreaterThan(10);
    await desk.mark(id, "interview", "10");
    await desk.ask("write", WRITE);
    expect(Number(rowsOf(out)[id].total)).toBe(total + 10);
  });
});

describe.skipIf(lacksChromium())("on the screen", () => {
  const browse = useBrowser();
  const sitDown = async (out, who, student) => {
    const desk = await startDesk(out, who);
    const page = await browse(desk.link);
    await openStudent(page, student);
    return { desk, page, interview: page.getByRole("textbox", { name: "interview", exact: true }) };
  };

  test("two markers see each other's work, with who and when, and settle a conflict", async () => {
    const out = results();
    const [tia, uli] = [await sitDown(out, "Tia", "Ann Lee"), await sitDown(out, "Uli", "Ann Lee")];
    await enter(tia.page.getByLabel("Overall comment"), "Clear answers");
    await uli.page.getByText("History").click();
    await uli.page.getByText(/comment: Clear answers Tia, .*\d:\d\d/).waitFor();

    await uli.page.context().setOffline(true);
    await enter(tia.interview, "30");
    await totalOn(tia.page).toBe("110");
    await enter(uli.interview, "35");
    await uli.page.context().setOffline(false);
    const conflict = tia.page.locator(".conflict");
    await textOf(conflict).toMatch(/Markers disagree on interview[\s\S]*30 Tia[\s\S]*35 Uli/);
    await totalOn(tia.page).toBe("80");
    await conflict.locator("p", { hasText: "Uli" }).getByRole("button").click();
    await totalOn(uli.page).toBe("115");
    await writeGradebook(uli.page);
    expect(totals(out)[0]).toBe("115 final");
  });

  test("a stopped server is said, and the typing is saved when it starts again, even if the tab was closed", async () => {
    const out = results();
    const { desk, page, interview } = await sitDown(out, "Tia", "Ann Lee");
    await enter(interview, "38");
    await totalOn(page).toBe("118");
    await saved(page);
    await desk.kill();
    await enter(page.getByLabel("Overall comment"), "Typed in the dark");
    await textOf(page.locator(".banner")).toMatch(/The desk has stopped.*Your typing is kept/);
    await textOf(page.getByLabel("Saving")).toBe("1 change not saved");

    const tab = await page.context().newPage();
    await page.close();
    await tab.goto((await startDesk(out, "Tia")).link);
    await saved(tab);
    await writeGradebook(tab);
    expect(totals(out)[0]).toBe("118 final");
    expect(pageOf(out, 1)).toContain("Typed in the dark");
  });

  test.skipIf(lacks("prlimit", onPath("prlimit")))("a write that does not fit is said, and is made later", async () => {
    const out = results();
    const { desk, page, interview } = await sitDown(out, "Tia", "Ann Lee");
    await enter(interview, "38");
    await totalOn(page).toBe("118");
    const [log] = readdirSync(join(out, "staff")).filter((name) => name.startsWith("Tia"));
    const allow = (bytes) => execa("prlimit", ["--pid", String(desk.pid), `--fsize=${bytes}:`]);
    await allow(statSync(join(out, "staff", log)).size + 20);
    await enter(page.getByLabel("Overall comment"), "There is no room for this");
    await textOf(page.locator(".banner")).toMatch(/disk is full.*Your typing is kept/s);
    await textOf(page.getByLabel("Saving")).toBe("1 change not saved");
    await allow("unlimited");
    await saved(page);
    const lines = readFileSync(join(out, "staff", log), "utf8")
      .split("\n")
      .filter(Boolean);
    expect(lines.map((line) => JSON.parse(line).value)).toEqual(["38", "There is no room for this"]);
  });

  test("marks on work that is replaced wait to be confirmed, and comments follow their lines", async () => {
    const out = results();
    const { page, interview } = await sitDown(out, "Tia", "Bob Ray");
    await enter(interview, "30");
    await page.locator(".line.found").click();
    await page.keyboard.press("c");
    await page.getByLabel("Comment", { exact: true }).fill("Spelling");
    await page.keyboard.press("Escape");
    await saved(page);

    const longer = edited(MISSPELT, "jeopardyDice.ts", "import ", "// Handed in again.\n\nimport ");
    await grade(out, { from: moodleDownload({ "Bob Ray_2": longer }) });
    const flag = 'The work has been replaced since staff entered "interview".';
    expect(rowsOf(out)[2]).toMatchObject({ total: "107.6", notes: expect.stringContaining(flag) });
    await textOf(page.locator(".line.commented")).toContain("Welcom to");
    await textOf(page.locator(".remark")).toContain("on earlier work");
    await textOf(page.locator(".standing")).toContain("pending: confirmation");
    await press(page, "Confirm");
    await textOf(page.locator(".standing")).toContain("final");
    await page.getByRole("link", { name: "Attention" }).click();
    await page.locator(".flag", { hasText: "1 comment" }).getByRole("button", { name: "Resolve" }).click();
    await writeGradebook(page);
    expect(readFileSync(join(out, "index.html"), "utf8")).not.toContain("The work has been replaced");
  });
});
