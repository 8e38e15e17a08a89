// A results folder loses nothing, and remembers what staff have told it.
// @module-tag slow
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { writeFileSet } from "../../harness/assignment/file-set.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { asAnotherVersion, gradeInto, pageOf, rowsOf, useResults, workbook } from "../support/class.js";
import { dicegrade, file, folder, readCsv, zip } from "../support/project.js";

const RIGHT = await zip(JEOPARDY);
const WRONG = await zip(edited(JEOPARDY, "jeopardyDice.ts", "humanScore >= W", "humanScore > W"));
const entry = (name, id, when = "Mar 3, 2027 905 AM") => `${id}-7 - ${name} - ${when}/A_B_project1.zip`;
const CLASS = {
  [entry("Ann Lee", 1)]: RIGHT,
  [entry("Bob Ray", 2, "Mar 6, 2027 905 AM")]: RIGHT,
  [entry("Cy Wu", 3)]: RIGHT.subarray(0, 500),
};
const download = folder(CLASS);
const again = useResults(download);
const grade = (out, ...more) => gradeInto(out, download, ...more);
const sheet = (text) => file("marks.csv", text);
const totals = (out) => Object.values(rowsOf(out)).map(({ total }) => total);
const text = (...path) => readFileSync(join(...path), "utf8");
const refusal = (words) => ({ exitCode: 2, stderr: expect.stringContaining(words) });
const DEADLINE = ["--deadline", "2027-03-05 23:59 America/Denver"];

describe("other people's files", () => {
  test("stay, whatever they are called", { tags: ["sample"] }, async () => {
    const out = again();
    const theirs = [
      "marks.csv.1",
      "gradebook.csv.20270305",
      "students/appeal-20270305.html",
      "feedback.zip",
      "stored/x.json",
    ];
    writeFileSet(out, new Map([...theirs.map((name) => [name, "mine"]), ["marks.csv.2", "id,interview\n1,40"]]));
    expect((await grade(out, "--marks", join(out, "marks.csv.2"))).exitCode).toBe(0);
    expect(theirs.map((name) => text(out, name))).toEqual(theirs.map(() => "mine"));
    expect([existsSync(join(out, "marks.csv.2")), totals(out)[0]]).toEqual([true, "120"]);
  });

  test("a gradebook that was edited by hand is not written over", async () => {
    const out = again();
    const mine = text(out, "gradebook.csv").replace("Ann Lee", "Ann Lee (appeal)");
    writeFileSync(join(out, "gradebook.csv"), mine);
    expect(await grade(out)).toMatchObject(refusal("has been edited since dicegrade wrote it"));
    expect(text(out, "gradebook.csv")).toBe(mine);
  });

  test.each([[{ "stored/boxes.txt": "", "index.html": "mine" }], [{ "stored/class.json": '{"teacher":"me"}' }]])(
    "a folder with a stored/ of its own is not ours: %j",
    async (files) => {
      const out = folder(files);
      expect(await grade(out)).toMatchObject(refusal("would be overwritten"));
      expect(readdirSync(out, { recursive: true })).toHaveLength(Object.keys(files).length + 1);
    },
  );

  test("merge leaves another assignment's results alone", async () => {
    const out = folder();
    await dicegrade([
      "grade",
      folder({ "ann/notes.txt": "", "bob/notes.txt": "" }),
      "-a",
      "dice-blackjack",
      "--out",
      out,
    ]);
    expect(await dicegrade(["merge", again(), "--out", out])).toMatchObject(
      refusal("holds the results of dice-blackjack"),
    );
  });
});

test.skipIf(process.platform === "win32")(
  "a second run into one folder is refused, even while the first is paused",
  async () => {
    const out = folder();
    const first = grade(out, "--jobs", "1");
    await vi.waitUntil(() => existsSync(join(out, "stored", "class.json")), { timeout: 60_000, interval: 2 });
    first.kill("SIGSTOP");
    const second = await grade(out);
    first.kill("SIGCONT");
    expect([second, (await first).exitCode]).toMatchObject([refusal("Another dicegrade is writing"), 0]);
    expect((await grade(out)).stdout).toContain("Graded 0;");
  },
);

describe("a download of late-comers", () => {
  const late = folder({ [entry("Di Fox", 4)]: WRONG });

  test("keeps everyone else, until they are forgotten", async () => {
    const out = again();
    expect((await gradeInto(out, late)).stdout).toContain("kept from earlier runs: 3 students");
    expect([Object.keys(rowsOf(out)), pageOf(out, 1)]).toEqual([
      ["1", "2", "3", "4"],
      expect.stringContaining("Ann Lee"),
    ]);
    expect((await gradeInto(out, late, "--forget", "absent")).stdout).toContain(
      "Ann Lee (1): from 80 (pending) to no row",
    );
    expect([Object.keys(rowsOf(out)), readdirSync(join(out, "students")).length]).toEqual([["4"], 1]);
  });

  test("does not call a mark final that is from another version of the assignment", async () => {
    const out = again();
    const copy = join(folder(), "copy");
    await dicegrade(["new", copy, "--from", "jeopardy-dice"]);
    writeFileSync(join(copy, "assignment.yaml"), asAnotherVersion(text(copy, "assignment.yaml")));
    await dicegrade(["grade", late, "-a", copy, "--out", out, "--marks", sheet("id,interview\n1,40")]);
    expect(rowsOf(out)[1]).toMatchObject({ total: "120", status: "pending: a regrade" });
  });
});

