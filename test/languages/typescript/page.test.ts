// @module-tag slow
import { join } from "node:path";
import { transform } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadAssignment } from "../../../harness/assignment/assignment.js";
import { withLauncher } from "../../../harness/grading/open-grader.js";
import { Prepared } from "../../../harness/grading/prepare.js";
import { settingFor } from "../../../harness/grading/rules-and-limits.js";
import { Sandbox } from "../../../harness/sandbox/sandbox.js";
import { submissionOf } from "../../../harness/submission/submission.js";
import { seededDice } from "../../../harness/transcript/dice.js";
import { BLACKJACK, edited, filesIn } from "../../made-up/reference.js";
import { lacksChromium, openChromium } from "../../support/machine.js";
import { dicegrade, file, folder, readCsv, useGrader, zip } from "../../support/project.js";

const script = (...edits) => edited(BLACKJACK, "blackjack.ts", ...edits);
const html = (files, ...edits) => edited(files, "index.html", ...edits);
const ROLL_LISTENER = 'rollButton.addEventListener("click", playerRolls);';
const withAttribute = (files) => html(files, 'id="roll"', 'id="roll" onclick="playerRolls()"');
const ROLLS_ON_18 = script("< COMPUTER_STAYS_AT", "<= COMPUTER_STAYS_AT");

describe("a page", () => {
  const grade = useGrader("dice-blackjack");
  const outcome = async (files, selection) => (await grade(files, { problem: "blackjack", ...selection })).problems[0];

  test.each([
    [
      "a module that puts its handler on the window",
      withAttribute(script(ROLL_LISTENER, "Object.assign(window, { playerRolls });")),
    ],
    [
      "a classic script whose functions are global",
      html(
        withAttribute(script(ROLL_LISTENER, "", 'import { rollDie } from "./course.js";', "")),
        ' type="module"',
        "",
      ),
    ],
    ["an inline module that imports the script", html(BLACKJACK, ' src="blackjack.js">', '>import "./blackjack.ts";')],
    [
      "innerText, alert and a decoration that never stops",
      script(
        "winnerBox.textContent",
        "alert(1);\n  winnerBox.innerText",
        ROLL_LISTENER,
        `${ROLL_LISTENER}\nsetInterval(() => { document.title = String(Date.now()); }, 100);`,
      ),
    ],
    ["Reset by reloading", script('"click", reset)', '"click", () => location.reload())')],
    [
      "a stylesheet and a script from elsewhere",
      html(
        BLACKJACK,
        "<style>",
        '<link rel="stylesheet" href="https://a.invalid/a.css"><script src="https://a.invalid/a.js"></script><style>',
      ),
    ],
  ])("passes with %s", async (_name, files) => {
    const { failure, score } = await outcome(files);
    expect([failure, score]).toEqual([undefined, 70]);
  });

  test("a failure names the clicks, the dice, the element and the line", { tags: ["sample"] }, async () => {
    const { failure } = await outcome(ROLLS_ON_18, { case: "tie-on-18" });
    expect(failure.notes.join()).toContain("rolled 7 times");
    const total = (await outcome(ROLLS_ON_18, { case: "computer-stays-on-18" })).failure;
    expect(total.message).toBe("After Roll, Stay with dice 2 6 6 6: the computer's total should be 18, and shows 20.");
    expect(total.places.slice(0, 2)).toMatchObject([
      { role: "proved", code: expect.stringContaining("<= COMPUTER_STAYS_AT") },
      { role: "changed", code: expect.stringContaining("computerTotalBox.textContent") },
    ]);
  });

  test.each([
    [
      "an attribute that cannot see a module's function",
      withAttribute(script(ROLL_LISTENER, "")),
      "crash",
      "Use addEventListener",
    ],
    ["no script tag", html(BLACKJACK, "blackjack.js", "other.js"), "compile-error", "never loads blackjack.ts"],
    [
      "a form that submits",
      html(BLACKJACK, '<button id="roll" type="button">Roll</button>', '<form><button id="roll">Roll</button></form>'),
      "wrong-output",
      "submitted its form",
    ],
    ["a missing element", html(BLACKJACK, 'id="winner"', 'id="result"'), "wrong-output|crash", "no element #winner"],
    [
      "a loop in a handler",
      script("  // The computer takes", "  while (playerTotal >= 0) {}\n  // The computer takes"),
      "timeout",
      "never finished",
    ],
    [
      "an import of Node's",
      script("const LIMIT", 'import fs from "node:fs";\nfs.readFileSync("x");\nconst LIMIT'),
      "compile-error",
      "cannot be imported by a page",
    ],
    [
      "a request through a frame",
      script(
        "const LIMIT",
        'const frame: any = document.body.appendChild(document.createElement("iframe"));\nconst x = new frame.contentWindow.XMLHttpRequest();\nx.open("GET", "file:///a", false);\nx.send();\nconst LIMIT',
      ),
      "crash",
      "cannot load anything",
    ],
    [
      "a way to the host",
      script("const LIMIT", '(alert as any).constructor("return process")();\nconst LIMIT'),
      "crash",
      "disallowed",
    ],
  ])("fails with %s", async (_name, files, verdict, words) => {
    const { failure } = await outcome(files, { case: "tie-on-18" });
    expect(failure.verdict).toMatch(new RegExp(verdict));
    expect(JSON.stringify(failure)).toContain(words);
  });
});

