// `similar`, and the desk's view of it, on made-up classes.
// @module-tag slow
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { edited, filesIn, JEOPARDY } from "../made-up/reference.js";
import { gradeInto, useResults } from "../support/class.js";
import { moodleDownload, press, saved, startDesk, textOf, useBrowser, writeGradebook } from "../support/desk.js";
import { lacksChromium } from "../support/machine.js";
import { dicegrade, file, folder } from "../support/project.js";

const made = (name) => filesIn(join("fixtures/made-up/similarity/set-two", name));
const STARTER = filesIn("student-template/jeopardy-dice");
const GAME = { "output1.txt": JEOPARDY["output1.txt"] };
const MARKUP = "<img src=x onerror=alert(1)> is what both of us wrote here";
const withComment = (files) => edited(files, "jeopardyDice.ts", "import ", `// ${MARKUP}\nimport `);

const CLASS = {
  "Ann Lee_1": withComment(made("student-04")),
  "Bob Ray_2": withComment(made("copy-of-student-04")),
  "Cy Wu_3": made("student-01"),
  "Di Fox_4": made("copy-of-student-01"),
  "Ed Orr_5": made("student-01"),
  "Flo Ng_6": { ...made("student-02"), ...GAME },
  "Gus Po_7": { ...made("student-05"), "run.txt": `$ npm run play\r\n${GAME["output1.txt"].replaceAll("\n", "\r\n")}` },
  "Hal Oz_8": STARTER,
  "Ivy Li_9": edited(STARTER, "jeopardyDice.ts", "<your name>", "Ivy Li"),
  "Jo Kim_10": { "jeopardyDice.ts": '}{ this is ( not " a ` program\n'.repeat(40) },
};
const results = useResults(moodleDownload(CLASS));

const similar = async (...args) => JSON.parse((await dicegrade(["similar", ...args, "--json"])).stdout);
const idsOf = ({ pairs }) => pairs.map(({ a, b }) => `${a} ${b}`).sort();

async function graded(students, ...more) {
  const out = folder();
  await gradeInto(out, moodleDownload(students), ...more);
  return out;
}

describe("similar", () => {
  test("lists disguised copies first, then those who share only a saved game, and nobody else", {
    tags: ["sample"],
  }, async () => {
    const found = await similar(results());
    expect(idsOf(found)).toEqual(["1 2", "3 4", "3 5", "4 5", "6 7"]);
    const scores = found.pairs.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(scores[3]).toBeGreaterThan(scores[4] + 0.3);
    expect(found.pairs.at(-1)).toMatchObject({ a: "6", b: "7", shared: expect.arrayContaining(["saved-game"]) });
    expect(found.pairs.find(({ a }) => a === "1").shared).toEqual(["mistake", "spelling", "comment"]);
  });

  test("names clusters and what it could not read, accuses nobody, and changes nothing", async () => {
    const out = results();
    const before = filesIn(out);
    const { stdout, exitCode } = await dicegrade(["similar", out]);
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/A cluster of 3: .*Di Fox \(4\)/);
    expect(stdout).toContain("No program of their own to compare: Hal Oz.");
    expect(stdout).toMatch(/Could not be parsed.*Jo Kim's jeopardyDice\.ts/);
    expect(stdout).not.toMatch(/cheat|plagiar|cop(y|ied)|suspic|guilt|stole|collu/i);
    expect(filesIn(out)).toEqual(before);
  });

  test("--also compares with an earlier term, whose own pairs are left out", async () => {
    const [earlier, out] = [results(), await graded({ "Kay Bo_1": made("copy-of-student-04") })];
    const { pairs } = await similar(out, "--also", earlier);
    expect(pairs).toMatchObject([
      { a: "1", b: "2", bFrom: earlier, score: 1 },
      { a: "1", b: "1", bFrom: earlier },
    ]);
    const desk = await startDesk(out, "Tia");
    const [first] = (await desk.ask("similar")).pairs;
    expect(first.b.name).toBe("Bob Ray");
    expect((await desk.ask(`pair?key=${first.key}`)).matches.length).toBeGreaterThan(2);
    expect((await dicegrade(["similar", out, "--also", out])).stderr).toContain("is given twice");
  });

  test("members of one group are not a pair, by Moodle's names or by the roster", async () => {
    const [work, copy] = [made("student-01"), made("copy-of-student-01")];
    const teams = await graded({
      "Lab-3-Ann Lee_1": work,
      "Lab-3-Bob Ray-Orr_2": work,
      "Lab-4-Cy Wu_3": work,
      "Lab-5-Di Fox_4": copy,
    });
    expect(idsOf(await similar(teams))).toEqual(["1 3", "1 4", "3 4"]);
    const out = results();
    const rows = ["3,Cy Wu,Red", "4,Di Fox,Red", "5,Ed Orr,Blue"].map((row) => `Participant ${row},,120`);
    const roster = file("roster.csv", ["Identifier,Full name,Group,Grade,Maximum Grade", ...rows].join("\n"));
    await gradeInto(out, moodleDownload(CLASS), "--roster", roster);
    expect(idsOf(await similar(out))).toEqual(["1 2", "3 5", "4 5", "6 7"]);
  });

  test("wants shards merged, and then finds a pair that they had split", async () => {
    const students = { "Anne-Marie Roux_1": made("student-01"), "Bob Ray_2": made("copy-of-student-01") };
    const shards = [await graded(students, "--shard", "1/2"), await graded(students, "--shard", "2/2")];
    expect(await dicegrade(["similar", shards[0]])).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/merge/),
    });
    const out = folder();
    await dicegrade(["merge", ...shards, "--out", out]);
    expect(idsOf(await similar(out))).toEqual(["1 2"]);
  });

  test("says to grade a released results folder again", async () => {
    const out = folder();
    cpSync("test/released/ecc63ed/results", out, { recursive: true });
    const answer = await dicegrade(["similar", out]);
    expect(answer).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Grade again") });
  });
});

