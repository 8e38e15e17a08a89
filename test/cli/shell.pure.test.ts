import { expect, test } from "vitest";
import { npmScript, quoted, swallowedFlagHint } from "../../harness/cli/shell.js";
import { causeIn } from "../../harness/sandbox/process.js";

test.each([
  [".\\my work\\", "win32", '"./my work/"'],
  ["C:\\KIT\\", "win32", "C:/KIT/"],
  ["it's $5", "win32", "'it''s $5'"],
  ["@home", "win32", '"@home"'],
  ["it's\\", "linux", "'it'\\''s\\'"],
])("%s on %s is typed as %s", (path, platform, typed) => {
  expect(quoted(path, platform)).toBe(typed);
});

test("on Windows, npm is started so that PowerShell keeps the two dashes", () => {
  expect([npmScript("test", "win32"), npmScript("zip", "darwin")]).toEqual(["npm.cmd test --", "npm run zip --"]);
});

test("a flag that npm swallowed is noticed", () => {
  const env = { npm_lifecycle_event: "test", npm_lifecycle_script: "dicegrade check" };
  expect(swallowedFlagHint({ ...env, npm_config_problem: "true" })).toContain("test -- --problem");
  expect(swallowedFlagHint(env)).toBeUndefined();
});

test("a start-up error is told by its cause", () => {
  const stderr =
    "node:fs:440\r\n    return binding.open(\r\n    ^\r\n\r\nError: Access to this API has been restricted\r\n";
  expect(causeIn(stderr)).toBe("Error: Access to this API has been restricted");
});
