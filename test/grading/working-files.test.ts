// A program's files live in memory, start afresh in each case, and have limits.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { assignmentOf, messagesOf, record, useAssignment } from "../support/assignment.js";
import { folder } from "../support/project.js";

const FS = 'import * as fs from "node:fs";\n';
const COUNT = `${FS}export function p(name: string) { try { return fs.readFileSync(name, "utf8").split("\\n").length - 1; } catch { return -1; } }`;
const COUNTING = { kind: "returns", parameters: ["name: string"] };

describe("a function that reads a file", () => {
  const grade = useAssignment(
    {
      ...COUNTING,
      cases: [
        { name: "inline", call: 'p("a.txt")', files: { "a.txt": "1\n2\n" } },
        { name: "by-path", call: 'p("data/b.txt")', files: { "data/b.txt": { path: "b.txt" } } },
        { name: "given", call: 'p("words.txt")' },
        { name: "absent", call: 'p("a.txt")' },
      ],
    },
    { "reference/p.ts": COUNT, "b.txt": "\uFEFF1\r\n2\r\n3\r\n", "starter/words.txt": "w\n" },
    { given: ["words.txt"] },
  );

  test("its goldens hold the files, however they were saved", () => {
    const golden = (name) => readFileSync(join(grade.path, `goldens/p/${name}.golden`), "utf8");
    expect(golden("by-path")).toBe('# dicegrade golden 2\n+ data/b.txt\n: 1\n: 2\n: 3\n$ p("data/b.txt")\n= 3\n');
    expect([golden("given"), golden("absent")]).toEqual([
      expect.stringMatching(/= 1\n/),
      expect.stringMatching(/= -1\n/),
    ]);
  });

  test.each([
    'const text = await fs.promises.readFile(name, "utf8"); return text.match(/\\n/g)!.length;',
    'return await new Promise((done, fail) => fs.readFile("./" + name, (error, data) => error ? fail(error) : done(data.filter((byte) => byte === 10).length)));',
    'fs.accessSync(name); let n = 0; for await (const _ of (await import("node:readline")).createInterface({ input: fs.createReadStream(name) })) n++; return n;',
    "let n = 0; for await (const _ of (await fs.promises.open(name)).readLines()) n++; return n;",
  ])("%s is right", async (body) => {
    const source = `${FS}export async function p(name: string) { try { ${body} } catch { return -1; } }`;
    expect(messagesOf(await grade(source))).toBe("");
  });

  test("a fixed answer earns next to nothing", async () => {
    expect((await grade("export function p() { return -1; }")).score).toBeLessThanOrEqual(2.5);
  });

  test("the student's copy of a given file is not the one that is read", async () => {
    expect((await grade({ "p.ts": COUNT, "words.txt": "a\nb\nc\n" })).score).toBe(10);
  });

  test("no file of the machine is read or written", async () => {
    const real = folder({ "secret.txt": "1\n2\n" });
    const [secret, made] = [join(real, "secret.txt"), join(real, "made.txt")].map((path) => JSON.stringify(path));
    const body = `try { fs.writeFileSync(${made}, "x"); } catch {} return fs.existsSync(${secret});`;
    const { mistakes } = await grade(`${FS}export function p() { ${body} }`);
    expect(mistakes[0].actual[0].text).toBe("false");
    expect(existsSync(join(real, "made.txt"))).toBe(false);
  });

  test.each([
    'for (;;) fs.appendFileSync("log.txt", "x".repeat(10000));',
    'for (let n = 0; n < 500; n++) fs.writeFileSync(n + ".txt", "x");',
  ])("%s is stopped, and told why", async (body) => {
    const problem = await grade(`${FS}export function p() { ${body} }`);
    expect([problem.score, messagesOf(problem)]).toEqual([0, expect.stringMatching(/4 MB|200 files/)]);
  });
});

describe("record", () => {
  test("refuses a reference that never finds its file, though it catches the error", async () => {
    const path = assignmentOf(
      { ...COUNTING, cases: [{ name: "one", call: 'p("a.txt")' }] },
      { "reference/p.ts": COUNT },
    );
    expect(await record(path)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("looks for a.txt") });
  });

  test.each([
    ['await import("node:child_process")', "child_process"],
    ["fetch.name", "fetch"],
    ['eval("1")', "eval"],
  ])("refuses a reference that wants %s, though it catches the error", async (code, name) => {
    const reference = `export async function p() { try { ${code}; return 1; } catch { return 2; } }`;
    const path = assignmentOf({ kind: "returns", cases: [{ name: "one" }] }, { "reference/p.ts": reference });
    expect(await record(path)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(name) });
    expect(existsSync(join(path, "goldens"))).toBe(false);
  });

  test("lists every case that ends otherwise than it says", async () => {
    const reference = 'if (process.argv[2] === "throw") throw new Error("no");\nprocess.exit(Number(process.argv[2]));';
    const cases = [
      { name: "throws", args: ["throw"] },
      { name: "exits", args: [3] },
      { name: "other-code", args: [3], exit: 4 },
      { name: "calm", args: [0], throws: true },
    ];
    const { stderr, exitCode } = await record(
      assignmentOf({ kind: "program", cases }, { "reference/p.ts": reference }),
    );
    expect(exitCode).toBe(2);
    for (const text of ['add "throws: true"', 'add "exit: 3"', "must be 4", "must throw"])
      expect(stderr).toContain(text);
  });
});
