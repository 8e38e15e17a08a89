// The many ways in which beginners read, print, roll and stop, and what the compiler says of their slips.
import { expect, test } from "vitest";
import { messagesOf, useAssignment } from "../../support/assignment.js";
import { lacksCompiler, useCompiler, withEachCompiler } from "../../support/cpp.js";

const TOP = "#include <iostream>\n#include <cstdlib>\nusing namespace std;\n";
const DIE = "int rollDie() { return rand() % 6 + 1; }\n";
const ASK = 'cout << "Name?" << endl; string name; cin >> name;';
const TELL = 'cout << name << " rolled " << rollDie() << endl;';

function turn(body, { top = TOP, die = DIE, after = "int main() { turn(); }\n" } = {}) {
  return `${top}${die}void turn() {\n${body}\n}\n${after}`;
}

function rollingBy(expression, top = "") {
  return turn(ASK + TELL, { top: TOP + top, die: `int rollDie() { ${expression}; }\n` });
}

const RIGHT = {
  "the function alone": turn(ASK + TELL, { top: "", die: "", after: "" }),
  getline: turn(`cout << "Name?\\n"; string name; getline(cin, name); ${TELL}`),
  "scanf and printf": turn(
    'char name[20]; puts("Name?"); scanf("%19s", name); printf("%s rolled %d\\n", name, rollDie());',
    {
      top: "#include <stdio.h>\n#include <stdlib.h>\n",
    },
  ),
  "cout and printf in one line": turn(`${ASK} cout << name; printf(" rolled "); cout << rollDie() << "\\n";`),
  "streams out of step": turn(`ios::sync_with_stdio(false); cin.tie(0); ${ASK} ${TELL}`),
  sleep: turn(`${ASK} sleep(100); usleep(999999); ${TELL}`, { top: `${TOP}#include <unistd.h>\n` }),
  exit: turn(`${ASK} ${TELL} exit(0);`),
  "a main that talks": turn(ASK + TELL, { after: 'int main() { srand(123); cout << "Test"; turn(); return 3; }' }),
  "void main": turn(ASK + TELL, { after: "void main() { turn(); }" }),
  "a header that the student's library brought in by itself": turn(`${ASK} vector<int> none; ${TELL}`),
  "a variable that is set on every path that reads it": turn(`${ASK} int n; if (name != "") n = 1; if (n) { ${TELL} }`),
  "this_thread::sleep_for": turn(`${ASK} this_thread::sleep_for(chrono::hours(1)); ${TELL}`, {
    top: `${TOP}#include <chrono>\n#include <thread>\n`,
  }),
  "bits/stdc++.h": turn(`${ASK} map<int, int> none; ${TELL}`, {
    top: "#include <bits/stdc++.h>\nusing namespace std;\n",
  }),
  "globals called read and write": turn(`${ASK} read += write; if (read == 3) { ${TELL} } read = 1;`, {
    top: "#include <iostream>\nusing namespace std;\nint read = 1, write = 2;\n",
  }),
  "its own strlen and memcpy": turn(`${ASK} if (strlen("ab") == 7) { ${TELL} }`, {
    top: `${TOP}int strlen(const char*) { return 7; }\nvoid memcpy() {}\n`,
  }),
  "arrays that are sized as it runs, and filled": turn(
    `${ASK} int n = name.size(); int a[n] = {0}; int b[n][n] = {}; string c[n] = {"x"}; if (a[3] + b[2][3] == 0 && c[0] == "x") { ${TELL} }`,
  ),
  "std::rand": rollingBy("return std::rand() % 6 + 1"),
  "a die scaled by RAND_MAX": rollingBy("return 1 + int(random() / (RAND_MAX + 1.0) * 6)"),
  "<random>": rollingBy(
    "static mt19937 engine(random_device{}()); return uniform_int_distribution<int>(1, 6)(engine)",
    "#include <random>\n",
  ),
};

const WRONG = [
  ["a misspelt name", turn(`${ASK}\ncout << nane;`), /nane is not declared. Did you mean name/, 7],
  ["a missing brace", turn(`${ASK}\nif (true) {`, { after: "" }), /closing brace/, 8],
  ["a curly quote", turn("cout << “Name?”;"), /curly quote/, 6],
  ["cin with <<", turn("int n;\ncin << n;"), /cout has << and cin has >>/, 7],
  ["a function with no body", turn("help();", { die: "void help();\n" }), /help is declared and used, but never/, 4],
  ["another signature", `${TOP}void turn(int sides) {}`, /cannot call turn as it is declared/, 4],
  ["a null pointer", turn(`${ASK}\nint* none = nullptr;\ncout << *none;`), /segmentation fault/, 8],
  ["a place outside a string", turn(`${ASK}\ncout << name[90];`), /name\[90\] is outside its array/, 7],
  ["stoi of a word", turn(`${ASK}\ncout << stoi(name);`), /make a number of a text/, 7],
  ["a wrong word", turn(`${ASK}\ncout << name << " threw " << rollDie() << endl;`), /not worded/, 7],
];

withEachCompiler((compiler) => {
  if (lacksCompiler(compiler)) return test.skip("nothing");
  useCompiler(compiler);
  const cases = [1, 2, 3, 4, 5, 6].map((face) => ({ name: `face-${face}`, dice: [face], typed: [`Ann${face}`] }));
  const grade = useAssignment(
    { kind: "prints", file: "p.cpp", function: "turn", cases: cases.map((own) => ({ ...own, call: "turn()" })) },
    { "reference/p.cpp": turn(ASK + TELL), "starter/p.cpp": turn("// TODO") },
    { language: "cpp" },
  );

  test.each(Object.keys(RIGHT))("a right program with %s passes", async (habit) => {
    const problem = await grade(RIGHT[habit]);
    expect([messagesOf(problem), problem.score]).toEqual(["", 10]);
  });

  test.each(WRONG)("%s is named, at its line", async (_slip, source, words, line) => {
    const { mistakes, score } = await grade(source);
    expect(mistakes[0].message).toMatch(words);
    expect(mistakes[0].places[0]).toMatchObject({ file: "p.cpp", line });
    expect(score).toBeLessThan(10);
  });

  test.each(["rand() % 6", "rand() % 5 + 1", "rand() % 7 + 1"])("a die of %s does not pass", async (die) => {
    expect((await grade(rollingBy(`return ${die}`))).status).toBe("fail");
  });
});
