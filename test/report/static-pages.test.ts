// The class page and a student's page, in a real browser: searching, on paper, and on a phone.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { edited } from "../made-up/reference.js";
import { gradeInto } from "../support/class.js";
import { MISSPELT, moodleDownload, useBrowser } from "../support/desk.js";
import { lacksChromium } from "../support/machine.js";
import { file, folder } from "../support/project.js";

const NAMES = ["Łukasz Groß", "Søren Đặng", "Aoife O’Brien", "Maximiliana García-López de la Fuente", "Penny Ray"];
const WORK = edited(MISSPELT, "diceSum.ts", "import ", `// ${"long ".repeat(200)}end\nimport `);
/** What is left of A4 between its margins, in CSS pixels. */
const PAPER = { width: 680, height: 1000 };

describe.skipIf(lacksChromium())("the static pages", () => {
  const out = folder();
  const browse = useBrowser();
  beforeAll(() => {
    const download = moodleDownload(Object.fromEntries(NAMES.map((name, place) => [`${name}_${place + 1}`, WORK])));
    return gradeInto(out, download, "--marks", file("marks.csv", "id,jeopardyDice override\n1,12.5\n"));
  });
  const classPage = (viewport) => browse(pathToFileURL(join(out, "index.html")).href, viewport && { viewport });
  const studentPage = (viewport) =>
    browse(pathToFileURL(join(out, "students", readdirSync(join(out, "students"))[0])).href, viewport && { viewport });

  /** The table cells that reach past their card, or past the window. */
  const strays = (page) =>
    page.evaluate(() =>
      [...document.querySelectorAll("th, td")]
        .filter((cell) => {
          const card = (cell.closest("section") ?? document.body).getBoundingClientRect();
          return cell.getBoundingClientRect().right > Math.min(card.right, innerWidth) + 1;
        })
        .map((cell) => cell.textContent),
    );

  test("search finds a name in plain letters and in any order, and never a status", async () => {
    const page = await classPage();
    const wanted = {
      "lukasz gross": 0,
      "Groß, Łukasz": 0,
      "dang soren": 1,
      "o'brien": 2,
      obrien: 2,
      "garcia lopez": 3,
      "Garcia-Lopez": 3,
      pen: 4,
    };
    for (const [typed, place] of Object.entries(wanted)) {
      await page.getByLabel("Search").fill(typed);
      expect([typed, await page.locator("#students tbody th:visible").allInnerTexts()]).toEqual([
        typed,
        [NAMES[place]],
      ]);
    }
  });

  test("the class table shows an overridden mark as it now stands", async () => {
    const row = (await classPage()).locator("#students tr", { hasText: "Łukasz" });
    expect(await row.locator('[data-label="jeopardyDice"]').innerText()).toBe("✗ 12.5*");
    expect(await row.innerText()).not.toContain("57.6");
  });

  test("a line that is cut says so", async () => {
    expect(await (await studentPage()).locator("body").innerText()).toContain("506 more characters");
  });

  test.each([
    ["class", classPage],
    ["student's", studentPage],
  ])("the %s page is printed whole, with nothing folded", async (_name, open) => {
    const page = await open(PAPER);
    await page.emulateMedia({ media: "print" });
    expect(await strays(page)).toEqual([]);
    await page.evaluate(() =>
      addEventListener("beforeprint", () => {
        const folded = [...document.querySelectorAll("details > :not(summary)")];
        window.hidden = folded.filter((part) => !part.checkVisibility()).length;
      }),
    );
    await page.pdf();
    expect(await page.evaluate(() => window.hidden)).toBe(0);
  });

  test("at 320 px, tables stay in their cards, and each name is in sight with its total", async () => {
    for (const open of [classPage, studentPage]) {
      const page = await open({ width: 320, height: 640 });
      await page.evaluate(() => {
        for (const details of document.querySelectorAll("details")) details.open = true;
      });
      expect(await strays(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
      for (const total of await page.locator("#students td.total").all()) expect(await total.isVisible()).toBe(true);
    }
  });
});
