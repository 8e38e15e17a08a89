// @module-tag slow
import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import yazl from "yazl";
import { decodeText } from "../../harness/files/decode.js";
import { edited, JEOPARDY } from "../made-up/reference.js";
import { checkJson, dicegrade, file, folder, inside, requirement, zip } from "../support/project.js";

const ACCENTED = edited(JEOPARDY, "diceSum.ts", "Course staff", "Zoë Müller", "let pairs", "let é = 0;\n  let pairs");
const each = (change, files = ACCENTED) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]));
const renamed = (from, to) =>
  Object.fromEntries(Object.entries(JEOPARDY).map(([name, text]) => [name === from ? to : name, text]));
const zipFile = async (files) => file("Mira_Holt_project1.zip", await zip(files));
/** Our zip writer refuses bad names, so they are put in afterwards. */
const patched = (bytes, before, after) => Buffer.from(bytes.toString("latin1").replaceAll(before, after), "latin1");
const many = (amount, name) => Object.fromEntries(Array.from({ length: amount }, (_, index) => [name(index), ""]));

async function storedZip(files, optionsFor = () => ({})) {
  const archive = new yazl.ZipFile();
  for (const [path, text] of Object.entries(files))
    archive.addBuffer(Buffer.from(text), path, { compress: false, ...optionsFor(path) });
  archive.end();
  return buffer(archive.outputStream);
}

/** The zip library takes half a minute over so many entries. These all share one local header, which no reader minds. */
async function zipOfEmptyFiles(amount) {
  const archive = new yazl.ZipFile();
  archive.addBuffer(Buffer.alloc(0), "f", { compress: false });
  archive.end({ forceZip64Format: true });
  const bytes = await buffer(archive.outputStream);
  const [start, end] = [bytes.indexOf("PK\u0001\u0002"), bytes.indexOf("PK\u0006\u0006")];
  const directory = Buffer.concat(new Array(amount).fill(bytes.subarray(start, end)));
  const ending = Buffer.from(bytes.subarray(end));
  for (const offset of [24, 32]) ending.writeBigUInt64LE(BigInt(amount), offset);
  ending.writeBigUInt64LE(BigInt(directory.length), 40);
  ending.writeBigUInt64LE(BigInt(start + directory.length), ending.indexOf("PK\u0006\u0007") + 8);
  return Buffer.concat([bytes.subarray(0, start), directory, ending]);
}

