// What a student waits for: a check, the first check in a kit, a save under --watch, and the check of a page.
import { once } from "node:events";
import { appendFileSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { writeFileSet } from "../harness/assignment/file-set.js";
import { edited, JEOPARDY } from "../test/made-up/reference.js";
import { BIN, failingCheck, median, mediansInTurn, node, secondsOf, target } from "./measure.js";
import { copyReference, ONE_BUG, TSX } from "./reference.js";

const ROUNDS = 11;
const PAGE_ROUNDS = 5;
const ENDLESS = ["    if (humanScore >=", "    while (humanScore >= 0) {}\n    if (humanScore >="];
const TYPING = "y\ny\nn\n".repeat(100);
/** A person takes longer than this over any edit. */
const EDIT_MILLISECONDS = 700;

function check(folder: string, assignment: string): Promise<unknown> {
  return node([BIN, "check", folder, "-a", assignment, "--isolation", "os", "--json"]);
}

function wrongCopy(scratch: string, name: string, edit: string[]): string {
  const folder = copyReference(scratch, name);
  writeFileSet(folder, new Map(Object.entries(edited(JEOPARDY, "jeopardyDice.ts", ...edit))));
  return folder;
}

function tsxGame(folder: string): Promise<unknown> {
  return node([TSX, join(folder, "jeopardyDice.ts")], TYPING);
}

/** A kit with the reference in it. It borrows this project's packages. */
async function solvedKit(scratch: string): Promise<{ folder: string; bin: string; cache: string }> {
  await node([BIN, "handout", "-a", "jeopardy-dice", "--out", join(scratch, "kit")]);
  const folder = copyReference(scratch, "kit");
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const grader = join(folder, ".dicegrade");
  return { folder, bin: join(grader, "bin", "dicegrade"), cache: join(grader, "dist", "cache") };
}

async function untilWatching(messages: Readable): Promise<void> {
  for (let said = ""; !said.includes("Watching"); ) said += await once(messages, "data");
}

/** The median seconds from saving each file to its verdict, and those of tsx playing a game, taken in turn. */
async function watchTimes(bin: string, folder: string): Promise<{ game: number; small: number; tsx: number }> {
  const watcher = node([bin, "check", folder, "--watch", "--isolation", "os"]);
  watcher.catch(() => {});
  const messages = watcher.stderr as Readable;
  const save = async (file: string): Promise<number> => {
    await setTimeout(EDIT_MILLISECONDS);
    const verdict = untilWatching(messages);
    appendFileSync(join(folder, file), "\n");
    const seconds = await secondsOf(() => verdict);
    await setTimeout(EDIT_MILLISECONDS);
    return seconds;
  };
  const [game, small, tsx]: [number[], number[], number[]] = [[], [], []];
  try {
    await untilWatching(messages);
    for (let round = 0; round < ROUNDS; round++) {
      game.push(await save("jeopardyDice.ts"));
      small.push(await save("diceSum.ts"));
      tsx.push(await secondsOf(() => tsxGame(folder)));
    }
  } finally {
    watcher.kill();
  }
  return { game: median(game), small: median(small), tsx: median(tsx) };
}

function show(times: Record<string, number>): void {
  for (const [what, seconds] of Object.entries(times)) console.log(`${what}: ${seconds.toFixed(3)} s`);
}

async function benchGame(scratch: string): Promise<void> {
  const right = copyReference(scratch, "checked");
  const kit = await solvedKit(scratch);
  const inKit = (): Promise<unknown> => node([kit.bin, "check", kit.folder, "--isolation", "os", "--json"]);
  const [oneBug, endless] = [wrongCopy(scratch, "one-bug", ONE_BUG), wrongCopy(scratch, "endless", ENDLESS)];
  const failing = (folder: string): Promise<void> => failingCheck([folder, "-a", "jeopardy-dice", "--isolation", "os"]);
  const times = await mediansInTurn(ROUNDS, {
    tsx: () => tsxGame(right),
    "one bug": () => failing(oneBug),
    "an endless loop": () => failing(endless),
    check: () => check(right, "jeopardy-dice"),
    "first check in a kit": () => {
      rmSync(kit.cache, { recursive: true, force: true });
      return inKit();
    },
    "later check in a kit": inKit,
  });
  show(times);
  target("check, times as long as tsx", times.check / times.tsx, "at most", 1.3);
  target("with one bug", times["one bug"] / times.tsx, "at most", 3);
  target("with a silent endless loop", times["an endless loop"] / times.tsx, "at most", 8);
  target("first check in a kit, times as long as tsx", times["first check in a kit"] / times.tsx, "at most", 1.4);

  const { game, small, tsx } = await watchTimes(kit.bin, kit.folder);
  show({ tsx, "saving the game": game, "saving diceSum.ts": small });
  target("saving the game, as a share of tsx", game / tsx, "at most", 0.5);
  target("saving diceSum.ts, as a share of tsx", small / tsx, "at most", 0.5);
}

async function benchPage(): Promise<void> {
  show(await mediansInTurn(PAGE_ROUNDS, { page: () => check("reference/dice-blackjack", "dice-blackjack") }));
}

export async function benchCheck(scratch: string): Promise<void> {
  await benchGame(scratch);
  await benchPage();
}
