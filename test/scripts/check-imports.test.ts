import { execa } from "execa";
import { expect, test } from "vitest";
import { folder } from "../support/project.js";

test("each kind of stray import is named, with its line, and a sound one is not", async () => {
  const file = (code) => `// What it is for.\n${code}\n`;
  const root = folder({
    "marks/up.ts": file('import type { Grader } from "../grading/grader.js";'),
    "marks/down.ts": file('import { judge } from "../judge/judge.js";'),
    "grading/inside.ts": file('await import("../languages/typescript/codebase.js");'),
    "grading/parser.ts": file('createRequire(import.meta.url)("esbuild");'),
    "grading/extension.ts": file('path.endsWith(".ts");'),
    "judge/disk.ts": file('import "node:fs";'),
    "languages/cpp/borrows.ts": file('import "../typescript/runner.js";'),
    "languages/cpp/parser.ts": file('import "@babel/parser";'),
    "elsewhere/new.ts": file('import "../words.js";'),
    "judge/bare.ts": "export {};",
    "judge/meaning.ts": file('text === "undefined";'),
    "grading/other.ts": file("/\\.(cpp|cc)$/.test(path);"),
    "grading/starts.ts": file('import "execa";'),
    "report/hen.ts": file('import type { Egg } from "./egg.js";'),
    "report/egg.ts": file('import type { Hen } from "./hen.js";'),
  });
  const { exitCode, stderr } = await execa("tsx", ["scripts/check-imports.ts", root], {
    preferLocal: true,
    reject: false,
  });
  expect([exitCode, stderr.match(/\w+\/\w+\.ts:\d/g).sort()]).toEqual([
    1,
    [
      "cpp/borrows.ts:2",
      "elsewhere/new.ts:2",
      "grading/extension.ts:2",
      "grading/inside.ts:2",
      "grading/other.ts:2",
      "grading/parser.ts:2",
      "grading/starts.ts:2",
      "judge/bare.ts:1",
      "judge/disk.ts:2",
      "judge/meaning.ts:2",
      "marks/up.ts:2",
      "report/egg.ts:1",
      "report/hen.ts:1",
    ],
  ]);
});
