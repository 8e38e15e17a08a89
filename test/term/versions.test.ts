// Students who are excused, and exams in several versions.
// @module-tag slow
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { rowsOf } from "../support/class.js";
import { moodleDownload, startDesk } from "../support/desk.js";
import { dicegrade, file, folder, readCsv } from "../support/project.js";
import { OFF_BY_ONE, RIGHT, sumsAssignment } from "../support/sums.js";

const [TEN, EIGHT] = [{ "p.ts": RIGHT }, { "p.ts": OFF_BY_ONE }];
const home = folder();

async function term(...more) {
  const out = join(folder(), "term.csv");
  const ran = await dicegrade(["term", "lab", "a", "b", "--out", out, ...more], { cwd: home });
  return { ...ran, rows: ran.exitCode === 0 && Object.fromEntries(readCsv(out).map((row) => [row.name, row])) };
}

beforeAll(async () => {
  const path = await sumsAssignment();
  const grade = (out, students, ...more) =>
    dicegrade(["grade", moodleDownload(students), "-a", path, "--out", join(home, out), ...more], { reject: true });
  await grade(
    "lab",
    { "Ann Lee_1": EIGHT, "Bo Chen_2": EIGHT, "Cy Park_3": TEN },
    "--marks",
    file("m.csv", "id;Excused\r\n1;Yes\r\n"),
  );
  await grade("a", { "Ann Lee_4": TEN, "Cy Park_5": TEN });
  await grade("b", { "Bo Chen_6": TEN, "Cy Park_7": EIGHT });
});

test("versions fill one column, and an assignment that is excused is left out", { tags: ["sample"] }, async () => {
  expect(rowsOf(join(home, "lab"))[1]).toMatchObject({ status: "excused", total: "" });
  const { rows, stdout } = await term("--same", "a,b", "--weight", "lab=1", "--weight", "a=3");
  expect(rows["Ann Lee"]).toMatchObject({ lab: "excused", "a+b": "10", percent: "100", status: "final" });
  expect(rows["Bo Chen"]).toMatchObject({ lab: "8", "a+b": "10", percent: "95", status: "final" });
  expect([rows["Cy Park"].status, stdout]).toEqual([
    "sat two versions",
    expect.stringMatching(/Cy Park.*Sat two versions/),
  ]);
  expect((await term("--same", "a")).exitCode).toBe(2);
});

test("to excuse a student from one version at the desk settles which counts", async () => {
  await (await startDesk(join(home, "a"), "Kim")).mark("5", "excused", "yes");
  expect((await term("--same", "a,b")).rows["Cy Park"]).toMatchObject({ "a+b": "8", percent: "90", status: "final" });
});
