// What staff settle once for a whole class: what some words mean, and which mistakes are waived.
import { cpSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { edited } from "../made-up/reference.js";
import { pageOf, rowsOf } from "../support/class.js";
import { moodleDownload, openStudent, press, startDesk, textOf, useBrowser, writeGradebook } from "../support/desk.js";
import { LAB, labWith, useLab } from "../support/lab.js";
import { lacksChromium } from "../support/machine.js";
import { dicegrade, folder } from "../support/project.js";

const lab = useLab();
const OWN_WORDS = labWith("prime", "is composite", "has more factors");
const MISSPELT = labWith("book", '"Marks: "', '"Mraks: "');
const download = moodleDownload({
  "Ann Lee_1": OWN_WORDS,
  "Bob Ray_2": edited(OWN_WORDS, "prime.ts", "let divisors", "let  divisors"),
  "Cy Wu_3": edited(MISSPELT, "book.ts", "sum += mark", "sum = mark"),
  "Di Fox_4": MISSPELT,
  "Ed Kim_5": { ...LAB, "book.ts": "class Gradebook { add() {} total() { return 7; } report() { return 7; } }" },
});
const grade = (out) => dicegrade(["grade", download, "-a", lab, "--out", out], { reject: true });
const column = (out, name) => Object.values(rowsOf(out)).map((row) => row[name]);
const WRITE = { exportPending: false, readsSheet: false };

const graded = folder();
let summary;
beforeAll(async () => {
  summary = (await grade(graded)).stdout;
});

function results() {
  const out = folder();
  cpSync(graded, out, { recursive: true });
  return out;
}

test("unknown words are one question in the summary, and their students are pending", () => {
  expect(summary.replace(/\s+/g, " ").match(/does ".*?" mean the same as ".*?"\?.*? students/g)).toEqual([
    'does "4 has more factors" mean the same as "4 is composite"? It counts as wrong for 2 students',
  ]);
  expect(column(graded, "status").slice(0, 3)).toEqual([
    "pending: an answer on its words",
    "pending: an answer on its words",
    "final",
  ]);
});

test("a waiver leaves its student level with one who never made the mistake, and gives nothing to others", async () => {
  const out = results();
  const desk = await startDesk(out, "Tia");
  const { problem, mistake } = (await desk.ask("class")).mistakes.find(({ students }) => students.join() === "3");
  expect(column(out, "book").slice(2)).toEqual(["76", "96", "0"]);
  await desk.say({ kind: "price", problem, mistake, title: "A bug", value: { cost: 0, reason: "Unclear handout" } });
  await desk.ask("write", WRITE);
  expect(column(out, "total").slice(2)).toEqual(["296", "296", "200"]);
});

describe.skipIf(lacksChromium())("at the desk", () => {
  const browse = useBrowser();

  test.each([
    ["It means the same", (total) => total === "296"],
    ["It is wrong", (total) => Number(total) <= 250],
  ])('the answer "%s" applies to all, and stands after a regrade', async (answer, isRight) => {
    const out = results();
    const page = await browse((await startDesk(out, "Tia")).link);
    await page.getByRole("link", { name: "Mistakes" }).first().click();
    await textOf(page.getByLabel("A question on words in prime")).toContain("2 students");
    await press(page, answer);
    await writeGradebook(page);
    const totals = column(out, "total");
    expect(totals.slice(0, 2).filter(isRight)).toHaveLength(2);
    await grade(out);
    expect([column(out, "total"), new Set(column(out, "status"))]).toEqual([totals, new Set(["final"])]);
  });

  test("staff see a mend's change, and the student's page does not have it", async () => {
    const out = results();
    const page = await browse((await startDesk(out, "Tia")).link);
    await openStudent(page, "Cy Wu");
    await textOf(page.locator(".change")).toContain("sum += mark");
    expect(pageOf(out, 3)).not.toContain("sum += mark");
  });
});
