// @module-tag slow
import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { ANIMATED, STUCK } from "../made-up/animated.js";
import { BLACKJACK, edited, filesIn } from "../made-up/reference.js";
import { lacksChromium, openChromium } from "../support/machine.js";
import { dicegrade, file, folder, useGrader, withFewCases, zip } from "../support/project.js";

const script = (...edits) => edited(BLACKJACK, "blackjack.ts", ...edits);
const lineOf = (files, text) => files["blackjack.ts"].split("\n").findIndex((line) => line.includes(text)) + 1;
const eventually = (check) => vi.waitFor(check, { timeout: 60_000 });

describe.skipIf(lacksChromium())("under play, in Chromium", () => {
  let browser;
  let stop;
  beforeAll(async () => {
    browser = await openChromium();
  });
  afterEach(() => stop?.());
  afterAll(() => browser.close());

  async function play(files, viewport, path = folder(files)) {
    const page = await browser.newPage({ viewport });
    const playing = dicegrade(["play", path, "-a", "dice-blackjack", "--seed", "123"]);
    stop = () => Promise.all([playing.kill(), page.close()]);
    const terminal = { text: "" };
    playing.stderr.on("data", (chunk) => {
      terminal.text += chunk;
    });
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(playing.stdout, "data"));
    await page.goto(address);
    return { page, path, address, terminal, playing };
  }

  test("the dice are seeded, and each save reloads the page, through a broken version too", {
    tags: ["sample"],
  }, async () => {
    const { page, path, terminal } = await play(BLACKJACK);
    const save = async (text) => {
      const loaded = page.waitForEvent("load");
      writeFileSync(join(path, "blackjack.ts"), text);
      await loaded;
    };
    const rollThrice = async () => {
      for (let times = 0; times < 3; times++) await page.click("#roll");
      return page.locator("#player-rolls li").allTextContents();
    };
    expect(await rollThrice()).toEqual(["2", "6", "6"]);
    await save("let a = <b>;");
    expect(await page.textContent("body")).toMatch(/blackjack.ts:1: .*\n\s+let a = <b>;/);
    await eventually(() => expect(terminal.text).toContain("blackjack.ts:1: "));
    await save(script("String(roll)", "`<${roll}>`")["blackjack.ts"]);
    expect(await rollThrice()).toEqual(["<2>", "<6>", "<6>"]);
  });

  const CRASHES = script("  list.append(item);", "  (undefined as any).append('<b>');");
  const CLASSIC = edited(
    edited(CRASHES, "blackjack.ts", 'import { rollDie } from "./course.js";', ""),
    "index.html",
    ' type="module"',
    "",
  );
  test.each([
    ["an error", CRASHES, "(undefined as any)", "The page crashed. TypeError: Cannot read"],
    ["an error in a classic script", CLASSIC, "(undefined as any)", "The page crashed. TypeError: Cannot read"],
    [
      "an error while loading",
      script("let playerTotal", "missing();\nlet playerTotal"),
      "missing();",
      "The page crashed. ReferenceError",
    ],
    ["a thrown text", script("  list.append(item);", '  throw "no";'), 'throw "no"', "The page crashed. no"],
    [
      "a text thrown while loading",
      script("let playerTotal", 'throw "no";\nlet playerTotal'),
      'throw "no"',
      "The page crashed. no",
    ],
    [
      "a wrong id",
      script('"player-rolls"', '"player-roll"'),
      '"player-roll"',
      'Nothing in the page matches "#player-roll"',
    ],
    [
      "an endless loop",
      script("  list.append(item);", "  while (roll > 0) {}"),
      "while (roll > 0)",
      "The page crashed. Error: This loop never ends",
    ],
    [
      "an endless loop that fills the page",
      script("  list.append(item);", "  while (roll > 0) list.append(item.cloneNode());"),
      "while (roll > 0)",
      "The page crashed. Error: This loop never ends",
    ],
    [
      "a rejection",
      script("  list.append(item);", "  Promise.reject(new Error('<b>no</b>'));"),
      "Promise.reject",
      "A promise was rejected, and nothing handled it. Error: <b>no</b>",
    ],
  ])("%s shows on the page and in the terminal, at its true line", async (_name, files, code, words) => {
    const { page, terminal } = await play(files);
    await page.click("#roll");
    const told = `blackjack.ts:${lineOf(files, code)}: ${words}`;
    expect(await page.getByRole("alert").textContent()).toContain(told);
    await eventually(() => expect(terminal.text).toContain(told));
  });

  test.each([
    [
      "an onclick",
      '<button id="roll"',
      '<button onclick="rollIt()" id="roll"',
      "ReferenceError: rollIt is not defined. The HTML cannot",
    ],
    ["an inline script", "</main>", '</main><script>throw "no";</script>', "no"],
  ])("an error in %s has its line of the HTML", async (_name, from, to, words) => {
    const files = edited(BLACKJACK, "index.html", from, to);
    const { page } = await play(files);
    await page.click("#roll");
    const line = files["index.html"].split("\n").findIndex((text) => text.includes(to)) + 1;
    expect(await page.getByRole("alert").textContent()).toContain(`index.html:${line}: The page crashed. ${words}`);
  });

  test("the last of two quick saves is shown, however soon it follows, in each of seven tabs", async () => {
    const { page, path, address } = await play(BLACKJACK);
    const context = await browser.newContext();
    onTestFinished(() => context.close());
    const tabs = await Promise.all(Array.from({ length: 7 }, () => context.newPage()));
    for (const tab of tabs) await tab.goto(address);
    for (const gap of [0, 60, 100, 150, 250]) {
      writeFileSync(join(path, "blackjack.ts"), "let a = <b>;");
      await setTimeout(gap);
      writeFileSync(join(path, "blackjack.ts"), `document.title = "after ${gap}";`);
      for (const tab of [page, ...tabs]) await eventually(async () => expect(await tab.title()).toBe(`after ${gap}`));
    }
  });

  test("a report in the folder keeps the round, and a server that has stopped says so", async () => {
    const { page, path, playing } = await play(BLACKJACK);
    await page.click("#roll");
    await dicegrade(["check", ".", "-a", "dice-blackjack", "--html", "report.html"], { cwd: path });
    writeFileSync(join(path, "result.json"), "{}");
    for (let times = 0; times < 3; times++) await page.waitForResponse(/dicegrade-version/);
    playing.kill();
    expect(await page.getByRole("alert").textContent()).toContain("has stopped");
    expect([existsSync(join(path, "report.html")), await page.locator("#player-rolls li").count()]).toEqual([true, 1]);
  });

  test("the browser's own tools get the true line from a source map", async () => {
    const { page } = await play(CRASHES);
    const tools = await page.context().newCDPSession(page);
    const maps = new Map();
    tools.on("Debugger.scriptParsed", ({ scriptId, sourceMapURL }) => maps.set(scriptId, sourceMapURL));
    await tools.send("Debugger.enable");
    await tools.send("Runtime.enable");
    const thrown = once(tools, "Runtime.exceptionThrown");
    await page.click("#roll");
    const [{ scriptId, lineNumber, columnNumber }] = (await thrown)[0].exceptionDetails.stackTrace.callFrames;
    const map = new TraceMap(Buffer.from(maps.get(scriptId).split(",")[1], "base64").toString());
    expect(originalPositionFor(map, { line: lineNumber + 1, column: columnNumber })).toMatchObject({
      source: "/blackjack.ts",
      line: lineOf(CRASHES, "(undefined as any)"),
    });
    expect(map.sourcesContent).toEqual([CRASHES["blackjack.ts"]]);
  });

  const BYTES = Buffer.from([0, 1, 255, 254]);
  const WITH_ASSETS = {
    ...BLACKJACK,
    "fonts/My Font.woff2": BYTES,
    "rules.json": "{}",
    "click.ogg": BYTES,
    "odd.xyz1": BYTES,
    ".env": "secret",
  };
  test.each([
    ["a folder", () => folder(WITH_ASSETS)],
    ["a zip", async () => file("Holt_Mira_2.zip", await zip(WITH_ASSETS))],
  ])("any ordinary file in %s is served, and nothing else", async (_name, make) => {
    const { address, path } = await play({}, undefined, await make());
    const font = await fetch(`${address}fonts/My%20Font.woff2`);
    expect([font.headers.get("content-type"), Buffer.from(await font.arrayBuffer())]).toEqual(["font/woff2", BYTES]);
    const status = async (options) =>
      (await once(request(address, options).end(options.body), "response"))[0].resume().statusCode;
    for (const name of ["/rules.json", "/click.ogg", "/odd.xyz1"]) expect(await status({ path: name })).toBe(200);
    writeFileSync(join(path, "..", "outside.css"), "a {}");
    expect([
      await status({ headers: { host: "elsewhere.invalid" } }),
      await status({
        path: "/dicegrade-errors",
        method: "POST",
        body: "{}",
        headers: { origin: "http://elsewhere.invalid" },
      }),
      await status({ path: "/..%2foutside.css" }),
      await status({ path: "/.env" }),
    ]).toEqual([403, 403, 404, 404]);
  });

  test.each([
    ["the reference", BLACKJACK],
    ["the template", { ...BLACKJACK, "index.html": filesIn("student-template/dice-blackjack")["index.html"] }],
  ])("%s works on a small phone, by keyboard, and with a screen reader", async (_name, files) => {
    // A die that rolls nothing but ones fills both lists as far as they can go.
    const { page } = await play(edited(files, "blackjack.ts", "rollDie();", "1;"), { width: 320, height: 568 });
    const boxes = () => Promise.all(["#roll", "#winner"].map((id) => page.locator(id).boundingBox()));
    const focused = () => page.evaluate("document.activeElement.id");
    const atFirst = await boxes();
    await page.focus("#roll");
    for (let times = 0; times < 21; times++) await page.keyboard.press("Enter");
    expect(await page.textContent("[aria-live=polite]")).toBe("The die shows 1");
    expect(await page.getByRole("img", { name: "The die shows 1" }).count()).toBe(1);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    // One Enter too many must not wipe the result.
    for (const key of ["Enter", "Tab"]) await page.keyboard.press(key);
    expect([await page.textContent("#winner"), await focused()]).toEqual(["You win!", "reset"]);
    expect(await boxes()).toEqual(atFirst);
    expect(atFirst[1].y + atFirst[1].height).toBeLessThanOrEqual(568);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
    await page.keyboard.press("Enter");
    expect([await page.textContent("#winner"), await focused()]).toEqual(["", "roll"]);
  });

  describe("a page that waits for its animation", () => {
    const grade = useGrader("dice-blackjack", {
      change: (assignment) => ({
        ...withFewCases(assignment, 24),
        manifest: { ...assignment.manifest, findLines: false },
      }),
    });
    const statusOf = async (files) => (await grade(files, { problem: "blackjack" })).problems[0].status;

    test.each(Object.keys(ANIMATED))("works there and passes: %s", async (name) => {
      const { page } = await play(ANIMATED[name]);
      await page.click("#stay");
      await page.getByText("Computer wins!").waitFor();
      expect(await statusOf(ANIMATED[name])).toBe("pass");
    });

    test.each(Object.keys(STUCK))("is stuck there and fails: %s", async (name) => {
      const { page } = await play(STUCK[name]);
      await page.click("#stay");
      await page.waitForTimeout(700);
      expect([await page.textContent("#winner"), await statusOf(STUCK[name])]).toEqual(["", "fail"]);
    });
  });
});
