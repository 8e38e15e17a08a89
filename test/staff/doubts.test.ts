// When what an entry was made against changes, the mark waits for a person.
// @module-tag slow
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { rowsOf } from "../support/class.js";
import {
  copyOf,
  downloadOf,
  editionOf,
  filledIn,
  fillIn,
  marksIn,
  RIGHT,
  twice,
  useCourse,
  WRONG,
} from "../support/course.js";
import { startDesk } from "../support/desk.js";
import { dicegrade, file, folder, readCsv, zip } from "../support/project.js";

const { results, grade, read, programs } = useCourse();
const sheet = (text) => file("m.csv", text);
const CONFIRM = ["--confirm", "marks"];
const pagesIn = (out) =>
  readdirSync(join(out, "students")).map((name) => readFileSync(join(out, "students", name), "utf8"));

async function marked(text = "id,interview,twice override\nann,40,\nbob,30,\ncy,40,8\n") {
  const out = results();
  await read(out, sheet(text));
  return out;
}

async function waive(out, cost = 0) {
  const desk = await startDesk(out, "Tia");
  const [{ problem, mistake, title }] = (await desk.ask("class")).mistakes;
  await desk.say({ kind: "price", problem, mistake, title, value: { cost, reason: "It was unclear." } });
  await desk.write();
  return desk;
}

describe("a rubric", () => {
  const rubricOf = (points) => Object.entries(points).map(([id, own]) => ({ id, text: id, points: own }));
  const HEADER = "id,interview: explains,interview: changes,interview: notes";
  const ticked = async (rows) => {
    const [out, assignment] = [
      folder(),
      await editionOf({ rubric: rubricOf({ explains: 25, changes: 15, notes: -5 }) }),
    ];
    await grade(out, { assignment, more: ["--marks", sheet(`${HEADER}\n${rows}`)] });
    return { out, assignment };
  };

  test("gives no mark until an item applies or all are answered", async () => {
    const { out } = await ticked("ann,,,no\nbob,no,no,no\ncy,yes,,\n");
    expect(marksIn(out)).toMatchObject({
      ann: "10 pending: interview",
      bob: "10 final",
      cy: expect.stringMatching("final"),
    });
  });

  test("waits when its items' points change, and not when their order does", async () => {
    const { out } = await ticked("ann,yes,,\n");
    const regrade = async (points) => grade(out, { assignment: await editionOf({ rubric: rubricOf(points) }) });
    await regrade({ notes: -5, changes: 15, explains: 25 });
    expect(marksIn(out).ann).toBe("35 final");
    expect((await regrade({ explains: 15, changes: 25, notes: -5 })).stdout).toContain(
      "before its items, or their points",
    );
    expect(marksIn(out).ann).toBe("25 pending: confirmation");
  });

  test("is not outranked in silence by a mark from elsewhere", async () => {
    const { out, assignment } = await ticked("ann,yes,yes,\n");
    await grade(out, { assignment, more: ["--marks", sheet("id,interview\nann,30\n")] });
    expect(rowsOf(out).ann.notes).toMatch(/"interview" is 30, as typed in.*add up to 40, and do not count/);
  });
});

