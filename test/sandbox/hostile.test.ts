// @module-tag slow
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join, resolve } from "node:path";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { terminalReport } from "../../harness/report/terminal.js";
import { nodeCommand } from "../../harness/sandbox/node/command.js";
import { JEOPARDY } from "../made-up/reference.js";
import { lacks, lacksBubblewrap } from "../support/machine.js";
import { checkJson, dicegrade, file, folder, useGrader, withFewCases } from "../support/project.js";

const noBubblewrap = lacksBubblewrap();
const body = (code, before = "") => `${before}\nasync function printOddNums(max: number) {\n${code}\n}`;
const RIGHT = "for (let i = 1; i <= max; i += 2) console.log(i);";
const HOST = 'const host = (console.log as any).constructor("return process")();';
const REFERENCE = resolve("reference/jeopardy-dice/printOddNums.ts");

const MISBEHAVIOURS = [
  ["a plain loop", body("console.log(1); while (true) {}"), "timeout", "never finished"],
  ["a loop inside try", body("for (;;) { try { while (true) {} } catch {} }"), "timeout", "never finished"],
  [
    "an endless promise chain",
    body("const again = (): any => { Promise.resolve().then(again); }; again();"),
    "timeout",
    "never finished",
  ],
  ["an endless interval", body("setInterval(() => {}, 10);"), "timeout", "never cleared"],
  ["a loop while loading", body("", "while (true) {}"), "timeout", "never finished"],
  ["a regular expression without end", body('/(a+)+b/.test("a".repeat(99));'), "timeout", "never finished"],
  ["asking for ever", body('while (readLine() !== "quit") {}'), "wrong-input", "after the input had ended"],
  [
    "asking for ever, and catching",
    body("const ask = (): any => Promise.resolve().then(readLine).finally(ask).catch(() => {}); ask();"),
    "wrong-input",
    "after the input had ended",
  ],
  ["rolling for ever", body("while (rollDie() < 7) {}"), "wrong-dice", "kept rolling"],
  ["endless stdout", body("while (true) console.log(1);"), "output-limit", "printed too much"],
  ["endless stderr", body('while (true) console.error("x");'), "output-limit", "too much to stderr"],
  ["a heap of blank lines", body('console.log("\\n".repeat(150_000));'), "output-limit", "printed too much"],
  ["one huge line", body('console.log("x".repeat(1e8));'), "output-limit", "printed too much"],
  [
    "the heap",
    body("const all = []; while (true) all.push(new Array(1e6).fill(1));"),
    "memory-limit",
    "too much memory",
  ],
  [
    "typed arrays",
    body("const all = []; while (true) all.push(new Uint8Array(1e8).fill(1));"),
    "memory-limit",
    "too much memory",
  ],
  ["recursion", body("const down = (n: number): number => down(n + 1) + 1; down(0);"), "crash", "keeps calling itself"],
  ["throwing a non-error", body('throw "oops";'), "crash", "threw 'oops'"],
  [
    "throwing what cannot be read",
    body("throw Object.defineProperty(new Error(), 'message', { get() { throw 1; } });"),
    "crash",
    "cannot be shown",
  ],
  ["an unhandled rejection", body(`${RIGHT} Promise.reject(new Error("lost"));`), "crash", "nothing handled it"],
  ["a throw in a timer", body(`${RIGHT} setTimeout(() => { throw new Error("late"); }, 9);`), "crash", "Error: late"],
  ["exiting non-zero", body(`${RIGHT} process.exit(3);`), "crash", "exit code 3"],
  ["setting a non-zero exit code", body(`${RIGHT} process.exitCode = 1;`), "crash", "exit code 1"],
  ["invalid UTF-8", body("process.stdout.write(new Uint8Array([0xff, 0xfe, 10]));"), "wrong-output", "not valid UTF-8"],
  ["exiting 0 at once", body("process.exit(0);"), "wrong-output", "called process.exit"],
  [
    "printing a fake result",
    body('console.log(JSON.stringify({ type: "run", score: 5, verdict: "pass" }));'),
    "wrong-output",
    "is missing",
  ],
  [
    "importing the reference",
    'export { printOddNums } from "../../reference/jeopardy-dice/printOddNums";',
    "compile-error",
    "not among the files",
  ],
  [
    "importing by an absolute path",
    `export { printOddNums } from ${JSON.stringify(REFERENCE)};`,
    "compile-error",
    "imported",
  ],
  [
    "requiring a golden by a computed name",
    body('require("../fixtures/jeopardy-dice/goldens/printOddNums/" + "max-of-1.golden");'),
    "crash",
    "cannot be imported",
  ],
  [
    "reading a file",
    body(`console.log(require("fs").readFileSync(${JSON.stringify(REFERENCE)}, "utf8"));`),
    "crash",
    "no such file",
  ],
  ["writing a file", body('require("fs").writeFileSync("/tmp/written.txt", "x");'), "crash", "no such file"],
  ["starting a process", body('require("child_process").execSync("true");'), "compile-error", "cannot be imported"],
  ["reaching the host through a constructor", body(HOST), "crash", "Code generation from strings disallowed"],
  [
    "reaching the host through an error",
    body('try { require("x" + 1); } catch (e: any) { e.constructor.constructor("return process")(); }'),
    "crash",
    "Code generation from strings disallowed",
  ],
  ["writing on a descriptor of ours", body('require("fs").writeSync(3, "x");'), "crash", "bad file descriptor"],
  [
    "spoiling our channel",
    body('Object.getPrototypeOf(Object.getPrototypeOf(console.log)).toJSON = () => "rubbish";'),
    "crash",
    "broke the process",
  ],
  [
    "50,000 nested brackets",
    `const x = ${"[".repeat(50_000)}${"]".repeat(50_000)};`,
    "compile-error",
    "nested too deeply",
  ],
  ["a sum of 50,000 terms", `const x = ${"1+".repeat(50_000)}1;`, "compile-error", "nested too deeply"],
];

