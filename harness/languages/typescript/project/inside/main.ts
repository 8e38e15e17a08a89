// The process that drives a project's vitest or Jest. Those have no way to report that a student's code could not copy.
import { runJest } from "./jest.js";
import { order, plain, report } from "./reporting.js";
import { runVitest } from "./vitest.js";

try {
  await (order.runner === "vitest" ? runVitest() : runJest());
} catch (thrown) {
  const { message, stack } = thrown as Error;
  const error = { message: plain(message), stack: plain(stack), isAssertion: false };
  for (const file of order.files) report({ type: "error", file, error });
}
report({ type: "done" });
