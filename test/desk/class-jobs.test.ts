// The desk's jobs that are about the whole class, and a game beside the code.
// @module-tag slow
import { describe, expect, test } from "vitest";
import { JEOPARDY } from "../made-up/reference.js";
import { downloadOf, RIGHT, useCourse } from "../support/course.js";
import {
  enter,
  MISSPELT,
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
import { file, folder, zip } from "../support/project.js";

describe.skipIf(lacksChromium())("the desk", () => {
  const { results, grade, read } = useCourse();
  const dice = useClass({ "Ann Lee_1": JEOPARDY, "Bob Ray_2": MISSPELT });
  const browse = useBrowser();
  const sitDown = async (out, options) => {
    const desk = await startDesk(out, "Tia", options);
    const page = await browse(desk.link);
    await page.getByRole("table").waitFor();
    return { desk, page };
  };

  test("shares out what is left, shows it first, and gives each marker their own", async () => {
    const out = folder();
    await grade(out, { from: downloadOf(Object.fromEntries([..."abcdef"].map((name) => [name, RIGHT]))) });
    const { page, desk } = await sitDown(out);
    const markers = async () => (await desk.ask("class")).students.map(({ marker }) => marker).join();
    const share = async (names) => {
      await press(page, "Share out");
      await page.getByLabel("Markers").fill(names);
      await page.keyboard.press("Enter");
    };
    await share("Uli, tia");
    await saved(page);
    expect(await markers()).toBe("Uli,Uli,Uli,tia,tia,tia");
    await page.keyboard.press("n");
    await textOf(page.locator(".who h2")).toBe("d");

    for (const id of "ab") await desk.mark(id, "interview", "30");
    await page.getByRole("link", { name: "Class", exact: true }).click();
    await page.getByText("of 6 left to mark").getByText("4").waitFor();
    await press(page, "Share out");
    expect(await page.getByLabel("Markers").inputValue()).toBe("Uli, tia");
    await textOf(page.getByLabel("What it would do")).toMatch(/Uli\s+2\s+1\s+tia\s+2\s+0/);
    await page.getByLabel("Markers").fill("");
    await page.keyboard.press("Enter");
    await page.getByText("Name at least one marker.").waitFor();
    await page.keyboard.press("Escape");
    await share("Vic, Tia");
    await saved(page);
    expect(await markers()).toBe("Uli,Uli,Vic,tia,tia,Vic");
  });

  test("starts with names hidden, and hides them in comments, in a zip's name, and however they are spelt", async () => {
    const out = folder();
    const program = `// Juergen MUELLER, jurgenmuller, Jürgen\n${RIGHT}`;
    const from = folder({
      "Jürgen Müller_1_assignsubmission_file/jmueller-final.zip": await zip({ "twice.ts": program }),
    });
    await grade(out, { from, more: ["--marks", file("m.csv", "id,comment\n1,Well done Juergen\n")] });
    const { page, desk } = await sitDown(out, { more: ["--hide-names"] });
    const about = await desk.about("1");
    await desk.say(
      { kind: "remark", ...about, key: "k", value: { text: "Müller knows better.", points: -1, part: "twice" } },
      { kind: "mark", ...about, column: "twice override", value: "9", reason: "Jürgen appealed" },
      { kind: "kept", key: "j", value: { text: "Jürgen, indent your code." } },
    );
    await page.keyboard.press("j");
    await totalOn(page).toBe("8");
    await page.getByText("History").click();
    const fields = await page.locator("input, textarea").evaluateAll((all) => all.map(({ value }) => value));
    const shown = `${await page.locator("body").innerText()} ${fields}`;
    expect(shown).toMatch(/Misnamed zip[\s\S]*knows better[\s\S]*Well done/);
    expect(shown).not.toMatch(/rgen|ller/i);
  });

  test("shows a mistake's example and names, and sorts the class", async () => {
    const { page } = await sitDown(results());
    await press(page, "Of 50");
    await textOf(page.locator("tbody")).toMatch(/^cy[\s\S]*ann[\s\S]*bob/);
    await page.getByRole("link", { name: "Mistakes" }).click();
    const example = /case minus[\s\S]*-6[\s\S]*Math\.abs[\s\S]*cy/;
    await textOf(page.locator("main")).toMatch(example);
    await press(page, "Waive or reprice");
    await textOf(page.getByRole("dialog")).toMatch(example);
  });

  test("shows a flag's command as code, and names a sheet in place of an account", async () => {
    const out = results();
    await read(out, file("m.csv", "id,interview\nann,30\n"));
    const { page, desk } = await sitDown(out);
    await desk.mark("ann", "interview", "35");
    await openStudent(page, "ann");
    await textOf(page.locator(".flag code")).toBe("dicegrade review");
    await textOf(page.locator(".conflict")).toMatch(/30 .*m\.csv, row 2/);
    await textOf(page.locator("body")).not.toMatch(/[`@]/);
  });

  test("a second writing of the gradebook keeps the list of changed marks", async () => {
    const { page, desk } = await sitDown(results());
    await desk.mark("ann", "interview", "35");
    await writeGradebook(page);
    await press(page, "Write the gradebook");
    await textOf(page.getByRole("dialog")).toContain("ann: from 10 (pending) to 45");
  });

  test("a game outlasts Esc in a comment, a click on the code, an n too many, and a stopped server", async () => {
    const { page, desk } = await sitDown(dice.results());
    await openStudent(page, "Ann Lee");
    await page.keyboard.press("r");
    const screen = page.getByRole("log");
    await textOf(screen).toContain("Welcome to Jeopardy Dice!");
    await page.locator(".line").first().click();
    await page.keyboard.press("c");
    await enter(page.getByLabel("Comment", { exact: true }), "Asked about this.");
    await page.locator(".line").nth(3).click();
    await page.keyboard.type("n\n");
    await textOf(screen.locator(".typed").first()).toBe("n\n");
    await screen.click();
    await page.keyboard.type("n\n".repeat(60));
    await textOf(screen).toContain("The program has ended.");
    await page.keyboard.type("nn");
    const game = await screen.innerText();
    await page.keyboard.press("Escape");
    await page.keyboard.press("r");
    await textOf(screen).toBe(game);
    await desk.kill();
    await press(page, "Start again");
    await page.getByRole("button", { name: "Try again" }).waitFor();
    expect([await screen.innerText(), await page.locator(".who h2").innerText()]).toEqual([game, "Ann Lee"]);
  });

  test.each([1400, 1100, 320])("breaks no label in the middle of a word, at %i pixels", async (width) => {
    const { page } = await sitDown(dice.results());
    await page.setViewportSize({ width, height: 900 });
    await openStudent(page, "Bob Ray");
    await page.getByText("Extensions, attempts and more").click();
    const broken = await page.evaluate(() => {
      const words = [];
      for (const panel of document.querySelectorAll(".marks, .findings h3, .findings h4")) {
        const walker = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
        for (let node = walker.nextNode(); node; node = walker.nextNode()) {
          for (const { 0: word, index } of node.data.matchAll(/\p{L}+/gu)) {
            const range = document.createRange();
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) words.push(word);
          }
        }
      }
      return words;
    });
    expect(broken).toEqual([]);
  });
});