describe("it remembers", () => {
  test("the deadline, and says when it changes", async () => {
    const out = again();
    await grade(out, ...DEADLINE);
    expect((await grade(out)).stdout).toContain("clear it with --forget deadline");
    expect(rowsOf(out)[2]).toMatchObject({ total: "0", status: "final" });
    const { stdout } = await grade(out, "--deadline", "2027-03-06 23:59 America/Denver");
    expect(stdout).toContain("changed from 2027-03-05 23:59 America/Denver to 2027-03-06");
    expect(stdout).toMatch(/Bob Ray \(2\): from 0 to 80 \(pending\)\. No longer: handed in after the deadline/);
    await grade(out, ...DEADLINE);
    await grade(out, "--forget", "deadline");
    expect([(await grade(out)).stdout.includes("Deadline"), totals(out)[1]]).toEqual([false, "80"]);
  });

  test("the roster, even when its file has gone", async () => {
    const out = again();
    const roster = file("export.csv", "Student,ID,Jeopardy Dice (9)\nAnn Lee,71,\nEd Poe,72,\n");
    await grade(out, "--roster", roster, "--marks", sheet("id,interview\n1,40"));
    renameSync(roster, `${roster}.gone`);
    await grade(out);
    expect([readCsv(join(out, "roster-filled.csv"))[0]["Jeopardy Dice (9)"], rowsOf(out)[72].status]).toEqual([
      "120",
      "not handed in",
    ]);
    await grade(out, "--forget", "roster");
    expect(existsSync(join(out, "roster-filled.csv"))).toBe(false);
  });

  test("staff marks, through a merge too, until they are forgotten", async () => {
    const [out, merged] = [again(), folder()];
    await grade(out, ...DEADLINE, "--marks", sheet("id,interview\n1,30"));
    await grade(out);
    await dicegrade(["merge", out, "--out", merged]);
    expect([totals(out), totals(merged)]).toEqual([
      ["110", "0", ""],
      ["110", "0", ""],
    ]);
    expect(readCsv(join(merged, "marks.csv"))[0].interview).toBe("30");
    await grade(out, "--forget", "marks");
    expect(totals(out)[0]).toBe("80");
  });

  test("nothing of a run that was refused", async () => {
    const out = again();
    await grade(out, ...DEADLINE, "--marks", sheet("id,interview\n1,30"), "--marks", sheet("id,interview\n2,99"));
    await grade(out);
    expect(totals(out)).toEqual(["80", "80", ""]);
  });
});

