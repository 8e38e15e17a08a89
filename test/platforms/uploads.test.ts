// What goes back to Moodle, Canvas and Brightspace.
// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { openArchive } from "../../harness/submission/archive.js";
import { openZip } from "../../harness/submission/zip.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { gradeInto, rowsOf, useResults } from "../support/class.js";
import { editionOf, twice } from "../support/course.js";
import { dicegrade, file, folder, readCsv, zip } from "../support/project.js";

const RIGHT = await zip(JEOPARDY);
const WRONG = await zip(edited(JEOPARDY, "jeopardyDice.ts", "humanScore >= W", "humanScore > W"));
const roster = (...lines) => ["--roster", file("roster.csv", `${lines.join("\n")}\n`), "--export-pending"];
const filled = (out, heading) => readCsv(join(out, "roster-filled.csv")).map((row) => row[heading]);

describe("Moodle", () => {
  const download = folder({
    "Lab 1 Team 2_1_assignsubmission_file/a.zip": RIGHT,
    "Ramp;D_2_assignsubmission_file/a.zip": WRONG,
  });
  const again = useResults(download);
  const DEADLINE = ["--deadline", "2025-03-03 23:59 Europe/Berlin"];

  test("a group's mark goes to that group alone, with & in its name or not", { tags: ["sample"] }, async () => {
    const out = again();
    const groups = ["Lab 2 Team 1", "Lab 1 Team 2", "Lab 1 Team 2", "R&D"];
    const rows = groups.map((group, place) => `Participant ${place + 1},Student ${"ABCD"[place]},${group},,120`);
    await gradeInto(out, download, ...roster("Identifier,Full name,Group,Grade,Maximum grade", ...rows));
    expect(filled(out, "Grade")).toEqual(["", "80", "80", rowsOf(out)[2].total]);
  });

  const GERMAN = [
    "ID,Vollständiger Name,E-Mail,Status,Gruppe,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar",
    'Teilnehmer/in1,Ann Lee,ann@example.org,Abgegeben,R&D,,"120,00",Ja,"Dienstag, 4. März 2025, 09:05",-,',
    'Teilnehmer/in2,Bob Ray,bob@example.org,Abgegeben,Lab 1 Team 2,,"120,00",Nein,"Montag, 3. März 2025, 21:05",-,',
    'Teilnehmer/in3,Cy Wu,cy@example.org,Keine Abgabe,Lab 2 Team 1,,"120,00",Ja,-,-,',
  ];

  test("a translated worksheet keeps its groups, dates, comments and locks", async () => {
    const out = again();
    const marks = ["--marks", file("marks.csv", "id,comment\n1,Gut")];
    const { stdout } = await gradeInto(
      out,
      download,
      ...roster(...GERMAN.toSpliced(2, 0, "  ")),
      ...DEADLINE,
      ...marks,
    );
    expect([filled(out, "Bewertung"), filled(out, "Feedback als Kommentar")]).toEqual([
      ["0", "80", ""],
      ["", "<p>Gut</p>", ""],
    ]);
    expect(stdout).toContain("check these zeros: Ann Lee (1).");
    expect(stdout).toContain("locked or overridden in its gradebook: Bob Ray (2).");
    expect(stdout).toMatch(
      /"Offline grading worksheet" and "Feedback files".*\n.*roster-filled.csv first.*\n.*Then upload feedback.zip/,
    );
  });

  test("and its extensions", async () => {
    const out = again();
    const status = '"Abgegeben - Verlängerung bis: Mittwoch, 5. März 2025, 12:00"';
    await gradeInto(
      out,
      download,
      ...roster(GERMAN[0], GERMAN[1].replace("Abgegeben", status), GERMAN[2]),
      ...DEADLINE,
    );
    expect(Number(rowsOf(out)[2].total)).toBeGreaterThan(60);
  });

  test("work that is newer than the worksheet is not taken to be on time", async () => {
    const out = again();
    await gradeInto(
      out,
      download,
      ...roster(GERMAN[0], GERMAN[1].replace(/"Dienstag.*?"/, "-"), GERMAN[2]),
      ...DEADLINE,
    );
    expect(rowsOf(out)[2].status).toContain("the time it was handed in");
  });
});

