// Has the project's own Jest run some files, and reports each test. It uses only what Jest 26 to 30 all have.

import { createRequire } from "node:module";
import { join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { TestError } from "../messages.js";
import { order, plain, report, valuesOf } from "./reporting.js";

interface Detail {
  matcherResult?: { expected?: unknown; actual?: unknown; name?: string };
  error?: Detail;
}

/** A snapshot's two sides are text already. */
function snapshotsOf({ expected, actual }: Detail["matcherResult"] = {}): { expected?: string; actual?: string } {
  return typeof expected === "string" && typeof actual === "string" ? { expected, actual } : {};
}

interface JestTest {
  ancestorTitles: string[];
  title: string;
  status: string;
  failureMessages: string[];
  failureDetails?: Detail[];
}

interface JestFile {
  testFilePath: string;
  testResults: JestTest[];
  testExecError?: { message?: string; stack?: string };
  console?: { message: string }[];
}

/** Jest gives a failure as one text: its message, and then its stack. */
function errorOf(text: string, detail?: Detail): TestError {
  const [message = ""] = plain(text).split(/\n\s+at /, 1);
  const { matcherResult } = detail?.error ?? detail ?? {};
  const isAssertion = matcherResult !== undefined || /^(Error: )?(expect|assert)[.(]/.test(message);
  const stack = stripVTControlCharacters(text).slice(message.length);
  return {
    message: message.replace(/^Error: (?=expect)/, ""),
    stack: plain(stack),
    isAssertion,
    ...(/Snapshot$/.test(matcherResult?.name ?? "") ? snapshotsOf(matcherResult) : valuesOf(matcherResult)),
  };
}

function reportFile({ testFilePath, testResults, testExecError, console = [] }: JestFile): void {
  const file = relative(process.cwd(), testFilePath).replaceAll("\\", "/");
  if (testExecError)
    report({ type: "error", file, error: errorOf(testExecError.stack || testExecError.message || "") });
  for (const { ancestorTitles, title, status, failureMessages, failureDetails } of testResults) {
    const titles = [...ancestorTitles, title];
    const error = status === "failed" ? errorOf(failureMessages[0] ?? "", failureDetails?.[0]) : undefined;
    report({
      type: "test",
      file,
      titles,
      status: status === "passed" || status === "failed" ? status : "skipped",
      error,
    });
  }
  report({ type: "printed", file, text: plain(console.map(({ message }) => `${message}\n`).join("")) });
}

export async function runJest(): Promise<void> {
  const { runCLI } = createRequire(join(process.cwd(), "package.json"))("jest");
  report({ type: "began" });
  const { config, environment } = order.options;
  const settings = {
    _: order.files,
    config,
    env: environment,
    runTestsByPath: true,
    runInBand: true,
    ci: true,
    bail: 0,
    verbose: false,
    coverage: false,
    collectCoverage: false,
    watchman: false,
    reporters: [],
    testNamePattern: order.only,
  };
  const { results } = await runCLI(settings, [process.cwd()]);
  for (const file of results.testResults) reportFile(file);
}
