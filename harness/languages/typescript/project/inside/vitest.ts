// Has the project's own vitest run some files, and reports each test. It uses only what vitest 1 to 4 all have.
import { relative } from "node:path";
import type { TestError } from "../messages.js";
import { order, plain, report } from "./reporting.js";

interface VitestError {
  name?: string;
  message?: string;
  stack?: string;
  cause?: VitestError;
  /** These are text already. */
  expected?: string;
  actual?: string;
}

interface Task {
  name: string;
  mode: string;
  filepath?: string;
  tasks?: Task[];
  result?: { state: string; errors?: VitestError[] };
}

interface Vitest {
  state: { getFiles(): Task[] };
}

function errorOf({ name = "Error", message, stack, expected, actual }: VitestError): TestError {
  const hasValues = expected !== actual && typeof expected === "string" && typeof actual === "string";
  const isAssertion = hasValues || name.startsWith("AssertionError") || /^(expect\(|Snapshot )/.test(plain(message));
  const values = hasValues ? { expected: plain(expected), actual: plain(actual) } : {};
  return { message: plain(isAssertion ? message : `${name}: ${message}`), stack: plain(stack), isAssertion, ...values };
}

/** `above` is what went wrong in a group that holds the task, such as in its `beforeAll`. */
function reportTask(task: Task, file: string, groups: string[], above: VitestError | undefined): void {
  const titles = [...groups, task.name];
  const error = task.result?.errors?.[0] ?? above;
  for (const inner of task.tasks ?? []) reportTask(inner, file, titles, error);
  if (task.tasks) return;
  const state = task.result?.state;
  if (state === "pass") report({ type: "test", file, titles, status: "passed" });
  else if (error) report({ type: "test", file, titles, status: "failed", error: errorOf(error) });
  else if (state === "skip" || task.mode !== "run") report({ type: "test", file, titles, status: "skipped" });
}

export async function runVitest(): Promise<void> {
  // This file lies beside the packages, so the name finds the project's own.
  const name = "vitest/node";
  const { startVitest } = await import(name);
  report({ type: "began" });
  let printed = "";
  const onUserConsoleLog = ({ content }: { content: string }): void => {
    printed = plain(printed + content);
  };
  const vitest: Vitest = await startVitest("test", order.files, {
    ...order.options,
    run: true,
    watch: false,
    cache: false,
    allowOnly: true,
    bail: 0,
    coverage: { enabled: false },
    reporters: [{ onUserConsoleLog }],
    include: order.files.map((file) => file.replace(/[()[\]{}*?!+@]/g, "\\$&")),
    testNamePattern: order.only,
  });
  for (const { filepath = "", tasks = [], result } of vitest.state.getFiles()) {
    const file = relative(process.cwd(), filepath).replaceAll("\\", "/");
    const [error] = result?.errors ?? [];
    if (error) report({ type: "error", file, error: errorOf(error) });
    for (const task of tasks) reportTask(task, file, [], error);
    report({ type: "printed", file, text: printed });
  }
}
