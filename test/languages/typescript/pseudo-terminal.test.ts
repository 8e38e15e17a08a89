import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build } from "esbuild";
import { execa } from "execa";
import { describe, expect, test, vi } from "vitest";
import { loadDraft } from "../../../harness/assignment/assignment.js";
import { withLauncher } from "../../../harness/grading/open-grader.js";
import { Prepared } from "../../../harness/grading/prepare.js";
import { runOnce } from "../../../harness/languages/language.js";
import { Sandbox } from "../../../harness/sandbox/sandbox.js";
import { submissionOf } from "../../../harness/submission/submission.js";
import { EMPTY_SCRIPT } from "../../../harness/transcript/events.js";
import { INPUT_STYLES } from "../../made-up/styles.js";
import { lacks, onPath } from "../../support/machine.js";
import { folder } from "../../support/project.js";

const DICE = [6, 2, 4, 3, 5, ...[4, 2, 4, 2, 4, 2, 4, 2, 4, 2, 4]];
const TYPED = ["y", "Y", "y", "n", "y", "y", "y", "y", "y", "y"];

async function ourEvents(source) {
  const draft = await loadDraft("jeopardy-dice");
  const { value: runner } = await new Prepared(draft, submissionOf([["jeopardyDice.ts", source]])).build(
    draft.manifest.problems[2],
  );
  return withLauncher(undefined, async (launcher) => {
    const sandbox = new Sandbox(launcher);
    const script = { ...EMPTY_SCRIPT, calls: ["game()"], dice: DICE, typed: TYPED };
    return (await runOnce(runner, sandbox, script, draft.manifest).finally(() => sandbox.close())).events;
  });
}

async function plainProgram(source) {
  const path = folder({ "game.ts": source, "course.ts": readFileSync("student-template/jeopardy-dice/course.ts") });
  const js = `import { createRequire } from "node:module"; const require = createRequire(${JSON.stringify(resolve("package.json"))});
    const dice = ${JSON.stringify(DICE)}; Math.random = () => (dice.shift() - 0.5) / 6;`;
  const options = {
    bundle: true,
    platform: "node",
    format: "esm",
    banner: { js },
    nodePaths: [resolve("node_modules")],
  };
  await build({ ...options, entryPoints: [join(path, "game.ts")], outfile: join(path, "game.mjs") });
  return path;
}

describe.skipIf(lacks("util-linux's script", process.platform === "linux" && onPath("script")))(
  "under plain Node at a pseudo-terminal",
  () => {
    test.each(Object.entries(INPUT_STYLES))("%s gives the same transcript", async (name, source) => {
      const [events, cwd] = await Promise.all([ourEvents(source), plainProgram(source)]);
      const terminal = execa(
        "script",
        ["-qefc", `tty > tty; stty -echo; exec "${process.execPath}" game.mjs`, "/dev/null"],
        { cwd, env: { NO_COLOR: "1" } },
      );
      let screen = "";
      terminal.stdout.on("data", (chunk) => {
        screen += chunk;
      });
      // Some libraries echo the answers themselves. That is typing, not output.
      const output = () =>
        stripVTControlCharacters(screen)
          .replaceAll("\r", "")
          .replace(/(?<=\?:\n)[ynY ]*(\n|$)/g, "");
      const patiently = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });
      let expected = "";
      try {
        for (const event of events) {
          if (event.kind === "printed") expected += event.text;
          if (event.kind !== "typed") continue;
          await patiently(() => expect(output()).toBe(expected));
          const settings = () => execa("stty", ["-a", "-F", readFileSync(join(cwd, "tty"), "utf8").trim()]);
          if (name === "prompt-sync")
            await patiently(async () => expect((await settings()).stdout).toContain("-icanon"));
          const before = screen;
          terminal.stdin.write(event.text);
          if (name === "prompt-sync") await patiently(() => expect(screen).not.toBe(before));
          terminal.stdin.write("\r");
        }
        await terminal;
      } finally {
        terminal.kill();
      }
      expect(expected).toContain("Congratulations! human");
      expect(output()).toBe(expected);
    });
  },
);
