// At the desk, one action is one saved change and one undo, and no slip of the hand changes a mark.
// @module-tag slow
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { downloadOf, editionOf, useCourse } from "../support/course.js";
import {
  enter,
  entriesIn,
  openStudent,
  press,
  saved,
  startDesk,
  textOf,
  totalOn,
  useBrowser,
} from "../support/desk.js";
import { lacksChromium } from "../support/machine.js";
import { file, folder } from "../support/project.js";

/** Longer than the desk waits between its looks at the record. */
const A_PAUSE = 1700;

describe.skipIf(lacksChromium())("the desk", () => {
  const { results, grade, read } = useCourse();
  const browse = useBrowser();
  const sitDown = async (student = "ann", out = results(), who = "Tia") => {
    const desk = await startDesk(out, who);
    const page = await browse(desk.link);
    if (student) await openStudent(page, student);
    const field = (name) => page.getByRole("textbox", { name, exact: true });
    const values = () => entriesIn(out).map(({ value }) => value);
    return { out, desk, page, field, values, news: textOf(page.locator(".news")) };
  };
  const keep = async (page, text, points) => {
    await page.keyboard.press("c");
    await page.keyboard.type(text);
    await page.getByLabel("Points").fill(points);
    await page.getByLabel("Part").selectOption("twice");
    await press(page, "Keep for others");
    await saved(page);
  };

  describe("saves a value when it is finished", () => {
    test("and never the 4 of a 45 that is refused", { tags: ["sample"] }, async () => {
      const { page, values } = await sitDown();
      await page.keyboard.type("m4");
      await setTimeout(A_PAUSE);
      await page.keyboard.type("5\n");
      await page.getByText("Not saved. Give a number from 0 to 40").waitFor();
      expect(values()).toEqual([]);
      await page.keyboard.type("m35\n");
      await totalOn(page).toBe("45");
      await page.keyboard.press("u");
      await totalOn(page).toBe("10");
      await page.keyboard.press("u");
      await textOf(page.locator(".news")).toBe("There is nothing to undo.");
    });

    test("and never the 3 of a date", async () => {
      const { page, field, values } = await sitDown();
      await page.getByText("Extensions, attempts and more").click();
      await field("extension").pressSequentially("3/6/27\n", { delay: 450 });
      await page.getByText("Not saved. Give a date written year first").waitFor();
      expect(values()).toEqual([]);
    });

    test("and keeps one that is not, through a reload", async () => {
      const { page, field, values } = await sitDown();
      page.on("dialog", (dialog) => dialog.accept());
      await page.keyboard.type("oHalf a thou");
      await page.reload();
      await textOf(page.getByLabel("Saving")).toBe("1 change not saved");
      await field("Overall comment").press("End");
      await page.keyboard.type("ght");
      await page.keyboard.press("Escape");
      await saved(page);
      expect(values()).toEqual(["Half a thought"]);
    });

    test("and the click that finishes it still lands", async () => {
      const { page, values } = await sitDown();
      await page.keyboard.type("m30");
      await page.getByRole("button", { name: "New" }).click({ delay: 200 });
      await page.getByLabel("Comment", { exact: true }).waitFor();
      await saved(page);
      expect(values()).toEqual(["30"]);
    });
  });

  test("an override takes the focus, is saved with its reason, and goes with one undo", async () => {
    const { page, values } = await sitDown("cy");
    await keep(page, "Untidy", "-1");
    await press(page, "Override twice");
    await page.keyboard.type("1\nOn appeal\n");
    await totalOn(page).toBe("0");
    expect(values().slice(2)).toEqual(["1"]);
    await page.keyboard.press("u");
    await totalOn(page).toBe("5.67");
  });

  test("undoing the choice in a conflict gives each value back to its marker", async () => {
    const { page, out } = await sitDown();
    await (await startDesk(out, "Uli")).mark("ann", "interview", "30");
    await (await startDesk(out, "Vic")).mark("ann", "interview", "35");
    await page.locator(".conflict p", { hasText: "Vic" }).getByRole("button").click();
    await totalOn(page).toBe("45");
    await page.keyboard.press("u");
    await totalOn(page).toBe("10");
    await textOf(page.locator(".findings .flag")).toMatch(/"30" \(given by Uli\)/);
    await textOf(page.locator(".conflict")).toMatch(/^(?=[\s\S]*30 Uli)(?=[\s\S]*35 Vic)/);
  });

  test("what a colleague has replaced is not undone, and the desk says so", async () => {
    const { page, out, news } = await sitDown();
    await page.keyboard.type("m30\n");
    await saved(page);
    await (await startDesk(out, "Uli")).correct("ann", "interview", "35");
    await totalOn(page).toBe("45");
    await page.keyboard.type("m36\n");
    await totalOn(page).toBe("46");
    await page.keyboard.type("uu");
    await news.toBe("Could not undo the change to interview. Uli has changed it since.");
    await totalOn(page).toBe("45");
    await saved(page);
  });

  test("a colleague's value does not land in the field that is being typed in", async () => {
    const { page, out, field } = await sitDown();
    await page.keyboard.press("m");
    await (await startDesk(out, "Uli")).mark("ann", "interview", "30");
    await page.getByText("Uli has just entered “30”").waitFor();
    await page.keyboard.type("25");
    expect(await field("interview").inputValue()).toBe("25");
    await page.keyboard.press("Enter");
    await textOf(page.locator(".conflict")).toMatch(/30 Uli[\s\S]*25 Tia/);
  });

  describe("a kept comment", () => {
    test("changes for nobody until the marker says for whom", async () => {
      const { page, desk } = await sitDown();
      await keep(page, "Untidy", "-1");
      await page.keyboard.press("j");
      await textOf(page.locator(".who h2")).toBe("bob");
      await page.keyboard.press("1");
      await totalOn(page).toBe("9");
      await press(page, "Edit");
      await enter(page.getByLabel("Points"), "-3");
      await page.getByText("Whom is the change for?").waitFor();
      await press(page, "Change it for this student only");
      await totalOn(page).toBe("7");
      expect((await desk.ask("student?id=ann")).total).toBe(9);
    });

    test("is taken off by its key, wherever it stands", async () => {
      const { page } = await sitDown();
      await page.locator(".line").first().click();
      await keep(page, "Untidy", "-1");
      await page.keyboard.press("Escape");
      await page.keyboard.press("1");
      await totalOn(page).toBe("10");
      expect(await page.locator(".remark").count()).toBe(0);
    });
  });

  test("a double click resolves one flag", async () => {
    const out = folder();
    await grade(out, { from: downloadOf({ ann: "oops(", bob: "oops(", cy: "oops(" }) });
    const { page, values } = await sitDown(null, out);
    await page.getByRole("link", { name: "Attention" }).click();
    await page.getByRole("button", { name: "Resolve" }).first().dblclick({ delay: 60 });
    await saved(page);
    expect(values()).toHaveLength(1);
  });

  test("marks that are in doubt are confirmed for the whole class at once, and that is one undo", async () => {
    const out = results();
    await read(out, file("m.csv", "id,interview\nann,40\nbob,30\ncy,20\n"));
    await grade(out, { assignment: await editionOf({ interview: 50 }), more: ["--deadline", "2027-03-05 23:59 UTC"] });
    const { page, desk } = await sitDown(null, out);
    const statuses = expect.poll(async () => (await desk.ask("class")).students.map(({ status }) => status).join());
    await page.getByText("nothing says when 3 submissions came in").waitFor();
    await page.getByRole("link", { name: "Attention" }).first().click();
    await press(page, "Confirm them all");
    await statuses.toBe("final,final,final");
    await press(page, "Not sure");
    await statuses.toBe("pending,pending,pending");
    await page.keyboard.type("uu");
    await textOf(page.getByLabel("Marks to confirm")).toMatch(/3 marks wait[\s\S]*ann, bob, cy/);
  });
});