describe("after the assignment changes", () => {
  test("a sheet from before a part was renamed is read, and what it gives for that part waits", async () => {
    const out = await marked("id,interview,twice override\nann,40,9\n");
    const old = readFileSync(join(out, "marks.csv"), "utf8");
    const assignment = await editionOf({ id: "double" });
    await grade(out, { assignment, more: CONFIRM });
    const filled = sheet(filledIn(old, { bob: { interview: 30, "twice override": 4 } }));
    expect((await grade(out, { assignment, more: ["--marks", filled] })).stdout).toContain("with 2 cells new.");
    expect(marksIn(out)).toMatchObject({ ann: "49 final", bob: "34 pending: confirmation" });
  });

  test("a mark out of other points waits, until the class is confirmed at once", { tags: ["sample"] }, async () => {
    const [out, assignment] = await Promise.all([marked(), editionOf({ interview: 50 })]);
    const { stdout } = await grade(out, { assignment });
    expect(stdout).toContain(
      'ann, bob and cy: Staff entered "interview" when interview was worth 40 points. It is now worth 50.',
    );
    expect(marksIn(out).ann).toBe("50 pending: confirmation");
    await grade(out, { assignment, more: CONFIRM });
    expect(marksIn(out)).toEqual({ ann: "50 final", bob: "40 final", cy: "48 final" });
  });

  test("a confirmation does not cover the next change", async () => {
    const out = await marked();
    await grade(out, { assignment: await editionOf({ interview: 50 }), more: CONFIRM });
    await grade(out, { assignment: await editionOf({ interview: 60 }) });
    expect(marksIn(out).ann).toBe("50 pending: confirmation");
  });

  test("a new value in the folder's own sheet needs no confirming, and one in an old sheet does", async () => {
    const out = results();
    const own = join(out, "marks.csv");
    const old = readFileSync(own, "utf8");
    await read(out, fillIn(own, { ann: { interview: 40 } }));
    const assignment = await editionOf({ interview: 50 });
    await grade(out, { assignment });
    const sheets = [fillIn(own, { ann: { interview: 50 } }), sheet(filledIn(old, { bob: { interview: 40 } }))];
    await grade(out, { assignment, more: sheets.flatMap((path) => ["--marks", path]) });
    expect(marksIn(out)).toMatchObject({ ann: "60 final", bob: "50 pending: confirmation" });
  });

  test.each([
    ["its problem is worth more", { points: 20 }, "was worth 10 points"],
    ["the case that it made up for is dropped", { cases: ["one", "five"] }, "the part would now get 10"],
  ])("an override waits when %s", async (_what, change, words) => {
    const out = await marked();
    await grade(out, { assignment: await editionOf(change) });
    expect(rowsOf(out).cy).toMatchObject({ status: "pending: confirmation", notes: expect.stringContaining(words) });
    expect(rowsOf(out).ann.status).toBe("final");
  });

  test("an override waits when a waiver would give more", async () => {
    const out = await marked();
    await waive(out);
    expect(marksIn(out).cy).toBe("48 pending: confirmation");
  });

  test("a renamed problem keeps its waivers, overrides and comments, which wait", async () => {
    const out = await marked("id,interview,twice override\nann,40,9\nbob,30,\ncy,40,\n");
    const desk = await waive(out);
    await desk.say({
      kind: "remark",
      ...(await desk.about("bob")),
      key: "k",
      value: { text: "Untidy.", points: -1, part: "twice" },
    });
    const [old, assignment] = [copyOf(out), await editionOf({ id: "double" })];
    expect((await grade(out, { assignment })).stdout).toMatch(
      /cy: Staff entered the waiver of .* when double was called twice/,
    );
    expect(Object.values(marksIn(out))).toEqual(["49", "39", "50"].map((total) => `${total} pending: confirmation`));
    await grade(out, { assignment, more: CONFIRM });
    await dicegrade(["merge", old, "--out", out]);
    expect(marksIn(out)).toEqual({ ann: "49 final", bob: "39 final", cy: "50 final" });
  });

  test("a price waits when its problem is worth more, and a waiver does not", async () => {
    const assignment = await editionOf({ points: 20 });
    for (const [cost, mark] of [
      [1, "59 pending: confirmation"],
      [0, "60 final"],
    ]) {
      const out = await marked("id,interview\ncy,40\n");
      await waive(out, cost);
      await grade(out, { assignment });
      expect(marksIn(out).cy).toBe(mark);
    }
  });
});

describe("after the work is replaced", () => {
  const resubmitted = downloadOf({ ...programs, cy: RIGHT });

  test("its marks wait, and stay out of the term", async () => {
    const out = await marked("id,interview\nann,40\ncy,30\n");
    await grade(out, { from: resubmitted });
    expect(marksIn(out)).toMatchObject({ ann: "50 final", cy: "40 pending: confirmation" });
    const term = join(folder(), "term.csv");
    await dicegrade(["term", out, "--out", term]);
    expect(readCsv(term).at(-1).status).toBe("pending");
  });

  test("so do those of a sheet that was written before", async () => {
    const out = results();
    const filled = sheet(filledIn(readFileSync(join(out, "marks.csv"), "utf8"), { cy: { interview: 30 } }));
    await grade(out, { from: resubmitted, more: ["--marks", filled] });
    expect(marksIn(out).cy).toBe("40 pending: confirmation");
  });

  test("an older copy that was touched later does not bring the old work back", async () => {
    const [ours, theirs] = [results(), results()];
    await grade(ours, { from: resubmitted });
    await read(theirs, sheet("id,interview\ncy,30\n"));
    for (const copies of [
      [theirs, ours],
      [ours, theirs],
    ]) {
      const out = folder();
      await dicegrade(["merge", ...copies, "--out", out]);
      expect(marksIn(out).cy).toBe("40 pending: confirmation");
    }
  });

  test("in two copies, in different ways, the mark waits", async () => {
    const ours = await marked();
    const theirs = copyOf(ours);
    await grade(ours, { from: resubmitted, more: CONFIRM });
    await grade(theirs, { from: downloadOf({ ...programs, cy: twice("n") }) });
    expect((await dicegrade(["merge", theirs, "--out", ours])).stdout).toContain(
      "cy: The merged copies hold different work",
    );
    expect(marksIn(ours)).toMatchObject({ ann: "50 final", cy: "48 pending: confirmation" });
  });
});

