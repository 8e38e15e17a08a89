// One mistake in a C++ program is mended, charged once, and named at its line.
// @module-tag slow
import { describe, expect, test } from "vitest";
import { useAssignment } from "../../support/assignment.js";
import { lacksCompiler, useCompiler, withEachCompiler } from "../../support/cpp.js";

const SCORES = `#include <cstdio>
void addTo(int& total, int score) {
  total += score;
}
int bonusFor(int level) {
  int bonus = 0;
  switch (level) {
    case 1: bonus = 5; break;
    case 2: bonus = 9; break;
  }
  return bonus;
}
int main() {
  int count, score;
  int total = 0;
  scanf("%d", &count);
  for (int i = 0; i < count; i++) {
    scanf("%d", &score);
    addTo(total, score);
  }
  double mean = (double) total / count;
  printf("Mean: %.2f\\n", mean);
  if (count == 2)
    printf("A pair\\n");
  printf("Bonus: %d\\n", bonusFor(count));
}
`;

const MISTAKES = [
  ["a missing ;", "int total = 0;", "int total = 0", 15, /semicolon/],
  ["a missing &", '"%d", &score', '"%d", score', 18, /address/],
  ["a missing return", "  return bonus;\n", "", 7, /return/],
  ["a variable that is never set", "int total = 0", "int total", 15, /total.*value/],
  ["integer division", "(double) total", "total", 21, /fraction is thrown away/],
  ["= in a test", "count == 2", "count = 2", 23, /does not compare/],
  ["a ; after if", "(count == 2)", "(count == 2);", 23, /; after this if/],
  ["a missing break", "bonus = 5; break;", "bonus = 5;", 8, /no break/],
  ["a bound that is off by one", "i < count", "i < count - 1", 17, /wrong number/],
  ["a loop that starts at 1", "i = 0", "i = 1", 17, /off by one/],
  ["the wrong format", "%.2f", "%d", 22, /wrong format/],
  ["a point in the wrong place of a format", "%.2f", "%2.f", 22, /wrong format/],
  ["a value where a reference was meant", "int& total", "int total", 2, /is a copy/],
  ["scanf_s", 'scanf("%d", &count)', 'scanf_s("%d", &count)', 16, /Microsoft/],
];

withEachCompiler((compiler) =>
  describe.skipIf(lacksCompiler(compiler))("a program with one mistake", () => {
    useCompiler(compiler);
    const cases = ["1 7", "2 3 4", "3 1 1 2", "4 9 9 8 1"].map((line, place) => ({
      name: `case-${place}`,
      typed: [line],
    }));
    const grade = useAssignment(
      { kind: "program", file: "p.cpp", cases },
      { "starter/p.cpp": "int main() {}\n", "reference/p.cpp": SCORES },
      { language: "cpp" },
    );

    for (const [name, from, to, line, words] of MISTAKES)
      test(name, { tags: name === "integer division" ? ["sample"] : [] }, async () => {
        const { score, mistakes } = await grade(SCORES.replace(from, to));
        expect(mistakes.map(({ places }) => places[0].line)).toEqual([line]);
        expect([mistakes[0].message, ...mistakes[0].notes].join(" ")).toMatch(words);
        expect(score).toBeGreaterThanOrEqual(8);
        expect(score).toBeLessThan(10);
      });

    test("a program that is not there is never written by the search", async () => {
      const { score } = await grade('#include <cstdio>\nint main() { printf("Mean: 0.00\\nBonus: 0\\n"); }');
      expect(score).toBeLessThan(2);
    });
  }),
);