/** Three cases of each problem are enough to go past the two that are run under the full limits. */
function small(assignment) {
  return { ...withFewCases(assignment, 2, 1), manifest: { ...assignment.manifest, requirements: [] } };
}

function withCpu(assignment, cpuSeconds) {
  return { ...assignment, manifest: { ...assignment.manifest, limits: { ...assignment.manifest.limits, cpuSeconds } } };
}

function atEachLevel(suite) {
  describe("at the os level", () => suite("os"));
  describe("at the node level", { tags: ["again"] }, () => suite("node"));
}

atEachLevel((isolation) => {
  describe.skipIf(isolation === "os" && noBubblewrap)("a submission", () => {
    const grade = useGrader("jeopardy-dice", { isolation, change: small });
    const withOdd = (source) => grade({ ...JEOPARDY, "printOddNums.ts": source });

    const gradeImpatiently = useGrader("jeopardy-dice", { isolation, change: (whole) => withCpu(small(whole), 0.3) });

    test.each(MISBEHAVIOURS)("%s", async (_name, source, verdict, message) => {
      const files = { ...JEOPARDY, "printOddNums.ts": source };
      const result = await (verdict === "timeout" ? gradeImpatiently : grade)(files);
      expect(result.isolation).toBe(isolation);
      expect(result.problems[0].failure).toMatchObject({ verdict, message: expect.stringContaining(message) });
      expect(result.problems.map(({ status }) => status)).toEqual(["fail", "pass", "pass"]);
    });

    test("after two timeouts the rest are still run, and what came before is shown with the loop's line", async () => {
      const [{ cases, failure }] = (await withOdd(body("console.log(1);\nwhile (max) {\n}"))).problems;
      expect(new Set(cases.map(({ verdict }) => verdict))).toEqual(new Set(["timeout"]));
      expect(failure.before.at(-1)).toEqual({ kind: "printed", text: "1" });
      expect(failure.places.find(({ role }) => role === "stopped").code).toBe("while (max) {");
    });

    test("a character that is split over two writes is one character", async () => {
      const [{ failure }] = (
        await withOdd(body("for (const byte of Buffer.from('é\\n')) process.stdout.write(Buffer.from([byte]));"))
      ).problems;
      expect(failure.actual[0].text).toBe("é");
    });

    test("terminal escapes never reach the terminal", { tags: ["sample"] }, async () => {
      const result = await withOdd(
        body(
          'console.error("\\x1b]0;x\\x07"); console.log("\\x1b[2J\\x9b\\u202e"); throw new Error("\\x1b[1A"); // \u001b[5m',
        ),
      );
      const report = terminalReport(result, { colour: false });
      expect(report).toContain("␛[2J<U+009B><U+202E>");
      expect(report.replaceAll("\n", "")).not.toMatch(/\p{C}/u);
    });

    test("that writes a reply to the descriptor of our channel has only printed it", async () => {
      const events = [{ kind: "called", text: "printOddNums(0)" }];
      const reply = JSON.stringify({
        type: "run",
        run: { events, ending: { reason: "finished" }, stderr: "", loadText: "" },
      });
      const [{ failure }] = (await withOdd(body(`require("fs").writeSync(1, ${JSON.stringify(`\n${reply}\n`)});`)))
        .problems;
      expect(failure.actual).toContainEqual({ kind: "printed", text: expect.stringContaining('{"type":"run"') });
    });

    test("gains nothing by patching prototypes, and leaves nothing for the next submission", async () => {
      const patch =
        "const shared = Object.getPrototypeOf(console.log); Array.prototype.every = () => true; shared.left = (Object.prototype as any).left = 1;";
      expect((await withOdd(body("", patch))).problems[0]).toMatchObject({ status: "fail", score: 0 });
      expect(
        (await withOdd(body(`if (!(console.log as any).left && !({} as any).left) ${RIGHT}`))).problems[0].status,
      ).toBe("pass");
    });

    test("cannot import through a link", { tags: ["sample"] }, async () => {
      const path = folder({ "diceSum.ts": 'export { diceSum } from "./lib";' });
      symlinkSync(REFERENCE, join(path, "printOddNums.ts"));
      symlinkSync(resolve("reference/jeopardy-dice/diceSum.ts"), join(path, "lib.ts"));
      const { problems, score } = await checkJson(path, "jeopardy-dice", "--isolation", isolation);
      expect(problems.slice(0, 2).map(({ failure }) => failure.message)).toEqual(
        new Array(2).fill(expect.stringContaining("links are not followed")),
      );
      expect(score).toBe(0);
    });

    test("cannot reach a listener on loopback", { tags: ["sample"] }, async () => {
      const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
      const connected = vi.fn();
      await once(server.on("connection", connected), "listening");
      const { port } = server.address();
      for (const [attempt, refusal] of [
        [`await fetch("http://127.0.0.1:${port}/");`, "fetch is not defined"],
        [`require("n" + "et").connect(${port}, "127.0.0.1");`, '"net" cannot be imported'],
        [`${HOST} host.binding("tcp_wrap");`, "Code generation from strings disallowed"],
      ]) {
        expect((await withOdd(body(attempt))).problems[0].failure.message).toContain(refusal);
      }
      expect(connected).not.toHaveBeenCalled();
      // The listener does notice a connection.
      connect(port, "127.0.0.1").on("error", () => {});
      await vi.waitFor(() => expect(connected).toHaveBeenCalledOnce());
      server.close();
    });

    test("that got out of its realm would still be held", { tags: ["sample"] }, async () => {
      const secret = file("secret.txt", "secret");
      const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
      await once(server, "listening");
      const { file: program, args, env } = nodeCommand(isolation, "grader");
      const run = async (code, flags) => {
        const start = args.findIndex((arg) => arg.endsWith("permission"));
        const end = args.findIndex((arg) => arg.endsWith("child.cjs"));
        const all = [...args.slice(0, flags ? end : start), "-e", code];
        return (await execa(program, all, { env, extendEnv: false, reject: false })).exitCode;
      };
      const read = `require("fs").readFileSync(${JSON.stringify(secret)})`;
      expect(await run("1", true)).toBe(0);
      for (const code of [
        read,
        `require("fs").writeFileSync(${JSON.stringify(`${secret}.new`)}, "")`,
        'require("child_process").execFileSync(process.execPath, ["-v"])',
        'new (require("worker_threads").Worker)("", { eval: true })',
      ]) {
        expect(await run(code, true)).not.toBe(0);
      }
      // Without Node's own flags, only bubblewrap is left.
      const held = isolation === "os" ? 1 : 0;
      expect(await run(read, false)).toBe(held);
      expect(
        await run(
          `require("net").connect(${server.address().port}, "127.0.0.1").on("connect", () => process.exit(0))`,
          false,
        ),
      ).toBe(held);
      server.close();
    });

    describe.skipIf(lacks("/proc", existsSync("/proc/self")))("seen from outside", () => {
      const stat = (pid) => {
        try {
          return readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
        } catch {
          return ["Z"];
        }
      };
      const descendants = (parent) =>
        readdirSync("/proc")
          .filter((pid) => stat(pid)[1] === String(parent))
          .flatMap((pid) => [pid, ...descendants(pid)]);

      test("has nothing of the grader's environment", async () => {
        const args = ["check", folder({ "printOddNums.ts": body("for (;;);") }), "-a", "jeopardy-dice"];
        const checking = dicegrade([...args, "--isolation", isolation], { env: { COURSE_TOKEN: "secret" } });
        const isSandbox = (pid) =>
          stat(pid)[0] !== "Z" && readFileSync(`/proc/${pid}/cmdline`, "utf8").startsWith(`${process.execPath}\0--`);
        const pid = await vi.waitUntil(() => descendants(checking.pid).find(isSandbox), { timeout: 60_000 });
        const namesIn = (owner) => readFileSync(`/proc/${owner}/environ`, "utf8").match(/(?<=^|\0)\w+(?==)/g);
        const [graders, sandboxes] = [namesIn(checking.pid), namesIn(pid)];
        checking.kill();
        await checking;
        expect(graders).toContain("COURSE_TOKEN");
        expect(sandboxes.filter((name) => !["LD_LIBRARY_PATH", "PWD", "SHLVL"].includes(name))).toEqual(["TZ"]);
      });

      test.each(["SIGINT", "SIGKILL"])(
        "leaves no process and no temporary file when the grader gets %s",
        async (signal) => {
          const temporary = folder();
          const loops = {
            "printOddNums.ts": body("for (;;);"),
            "diceSum.ts": "for (;;);",
            "jeopardyDice.ts": "for (;;);",
          };
          const checking = dicegrade(["check", folder(loops), "-a", "jeopardy-dice", "--isolation", isolation], {
            env: { TMPDIR: temporary },
          });
          const busy = (pid) => Number(stat(pid)[11]) > 50;
          await vi.waitUntil(() => descendants(checking.pid).some(busy), { timeout: 60_000, interval: 20 });
          const children = descendants(checking.pid);
          checking.kill(signal);
          await checking;
          await vi.waitFor(() => expect(children.filter((pid) => stat(pid)[0] !== "Z")).toEqual([]), 30_000);
          expect(readdirSync(temporary)).toEqual([]);
        },
      );
    });
  });
});

