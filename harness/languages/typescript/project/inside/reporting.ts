// The line from a project's runner to the grader.
import { inspect, stripVTControlCharacters } from "node:util";
import { receive, send } from "../../runtime/channel.js";
import type { Order, RunnerReport, TestError } from "../messages.js";

const LAYOUT = { sorted: true, breakLength: Infinity, compact: true, depth: 8, customInspect: false };
const LONGEST = 4000;

const { token, ...rest } = receive<Order>() as Order;
export const order = rest;

export function report(what: RunnerReport): void {
  send<RunnerReport & { token: string }>({ ...what, token });
}

export function plain(text: unknown): string {
  return stripVTControlCharacters(String(text ?? "")).slice(0, LONGEST);
}

/** The two values of an assertion that has them. */
export function valuesOf({
  expected,
  actual,
}: {
  expected?: unknown;
  actual?: unknown;
} = {}): Pick<TestError, "expected" | "actual"> {
  return expected === actual
    ? {}
    : { expected: plain(inspect(expected, LAYOUT)), actual: plain(inspect(actual, LAYOUT)) };
}