describe.skipIf(lacksChromium())("at the desk", () => {
  const browse = useBrowser();
  const openPair = async (out) => {
    const page = await browse((await startDesk(out, "Tia")).link);
    await page.getByRole("link", { name: "Similar" }).click();
    await page.getByText("A cluster of 3").waitFor();
    await page.getByRole("link", { name: "Ann Lee and Bob Ray" }).click();
    await page.locator(".matched").first().waitFor();
    return page;
  };

  test("a pair is shown side by side, with its matches linked, its evidence and its standing", async () => {
    const page = await openPair(results());
    await textOf(page.getByLabel("What else they share")).toContain('"congradulations", where others write');
    await textOf(page.getByLabel("What else they share")).toContain(MARKUP);
    await textOf(page.getByLabel("Against the class")).toContain("Of 36 pairs, 3 score higher than this one.");
    expect(await page.locator("img").count()).toBe(0);
    const last = page.locator(".pair-side").first().locator("[data-match]").last();
    await last.click();
    const links = page.locator(`[data-match="${await last.innerText()}"]`);
    const tops = await links.evaluateAll((both) => both.map((link) => link.getBoundingClientRect().top));
    expect(tops.map((top) => top > 0 && top < 900)).toEqual([true, true]);
    expect(await page.locator(".matched", { hasText: /import |^main\(\)/ }).count()).toBe(0);
  });

  test("on paper it has both sources whole, and not staff's note", async () => {
    const page = await openPair(results());
    await page.emulateMedia({ media: "print" });
    expect(await page.getByLabel("Note").isVisible()).toBe(false);
    const cutOff = await page
      .locator(".pane, .panel, body")
      .evaluateAll((all) => all.filter((one) => one.scrollHeight > one.clientHeight + 1).length);
    expect(cutOff).toBe(0);
    expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length).toBeGreaterThan(2);
  });

  test("a note and a dismissal are kept, reach no student, and the dismissal ends with the work", async () => {
    const out = results();
    const published = () => [readFileSync(join(out, "gradebook.csv"), "utf8"), filesIn(join(out, "students"))];
    const before = published();
    const page = await openPair(out);
    await page.getByLabel("Note").fill("They had leave to work together");
    await press(page, "Dismiss");
    await page.getByText("Dismissed by Tia").waitFor();
    await saved(page);
    await writeGradebook(page);
    expect(published()).toEqual(before);
    const ours = async () => (await similar(out)).pairs.find(({ a }) => a === "1");
    expect(await ours()).toMatchObject({ dismissed: true });
    expect((await dicegrade(["similar", out])).stdout).not.toContain("Bob Ray");

    await gradeInto(out, moodleDownload({ "Bob Ray_2": made("student-04") }));
    expect(await ours()).toMatchObject({ dismissed: false, score: 1 });
    expect((await dicegrade(["similar", out])).stdout).toContain("Note: They had leave to work together");
  });
});
