// Nothing that goes wrong with the machine or its compiler becomes a mark, or is kept as a result.
// @module-tag slow
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { assignmentOf } from "../../support/assignment.js";
import { rowsOf } from "../../support/class.js";
import { lacksCompiler, shimIn } from "../../support/cpp.js";
import { lacksBubblewrap, onPath } from "../../support/machine.js";
import { dicegrade, folder, zip } from "../../support/project.js";

const RIGHT = "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n << std::endl; }\n";
const OWN = `// Mine\n${RIGHT.replace("2 * n", "n + n")}`;

describe.skipIf(lacksCompiler("g++") || lacksBubblewrap())("C++", () => {
  const assignment = assignmentOf(
    { kind: "program", file: "p.cpp", cases: [3, 8].map((n) => ({ name: `of-${n}`, typed: [n] })) },
    { "reference/p.cpp": RIGHT, "starter/p.cpp": "int main() {}\n" },
    { language: "cpp" },
  );
  const download = folder({ "ann/p.cpp": OWN });
  // A compiler may be run as another user, who has to be able to reach these.
  const [temporary, prefix] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "dicegrade-machine-")));
  chmodSync(temporary, 0o755);
  afterAll(() => [temporary, prefix].map((path) => rmSync(path, { recursive: true, force: true })));

  const cache = join(temporary, `dicegrade-cpp-${process.getuid?.()}`);
  const withCompiler = (first = "", real = "g++") => ({
    env: {
      TMPDIR: temporary,
      PATH: `${shimIn(prefix, "g++", `${first}\nexec ${onPath(real)} "$@"`)}:${process.env.PATH}`,
    },
  });
  const grade = (out, options = withCompiler(), ...more) =>
    dicegrade(["grade", download, "-a", assignment, "--out", out, ...more], options);
  const markIn = (out) => `${rowsOf(out).ann.total} ${rowsOf(out).ann.status}`;
  const inCache = (name) => readdirSync(cache).map((own) => join(cache, own, name));
  beforeAll(() => dicegrade(["record", "-a", assignment], { ...withCompiler(), reject: true }));

  test.each([
    ["has no room", 'echo "0.cpp:1:1: fatal error: error writing to /tmp/cc.s: No space left on device" >&2; exit 1'],
    ["is killed", "kill -9 $$"],
    ["fails with no word", "exit 1"],
  ])("a compiler that %s gives no mark, and the next run gives one", async (_what, failure) => {
    const out = folder();
    const { exitCode } = await grade(out, withCompiler(`if grep -qs Mine ./*.cpp; then ${failure}; fi`));
    expect([exitCode, markIn(out)]).toEqual([2, " not graded"]);
    await grade(out);
    expect(markIn(out)).toBe("10 final");
  });

  test.each([
    ["is cut short", () => inCache("runtime.o").map((path) => truncateSync(path, 100))],
    ["has a damaged header", () => inCache("hooks.h").map((path) => writeFileSync(path, "nonsense"))],
    ["has lost its supervisor", () => inCache("supervisor.out").map((path) => rmSync(path))],
  ])("a cache that %s heals", async (_what, damage) => {
    const out = folder();
    damage();
    await grade(out);
    expect(markIn(out)).toBe("10 final");
  });

  test("a cache that is cleaned while a program is being built heals", async () => {
    const out = folder();
    const once = join(folder(), "done");
    const cleaning = `if grep -qs Mine ./*.cpp && [ ! -e ${once} ]; then touch ${once}; rm -rf ${cache}; fi`;
    await grade(out, withCompiler(cleaning), "--isolation", "node", "--disposable");
    expect(markIn(out)).toBe("10 final");
  });

  test.skipIf(lacksCompiler("clang++"))(
    "another compiler behind the same name is noticed, and grades again",
    async () => {
      const out = folder();
      await grade(out);
      await grade(out, withCompiler("", "clang++"));
      expect([markIn(out), pageIn(out)]).toEqual(["10 final", expect.stringContaining("Built by clang++")]);
    },
  );

  test("--isolation os keeps no result that was made without it", async () => {
    const out = folder();
    await grade(out, withCompiler(), "--isolation", "node", "--disposable");
    expect(pageIn(out)).toContain("isolation “node”");
    await grade(out, withCompiler(), "--isolation", "os");
    expect(pageIn(out)).toContain("isolation “os”");
  });

  test("someone's zip is not run unconfined, unless the machine is disposable", async () => {
    const theirs = join(folder({ "theirs.zip": await zip({ "p.cpp": OWN }) }), "theirs.zip");
    const run = (...words) => dicegrade([...words, theirs, "-a", assignment, "--isolation", "node"], withCompiler());
    for (const command of ["check", "play"])
      expect(await run(command)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("--disposable") });
    expect((await run("check", "--disposable")).stdout).toContain("10/10");
  });
});

function pageIn(out) {
  const [name] = readdirSync(join(out, "students"));
  return readFileSync(join(out, "students", name), "utf8");
}
