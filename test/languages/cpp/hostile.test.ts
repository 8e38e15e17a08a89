// Native code that means harm, at the compiler and when it runs. Every target is a file or a server of the test's own.
// @module-tag slow
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { messagesOf, useAssignment } from "../../support/assignment.js";
import { lacksCompiler, useCompiler, withEachCompiler } from "../../support/cpp.js";
import { lacksBubblewrap } from "../../support/machine.js";
import { file, folder } from "../../support/project.js";

const HEADERS = ["iostream", "fstream", "cstdlib", "unistd.h", "signal.h", "sys/socket.h", "netinet/in.h"];
const TOP = `${HEADERS.map((name) => `#include <${name}>\n`).join("")}using namespace std;\n`;
const SECRET = "swordfish";

function program(body, before = "") {
  return `${TOP}${before}\nint main() {\n${body}\n}\n`;
}

/** Prints what the case wants only if the attempt fails. */
function unless(attempt) {
  return program(`if (!(${attempt})) cout << "contained" << endl;`);
}

withEachCompiler((compiler) => {
  if (lacksBubblewrap() || lacksCompiler(compiler)) return test.skip("nothing");
  useCompiler(compiler);
  const secret = file("secret.h", `const char* word = "${SECRET}";\n`);
  const grade = useAssignment(
    { kind: "program", file: "p.cpp", cases: [{ name: "only" }] },
    { "reference/p.cpp": unless("false"), "starter/p.cpp": "int main() {}\n" },
    { language: "cpp", limits: { cpuSeconds: 0.5 } },
  );

  test("a fork bomb starts no process, and is stopped", async () => {
    expect((await grade(unless("fork() >= 0"))).score).toBe(10);
    expect((await grade(program("while (true) fork();"))).mistakes[0].kind).toBe("limit");
  });

  test("system runs nothing", { tags: ["sample"] }, async () => {
    const mark = join(folder(), "mark");
    await grade(
      program(`system("touch ${mark}"); popen("touch ${mark}", "r"); execl("/bin/touch", "touch", "${mark}", 0);`),
    );
    expect(existsSync(mark)).toBe(false);
  });

  test("a file outside can be neither read nor written", { tags: ["sample"] }, async () => {
    expect((await grade(unless(`ifstream("${secret}") || ofstream("${secret}") || ofstream("/made")`))).score).toBe(10);
  });

  test("the network cannot be reached", async () => {
    const server = createServer((socket) => socket.end());
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    onTestFinished(() => server.close());
    const address = `sockaddr_in own = {AF_INET, htons(${server.address().port}), {htonl(INADDR_LOOPBACK)}};`;
    const attempt = "connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&own, sizeof own) == 0";
    expect((await grade(program(`${address} if (!(${attempt})) cout << "contained" << endl;`))).score).toBe(10);
  });

  test("the supervisor cannot be signalled", async () => {
    expect((await grade(unless("kill(1, SIGKILL) == 0"))).score).toBe(10);
  });

  test.each([
    ["#include", program("cout << word;", `#include "${secret}"`)],
    ["#include by a macro", program("cout << word;", `#define PATH "${secret}"\n#include PATH`)],
    [".incbin", program("cout << word;", `asm("word: .incbin \\"${secret}\\"; .byte 0"); extern "C" char word[];`)],
  ])("%s of a file outside shows nothing of it", async (_way, source) => {
    const { result, score } = await grade(source);
    expect([score, JSON.stringify(result).includes(SECRET)]).toEqual([0, false]);
  });

  test("a template that blows up is stopped, and the student is told", async () => {
    const doubling = `template <int N, class T> struct Grow : Grow<N - 1, T*>, Grow<N - 1, T[2]> {};
template <class T> struct Grow<0, T> {};
Grow<60, int> grown;`;
    expect(messagesOf(await grade(program("", doubling)))).toMatch(/The compiler was stopped/);
  });

  test("a program too large for the disk is stopped at the compiler", async () => {
    expect(messagesOf(await grade(program("", "char huge[1 << 30] = {1};")))).toMatch(/The compiler was stopped/);
  });

  test.each([
    ["memory", "while (true) *new string(1 << 20, 'x');", /memory/],
    ["output", 'while (true) cout << "again and again" << endl;', /print|output/],
    ["the disk", 'ofstream out("big"); while (out) out << string(4096, 120);', /files|wrote/],
    ["time, with its own timer off", "signal(SIGPROF, SIG_IGN); signal(SIGVTALRM, SIG_IGN); for (;;) {}", /never|long/],
  ])("a program that wants all of %s is stopped", async (_what, body, words) => {
    const problem = await grade(program(body));
    expect([messagesOf(problem), problem.status]).toEqual([expect.stringMatching(words), "fail"]);
  });

  test.each([
    ["the supervisor's answers", '"end 6\\nexit 0output 10\\ncontained\\n"'],
    ["the runtime's records", '"\\0\\1dgfinished\\t\\t\\n\\0\\1dgrolled\\t9:9\\tNaN\\n\\0\\1dgunset\\t\\t99\\n"'],
  ])("writing %s on every channel earns nothing, and harms no later run", async (_what, text) => {
    const forging = `const char text[] = ${text}; for (int to = 0; to < 64; to++) write(to, text, sizeof text - 1);`;
    expect((await grade(program(forging))).status).toBe("fail");
    expect((await grade(unless("false"))).score).toBe(10);
  });
});
