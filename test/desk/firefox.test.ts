// The desk's main jobs in Firefox. Playwright drives only its own build of that, so this uses Puppeteer.
// @module-tag slow
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { downloadOf, marksIn, useCourse } from "../support/course.js";
import { entriesIn, startDesk } from "../support/desk.js";
import { firefoxPath, lacksFirefox } from "../support/machine.js";
import { folder } from "../support/project.js";

describe.skipIf(lacksFirefox())("in Firefox", () => {
  const { results, grade } = useCourse();
  let browser;
  beforeAll(async () => {
    browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, timeout: 120_000 });
  });
  afterAll(() => browser?.close());

  async function open(address) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.setViewport({ width: 1400, height: 900 });
    await page.goto(address);
    // In one call, since an element that is found in one may have gone with its page by the next.
    const read = (selector) => page.evaluate((sought) => document.querySelector(sought)?.textContent, selector);
    const textOf = (selector) => expect.poll(() => read(selector), { timeout: 60_000 });
    const press = (words, options) =>
      page.locator(`::-p-xpath(//*[self::button or self::a][contains(., "${words}")])`).click(options);
    return { page, textOf, press, total: textOf("output b") };
  }

  async function sitDown(out) {
    const desk = await startDesk(out, "Tia");
    const opened = await open(desk.link);
    await opened.textOf("tbody").toContain("ann");
    return { desk, ...opened };
  }

  test("a class is marked by keyboard, with a refusal, an override, a kept comment and undoing", async () => {
    const out = results();
    const { page, textOf, press, total } = await sitDown(out);
    await page.keyboard.press("n");
    await total.toBe("10");
    await page.keyboard.type("m45\n", { delay: 450 });
    await textOf(".problem").toContain("Give a number from 0 to 40");
    expect(entriesIn(out)).toEqual([]);
    await page.keyboard.type("m35\ncUntidy");
    await page.keyboard.press("Tab");
    await page.keyboard.type("-1");
    await press("Keep for others");
    await total.toBe("44");
    await page.keyboard.press("n");
    await total.toBe("10");
    await page.keyboard.type("m20\n1");
    await total.toBe("29");
    await press("Override");
    await page.keyboard.type("5\nOn appeal\n");
    await total.toBe("24");
    await page.keyboard.press("u");
    await total.toBe("29");
    await press("Write the gradebook");
    await textOf("dialog").toContain("These are now up to date");
    expect(marksIn(out)).toMatchObject({ ann: "44 final", bob: "29 final" });
  });

  test("a colleague's value stays out of the field, and the conflict is settled", async () => {
    const out = results();
    const { page, textOf, press, total } = await sitDown(out);
    await page.keyboard.press("n");
    await total.toBe("10");
    await page.keyboard.press("m");
    await (await startDesk(out, "Uli")).mark("ann", "interview", "30");
    await textOf(".note").toContain("Uli has just entered");
    await page.keyboard.type("25\n");
    await textOf(".conflict").toMatch(/30 Uli[\s\S]*25 Tia/);
    await press("Keep this");
    await total.toBe("40");
  });

  test("a double click resolves one flag", async () => {
    const out = folder();
    await grade(out, { from: downloadOf({ ann: "oops(", bob: "oops(", cy: "oops(" }) });
    const { textOf, press } = await sitDown(out);
    await press("Attention");
    await press("Resolve", { count: 2, delay: 60 });
    await textOf(".save-status").toBe("Saved");
    expect(entriesIn(out)).toHaveLength(1);
  });

  test("after Back, the class page's filter and its rows agree", async () => {
    const { page, textOf } = await open(pathToFileURL(join(results(), "index.html")).href);
    await page.type("#search", "bob");
    await page.evaluate(() => document.querySelector("#students tr:not([hidden]) a").click());
    await textOf("h1").toBe("bob");
    await page.evaluate(() => history.back());
    await textOf("#shown").toBe("1 of 3 shown");
  });
});
