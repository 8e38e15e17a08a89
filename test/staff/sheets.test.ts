// A marks sheet changes only what someone changed in it, whatever it is called and however old it is.
// @module-tag slow
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { rowsOf } from "../support/class.js";
import { copyOf, editionOf, filledIn, fillIn, marksIn, useCourse } from "../support/course.js";
import { startDesk } from "../support/desk.js";
import { lacks, onPath } from "../support/machine.js";
import { BIN, dicegrade, file, folder } from "../support/project.js";

const { results, grade, read } = useCourse();
const ownSheet = (out) => join(out, "marks.csv");
const textOf = (out) => readFileSync(ownSheet(out), "utf8");
const interviews = (out) => Object.values(rowsOf(out)).map(({ interview }) => interview);

describe("two markers' sheets of one name", () => {
  test("in two copies both count after a merge", async () => {
    const [ours, theirs] = [results(), results()];
    await read(theirs, fillIn(ownSheet(theirs), { ann: { interview: 31 } }));
    await dicegrade(["merge", theirs, "--out", ours, "--marks", fillIn(ownSheet(ours), { bob: { interview: 32 } })]);
    expect(marksIn(ours)).toMatchObject({ ann: "41 final", bob: "42 final" });
  });

  test("in two copies, with different values for one cell, do not replace each other", async () => {
    const [ours, theirs] = [results(), results()];
    await read(theirs, fillIn(ownSheet(theirs), { ann: { interview: 31 } }));
    await dicegrade(["merge", theirs, "--out", ours]);
    writeFileSync(ownSheet(ours), filledIn(textOf(results()), { ann: { interview: 35 } }));
    expect(await read(ours, ownSheet(ours))).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('"31"') });
  });

  test.each([
    ["our own", (out) => textOf(out)],
    ["made by hand", () => "id,interview\nann,\nbob,\ncy,\n"],
  ])("%s, saved in turn in one place, both count, and each can be corrected", async (_kind, blankOf) => {
    const out = results();
    const [blank, path] = [blankOf(out), file("marks.csv", "")];
    const give = (cells) => {
      writeFileSync(path, filledIn(blank, cells));
      return read(out, path);
    };
    await give({ ann: { interview: 31 } });
    expect((await give({ bob: { interview: 32 } })).stdout).toContain("is taken for another sheet");
    await give({ ann: { interview: 33 } });
    expect(interviews(out)).toEqual(["33", "32", ""]);
    expect((await give({ bob: { interview: 20 }, cy: { interview: 21 } })).exitCode).toBe(0);
    await give({});
    expect(interviews(out).slice(1)).toEqual(["20", "21"]);
  });
});

describe("a sheet that was open while the desk corrected a mark", () => {
  const openedBeforeCorrection = async () => {
    const out = results();
    const desk = await startDesk(out, "Tia");
    await desk.correct("ann", "interview", "30");
    await desk.write();
    const opened = textOf(out);
    await desk.correct("ann", "interview", "38");
    await desk.write();
    const save = (cells) => {
      writeFileSync(ownSheet(out), filledIn(opened, cells));
      return read(out, ownSheet(out));
    };
    return { out, save };
  };

  test("does not put the old one back", { tags: ["sample"] }, async () => {
    const { out, save } = await openedBeforeCorrection();
    expect((await save({ bob: { interview: 20 } })).stdout).toContain('passed over: "interview" of ann');
    expect(marksIn(out)).toMatchObject({ ann: "48 final", bob: "30 final" });
  });

  test("cannot change or clear what it has not seen, and is never told to forget the marks", async () => {
    const { out, save } = await openedBeforeCorrection();
    const { exitCode, stderr } = await save({ ann: { interview: 33 } });
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringContaining('"33" for ann (ann) conflicts with "38" (given by Tia)'),
    ]);
    expect(stderr + (await save({ ann: { interview: "" } })).stdout).not.toContain("--forget marks");
    expect(interviews(out)[0]).toBe("38");
  });
});

test("a sheet corrects and clears the marks that it shows, under any name", async () => {
  const out = results();
  await read(out, file("first.csv", "id,interview\nann,30\nbob,20\n"));
  const sheet = file("Copy of marks.csv", filledIn(textOf(out), { ann: { interview: 35 }, bob: { interview: "" } }));
  expect((await read(out, sheet)).stdout).toContain('cleared: "interview" of bob');
  expect(interviews(out)).toEqual(["35", "", ""]);
});

test("a sheet that is sent again under another name does not undo the desk", async () => {
  const out = results();
  const blank = textOf(out);
  await read(out, file("marks.csv", filledIn(blank, { ann: { interview: 30 } })));
  await (await startDesk(out, "Tia")).correct("ann", "interview", "38");
  await read(out, file("marks (1).csv", filledIn(blank, { ann: { interview: 30 }, bob: { interview: 20 } })));
  expect(interviews(out)).toEqual(["38", "20", ""]);
});

test("another assignment's sheet is refused", async () => {
  const [out, other] = [results(), folder()];
  await grade(other, { assignment: await editionOf({ lab: "lab2" }) });
  const { exitCode, stderr } = await read(out, fillIn(ownSheet(other), { ann: { interview: 30 } }));
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("written for the assignment lab2, and this is lab")]);
  expect(interviews(out)).toEqual(["", "", ""]);
});