test.each([
  ["cases", { cases: ["one", "five"] }, "40 final"],
  ["staff's points", { interview: 50 }, "36.67 pending: confirmation"],
])("an older copy that was touched later does not undo a change of %s", async (_what, change, mark) => {
  const [ours, theirs] = [results(), results()];
  await grade(ours, { assignment: await editionOf(change) });
  await read(theirs, sheet("id,interview\ncy,30\n"));
  const out = folder();
  await dicegrade(["merge", theirs, ours, "--out", out]);
  await dicegrade(["merge", theirs, "--out", ours]);
  expect([marksIn(out).cy, marksIn(ours).cy]).toEqual([mark, mark]);
});

describe("a late-comer with another student's name", () => {
  const zipsOf = async (entries) => {
    const zips = Object.entries(entries).map(async ([name, text]) => [`${name}.zip`, await zip({ "twice.ts": text })]);
    return folder(Object.fromEntries(await Promise.all(zips)));
  };
  const OTHER = `${WRONG}// THE OTHER SAM\n`;
  const gradedThen = async (first, late) => {
    const out = folder();
    await grade(out, {
      from: await zipsOf(first),
      more: ["--marks", sheet("id,interview,comment\nSam_Lee,40,PRIVATE\n")],
    });
    const { stdout } = await grade(out, { from: await zipsOf(late) });
    expect(pagesIn(out).filter((page) => page.includes("PRIVATE") && page.includes("THE OTHER SAM"))).toEqual([]);
    return { out, stdout };
  };
  const SECTIONS = { "sec1/Sam_Lee": RIGHT, "sec1/Ann_Bo": RIGHT, "sec2/Cy_Di": RIGHT, "sec2/Di_Ng": RIGHT };

  test.each([
    ["with others", { "sec2/Sam_Lee": OTHER, "sec1/Flo_Po": RIGHT }],
    ["alone", { "sec2/Sam_Lee": OTHER }],
    ["in the whole class's download", { ...SECTIONS, "sec2/Sam_Lee": OTHER }],
  ])("gets a row of their own, from another section, %s", async (_how, late) => {
    const { out } = await gradedThen(SECTIONS, late);
    expect(marksIn(out)).toMatchObject({ Sam_Lee: "50 final", "sec2/Sam_Lee": "6.67 pending: interview" });
  });

  test("gets nothing of the other's until staff confirm, where no section tells them apart", async () => {
    const { out, stdout } = await gradedThen({ Sam_Lee: RIGHT, Ann_Bo: RIGHT }, { Sam_Lee: OTHER, Ed_Oz: RIGHT });
    expect(stdout).toContain("Sam Lee: This work took the place of other work");
    expect(marksIn(out).Sam_Lee).toBe("6.67 pending: interview, confirmation");
    await dicegrade(["merge", out, "--out", out, ...CONFIRM]);
    expect(marksIn(out).Sam_Lee).toBe("46.67 final");
  });
});

describe("with a deadline", () => {
  const DEADLINE = ["--deadline", "2027-03-05 23:59 Europe/Berlin"];

  test("work that has no time is asked about last, in every report, and once", async () => {
    const out = await marked();
    const { stdout } = await grade(out, { more: DEADLINE });
    expect(stdout.trim().split("\n").at(-1)).toContain("nothing says when 3 submissions came in");
    expect(rowsOf(out).ann.notes).toContain("counts as on time");
    expect(readFileSync(join(out, "index.html"), "utf8")).toMatch(
      /For you to decide[\s\S]*nothing says when[\s\S]*class="tiles"/,
    );
    await grade(out, { more: ["--confirm", "on-time"] });
    expect([(await grade(out)).stdout, rowsOf(out).ann.notes]).toEqual([
      expect.not.stringContaining("nothing says"),
      "",
    ]);
    expect((await grade(out, { from: downloadOf({ di: RIGHT, ed: RIGHT }) })).stdout).toContain(
      "when 2 submissions came in",
    );
  });

  test("so is a worksheet whose drafts cannot be read", async () => {
    const roster = file(
      "Bewertungen.csv",
      `ID,Vollständiger Name,Status,Bewertung,Bestwertung,Bewertung kann geändert werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung)
Teilnehmer/in1,Ann Lee,Zur Bewertung abgegeben,,"50,00",Ja,"Freitag, 5. März 2027, 09:00",-
Teilnehmer/in2,Bob Ray,Entwurf (nicht abgegeben),,"50,00",Ja,"Freitag, 5. März 2027, 10:00",-
`,
    );
    const from = downloadOf({ "Ann Lee_1_assignsubmission_file": RIGHT, "Bob Ray_2_assignsubmission_file": RIGHT });
    const out = folder();
    const { stdout } = await grade(out, { from, more: [...DEADLINE, "--roster", roster] });
    expect([stdout, rowsOf(out)[2].notes]).toEqual([
      expect.stringContaining("only drafts"),
      expect.stringContaining("may be a draft"),
    ]);
  });
});
