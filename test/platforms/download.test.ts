import { Dirent, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readManifest } from "../../harness/assignment/manifest.js";
import { conventionsOf } from "../../harness/languages/conventions.js";
import { openDownload } from "../../harness/platforms/downloads/download.js";
import { readHandIn } from "../../harness/submission/hand-in.js";
import { submissionOf } from "../../harness/submission/submission.js";
import { file, folder, inside, zip } from "../support/project.js";

const { manifest } = await readManifest("jeopardy-dice");
const NO_STARTER = { ...submissionOf([]), conventions: conventionsOf(manifest) };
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
      students.push([id, name, (await readHandIn(entries, NO_STARTER, source !== "folder")).files.get("diceSum.ts")]);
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

const ids = async (files) => (await found(files)).students.map(([id]) => id);
const zips = (...names) => Object.fromEntries(names.map((name) => [name, ZIP]));

describe("numbers in a name", () => {
  test.each([
    [["ann_2027_03_05", "bob_2027_03_05", "cat_2027_03_06"]],
    [["ann_2027_10_15_work"]],
    [["ann_15_10_2027", "bob_16_10_2027"]],
    [["ann_20271015_2359_work"]],
    [["ann_1300_104_work", "bob_1300_104_work"]],
  ])("%j are no Canvas ids", async (names) => {
    expect(await ids(zips(...names.map((name) => `${name}.zip`)))).toEqual(names);
  });

  test("a group's number is not its member's id, and a guess is flagged", async () => {
    const { handIns } = await found(zips("team_101_4523_998878_x.zip"));
    expect(handIns).toMatchObject([{ id: "4523", name: "team_101", flags: [expect.stringContaining("101 or 4523")] }]);
  });

  test("the rest of the class, or the roster, settles which number is the id", async () => {
    const files = zips("team_1010_4523_998878_x.zip");
    expect((await found({ ...files, ...zips("blue_4524_998879_x.zip") })).handIns).toMatchObject([
      { id: "4523", flags: [] },
      { id: "4524" },
    ]);
    const { handIns } = await openDownload(folder(files), manifest, "results", new Set(["4523"]));
    expect(handIns).toMatchObject([{ id: "4523", flags: [] }]);
  });
});

describe("sections", () => {
  const work = (...names) => Object.fromEntries(names.map((name) => [`${name}/diceSum.ts`, "mine"]));

  test.each([
    ["zips", zips("Mon/Ann_Lee_project1.zip", "Mon/Bob_Ray_project1.zip", "Section 2/Cy_Wu_project1.zip")],
    ["folders", work("morning/Ann_Lee", "morning/Bob_Ray", "evening/Cy_Wu", "evening/Di_Fox")],
    ["one each", work("section-a/Ann_Lee", "section-b/Bob_Ray", "section-c/Cy_Wu")],
  ])("a folder for each, of %s", async (_name, files) => {
    const { students, skipped } = await found(files);
    expect(students.slice(0, 3)).toEqual(["Ann_Lee", "Bob_Ray", "Cy_Wu"].map((id) => [id, expect.any(String), "mine"]));
    expect(skipped).toEqual([expect.stringContaining("Read as sections")]);
  });

  test("a download for each, zipped or unpacked", async () => {
    const moodle = (id) => zips(`A B_${id}_assignsubmission_file/a.zip`, `C D_${id + 1}_assignsubmission_file/a.zip`);
    expect(await ids({ "monday.zip": await zip(moodle(1)), ...inside("friday/", moodle(3)) })).toEqual([
      "1",
      "2",
      "3",
      "4",
    ]);
  });

  test("one name in two sections is two students", async () => {
    expect(await ids(work("sec1/li", "sec1/ann", "sec2/li", "sec2/bob"))).toEqual(["ann", "bob", "sec1/li", "sec2/li"]);
  });

  test("a student's own folders and zips are no section", async () => {
    expect(await ids(work("ann/src", "ann/dist", "bob/v1", "bob/v2", "cy/monday", "cy/tuesday"))).toEqual([
      "ann",
      "bob",
      "cy",
    ]);
    expect(await ids(zips("ann/Ann_Lee_project1.zip", "ann/Lee_Ann_project1.zip", "bob/x.zip"))).toEqual([
      "ann",
      "bob",
    ]);
  });
});

describe("one student's copies", () => {
  test("a browser's second download is the same student's later work", async () => {
    const { students } = await found({ "Ann_Lee_project1.zip": OLD, "Ann_Lee_project1 (1).zip": ZIP });
    expect(students).toEqual([["Ann_Lee", "Ann Lee", "mine"]]);
  });

  test("names that may be one person's are flagged, and numbered teams are not", async () => {
    const { handIns } = await found(zips("Ann_Lee_project1.zip", "lee ann (1).zip", "team 1.zip", "team 2.zip"));
    expect(handIns.map(({ flags }) => flags.length)).toEqual([1, 1, 0, 0]);
  });

  test("a zip with no extension is a student", async () => {
    expect((await found({ Ann_Lee_project1: ZIP })).students).toEqual([["Ann_Lee", "Ann Lee", "mine"]]);
  });
});

test.each([
  ["28 févr. 2025 2301", "3 mars 2025 905"],
  ["30 de abril de 2025 2301", "2 de mayo de 2025 905"],
  ["Okt 30, 2025 1101 PM", "Dez 2, 2025 905 AM"],
  ["30 sep 2025 23_01", "2 okt 2025 09_05"],
])("on Brightspace, %s is before %s", async (older, newer) => {
  const { students, handIns } = await found({
    [`1-7 - Mira Holt - ${newer}/a.zip`]: ZIP,
    [`1-7 - Mira Holt - ${older}/a.zip`]: OLD,
  });
  expect([students, handIns[0].time]).toEqual([[["1", "Mira Holt", "mine"]], expect.stringMatching(/T09:05:00$/)]);
});

test("a class of one, whose work is in src, is not called src", async () => {
  expect(await ids({ "ann/src/diceSum.ts": "mine" })).toEqual(["ann"]);
});

test("what OneDrive keeps is read, although a listing calls it a link", async () => {
  const kinds = { isSymbolicLink: true, isFile: false, isDirectory: false };
  for (const [method, answer] of Object.entries(kinds)) vi.spyOn(Dirent.prototype, method).mockReturnValue(answer);
  onTestFinished(() => vi.restoreAllMocks());
  const { students } = await found({ "ann/diceSum.ts": "mine", "bob/src/diceSum.ts": "mine" });
  expect(students.map(([id]) => id)).toEqual(["ann", "bob"]);
  expect(students[0][2]).toBe("mine");
});

test.skipIf(process.platform === "win32")("a link that leads to itself is listed, and stops nothing", async () => {
  const path = folder({ "ann/diceSum.ts": "", "bob/diceSum.ts": "" });
  symlinkSync("loop", join(path, "loop"));
  expect(await openDownload(path, manifest, "results")).toMatchObject({
    handIns: [{ id: "ann" }, { id: "bob" }],
    skipped: [expect.stringContaining("loop was not graded")],
  });
});