test("a sheet that was saved beside marks.csv is pointed out", async () => {
  const out = results();
  writeFileSync(join(out, "marks (Ann's conflicted copy).csv"), filledIn(textOf(out), { ann: { interview: 30 } }));
  expect((await grade(out)).stdout).toContain(
    "conflicted copy).csv has been edited, and was kept, but its marks were not read",
  );
});

describe("a merge", () => {
  test("reads the sheet that was filled in in a copy, and keeps a conflict for the desk", async () => {
    const [ours, theirs] = [results(), results()];
    await read(ours, file("mine.csv", "id,interview\nbob,20\n"));
    fillIn(ownSheet(theirs), { ann: { interview: 31 }, bob: { interview: 25 } });
    for (const _time of [1, 2]) {
      expect(await dicegrade(["merge", theirs, "--out", ours])).toMatchObject({ exitCode: 0 });
      expect(marksIn(ours)).toMatchObject({ ann: "41 final", bob: expect.stringContaining("one value for interview") });
    }
    fillIn(ownSheet(theirs), { ann: { interview: 32 } });
    await dicegrade(["merge", theirs, "--out", ours]);
    expect(marksIn(ours).ann).toBe("42 final");
  });

  test("says so when it cannot read that sheet", async () => {
    const theirs = results();
    fillIn(ownSheet(theirs), { ann: { interview: 99 } });
    const { stdout } = await dicegrade(["merge", theirs, "--out", results()]);
    expect(stdout).toMatch(/marks were not read\..*"99" cannot be right/);
  });

  test.each(["staff/Tia.jsonl (conflicted copy)", "staff/Tia.sync-conflict", "staff/TIA.JSONL", "staff 2/Tia.jsonl"])(
    "reads a log that a sync tool has made %s",
    async (name) => {
      const [marked, theirs, ours] = [results(), results(), results()];
      await (await startDesk(marked, "Tia")).mark("ann", "interview", "31");
      const [log] = readdirSync(join(marked, "staff"));
      mkdirSync(dirname(join(theirs, name)), { recursive: true });
      renameSync(join(marked, "staff", log), join(theirs, name));
      writeFileSync(join(dirname(join(theirs, name)), ".DS_Store"), "\0\0\0Bud1");
      const { stdout } = await dicegrade(["merge", theirs, "--out", ours]);
      expect([marksIn(ours).ann, stdout]).toEqual(["41 final", expect.not.stringContaining("DS_Store")]);
    },
  );
});

describe("--forget marks", () => {
  const markedBothWays = async () => {
    const out = results();
    await read(out, file("m.csv", "id,interview\nann,30\n"));
    await (await startDesk(out, "Tia")).mark("bob", "interview", "36");
    return out;
  };

  test("says what it would drop, waits for a yes, and can be undone", async () => {
    const out = await markedBothWays();
    expect(await grade(out, { more: ["--forget", "marks"] })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("would drop 2 cells of 2 students ("),
    });
    expect((await grade(out, { more: ["--forget", "marks", "--yes"] })).stdout).toContain("--restore-marks");
    expect(interviews(out)).toEqual(["", "", ""]);
    await read(out, file("m.csv", "id,interview\nann,33\n"));
    expect((await grade(out, { more: ["--restore-marks"] })).stdout).toContain(
      '"interview" of ann (was "30", is "33")',
    );
    expect(interviews(out)).toEqual(["33", "36", ""]);
    const { held } = await (await startDesk(out, "Uli")).ask("student?id=bob");
    expect(held).toMatchObject([{ who: "Tia" }]);
  });

  test("in a copy is named at the merge, and can be undone there", async () => {
    const out = await markedBothWays();
    const copy = copyOf(out);
    await grade(copy, { more: ["--forget", "marks", "--yes"] });
    const merge = (...more) => dicegrade(["merge", copy, "--out", out, ...more]);
    expect((await merge()).stdout).toMatch(/--forget marks was run in .* 2 cells of 2 students.*--restore-marks/);
    await merge("--restore-marks");
    expect(interviews(out)).toEqual(["30", "36", ""]);
  });

  test("starts again from a sheet that shows the marks", async () => {
    const out = await markedBothWays();
    await grade(out);
    const sheet = file("m.csv", filledIn(textOf(out), { ann: { interview: "" } }));
    await grade(out, { more: ["--forget", "marks", "--yes", "--marks", sheet] });
    expect(interviews(out)).toEqual(["", "36", ""]);
  });

  test.skipIf(process.platform !== "linux" || lacks("script", onPath("script")))("asks at a terminal", async () => {
    const out = await markedBothWays();
    const command = `"${process.execPath}" "${BIN}" merge "${copyOf(out)}" --out "${out}" --forget marks`;
    const answer = async (line) => {
      const terminal = execa("script", ["-qec", command, "/dev/null"], { reject: false });
      terminal.stdout.on("data", (text) => String(text).includes("[y/N]") && terminal.stdin.write(line));
      return terminal;
    };
    expect(await answer("n\n")).toMatchObject({
      exitCode: 2,
      stdout: expect.stringContaining("1 that Tia gave at the desk"),
    });
    expect(interviews(out)[0]).toBe("30");
    await answer("y\n");
    expect(interviews(out)).toEqual(["", "", ""]);
  });
});