describe("Canvas", () => {
  const download = folder({ "team_101_4523_998878_x.zip": RIGHT });
  const again = useResults(download);

  test("a group's other members wait, and get its mark once the roster names their group", async () => {
    const out = again();
    await gradeInto(out, download, ...roster("Student,ID,Jeopardy Dice (9)", '"Lee, Ann",4523,', '"Ray, Bob",4524,'));
    expect([rowsOf(out)[4524].status, filled(out, "Jeopardy Dice (9)")]).toEqual(["pending: their group", ["80", ""]]);
    const grouped = [
      "Student,ID,Group,Jeopardy Dice (9)",
      '"Lee, Ann",4523,A,',
      '"Ray, Bob",4524,A,',
      '"Wu, Cy",4525,B,',
    ];
    await gradeInto(out, download, ...roster(...grouped));
    expect([rowsOf(out)[4525].status, filled(out, "Jeopardy Dice (9)")]).toEqual(["not handed in", ["80", "80", ""]]);
  });

  test("each student's feedback is a file of the type that they uploaded", async () => {
    const out = folder();
    const tarred = await execa("tar", ["cz", "-C", "reference/jeopardy-dice", "."], {
      encoding: "buffer",
      stripFinalNewline: false,
    });
    const uploads = folder({
      "ann_4523_998871_notes.pdf": "%PDF",
      "ann_4523_998872_x.ZIP": RIGHT,
      "bob_4524_998873_diceSum.ts": JEOPARDY["diceSum.ts"],
      "cy_4525_998874_work.tar.gz": Buffer.from(tarred.stdout),
      "di_4526_998875_work.rar": "Rar!",
    });
    const { stdout } = await gradeInto(out, uploads);
    const { entries } = await openZip(readFileSync(join(out, "feedback.zip")));
    expect(entries.map(({ path }) => path)).toEqual([
      "ann_4523_998872_feedback.zip",
      "bob_4524_998873_feedback.ts",
      "cy_4525_998874_feedback.tar.gz",
    ]);
    for (const archive of [entries[0], entries[2]]) {
      const [page] = (await openArchive(archive)).entries;
      expect([page.path, String(await page.read())]).toEqual([
        "feedback.html",
        expect.stringContaining("Jeopardy Dice"),
      ]);
    }
    const text = String(await entries[1].read());
    expect(text).toMatch(/^\/\/ diceSum .* 5 +5\b/m);
    expect(text).not.toMatch(/^[^/]|<\/?(table|style)/m);
    expect(stdout).toContain("feedback.zip has nothing for di");
  });

  test("a charge for lateness comes with a warning of Canvas's own", async () => {
    const assignment = await editionOf({
      deadline: { at: "2027-03-05 23:59", zone: "UTC", late: { percentPerDay: 10 } },
    });
    const out = folder();
    const marks = file("m.csv", "id,submitted\n4523,2027-03-06 10:00\n");
    const from = folder({ "ann_LATE_4523_998871_twice.ts": twice("n * 2") });
    const more = [...roster("Student,ID,Lab (9)", '"Lee, Ann",4523,'), "--marks", marks];
    const { stdout } = await dicegrade(["grade", from, "-a", assignment, "--out", out, ...more]);
    expect([filled(out, "Lab (9)"), rowsOf(out)[4523].notes]).toEqual([
      ["9"],
      expect.stringContaining("Canvas charges again"),
    ]);
    expect(stdout).toContain('switch off the deduction under "Late Policies"');
  });
});

test("Brightspace's export is filled in, by name or by student number", { tags: ["sample"] }, async () => {
  const out = folder();
  const download = folder({
    "40211-7 - Ann Lee - Mar 3, 2025 905 AM/a.zip": RIGHT,
    "40212-7 - 2202 Li Wei - Mar 3, 2025 905 AM/a.zip": RIGHT,
  });
  const ours = "Jeopardy Dice Points Grade <Numeric MaxPoints:60>";
  const header = `OrgDefinedId,Username,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:10>,${ours},End-of-Line Indicator`;
  await gradeInto(
    out,
    download,
    ...roster(header, "#2200,#alee,Lee,Ann,9,,#", "#2201,#wl1,Wei,Li,8,,#", "#2202,#wl2,Wei,Li,7,,#"),
  );
  expect(readFileSync(join(out, "roster-filled.csv"), "utf8").split("\n")).toEqual([
    `OrgDefinedId,Username,${ours},End-of-Line Indicator`,
    "#2200,#alee,40,#",
    "#2201,#wl1,,#",
    "#2202,#wl2,40,#",
    "",
  ]);
});

test("Brightspace gets extra credit, and staff are told that an import publishes", async () => {
  const [out, assignment] = [folder(), await editionOf({ extraCredit: 5 })];
  const from = folder({ "40211-7 - Ann Lee - Mar 3, 2025 905 AM/twice.ts": twice("n * 2") });
  const marks = file("m.csv", "id,interview,extra credit,approved\n40211,40,5,yes\n");
  const ours = "Lab Points Grade <Numeric MaxPoints:100>";
  const more = [...roster(`Username,Last Name,First Name,${ours}`, "#alee,Lee,Ann,"), "--marks", marks];
  const { stdout } = await dicegrade(["grade", from, "-a", assignment, "--out", out, ...more]);
  expect(filled(out, ours)).toEqual(["110"]);
  expect(stdout).toMatch(/Can Exceed[\s\S]*as published feedback/);
});