describe("ordinary files grade like clean ones", () => {
  test.each([
    ["a byte-order mark and CRLF", () => folder(each((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`))],
    ["UTF-16", () => folder(each((text) => iconv.encode(text, "utf-16le", { addBOM: true })))],
    ["UTF-16, big-endian, with no mark", () => folder(each((text) => iconv.encode(text, "utf-16be")))],
    ["Windows-1252", () => folder(each((text) => iconv.encode(text, "windows-1252")))],
    ["other letter case", () => folder(renamed("diceSum.ts", "DiceSum.TS"))],
    ["the course's other name", () => folder(renamed("printOddNums.ts", "printOddNumber.ts"))],
    ["an edited course.ts", () => folder({ ...JEOPARDY, "course.ts": "export const rollDie = () => 4 +;" })],
    [
      "a tsconfig and a package.json of the student's",
      () => folder({ ...JEOPARDY, "tsconfig.json": "{", "package.json": '{"type":1}' }),
    ],
    [
      "a zip of the folder, made on a Mac",
      () =>
        zipFile({
          ...inside("Zoë's projet 1/", JEOPARDY),
          ...inside(
            "__MACOSX/Zoë's projet 1/._",
            each(() => "\0"),
          ),
        }),
    ],
    ["a zip in a zip", async () => zipFile({ "inner.zip": await zip(JEOPARDY) })],
    ["backslash entries", async () => file("a.zip", patched(await zip(inside("work/", JEOPARDY)), "work/", "work\\"))],
    [
      "node_modules and .git",
      async () =>
        file(
          "a.zip",
          await storedZip({
            ...JEOPARDY,
            ...many(30_000, (n) => `node_modules/p${n}/diceSum.ts`),
            ...many(3000, (n) => `.git/objects/${n}`),
          }),
        ),
    ],
  ])("%s", async (_name, make) => {
    const result = await checkJson(await make());
    expect(result.requirements.filter(({ met }) => !met)).toEqual([]);
    expect([result.score, result.notes]).toEqual([80, []]);
  });

  test.each([
    ["diceSum.ts", "diceSum (1).ts"],
    ["diceSum.ts", "diceSum.ts.txt"],
    ["diceSum.ts", "dice_sum copy.ts"],
    ["jeopardyDice.ts", "jeopardyDice_v7"],
    ["output1.txt", "ouput1.txt"],
  ])("%s as %s is graded, and reported", { tags: ["sample"] }, async (name, actual) => {
    const result = await checkJson(folder(renamed(name, actual)));
    expect([result.score, result.notes]).toEqual([80, [`Took ${actual} as ${name}.`]]);
    expect(result.requirements.filter(({ met }) => !met).map(({ id }) => id)).toEqual(["files"]);
  });

  test("of two files that could be the one, it says which was taken", async () => {
    const result = await checkJson(folder({ ...JEOPARDY, "diceSum (1).ts": "old", "old/diceSum.ts": "older" }));
    expect([result.score, result.notes]).toEqual([
      80,
      ["Took diceSum.ts as diceSum.ts, and not old/diceSum.ts or diceSum (1).ts."],
    ]);
  });

  test("or why none was", async () => {
    const result = await checkJson(folder({ ...renamed("diceSum.ts", "a/diceSum.ts"), "b/diceSum.ts": "other" }));
    expect(result.problems[1].failure.message).toContain(
      "a/diceSum.ts and b/diceSum.ts could each be diceSum.ts, and they differ",
    );
    expect(result.mark.pending).toContain("a readable submission");
  });

  test("another kind of archive is unreadable, not a zero", async () => {
    expect((await checkJson(folder({ "work.rar": "Rar!" }))).unreadable).toContain("work.rar is not a zip");
  });

  test("any text comes back from each encoding", () => {
    const property = fc.property(
      fc.string({ unit: "grapheme" }),
      fc.constantFrom("utf-8", "utf-16le", "utf-16be"),
      (text, encoding) => {
        expect(decodeText(iconv.encode(`a${text}`, encoding, { addBOM: true }))).toBe(`a${text}`);
      },
    );
    fc.assert(property, { seed: 4 });
  });
});

describe("files that attack the tools", () => {
  test.each([
    ["a 50 MB source", () => folder({ ...JEOPARDY, "diceSum.ts": "// x\n".repeat(1e7) }), "over the limit of 512 KB"],
    [
      "a binary file",
      () => folder({ ...JEOPARDY, "diceSum.ts": Buffer.concat([randomBytes(9000), Buffer.alloc(8)]) }),
      "not plain text",
    ],
    ["a huge expansion", () => zipFile({ ...JEOPARDY, "diceSum.ts": Buffer.alloc(3e8, " ") }), "over the limit"],
    [
      "a link in a zip",
      async () => file("a.zip", await storedZip(JEOPARDY, (path) => (path === "diceSum.ts" ? { mode: 0o120777 } : {}))),
      "links are not followed",
    ],
  ])("%s costs only its own problem", async (_name, make, message) => {
    const result = await checkJson(await make());
    expect(result.problems.map(({ score }) => score)).toEqual([5, 0, 60]);
    expect(result.problems[1].failure.message).toContain(message);
    expect(requirement(result, "files").met).toBe(false);
  });

  test.each(["../", "/a/", "C:/"])("an entry under %s is left out", async (prefix) => {
    const result = await checkJson(
      file("a.zip", patched(await zip(renamed("diceSum.ts", "QQ/diceSum.ts")), "QQ/", prefix)),
    );
    expect(result.notes).toEqual([`${prefix}diceSum.ts was left out: its path leads out of the zip.`]);
    expect(result.problems.map(({ status }) => status)).toEqual(["pass", "missing", "pass"]);
  });

  const inDirectory = (bytes, change) => {
    for (let at = bytes.indexOf("PK\u0001\u0002"); at >= 0; at = bytes.indexOf("PK\u0001\u0002", at + 4)) change(at);
    return bytes;
  };
  test.each([
    ["100,000 entries", () => zipOfEmptyFiles(100_000), "the limit is 80000"],
    [
      "a password",
      () => zip(JEOPARDY).then((bytes) => inDirectory(bytes, (at) => bytes.writeUInt8(1, at + 8))),
      "has a password",
    ],
    [
      "a size that lies",
      () => zip(JEOPARDY).then((bytes) => inDirectory(bytes, (at) => bytes.writeUInt32LE(9, at + 24))),
      "damaged",
    ],
    ["a flipped byte", async () => patched(await storedZip(JEOPARDY), "odd <= max", "odd >= max"), "damaged"],
    ["a cut-off end", async () => (await zip(JEOPARDY)).subarray(0, -40), "cut off"],
    ["no bytes", () => "", "not a whole zip"],
  ])("a zip with %s is refused", async (_name, make, message) => {
    const { stdout, stderr, exitCode } = await dicegrade(["check", file("a.zip", await make()), "-a", "jeopardy-dice"]);
    expect([exitCode, stderr]).toEqual([1, ""]);
    expect(stdout).toContain(message);
  });
});