describe.skipIf(lacksChromium())("in real Chromium", () => {
  let browser;
  beforeAll(async () => {
    browser = await openChromium();
  });
  afterAll(() => browser.close());

  /** Nothing of the grader is in this page: the browser loads the scripts itself, and is clicked with the mouse. */
  async function browserShows(page, { buttons, watch }, { dice, clicks, watch: watched }) {
    await page.goto(`http://page.invalid/index.html?${dice.join(",")}`);
    const shown = [];
    const look = async () => {
      await page.clock.runFor(60_000);
      const texts = await page.evaluate(
        (watches) => {
          const text = (element) => (element.matches("input, textarea") ? element.value : element.textContent).trim();
          return watches.map(({ selector, read }) => {
            const all = document.querySelectorAll(selector);
            if (read === "count") return `${all.length}`;
            if (read === "enabled") return all[0].disabled ? "disabled" : "enabled";
            const items = [...all[0].children].map(text);
            return read === "text"
              ? text(all[0])
              : items.length
                ? `${items.length} item${items.length > 1 ? "s" : ""} (${items.join(", ")})`
                : "no items";
          });
        },
        watched.map((name) => watch[name]),
      );
      shown.push(...texts.map((text, index) => `${watched[index]}: ${text}`));
    };
    await look();
    for (const name of clicks) {
      await page.click(buttons[name], { force: true });
      await look();
    }
    return [...shown, `rolls: ${await page.evaluate("window.rollCount")}`];
  }

  test.each([
    ["the reference", BLACKJACK],
    [
      "a page with attributes, selects and a form",
      filesIn("test/programs/dice-blackjack/right-02-onclick-select-form"),
    ],
    ["an animated page", filesIn("test/programs/dice-blackjack/right-04-animated-chatty")],
    ["a wrong page", ROLLS_ON_18],
  ])("%s gives the transcripts that the DOM library gives", async (_name, files) => {
    const assignment = await loadAssignment("dice-blackjack");
    const [problem] = assignment.manifest.problems;
    const scripts = assignment.cases
      .get("blackjack")
      .filter(({ hidden }) => !hidden)
      .map((testCase) => testCase.script);
    const { value: runner } = await new Prepared(assignment, submissionOf(Object.entries(files))).build(problem);
    const ours = [];
    await withLauncher(undefined, async (launcher) => {
      const sandbox = new Sandbox(launcher);
      for await (const { events } of runner.runs(sandbox, scripts, settingFor(assignment.manifest, problem, []))) {
        ours.push([
          ...events.flatMap(({ kind, name, text }) => (kind === "showed" ? `${name}: ${text}` : [])),
          `rolls: ${events.filter(({ kind }) => kind === "rolled").length}`,
        ]);
      }
      await sandbox.close();
    });

    const page = await browser.newPage();
    await page.clock.install();
    await page.route("**/*", async (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      const source = { ...files, ...Object.fromEntries(assignment.given) }[`${name.replace(/\.js$/, "")}.ts`];
      await route.fulfill(
        source
          ? { contentType: "text/javascript", body: (await transform(source, { loader: "ts" })).code }
          : { contentType: "text/html", body: files[name] ?? "" },
      );
    });
    await page.addInitScript(
      (spare) => {
        const dice = [...location.search.slice(1).split(",").filter(Boolean), ...spare];
        window.rollCount = 0;
        Math.random = () => (dice[window.rollCount++] - 0.5) / 6;
      },
      Array.from({ length: 100 }, seededDice(1, 6)),
    );
    const theirs = [];
    for (const script of scripts) theirs.push(await browserShows(page, problem, script));
    await page.close();
    expect(theirs).toHaveLength(52);
    expect(ours).toEqual(theirs);
  });
});

test("a blackjack class gets its highest revision, its late rule and its approved extra credit", async () => {
  const [right, wrong] = await Promise.all([zip(BLACKJACK), zip(ROLLS_ON_18)]);
  const handedIn = folder({
    "Holt_Mira_2.zip": wrong,
    "Holt_Mira_2_2.zip": right,
    "Wei_Li_2.zip": right,
    "Roth Ben 2.zip": right,
  });
  const marks = file(
    "marks.csv",
    "id,design,extra credit,extra credit approved,submitted\nHolt_Mira,20,10,yes,\nWei_Li,20,,,2027-03-06\nRoth Ben 2,20,10,,",
  );
  const out = folder();
  await dicegrade([
    "grade",
    handedIn,
    "-a",
    "dice-blackjack",
    "--out",
    out,
    "--marks",
    marks,
    "--deadline",
    "2027-03-05 23:59 UTC",
  ]);
  expect(readCsv(join(out, "gradebook.csv"))).toMatchObject([
    { name: "Li Wei", total: "0" },
    { name: "Mira Holt", total: "110", notes: expect.stringContaining("Took Holt_Mira_2_2.zip, the highest revision") },
    { name: "Roth Ben 2", total: "100", notes: expect.stringMatching(/not approved.*Misnamed zip/) },
  ]);
});
