// Each command, on the C++ built-in.
// @module-tag slow
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { writeFileSet } from "../../../harness/assignment/file-set.js";
import { noCompiler } from "../../../harness/languages/cpp/compile/compiler.js";
import { edited, filesIn } from "../../made-up/reference.js";
import { rowsOf } from "../../support/class.js";
import { JEOPARDY_CPP, lacksCompiler, pathWith, shimIn } from "../../support/cpp.js";
import { startDesk } from "../../support/desk.js";
import { lacksBubblewrap, onPath } from "../../support/machine.js";
import { dicegrade, folder, PLAIN_ENV, zip } from "../../support/project.js";

const ASSIGNMENT = ["-a", "jeopardy-dice-cpp"];

test("it has no cases of its own", () => {
  expect(readdirSync("fixtures/jeopardy-dice-cpp")).toEqual(["assignment.yaml"]);
});

test("without a compiler, check says how to get one, and TypeScript needs none", async () => {
  const env = { PATH: pathWith("bwrap") };
  expect(await dicegrade(["check", "reference/jeopardy-dice-cpp", ...ASSIGNMENT], { env })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("there is no g++ or clang++ on the PATH"),
  });
  expect((await dicegrade(["check", "reference/jeopardy-dice", "-a", "jeopardy-dice"], { env })).exitCode).toBe(0);
  expect(noCompiler("", "darwin").message).toContain("xcode-select");
  expect(noCompiler("", "win32").message).toContain("MSYS2");
});

test("a TypeScript kit holds nothing of C++", async () => {
  const kit = folder();
  await dicegrade(["handout", "-a", "jeopardy-dice", "--out", kit], { reject: true });
  expect(readdirSync(kit, { recursive: true }).filter((path) => /cpp|wasm/.test(path))).toEqual([]);
});

describe.skipIf(lacksCompiler("g++"))("with a compiler", () => {
  test("it verifies", async () => {
    const { stdout, exitCode } = await dicegrade(["verify", ...ASSIGNMENT]);
    expect([stdout, exitCode]).toEqual([expect.not.stringContaining("✗"), 0]);
  });

  test("the first check on a machine builds our own part once", async () => {
    const log = join(folder(), "log");
    const path = shimIn(folder(), "g++", `echo "$@" 2>&- >> "${log}"\nexec "${onPath("g++")}" "$@"`);
    // Both the student's program and the reference are built, since there are saved games to replay.
    const args = ["check", "reference/jeopardy-dice-cpp", ...ASSIGNMENT];
    const { exitCode } = await dicegrade(args, { env: { PATH: `${path}:${process.env.PATH}`, TMPDIR: folder() } });
    expect([exitCode, readFileSync(log, "utf8").match(/runtime\.cpp/g).length]).toEqual([0, 1]);
  });

  test("its audit finds no gap", async () => {
    const { stdout, exitCode } = await dicegrade(["audit", ...ASSIGNMENT]);
    expect([stdout, exitCode]).toEqual([expect.stringContaining("No gap was found"), 0]);
  });

  test("a student goes from the kit to a zip, with a game that they played", async () => {
    const kit = join(folder(), "my kit é");
    const npm = (args, options) => execa("npm", args, { cwd: kit, reject: false, env: PLAIN_ENV, ...options });
    await dicegrade(["handout", ...ASSIGNMENT, "--out", kit], { reject: true });
    expect((await npm(["install", "--prefer-offline"])).exitCode).toBe(0);
    expect((await npm(["test"])).stdout).toContain("still the starter files");

    const { "output2.txt": _played, ...others } = JEOPARDY_CPP;
    writeFileSet(kit, new Map(Object.entries(others)));
    await npm(["run", "play", "--", "--seed", "5", "--save", "output2.txt"], { input: "y\nn\n".repeat(99) });
    expect(readFileSync(join(kit, "output2.txt"), "utf8")).toContain("Congratulations");
    expect(await npm(["test"])).toMatchObject({ exitCode: 0, stdout: expect.stringContaining("80/80") });
    await npm(["run", "zip", "--", "--first", "Mira", "--last", "Holt"]);
    expect(existsSync(join(kit, "Mira_Holt_project1.zip"))).toBe(true);
  });

  describe("a class", () => {
    const { "jeopardyDice.cpp": game, ...others } = JEOPARDY_CPP;
    const honest = filesIn("test/programs/jeopardy-dice-cpp/right-01");
    const copied = edited(honest, "jeopardyDice.cpp", "void game()", "// My own work\nvoid  game ( )");
    const download = folder();
    beforeAll(async () => {
      const work = {
        Ada_Byron: { ...others, "jeopardyDice_v7.cpp": game, "jeopardyDice.cpp.o": "\x7fELF\0\0" },
        Bo_Chen: edited(JEOPARDY_CPP, "diceSum.cpp", "int pairs = 0", "int pairs = 1"),
        Cy_Dunn: { ...others, ...honest },
        Di_Egan: { ...others, ...copied },
      };
      for (const [name, files] of Object.entries(work))
        writeFileSet(download, new Map([[`${name}_project1.zip`, await zip(files)]]));
    });
    const gradeInto = (out, ...more) => dicegrade(["grade", download, ...ASSIGNMENT, "--out", out, ...more]);
    const totalsIn = (out) => Object.values(rowsOf(out)).map(({ total }) => Number(total));

    test.skipIf(lacksBubblewrap())("is graded, and the copy in it is found", async () => {
      const out = folder();
      expect((await gradeInto(out)).exitCode).toBe(0);
      expect(totalsIn(out)).toEqual([80, expect.toSatisfy((total) => total > 75 && total < 80), 80, 80]);
      expect((await dicegrade(["similar", out])).stdout).toMatch(/Cy Dunn.*Di Egan/);
    });

    test.skipIf(lacksBubblewrap())("opens at the desk, where a mark can be given", async () => {
      const out = folder();
      await gradeInto(out);
      const desk = await startDesk(out, "Tia");
      const { id } = Object.values(rowsOf(out))[1];
      const student = JSON.stringify(await desk.ask(`student?id=${encodeURIComponent(id)}`));
      expect(student).toContain('["int","type"],[" pairs = "],["1","number"]');
      await desk.mark(encodeURIComponent(id), "interview", "30");
      await desk.kill();
      await gradeInto(out);
      expect(rowsOf(out)[id]).toMatchObject({ interview: "30", status: "final" });
    });

    test("is refused without bubblewrap, unless the machine is disposable", async () => {
      const out = join(folder(), "results");
      const refused = await gradeInto(out, "--isolation", "node");
      expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("--disposable")]);
      expect(existsSync(join(out, "gradebook.csv"))).toBe(false);
      await gradeInto(out, "--isolation", "node", "--disposable");
      expect(totalsIn(out)[0]).toBe(80);
    });
  });
});
