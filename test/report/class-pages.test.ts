// The class page and the students' pages after staff have ruled, on the screen and on paper.
// @module-tag slow
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { downloadOf, RIGHT, useCourse, WRONG } from "../support/course.js";
import { moodleDownload, startDesk, textOf, useBrowser } from "../support/desk.js";
import { lacks, lacksChromium, onPath } from "../support/machine.js";
import { dicegrade, file, folder } from "../support/project.js";

const addressOf = (...path) => pathToFileURL(join(...path)).href;

async function printed(page) {
  const { stdout } = await execa("pdftotext", ["-layout", "-", "-"], {
    input: await page.pdf({ preferCSSPageSize: true }),
  });
  return stdout.split("\f").slice(0, -1);
}

describe.skipIf(lacksChromium())("the pages", () => {
  const { results, grade } = useCourse();
  const browse = useBrowser();

  test("a waiver is in the tiles and the histogram, and its cost is not in red", async () => {
    const out = results();
    const desk = await startDesk(out, "Tia");
    const [{ problem, mistake, title }] = (await desk.ask("class")).mistakes;
    await desk.say({ kind: "price", problem, mistake, title, value: { cost: 0, reason: "It was unclear." } });
    await desk.write();
    await desk.write();
    const page = await browse(addressOf(out, "index.html"));
    await textOf(page.locator(".tiles")).toMatch(/3\s+with all of them/);
    await page.getByLabel("Full marks: 3 students").waitFor();
    await textOf(page.locator("#changes")).toContain("cy: from 6.67 (pending) to 10 (pending)");
    await page.goto(addressOf(out, "students", readdirSync(join(out, "students")).at(-1)));
    await textOf(page.locator(".mistake h3")).toContain("waived");
    expect((await page.locator(".fail, .sources").allInnerTexts()).join()).not.toContain("3.33");
  });

  test("after Back, the filter and the rows agree", async () => {
    const out = folder();
    await grade(out, { from: downloadOf({ ann: RIGHT, bob: "oops(", cy: RIGHT }) });
    const page = await browse(addressOf(out, "index.html"));
    await page.getByLabel("Show").selectOption("needs attention");
    await page.locator("#students").getByRole("link", { name: "bob" }).click();
    await page.getByRole("heading", { name: "bob" }).waitFor();
    await page.goBack();
    await textOf(page.locator("#shown")).toBe("1 of 3 shown");
    expect(await page.getByLabel("Show").inputValue()).toBe("needs attention");
  });

  describe.skipIf(lacks("pdftotext", onPath("pdftotext")))("on paper", () => {
    test("the students come first, and each page of them has the headings", async () => {
      const out = folder();
      const names = Array.from({ length: 120 }, (_, place) => `Student ${place},${place + 100},`);
      const roster = file("export.csv", `Student,ID,Lab (9)\n${names.join("\n")}\n`);
      await grade(out, { from: downloadOf({ ann: RIGHT, bob: WRONG }), more: ["--roster", roster] });
      const pages = await printed(await browse(addressOf(out, "index.html")));
      const ofStudents = pages.filter((text) => text.includes("not handed in"));
      expect([ofStudents[0] === pages[0], ofStudents.length > 2]).toEqual([true, true]);
      for (const text of ofStudents) expect(text).toMatch(/Name.*Total.*Status/);
    });

    test("each page of a hearing says whose column is whose", async () => {
      const extra = Array.from(
        { length: 12 },
        (_, n) => `function extra${n}(a: number) { while (a > ${n}) { a -= a % 7 + ${n}; } return a; }\n`,
      );
      const copied = edited(JEOPARDY, "jeopardyDice.ts", "import ", `${extra.join("")}import `);
      const out = folder();
      await dicegrade([
        "grade",
        moodleDownload({ "Ann Lee_1": copied, "Bob Ray_2": copied }),
        "-a",
        "jeopardy-dice",
        "--out",
        out,
      ]);
      const desk = await startDesk(out, "Tia");
      const [{ key }] = (await desk.ask("similar")).pairs;
      const page = await browse(`${desk.link}#/pair/${key}`);
      await page.locator(".line").first().waitFor();
      const ofCode = (await printed(page)).filter((text) => /[{};]\s/.test(text));
      expect(ofCode.length).toBeGreaterThan(2);
      for (const text of ofCode) expect(text).toMatch(/Ann Lee {5,}Bob Ray/);
    });
  });
});