describe("several sheets", () => {
  const [FIRST, SECOND] = [
    "id,interview,attendance missed\n1,30,\n2,,",
    "id,interview,attendance missed\n1,30.00,yes\n2,20,",
  ];

  test("are joined by cell, in one run or in two", async () => {
    const [together, apart] = [again(), again()];
    await grade(together, "--marks", sheet(FIRST), "--marks", sheet(SECOND));
    await grade(apart, "--marks", sheet(SECOND));
    await grade(apart, "--marks", sheet(FIRST));
    expect([totals(together), totals(apart)]).toEqual([
      ["80", "100", ""],
      ["80", "100", ""],
    ]);
  });

  test("a conflict is refused, with both places", async () => {
    const [out, first, other] = [again(), sheet(FIRST), sheet("id,interview\n1,31")];
    const message = `${other}, row 2, column "interview": "31" for Ann Lee (1) conflicts with "30" (${first}, row 2`;
    expect(await grade(out, "--marks", first, "--marks", other)).toMatchObject(
      refusal(`conflicts with "30" (${first}, row 2)`),
    );
    await grade(out, "--marks", first);
    expect(await grade(out, "--marks", other)).toMatchObject(refusal(message));
    expect(totals(out)[0]).toBe("110");
  });

  test("a sheet corrects and clears its own cells, and says when it has not been read", async () => {
    const [out, path] = [again(), sheet("id,interview\n1,30\n2,20")];
    await grade(out, "--marks", path);
    writeFileSync(path, "id,interview\n1,35\n2,");
    expect((await grade(out)).stdout).toContain(`${path} has been edited`);
    expect((await grade(out, "--marks", path)).stdout).toContain("1 cell changed and 1 cell cleared");
    expect(totals(out)).toEqual(["115", "80", ""]);
  });

  test("the folder's own sheet corrects anyone's mark, and the old sheet does not undo that", async () => {
    const [out, path] = [again(), sheet('id,interview,comment\n1,30,"=Good\nwork"')];
    await grade(out, "--marks", path);
    writeFileSync(join(out, "marks.csv"), text(out, "marks.csv").replace("Ann Lee,30", "Ann Lee,35"));
    expect((await grade(out, "--marks", join(out, "marks.csv"))).stdout).toContain("with 1 cell changed.");
    expect((await grade(out, "--marks", path)).stdout).toContain("1 cell passed over");
    expect([totals(out)[0], pageOf(out, 1)]).toEqual(["115", expect.stringContaining("Good\nwork")]);
  });

  test("two people's logs join, and where they disagree the mark waits", async () => {
    const [ours, theirs] = [again(), again()];
    await grade(ours, "--marks", sheet("id,interview\n1,30"));
    await grade(theirs, "--marks", sheet("id,interview\n1,31\n2,20"));
    cpSync(join(theirs, "staff", readdirSync(join(theirs, "staff"))[0]), join(ours, "staff", "other.jsonl"));
    expect((await grade(ours)).stdout).toMatch(/Ann Lee \(1\): "interview" is both "3[01]".* and "3[01]"/);
    expect([rowsOf(ours)[1].status, totals(ours)[1]]).toEqual(["pending: interview, one value for interview", "100"]);
    await grade(ours, "--marks", sheet("id,interview\n1,31"));
    expect(rowsOf(ours)[1]).toMatchObject({ total: "111", status: "final" });
  });

  test("a line that a crash cut short costs no other", async () => {
    const out = again();
    mkdirSync(join(out, "staff"), { recursive: true });
    await grade(out, "--marks", sheet("id,interview\n1,30"));
    const log = join(out, "staff", readdirSync(join(out, "staff"))[0]);
    writeFileSync(log, `${text(log)}\n{"version":1,"id`);
    await grade(out, "--marks", sheet("id,interview\n2,20"));
    expect([(await grade(out)).stdout, totals(out)]).toEqual([
      expect.stringContaining("1 line that cannot be read"),
      ["110", "100", ""],
    ]);
  });

  test("a workbook is read, every sheet of it, with its dates", async () => {
    const out = again();
    const book = await workbook({
      Notes: [["Marked in week 10"]],
      Monday: [
        ["id", "interview", "submitted"],
        [1, 37.25000000000001, new Date("2027-03-05T23:59:30Z")],
      ],
      Friday: [
        ["id", "interview", "extension"],
        [2, 20, new Date("2027-03-06T00:00:00Z")],
      ],
    });
    await grade(out, ...DEADLINE, "--marks", file("marks.xlsx", book));
    expect(totals(out)).toEqual(["117.25", "100", ""]);
  });
});

test("a regrade lists each mark that changed and why, and flags staff's marks on the old work", async () => {
  const out = again();
  await grade(out, "--marks", sheet("id,diceSum override\n1,4"));
  const { stdout } = await gradeInto(out, folder({ ...CLASS, [entry("Ann Lee", 1)]: WRONG }));
  expect(stdout).toMatch(
    /1 mark changed since the last run:\n {2}- Ann Lee \(1\): from 79 .* The submission has changed\. jeopardyDice went from 60 to/,
  );
  expect(rowsOf(out)[1].notes).toContain('replaced since staff entered "diceSum override"');
  expect(text(out, "index.html")).toContain("Marks that changed");
});

describe("an unreadable zip", () => {
  test("has no mark on its page, and no missing files", () => {
    expect(pageOf(again(), 3)).toContain("No mark yet");
    expect(pageOf(again(), 3).replace(/<style>.*<\/style>/s, "")).not.toMatch(/missing|>0</i);
  });

  test("one override leaves the other parts pending", async () => {
    const out = again();
    await grade(out, "--marks", sheet("id,interview,diceSum override\n3,40,5"));
    expect(rowsOf(out)[3]).toMatchObject({
      diceSum: "5",
      jeopardyDice: "",
      status: expect.stringMatching(/^pending: .*jeopardyDice/),
    });
  });

  test("marked wholly by hand, it is final, and stays out of the median", async () => {
    const out = again();
    const overrides = Object.keys(readCsv(join(out, "marks.csv"))[0]).filter((heading) => heading.endsWith("override"));
    await gradeInto(
      out,
      folder({ [entry("Ann Lee", 1)]: RIGHT, [entry("Cy Wu", 3)]: CLASS[entry("Cy Wu", 3)] }),
      "--forget",
      "absent",
      "--marks",
      sheet(`id,interview,${overrides}\n3,40,${overrides.map(() => 5)}`),
    );
    expect(rowsOf(out)[3]).toMatchObject({
      total: "65",
      status: "final",
      notes: expect.not.stringContaining("No mark"),
    });
    expect(text(out, "index.html")).toContain('<span class="big">80<span class="soft">/80</span></span> median');
  });
});