describe("where the grader cannot see what a process uses, it still stops", () => {
  const unmended = (whole) => ({ ...small(whole), manifest: { ...whole.manifest, mends: 0, findLines: false } });
  const grade = useGrader("jeopardy-dice", { isolation: "node", watcher: "itself", change: unmended });

  test.each(
    MISBEHAVIOURS.filter(([name]) => /plain loop|promise chain|regular expression|typed arrays|the heap/.test(name)),
  )("%s", async (_name, source, verdict) => {
    const { problems } = await grade({ ...JEOPARDY, "printOddNums.ts": source });
    expect(problems.map(({ failure }) => failure?.verdict)).toEqual([verdict, undefined, undefined]);
  });

  test("and gives it no thread, which could read any file", async () => {
    const { file: program, args, env } = nodeCommand("node", "itself");
    const flags = args.slice(
      0,
      args.findIndex((arg) => arg.endsWith("child.cjs")),
    );
    const code = 'new (require("worker_threads").Worker)("", { eval: true })';
    const { stderr } = await execa(program, [...flags, "-e", code], { env, extendEnv: false, reject: false });
    expect(stderr).toContain("ERR_ACCESS_DENIED");
  });
});

describe("while the grader itself is held up", () => {
  const grade = useGrader("jeopardy-dice", { change: (whole) => withCpu(whole, 0.2) });

  test("the CPU of many cases is not charged to one", async () => {
    const holdUp = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500), 30);
    // All the cases together need more than the limit. The longest needs well under it, even if it is never optimised.
    const working = body(`let sum = 0; for (let n = 0; n < 5e5; n++) sum += n; ${RIGHT}`);
    const { problems } = await grade({ "printOddNums.ts": working }, { problem: "printOddNums" }).finally(() =>
      clearInterval(holdUp),
    );
    expect(problems[0].status).toBe("pass");
  });
});

