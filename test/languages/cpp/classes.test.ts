// C++ classes, arrays and given files.
// @module-tag slow
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { filesIn } from "../../made-up/reference.js";
import { messagesOf, useAssignment } from "../../support/assignment.js";
import { importQuestions, submit } from "../../support/coderunner.js";
import { lacksCompiler, useCompiler, withEachCompiler } from "../../support/cpp.js";
import { dicegrade, folder, useGrader } from "../../support/project.js";

const CPP = { language: "cpp" };
const ACCOUNT = filesIn("templates/examples/cpp-class/reference");
const account = folder(filesIn("templates/examples/cpp-class"));
beforeAll(() => dicegrade(["record", "-a", account]));

function inBoth(from, to) {
  return Object.fromEntries(Object.entries(ACCOUNT).map(([name, text]) => [name, text.replace(from, to)]));
}

withEachCompiler((compiler) =>
  describe.skipIf(lacksCompiler(compiler))("a class", () => {
    useCompiler(compiler);
    const gradeAll = useGrader(account);
    const grade = async (files) => (await gradeAll(files)).problems[0];
    const failing = ({ cases }) => cases.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name);

    test("that lacks a member fails only the cases that need it", { tags: ["sample"] }, async () => {
      const half = await grade(inBoth(/^.*bool (Account::)?withdraw.*(;|\{[\s\S]*)/m, ""));
      expect(failing(half)).toEqual(["withdraws", "takes-turns"]);
      expect(half.failure.message).toContain("Account has no member called withdraw");
      expect(half.score).toBeGreaterThanOrEqual(5);
    });

    test("whose member is declared and never written keeps the rest", async () => {
      const half = await grade(inBoth(/bool Account::withdraw[\s\S]*/, ""));
      expect([failing(half), half.failure.message]).toEqual([
        ["withdraws", "takes-turns"],
        expect.stringContaining("withdraw"),
      ]);
    });

    test("with another signature is shown its own", async () => {
      const other = await grade(inBoth("getOwner()", "getOwner(int style)"));
      expect(failing(other)).toEqual(["opens"]);
      expect(other.failure).toMatchObject({
        message: expect.stringMatching(/another signature.*int style/),
        places: [{ file: "Account.h", line: 7 }],
      });
    });

    test("with a misspelt member is mended", async () => {
      expect((await grade(inBoth("getBalance", "getbalance"))).score).toBe(8);
    });

    test("can be in one file, and a forgotten header is called by its name", async () => {
      expect(
        (await grade({ "Account.cpp": ACCOUNT["Account.cpp"].replace('#include "Account.h"', ACCOUNT["Account.h"]) }))
          .score,
      ).toBe(10);
      expect(messagesOf(await grade({ "Account.cpp": ACCOUNT["Account.cpp"] }))).toContain("Account.h");
    });
  }),
);

describe.skipIf(lacksCompiler("g++"))("arrays and objects", () => {
  const useFunction = (problem, source) =>
    useAssignment(
      { file: "p.cpp", function: "f", ...problem },
      { "starter/p.cpp": "", "reference/p.cpp": source },
      CPP,
    );
  const goldenOf = ({ path }) => readFileSync(join(path, "goldens/p/one.golden"), "utf8");
  const calling = (...calls) => [{ name: "one", call: calls }];

  const SWAPS =
    "void f(int grid[][2], int rows) {\n  for (int r = 0; r < rows; r++) {\n    int first = grid[r][0];\n    grid[r][0] = grid[r][1];\n    grid[r][1] = first;\n  }\n}";
  const grid = useFunction(
    {
      kind: "returns",
      arguments: "judged",
      parameters: ["grid: int[][2]", "rows: int"],
      cases: calling("f({{1, 2}, {3, 4}}, 2)", "f({{7, 5}}, 1)"),
    },
    SWAPS,
  );
  test("an array of two dimensions is judged as it is left", async () => {
    expect(goldenOf(grid)).toContain("now {{2, 1}, {4, 3}}");
    expect([(await grid(SWAPS)).score, (await grid(SWAPS.replace("r = 0", "r = 1"))).score]).toEqual([10, 8]);
  });

  const FILLS = "void f(int all[], int size) {\n  for (int i = 0; i < size; i++) all[i] = i * i;\n}";
  const filled = useFunction(
    { kind: "returns", arguments: "judged", parameters: ["all: int[]", "size: int"], cases: calling("f(int[4], 4)") },
    FILLS,
  );
  test("an array that is to be filled is given by its size", async () => {
    expect(goldenOf(filled)).toContain("0, 1, 4, 9");
    expect((await filled(FILLS.replace("i < size", "i <= size"))).failure.places[0].line).toBe(2);
  });

  const MOVES =
    "#include <vector>\nstruct Point { int x; int y; };\nPoint f(std::vector<Point>& all) {\n  for (Point& one : all) one.x += one.y;\n  return all.back();\n}";
  const points = useFunction(
    {
      kind: "returns",
      arguments: "judged",
      parameters: ["all: vector<Point>&"],
      cases: calling("f({{1, 2}, {3, 4}})"),
    },
    MOVES,
  );
  test("a vector of structs is shown field by field", async () => {
    expect(goldenOf(points)).toContain("{ x: 7, y: 4 }");
    expect(messagesOf(await points(MOVES.replace("Point& one", "Point one")))).toContain("is a copy of each item");
  });
});

describe.skipIf(lacksCompiler("g++"))("a given driver and header", () => {
  const given = {
    "driver.cpp":
      '#include <iostream>\n#include "Box.h"\nint main() { int side; std::cin >> side; std::cout << Box(side).volume() << "\\n"; }',
    "Box.h": "struct Box { Box(int side); int volume(); int side; };",
  };
  const BOX = '#include "Box.h"\nBox::Box(int own) : side(own) {}\nint Box::volume() { return side * side * side; }';
  const everywhere = Object.entries(given).flatMap(([name, text]) => [
    [`starter/${name}`, text],
    [`reference/${name}`, text],
  ]);
  const grade = useAssignment(
    {
      kind: "program",
      file: "driver.cpp",
      cases: [
        { name: "two", typed: ["2"] },
        { name: "three", typed: ["3"] },
      ],
    },
    { ...Object.fromEntries(everywhere), "starter/Box.cpp": "", "reference/Box.cpp": BOX },
    { ...CPP, given: Object.keys(given) },
  );

  test("need not be handed in, and a student's copy is not used", async () => {
    expect((await grade({ "Box.cpp": BOX })).score).toBe(10);
    expect((await grade({ "Box.cpp": BOX, "driver.cpp": "int main() {}" })).score).toBe(10);
  });
});

describe.skipIf(lacksCompiler("g++"))("the example of a class", () => {
  test("can be played", async () => {
    const { stdout } = await dicegrade(["play", folder(ACCOUNT), "-a", account, "--case", "withdraws"]);
    expect(stdout).toMatch(/account\.withdraw\(40\).*false/s);
  });

  test("is a CodeRunner question", async () => {
    const out = folder();
    await dicegrade(["handout", "-a", account, "--for", "coderunner", "--out", out], { reject: true });
    const [question] = importQuestions(join(out, "cpp-class.xml"));
    expect((await submit(question, question.answer)).fraction).toBe(1);
    const { fraction } = await submit(question, question.answer.replace("balance -= amount", "balance += amount"));
    expect(fraction).toBeCloseTo(0.6);
  });
});
