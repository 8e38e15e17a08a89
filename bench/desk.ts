// Times the marking desk in Chromium, on a large class that is half marked.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { type Browser, chromium, type Page } from "playwright-core";
import type { Fact } from "../harness/staff/facts.js";
import { StaffRecord } from "../harness/staff/record.js";
import { enlarged } from "./enlarged-class.js";
import { downloadOf, mixedPrograms } from "./made-up-class.js";
import { BIN, median, node, secondsOf, target } from "./measure.js";

const STUDENTS = 1000;
const GRADED = 60;
const MARKERS = 6;
const ROUNDS = { list: 5, next: 51 };

async function halfMarkedClass(scratch: string): Promise<string> {
  const [download, graded] = [join(scratch, "desk.zip"), join(scratch, "desk")];
  writeFileSync(download, await downloadOf(GRADED, mixedPrograms));
  await node([BIN, "grade", download, "-a", "jeopardy-dice", "--out", graded]);
  const out = enlarged(graded, `${graded}-${STUDENTS}`, STUDENTS);
  for (let marker = 0; marker < MARKERS; marker++) {
    const record = new StaffRecord(out, `Marker ${marker}`);
    for (let place = marker; place < STUDENTS / 2; place += MARKERS) {
      const about = { student: String(1000 + place), name: `Student ${1000 + place}` };
      const remark = (key: string): Fact => ({ kind: "remark", ...about, key, value: { text: "Name this number." } });
      record.add({ kind: "mark", ...about, column: "interview", value: "35" }, []);
      for (const key of ["a", "b", "c"]) record.add(remark(key), []);
    }
    record.save();
  }
  return out;
}

/** From the start of loading until the frame that has every row has been drawn. */
async function timeList(browser: Browser, link: string): Promise<number> {
  const page = await browser.newPage();
  await page.goto(link, { waitUntil: "commit" });
  const drawn = `new Promise((done) => {
    const hasCome = () => document.querySelectorAll("tbody tr").length === ${STUDENTS};
    const look = () => (hasCome() ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
    requestAnimationFrame(look);
  })`;
  return page.evaluate<number>(drawn).finally(() => page.close());
}

/** From the key until the frame that has the next student's source has been drawn. */
function timeNext(page: Page): Promise<number> {
  return page.evaluate(`new Promise((done) => {
    const [start, before] = [performance.now(), document.querySelector("main")];
    const hasCome = () => document.querySelector("main.student[aria-busy=false]") !== before && document.querySelector("main[aria-busy=false] .line");
    const look = () => (hasCome() ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look));
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "j", bubbles: true }));
    requestAnimationFrame(look);
  })`);
}

export async function benchDesk(scratch: string): Promise<void> {
  const out = await halfMarkedClass(scratch);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  const server = node([BIN, "review", out, "--no-open"]);
  try {
    let link = "";
    const start = await secondsOf(async () => {
      link = String(await once(server.stdout as Readable, "data")).trim();
    });
    const [lists, nexts]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS.list; round++) lists.push(await timeList(browser, link));
    const page = await browser.newPage();
    await page.goto(link);
    await page.locator("tbody tr").first().waitFor();
    for (let round = 0; round < ROUNDS.next; round++) nexts.push(await timeNext(page));
    console.log(`review, ${STUDENTS} students: the link is printed after ${start.toFixed(2)} s`);
    console.log(
      `  The list took ${lists.map(Math.round).join(", ")} ms. The slowest next student took ${Math.max(...nexts).toFixed(0)} ms.`,
    );
    target("ms to open the list, median", median(lists), "at most", 1000);
    target("ms to the next student, median", median(nexts), "at most", 100);
  } finally {
    server.kill();
    await Promise.allSettled([server, browser.close()]);
  }
}