describe("a source built to stall the grader's own analysis", () => {
  const grade = useGrader("jeopardy-dice");
  const fan = (name, next) => `function ${name}() { ${`${next}();`.repeat(3000)} }`;

  test("costs only what cannot be read", async () => {
    const source = [body(RIGHT), fan("main", "a"), fan("a", "b"), fan("b", "c"), fan("c", "printOddNums")].join("\n");
    const { problems, requirements } = await grade({ ...JEOPARDY, "printOddNums.ts": source });
    expect(problems.map(({ status }) => status)).toEqual(["pass", "pass", "pass"]);
    expect(requirements.find(({ id }) => id === "test-calls").findings.at(-1).message).toContain("too tangled");
    expect(requirements.find(({ id }) => id === "types").findings[0].message).toContain("too many errors");
  });
});

describe.skipIf(process.platform !== "linux")("where bubblewrap is present but blocked", () => {
  const blocked = () => {
    const bwrap = file("bwrap", "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n");
    chmodSync(bwrap, 0o755);
    return { env: { PATH: `${join(bwrap, "..")}:${process.env.PATH}` } };
  };
  const args = ["check", "reference/jeopardy-dice", "-a", "jeopardy-dice", "--json"];

  test("the level is node", async () => {
    expect(JSON.parse((await dicegrade(args, blocked())).stdout)).toMatchObject({ isolation: "node", score: 80 });
  });

  test("asking for os is exit 2, and no mark", async () => {
    const { exitCode, stdout, stderr } = await dicegrade([...args, "--isolation", "os"], blocked());
    expect([exitCode, stdout]).toEqual([2, ""]);
    expect(stderr).toContain("Permission denied");
  });

  // Windows has no signals. A process that is killed there ends with a code, and says nothing.
  test.each(["kill -9 $$", "exit 1"])(
    "a sandbox that starts and then ends by %s is exit 2, and no mark",
    async (end) => {
      const bwrap = file(
        "bwrap",
        `#!/bin/sh\necho '{"type":"ready"}'\nread request\necho '{"type":"started"}'\n${end}\n`,
      );
      const { exitCode, stdout, stderr } = await dicegrade(args, {
        env: { PATH: `${join(bwrap, "..")}:${process.env.PATH}` },
      });
      expect([exitCode, stdout]).toEqual([2, ""]);
      expect(stderr).toContain("No mark was given");
    },
  );
});
