import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readManifest } from "../harness/assignment/manifest.js";
import { openDownload } from "../harness/classroom/download.js";
import { readHandIn } from "../harness/submission/hand-in.js";
import { submissionOf } from "../harness/submission/submission.js";
import { file, folder, inside, zip } from "./support/project.js";

const { manifest } = await readManifest("jeopardy-dice");
const WORK = { "diceSum.ts": "mine" };
const ZIP = await zip(WORK);
const OLD = await zip({ "diceSum.ts": "old" });

/** What is found, as [id, name, the text of diceSum.ts], both in a zip and in the same zip unpacked. */
async function found(files, assignment = manifest) {
  const results = [];
  for (const path of [file("download.zip", await zip(files)), folder(inside("unpacked/", files))]) {
    const { handIns, skipped, close } = await openDownload(path, assignment, "results");
    const students = [];
    for (const { id, name, entries, source } of handIns)
      students.push([
        id,
        name,
        (await readHandIn(entries, submissionOf([]), source !== "folder")).files.get("diceSum.ts"),
      ]);
    close();
    results.push({ students, skipped, handIns: handIns.map(({ entries: _entries, ...rest }) => rest) });
  }
  expect(results[1]).toEqual(results[0]);
  return results[0];
}

test.each([
  ["Mira Holt_482_assignsubmission_file_/diceSum.ts", "482", "Mira Holt"],
  ["Mira Holt_482_assignsubmission_file/Mira_Holt_project1.zip", "482", "Mira Holt"],
  ["王 小明_7_assignsubmission_file_diceSum.ts", "7", "王 小明"],
  ["Zoe\u0308 Müller_8_assignsubmission_file_my_work.zip", "8", "Zoë Müller"],
  ["Participant_482_assignsubmission_file/diceSum.ts", "482", "Participant"],
  ["Team Red-Mira Holt_482_assignsubmission_file_/diceSum.ts", "482", "Team Red-Mira Holt"],
  ["Default group_assignsubmission_file/diceSum.ts", "Default group", "Default group"],
  ["holtmira_LATE_5120_88731_diceSum-1.ts", "5120", "holtmira"],
  ["müller_zoë_5121_88732_Zoe_Muller_project1.zip", "5121", "müller_zoë"],
  ["team_1_5122_88733_2027_03_work.zip", "5122", "team_1"],
  ["LATE_anon_Xy3Ab_88731_diceSum.ts", "Xy3Ab", "anon"],
  ["Lab 2_mholt_attempt_2025-03-03-09-05-41_diceSum.ts", "mholt", "mholt"],
  ["40211-77310 - Mira Holt - Mar 3, 2025 905 AM/diceSum.ts", "40211", "Mira Holt"],
  ["40211-77310 - 2201934 Ann-Marie Holt- Mar 3, 2025 1205 PM - work.zip", "40211", "Ann-Marie Holt"],
  ["Mira_Holt_project1.zip", "Mira_Holt", "Mira Holt"],
  ["my stuff.zip", "my stuff", "my stuff"],
  ["project1-mholt/diceSum.ts", "project1-mholt", "project1-mholt"],
])("%s", async (path, id, name) => {
  expect((await found({ [path]: path.endsWith(".zip") ? ZIP : "mine" })).students).toEqual([[id, name, "mine"]]);
});

test("two students with one name stay two", async () => {
  const { students } = await found({
    "Li Wei_1_assignsubmission_file/a.zip": ZIP,
    "Li Wei_2_assignsubmission_file/a.zip": OLD,
  });
  expect(students).toEqual([
    ["1", "Li Wei", "mine"],
    ["2", "Li Wei", "old"],
  ]);
});

test("revisions are compared as numbers", async () => {
  const files = { "Holt_Mira_2.zip": OLD, "Holt_Mira_2_9.zip": OLD, "Holt_Mira_2_10.zip": ZIP };
  const blackjack = (await readManifest("dice-blackjack")).manifest;
  expect((await found(files, blackjack)).students).toEqual([["Holt_Mira", "Mira Holt", "mine"]]);
  expect((await found(inside("Mira Holt_4_assignsubmission_file/", files), blackjack)).students).toEqual([
    ["4", "Mira Holt", "mine"],
  ]);
});

test("Blackboard's latest attempt is taken, with the name from its cover sheet", async () => {
  const { students, handIns } = await found({
    "Lab_2_m_holt_attempt_2025-03-03-09-05-41_a.zip": OLD,
    "Lab_2_m_holt_attempt_2025-03-04-10-00-00_a.zip": ZIP,
    "Lab_2_m_holt_attempt_2025-03-04-10-00-00.txt": "Name: Mira Holt (m_holt)\r\nAssignment: Lab_2",
    "Lab_2_tom_attempt_2025-03-04-10-00-00.txt": "Name: Tom Okafor (tom)",
  });
  expect(students).toEqual([
    ["m_holt", "Mira Holt", "mine"],
    ["tom", "Tom Okafor", undefined],
  ]);
  expect(handIns[0]).toMatchObject({
    time: "2025-03-04T10:00:00",
    flags: ["Took the attempt of 2025-03-04 10:00:00, the latest with code in it, and not 1 other."],
  });
});

test("Brightspace's times are compared as times", async () => {
  const { students, skipped } = await found({
    "1-7 - Mira Holt - Mar 3, 2025 1205 AM/a.zip": OLD,
    "1-7 - Mira Holt - Mar 3, 2025 905 AM/a.zip": ZIP,
    "index.html": "",
  });
  expect([students, skipped]).toEqual([
    [["1", "Mira Holt", "mine"]],
    ["index.html was not graded: it is Brightspace's own list."],
  ]);
});

test("a later attempt with no code does not replace the work", async () => {
  const { students } = await found({
    "1-7 - Mira Holt - Mar 3, 2025 100 PM/a.zip": ZIP,
    "1-7 - Mira Holt - 3 March, 2025 1301/notes.txt": "",
  });
  expect(students).toEqual([["1", "Mira Holt", "mine"]]);
});

test("nothing drops out silently", async () => {
  const { students, skipped } = await found({
    "Mira Holt_1_assignsubmission_onlinetext/onlinetext.html": "hi",
    "late one.zip": ZIP,
    "notes.docx": "",
  });
  expect(students).toEqual([
    ["1", "Mira Holt", undefined],
    ["late one", "late one", "mine"],
  ]);
  expect(skipped).toEqual(["notes.docx was not graded: it is not a student's zip or folder."]);
});

test("an empty clone is still a student, and the results folder is not", async () => {
  const path = folder({ "ann/diceSum.ts": "", "bob/.git/HEAD": "", "results/gradebook.csv": "" });
  mkdirSync(join(path, "cy"));
  expect((await openDownload(path, manifest, join(path, "results"))).handIns.map(({ id }) => id)).toEqual([
    "ann",
    "bob",
    "cy",
  ]);
});

test("one student's folder is not a class", async () => {
  await expect(openDownload("reference/jeopardy-dice", manifest, "results")).rejects.toThrow("use `dicegrade check`");
});
