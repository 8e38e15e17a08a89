// What a student sees at a real terminal, and in the page that `check` writes.
// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { writeFileSet } from "../../harness/assignment/file-set.js";
import { edited, filesIn, JEOPARDY } from "../made-up/reference.js";
import { lacks, onPath } from "../support/machine.js";
import { BIN, dicegrade, folder, PLAIN_ENV } from "../support/project.js";

function atTerminal(args) {
  const command = [process.execPath, BIN, ...args].map((word) => `'${word}'`).join(" ");
  return execa("script", ["-qec", command, "/dev/null"], {
    reject: false,
    env: { ...PLAIN_ENV, TERM: "xterm", NO_COLOR: "1" },
  });
}

describe.skipIf(lacks("util-linux's script", process.platform === "linux" && onPath("script")))("at a terminal", () => {
  test("each verdict is shown before the search, and the report then takes their place", {
    tags: ["sample"],
  }, async () => {
    const wrong = folder(edited(JEOPARDY, "jeopardyDice.ts", "turnTotal < COMPUTER", "turnTotal <= COMPUTER"));
    const screens = (await atTerminal(["check", wrong, "-a", "jeopardy-dice"])).stdout.split("\u001b[0J");
    expect(screens.find((screen) => screen.includes("✓"))).toMatch(/^✓ printOddNums {2}21 cases pass\s+Checking/);
    expect(screens.at(-2)).toMatch(/✗ jeopardyDice {2}fails \d+ of 130 cases\s+Looking for the mistake/);
    expect(screens.at(-1)).toMatch(/^Jeopardy Dice.*automatic points/s);
  });

  test("an answer that is not a choice does not throw the game away", async () => {
    const kit = join(folder(), "kit");
    await dicegrade(["handout", "-a", "jeopardy-dice", "--out", kit], { reject: true });
    writeFileSet(kit, new Map([["jeopardyDice.ts", JEOPARDY["jeopardyDice.ts"].replace("SCORE = 80", "SCORE = 0")]]));
    const playing = atTerminal(["play", kit, "-a", join(kit, ".dicegrade/assignment")]);
    let screen = "";
    playing.stdout.on("data", (text) => {
      screen += text;
    });
    for (const [question, answer] of [
      ["(Y/N)", "n"],
      ["Save this game?", "yes"],
      ["not one of the choices", "2"],
    ]) {
      await vi.waitFor(() => expect(screen).toContain(question), { timeout: 60_000 });
      playing.stdin.write(`${answer}\n`);
    }
    await playing;
    expect(readFileSync(join(kit, "output2.txt"), "utf8")).toContain("Congratulations");
  });
});

describe("the page of a check", () => {
  async function pageFor(files, assignment = "jeopardy-dice") {
    const path = join(folder(), "report.html");
    await dicegrade(["check", folder(files), "-a", assignment, "--html", path]);
    return readFileSync(path, "utf8").replace(/<style>.*<\/style>/s, "");
  }

  test("charges an untouched kit for nothing", async () => {
    const page = await pageFor(filesIn("student-template/jeopardy-dice"));
    expect(page).toContain("nothing to check yet");
    expect(page).not.toMatch(/Wrong dice|−\d/);
  });

  test("leaves the given files out", async () => {
    const page = await pageFor({ ...filesIn("student-template/jeopardy-dice"), ...JEOPARDY });
    expect([page.includes("<h3>diceSum.ts"), page.includes("<h3>course.ts")]).toEqual([true, false]);
  });

  test("shows a guess as a guess", async () => {
    const guessed = edited(JEOPARDY, "jeopardyDice.ts", "+= humanTurn();", "= Math.abs(humanTurn() * 3 - 7) % 50;");
    expect(await pageFor(guessed)).toMatch(/class="guessed".*only our best guess/s);
  });
});
