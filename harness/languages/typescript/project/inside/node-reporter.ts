// A reporter for `node:test`. It is loaded before the one file of tests that its process runs.
import type { TestEvent } from "node:test/reporters";
import type { TestError } from "../messages.js";
import { CANARY } from "../messages.js";
import { order, plain, report, valuesOf } from "./reporting.js";

const [file = ""] = order.files;

function errorOf(thrown: unknown): TestError {
  const {
    name = "Error",
    message = String(thrown),
    stack,
    ...values
  } = Object(thrown) as Partial<Error> & { actual?: unknown };
  const isAssertion = name.startsWith("AssertionError");
  const shown = isAssertion ? valuesOf(values) : {};
  return { message: plain(isAssertion ? message : `${name}: ${message}`), stack: plain(stack), isAssertion, ...shown };
}

report({ type: "began" });
process.on("uncaughtExceptionMonitor", (thrown) => report({ type: "error", file, error: errorOf(thrown) }));

export default async function* reportTests(events: AsyncIterable<TestEvent>): AsyncGenerator<string> {
  const titles: string[] = [];
  for await (const { type, data } of events) {
    if (type === "test:start") titles.splice(data.nesting, titles.length, data.name);
    if ((type !== "test:pass" && type !== "test:fail") || data.details.type === "suite") continue;
    const error = type === "test:fail" ? errorOf(data.details.error.cause ?? data.details.error) : undefined;
    const status = data.skip || data.todo ? "skipped" : error ? "failed" : "passed";
    report({ type: "test", file, titles: [...titles.slice(0, data.nesting), data.name], status, error });
    // A timer that the program has left running would keep the process alive for ever.
    if (data.name === CANARY) report({ type: "done" });
  }
  report({ type: "done" });
  yield "";
}
