// @module-tag slow
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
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
    const listening = page.waitForResponse(/dicegrade-saves/);
    await page.goto(address);
    await listening;
    return { page, path, address, terminal };
  }

  test("the dice are seeded, and each save reloads the page, through a broken version too", {
    tags: ["sample"],
  }, async () => {
    const { page, path, terminal } = await play(BLACKJACK);
    const save = async (text) => {
      const listening = page.waitForResponse(/dicegrade-saves/);
      writeFileSync(join(path, "blackjack.ts"), text);
      await listening;
      await page.waitForLoadState();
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
