// What Moodle and Jobe do with a question: import it, expand its template, and run that under a stock server's limits.
import { chmodSync, chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** Gives the outcome that CodeRunner would show. */
export async function submit(question, answer, path = "/usr/bin:/bin") {
  const variables = { STUDENT_ANSWER: answer, TESTCASES: question.testcases };
  const program = Twig.twig({ data: question.template, rethrow: true }).render(variables);
  const job = mkdtempSync(join(tmpdir(), "jobe-"));
  try {
    writeFileSync(join(job, "prog.py"), program);
    chmodSync(job, 0o755);
    if (JOB_USER) chownSync(job, JOB_USER, JOB_USER);
    const command = `exec prlimit ${limitsOf(question).join(" ")} python3 -BE prog.py >prog.out 2>prog.err </dev/null`;
    const options = { cwd: job, uid: JOB_USER, gid: JOB_USER, extendEnv: false, env: { PATH: path }, reject: false };
    const { exitCode } = await execa("/bin/sh", ["-c", command], options);
    const [output, errors] = ["prog.out", "prog.err"].map((name) => readFileSync(join(job, name), "utf8"));
    expect([errors, exitCode]).toEqual(["", 0]);
    expect(output.length).toBeLessThan(JOBE.outputMB * MB);
    const outcome = JSON.parse(output);
    expect(OUTCOME_KEYS).toEqual(expect.arrayContaining(Object.keys(outcome)));
    return outcome;
  } finally {
    rmSync(job, { recursive: true, force: true });
  }
}
