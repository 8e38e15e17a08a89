// Assignments that instructors write with `language: cpp`.
import { describe, expect, test } from "vitest";
import { assignmentOf, messagesOf, record, useAssignment } from "../../support/assignment.js";
import { lacksCompiler } from "../../support/cpp.js";

const CPP = { language: "cpp" };
const TOP = "#include <iostream>\n#include <string>\n#include <vector>\nusing namespace std;\n";

describe.skipIf(lacksCompiler("g++"))("with a compiler", () => {
  describe("arguments and results of each type", () => {
    const reference = `${TOP}vector<string> label(string word, char mark, double share, bool twice, int sizes[], int n) {
  vector<string> all;
  for (int i = 0; i < n; i++) all.push_back(word + mark + to_string(int(sizes[i] * share * (twice ? 2 : 1))));
  return all;
}`;
    const parameters = ["word: string", "mark: char", "share: double", "twice: bool", "sizes: int[]", "n: int"];
    const cases = [
      { name: "two", call: `label("a \\"b\\", c", ',', 0.5, true, {4, -6}, 2)` },
      { name: "none", call: `label("", ' ', 1, false, {}, 0)` },
    ];
    const grade = useAssignment(
      { kind: "returns", file: "p.cpp", function: "label", parameters, cases },
      { "reference/p.cpp": reference, "starter/p.cpp": "// TODO\n" },
      CPP,
    );

    test("reach a function that takes them in another form", async () => {
      const problem = await grade(
        reference.replace("string word", "const string& word").replace("int sizes[]", "int* sizes"),
      );
      expect([messagesOf(problem), problem.score]).toEqual(["", 10]);
    });

    test("are shown when the result is wrong", async () => {
      const { mistakes } = await grade(reference.replace("? 2 : 1", "? 4 : 1"));
      expect(mistakes[0].expected[0].text).toContain("c,-6");
      expect(mistakes[0].actual[0].text).toContain("c,-12");
    });
  });

  describe("a program of several files, one of them given", () => {
    const reference = {
      "p.cpp": `${TOP}#include "twice.h"\n#include "course.h"\nint main() { int n; cin >> n; cout << twice(n) + BONUS << endl; }`,
      "twice.h": "#pragma once\nint twice(int n);\n",
      "twice.cpp": '#include "twice.h"\nint twice(int n) {\n  return 2 * n;\n}\n',
    };
    const grade = useAssignment(
      { kind: "program", file: "p.cpp", cases: [3, 0].map((n) => ({ name: `of-${n}`, typed: [n] })) },
      {
        ...Object.fromEntries(Object.entries(reference).map(([name, text]) => [`reference/${name}`, text])),
        "starter/p.cpp": "int main() {}\n",
        "starter/course.h": "const int BONUS = 100;\n",
      },
      { ...CPP, given: ["course.h"] },
    );

    test("passes, whatever the student did to the given file", async () => {
      expect((await grade({ ...reference, "course.h": "const int BONUS = 1;" })).score).toBe(10);
    });

    test("has a crash placed in the file that it is in", async () => {
      const { mistakes } = await grade({
        ...reference,
        "twice.cpp": reference["twice.cpp"].replace("2 * n", "2 * n * n / n"),
      });
      expect(mistakes[0].places[0]).toMatchObject({ file: "twice.cpp", line: 3 });
    });
  });
});

test.each([
  [{ kind: "page" }, /page/],
  [{ kind: "tests" }, /tests/],
  [{ kind: "returns", parameters: ["grid: int[][2]"], cases: [{ name: "a", call: "p([[1, 2]])" }] }, /in braces/],
  [{ kind: "returns", parameters: ["test: bool (*)(int)"], cases: [{ name: "a", call: "p({})" }] }, /cannot pass/],
  [{ kind: "returns", parameters: ["n: int"], cases: [{ name: "a", call: "p(1 + 2)" }] }, /plain value/],
  [{ kind: "returns", parameters: ["n: int"], cases: [{ name: "a", call: 'p("1")' }] }, /another kind of value/],
])("%j is refused when the manifest is read", async (problem, words) => {
  const path = assignmentOf({ file: "p.cpp", cases: [{ name: "a" }], ...problem }, { "reference/p.cpp": "" }, CPP);
  const { stderr, exitCode } = await record(path);
  expect([stderr, exitCode]).toEqual([expect.stringMatching(words), 2]);
  expect(stderr).toMatch(/assignment\.yaml:\d+/);
});
