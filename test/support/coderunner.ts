// What Moodle and Jobe do with a question: import it, expand its template, and run that under a stock server's limits.
import {
  chmodSync,
  chownSync,
  closeSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { JSDOM } from "jsdom";
import Twig from "twig";
import { expect } from "vitest";

const MB = 2 ** 20;
const JOBE = { processes: 30, fileMB: 20, outputMB: 2 };
/** CodeRunner takes any other key for an error. */
const OUTCOME_KEYS = ["fraction", "prologuehtml", "epiloguehtml", "testresults"];
/** Like Jobe's own users, this one owns nothing and runs nothing else. Only root can become it. */
const JOB_USER = process.getuid?.() === 0 ? 61234 : undefined;

function fieldsOf(element) {
  const text = (child) => (child.querySelector(":scope > text") ?? child).textContent;
  return Object.fromEntries([...element.children].map((child) => [child.tagName, text(child)]));
}

export function importQuestions(path) {
  const { document } = new JSDOM(readFileSync(path, "utf8"), { contentType: "application/xml" }).window;
  return [...document.querySelectorAll("quiz > question[type=coderunner]")].map((question) => ({
    ...fieldsOf(question),
    testcases: [...question.querySelectorAll("testcase")].map((own) => ({
      ...fieldsOf(own),
      mark: Number(own.getAttribute("mark")).toFixed(3),
    })),
  }));
}

function limitsOf({ cputimelimitsecs, memlimitmb, sandboxparams }) {
  const { numprocs = JOBE.processes } = JSON.parse(sandboxparams || "{}");
  return [
    `--cpu=${cputimelimitsecs}`,
    `--fsize=${JOBE.fileMB * MB}`,
    ...(Number(memlimitmb) > 0 ? [`--as=${memlimitmb * MB}`] : []),
    // The limit counts all of a user's processes, and anyone but that user has many others.
    ...(JOB_USER ? [`--nproc=${numprocs}`] : []),
  ];
}

/** Jobe gives a job pipes, copies them to two files in the job's own folder, and then reads those by name. */
export async function runJob(question, answer, path = "/usr/bin:/bin") {
  const variables = { STUDENT_ANSWER: answer, TESTCASES: question.testcases };
  const program = Twig.twig({ data: question.template, rethrow: true }).render(variables);
  const job = mkdtempSync(join(tmpdir(), "jobe-"));
  const names = ["prog.out", "prog.err"].map((name) => join(job, name));
  const copies = names.map((name) => openSync(name, "w"));
  try {
    writeFileSync(join(job, "prog.py"), program);
    chmodSync(job, 0o755);
    if (JOB_USER) for (const own of [job, ...names]) chownSync(own, JOB_USER, JOB_USER);
    const options = { cwd: job, uid: JOB_USER, gid: JOB_USER, extendEnv: false, env: { PATH: path }, reject: false };
    const command = [...limitsOf(question), "/usr/bin/python3", "-BE", "prog.py"];
    const running = execa("/usr/bin/prlimit", command, { ...options, stdin: "ignore" });
    running.stdout.on("data", (bytes) => writeSync(copies[0], bytes));
    running.stderr.on("data", (bytes) => writeSync(copies[1], bytes));
    const { exitCode } = await running;
    const [output, errors] = names.map((name) => readFileSync(name, "utf8"));
    return { program, exitCode, output, errors };
  } finally {
    for (const copy of copies) closeSync(copy);
    rmSync(job, { recursive: true, force: true });
  }
}

/** Gives the outcome that CodeRunner would show. */
export async function submit(question, answer, path) {
  const { exitCode, output, errors } = await runJob(question, answer, path);
  expect([errors, exitCode]).toEqual(["", 0]);
  expect(output.length).toBeLessThan(JOBE.outputMB * MB);
  const outcome = JSON.parse(output);
  expect(OUTCOME_KEYS).toEqual(expect.arrayContaining(Object.keys(outcome)));
  return outcome;
}
