// What C++ leaves to the compiler, or to chance, gets one mark everywhere.
// @module-tag slow
import { describe, expect, test } from "vitest";
import { messagesOf, useAssignment } from "../../support/assignment.js";
import { lacksCompiler, useCompiler, withEachCompiler } from "../../support/cpp.js";

const TOP = "#include <cstdlib>\n#include <fstream>\n#include <iostream>\n#include <vector>\nusing namespace std;\n";

function useProgram(problem, reference) {
  const files = { "reference/p.cpp": TOP + reference, "starter/p.cpp": "int main() {}\n" };
  const grade = useAssignment({ kind: "program", file: "p.cpp", ...problem }, files, { language: "cpp" });
  return (source) => grade(TOP + source);
}

withEachCompiler((compiler) => {
  if (lacksCompiler(compiler)) return test.skip("nothing");
  useCompiler(compiler);

  describe("two rolls in one call", () => {
    const SHOW =
      'int roll() { return rand() % 6 + 1; }\nvoid show(int a, int b) { cout << a << " then " << b << endl; }\n';
    const cases = ["1 2", "6 3"].map((dice, place) => ({ name: `game-${place}`, dice }));
    const grade = useProgram({ cases }, `${SHOW}int main() { int a = roll(); show(a, roll()); }`);

    test.each([
      "show(roll(), roll());",
      "struct Two { Two(int a, int b) { show(a, b); } }; Two two(roll(), roll());",
      "struct Two { Two(int a, int b) { show(a, b); } }; delete new Two(roll(), roll());",
      "auto both = make_pair(roll(), roll()); show(both.first, both.second);",
      'printf("%d then %d\\n", roll(), roll());',
    ])("are made from left to right: %s", async (body) => {
      const { score, result } = await grade(`${SHOW}int main() { ${body} }`);
      expect([score, result.compiler]).toEqual([
        10,
        expect.stringMatching(compiler.replaceAll("+", "\\+").replace(" and", ".*")),
      ]);
    });
  });

  describe("a sum", () => {
    const summing = (body, before = "") =>
      `${before}int main() { int n; cin >> n; long long sum = 0;\n${body}\ncout << sum << endl; }`;
    const cases = [3, 10, 40].map((n) => ({ name: `to-${n}`, typed: [n] }));
    const LOOP = "for (int i = 1; i <= n; i++) sum += i;";
    const grade = useProgram({ cases }, summing(LOOP));

    test("is not charged for the time of our checks", async () => {
      const slow = `int i, j, k; k = 0; for (i = 0; i < 6000; i++) for (j = 0; j < 6000; j++) k = (k + i + j) % 7; ${LOOP}`;
      expect(await grade(summing(slow))).toMatchObject({ score: 10 });
    });

    test("is not charged for their stack", async () => {
      const deep = "int down(int n) { int rest; if (n == 0) return 0; rest = down(n - 1); return rest; }\n";
      expect(await grade(summing(`sum = down(130000); ${LOOP}`, deep))).toMatchObject({ score: 10 });
    });

    test.each([
      ["new int[n]", "int* all = new int[n];", "all[i] = i;", ""],
      ["a vector", "vector<int> all(n);", "all[i] = i;", ""],
      ["an array sized as it runs", "int all[n];", "all[i] = i;", ""],
      ["an array parameter", "int all[n];", "put(all, i);", "void put(int all[], int i) { all[i] = i; } "],
    ])(
      "with right results and an overrun of %s is one mistake, at a bug's least price",
      async (_what, make, use, before) => {
        const problem = await grade(summing(`${make} for (int i = 1; i <= n; i++) { ${use} sum += i; }`, before));
        expect([problem.score, messagesOf(problem)]).toEqual([
          9.2,
          expect.stringContaining("all[i] is outside its array"),
        ]);
        expect(problem.mistakes.map(({ title }) => title)).toEqual([expect.not.stringMatching(/crash/i)]);
      },
    );

    test("with right results from a variable that is never set is the same", async () => {
      const { score, mistakes } = await grade(summing("int more; for (int i = 1; i <= n; i++) more += i; sum = more;"));
      expect([score, mistakes.map(({ title }) => title)]).toEqual([9.2, [expect.not.stringMatching(/crash/i)]]);
    });
  });

  describe("a file of bytes that are not UTF-8", () => {
    const writing = (byte) => `int main() { ofstream("out.bin") << char(${byte}); }`;
    const grade = useProgram({ cases: [{ name: "only" }] }, writing(200));

    test("is right with those bytes alone", async () => {
      expect([(await grade(`${writing(200)} `)).status, (await grade(writing(201))).status]).toEqual(["pass", "fail"]);
    });
  });
});
