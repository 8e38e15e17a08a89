// One marker's jobs at the desk, in a real browser.
// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BLACKJACK, edited, JEOPARDY } from "../made-up/reference.js";
import { pageOf, rowsOf } from "../support/class.js";
import {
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
import { lacksChromium } from "../support/machine.js";
import { dicegrade, file, folder, readCsv } from "../support/project.js";

const MARKUP = "<img src=x onerror=\"document.title='ran'\">";

describe.skipIf(lacksChromium())("the desk", () => {
  const { results, grade } = useClass({
    "Ann Lee_1": edited(JEOPARDY, "jeopardyDice.ts", "import ", `// By Ann Lee, ann@example.edu ${MARKUP}\nimport `),
    "Bob Ray_2": MISSPELT,
    "Cy &lt;b&gt; Wu_3": { ...MISSPELT, "notes.txt": "Sorry that this is late." },
  });
  const browse = useBrowser();
  const open = async (out = results()) => {
    const desk = await startDesk(out, "Tia");
    const page = await browse(desk.link);
    await page.getByRole("link", { name: "Ann Lee" }).waitFor();
    return { out, desk, page };
  };
  const lineOf = (page, number) => page.locator(".file").first().locator(`[data-line="${number}"]`);

  test("shows a student's source, mistakes, requirements and mark on one screen", async () => {
    const { page } = await open();
    await openStudent(page, "Bob Ray");
    await totalOn(page).toBe("77.6");
    await textOf(page.getByLabel("Mistakes in jeopardyDice")).toMatch(/Wording\s+−2\.4[\s\S]*jeopardyDice\.ts:\d+/);
    await textOf(page.locator(".line.found")).toContain("Welcom to");
    await textOf(page.locator(".t-keyword").first()).toBe("import");
    await textOf(page.getByLabel("Requirements")).toContain("header");
  });

  test("marks a class by keyboard alone, and undoes", { tags: ["sample"] }, async () => {
    const { page, out } = await open();
    for (const key of "n12") await page.keyboard.press(key);
    await totalOn(page).toBe("120");
    for (const key of "n12") await page.keyboard.press(key);
    await totalOn(page).toBe("117.6");
    await page.keyboard.press("u");
    await totalOn(page).toBe("102.6");
    await page.keyboard.press("n");
    await textOf(page.locator(".who h2")).toContain("Cy");
    await page.keyboard.type("m30,5\n");
    await totalOn(page).toBe("108.1");
    await page.keyboard.press("n");
    await textOf(page.locator(".news")).toBe("Nobody else in the list is left to mark.");
    await writeGradebook(page);
    expect(Object.values(rowsOf(out)).map(({ total, status }) => `${total} ${status}`)).toEqual([
      "120 final",
      "102.6 final",
      "108.1 final",
    ]);
    expect(pageOf(out, 2)).toContain("Explains each function");
  });

  test("a kept comment changes for everyone who has it, and stands under its lines in their pages", async () => {
    const { page, out } = await open();
    await openStudent(page, "Ann Lee");
    await lineOf(page, 20).click();
    await lineOf(page, 22).click({ modifiers: ["Shift"] });
    await page.keyboard.press("c");
    await page.getByLabel("Comment", { exact: true }).fill("Name this number.");
    await page.getByLabel("Points").fill("-1");
    await press(page, "Keep for others");
    await totalOn(page).toBe("79");
    await page.keyboard.press("j");
    await totalOn(page).toBe("77.6");
    await page.keyboard.press("3");
    await totalOn(page).toBe("76.6");

    await page.getByRole("link", { name: "Kept comments" }).click();
    await page.getByText("On the work of 2 students").waitFor();
    await page.getByLabel("Comment", { exact: true }).fill("Give this number a name.");
    await page.getByLabel("Points").fill("-2.5");
    await press(page, "Change it for everyone (2 students)");
    await writeGradebook(page);
    expect(Object.values(rowsOf(out)).map(({ total }) => total)).toEqual(["77.5", "75.1", "77.6"]);
    expect(pageOf(out, 1)).toMatch(
      /line22"><td>22<\/td><td>[^<]*<\/td><\/tr><tr class="remark comment">.*Give this number/,
    );
    expect(pageOf(out, 2)).toContain("Give this number a name.");
  });

  test("an override counts only once it has a reason, and the student is told it", async () => {
    const { page, out } = await open();
    await openStudent(page, "Bob Ray");
    await press(page, "Override jeopardyDice");
    await page.getByLabel("jeopardyDice override", { exact: true }).fill("59");
    await page.keyboard.press("Escape");
    await page.getByText("Not saved. Give a reason").waitFor();
    await totalOn(page).toBe("77.6");
    await page.getByLabel("jeopardyDice override reason").fill("The handout had that spelling");
    await page.keyboard.press("Enter");
    await totalOn(page).toBe("79");
    await writeGradebook(page);
    expect(pageOf(out, 2)).toContain("because: The handout had that spelling");
  });

  test("waives a mistake for the class, after showing whose marks would change", async () => {
    const { page, out, desk } = await open();
    await page.getByRole("link", { name: "Mistakes" }).click();
    await press(page, "Waive or reprice");
    await textOf(page.getByRole("dialog")).toMatch(/2 marks of 2 would change[\s\S]*Bob Ray\s+77\.6 → 80/);
    expect((await desk.ask("student?id=2")).total).toBe(77.6);
    await page.getByLabel("Reason").fill("Our slide had it so");
    await press(page, "Change it for the whole class");
    await press(page, "Mark 2 students");
    await textOf(page.locator(".who")).toMatch(/Bob Ray[\s\S]*1 of 2 with “Wording”/);
    await totalOn(page).toBe("80");
    await writeGradebook(page);
    expect(Object.values(rowsOf(out)).map(({ total }) => total)).toEqual(["80", "80", "80"]);
  });

  test("takes all that a marks sheet holds, and gives the sheet's totals and roster", async () => {
    const cells = { interview: "36", "interview reschedules": "2", "diceSum attempts": "7", extension: "2" };
    const roster = file("roster.csv", "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 2,Bob Ray,,,120\n");
    const [bySheet, byDesk] = [results(), results()];
    const sheet = `id,${Object.keys(cells)},attendance missed,comment\n2,${Object.values(cells)},yes,Well argued\n`;
    await grade(bySheet, { more: ["--roster", roster, "--marks", file("marks.csv", sheet)] });
    await grade(byDesk, { more: ["--roster", roster] });

    const { page } = await open(byDesk);
    await openStudent(page, "Bob Ray");
    await page.getByText("Extensions, attempts and more").click();
    for (const [name, value] of Object.entries(cells))
      await page.getByRole("textbox", { name, exact: true }).fill(value);
    await page.getByLabel("attendance missed").selectOption("yes");
    await page.getByLabel("Overall comment").fill("Well argued");
    await page.keyboard.press("Escape");
    await totalOn(page).toBe(rowsOf(bySheet)[2].total);
    await writeGradebook(page);
    for (const name of ["gradebook.csv", "roster-filled.csv"])
      expect(readFileSync(join(byDesk, name), "utf8")).toBe(readFileSync(join(bySheet, name), "utf8"));
    expect(readCsv(join(byDesk, "marks.csv"))[1]).toMatchObject(cells);
  });

  test("shares the class out, and says who is left for each marker", async () => {
    const { page, desk } = await open();
    await press(page, "Share out");
    await page.getByLabel("Markers").fill("Tia, Uli");
    await page.keyboard.press("Enter");
    await saved(page);
    await desk.mark("1", "interview", "40");
    await textOf(page.getByLabel("By marker")).toMatch(/Tia\s+1 of 2 left\s+Uli\s+1 of 1 left/);
    await press(page, "Uli");
    await textOf(page.locator("tbody")).toMatch(/^Cy[^\n]*\n?$/);
  });

  test("hides names, in the student's own comments too", async () => {
    const { page } = await open();
    await page.keyboard.press("h");
    await textOf(page.locator("body")).not.toMatch(/Ann|Bob|Wu/);
    for (const place of [1, 2, 3]) {
      await page.keyboard.press("j");
      await textOf(page.locator(".who")).toContain(`${place} of 3`);
      await textOf(page.locator("body")).not.toMatch(/\bAnn\b|ann@|\bBob\b|\bWu\b/);
    }
  });

  test("students' code and names, and staff's comments, stay text, and nothing is fetched from elsewhere", async () => {
    const { page, out, desk } = await open();
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await page.reload();
    await page.getByRole("link", { name: "Cy &lt;b&gt; Wu" }).waitFor();
    await openStudent(page, "Ann Lee");
    await page.keyboard.press("c");
    await page.getByLabel("Comment", { exact: true }).fill(MARKUP);
    await page.keyboard.press("Escape");
    await textOf(page.locator(".said")).toBe(MARKUP);
    await textOf(page.locator(".source")).toContain(MARKUP);
    expect(await page.locator("img").count()).toBe(0);
    await writeGradebook(page);
    expect(pageOf(out, 1)).not.toContain("<img");
    expect([...origins]).toEqual([desk.url.origin]);
  });

  test("plays a student's game, and replays a case that it fails", async () => {
    const { page } = await open();
    await openStudent(page, "Bob Ray");
    await page.keyboard.press("r");
    await textOf(page.getByRole("log")).toContain("Welcom to Jeopardy Dice!");
    await page.getByLabel("Your answer").fill("n");
    await page.keyboard.press("Enter");
    await textOf(page.getByRole("log")).toMatch(/computer: \d+\s+human: \d+/);
    await page.getByLabel("What to run").selectOption({ index: 1 });
    await textOf(page.locator(".differs").first()).toMatch(/Welcome to Jeopardy Dice!\s+Welcom to Jeopardy Dice!/);
  });

  test("serves a student's page from another origin, where it cannot reach the desk", async () => {
    const out = folder();
    await dicegrade(["grade", moodleDownload({ "Ann Lee_1": BLACKJACK }), "-a", "dice-blackjack", "--out", out]);
    const { page, desk } = await open(out);
    await openStudent(page, "Ann Lee");
    await page.keyboard.press("r");
    const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
    await frame.waitForLoadState();
    const before = await frame.locator("main").innerText();
    await frame.getByRole("button", { name: "Roll" }).click();
    await textOf(frame.locator("main")).not.toBe(before);
    expect(new URL(frame.url()).hostname).not.toBe(desk.url.hostname);
    expect(await frame.evaluate(() => document.referrer)).not.toContain("token");
    await expect(frame.evaluate(() => parent.location.href)).rejects.toThrow(/SecurityError/);
  });

  test("fits a phone", async () => {
    const { page } = await open();
    await page.setViewportSize({ width: 320, height: 640 });
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    expect(await width()).toBe(320);
    await openStudent(page, "Bob Ray");
    expect(await width()).toBe(320);
  });
});
