// A compiled program, as a Runner.
import { readFileSync } from "node:fs";
import { stretchesOf } from "../../collections.js";
import { installed } from "../../installation.js";
import { NodeSession } from "../../sandbox/node/session.js";
import type { RunOptions } from "../../sandbox/run-options.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import type { Place, Run, Script } from "../../transcript/events.js";
import type { BrowserPage, Runner } from "../language.js";
import type { Compiled } from "./compile/program.js";
import { compileSteps } from "./compile/steps.js";
import { framesIn, type Job, PACKAGES, type Page, SCRIPT_PREFIX } from "./runtime/program.js";

const PRELUDE = "/dicegrade-play.js";
/** A script has to go after these, or the browser would leave standards mode. */
const COMMENTS_AND_DOCTYPE = /^(\s|<!--[\s\S]*?-->)*(<!doctype[^>]*>)?/i;

/** Tells the browser which file some code is, and how its lines map to those that the student wrote. */
function withSourceMap(code: string, path: string, { sourceMap }: Compiled): string {
  const map = Buffer.from(sourceMap(path)).toString("base64");
  return `${code}\n//# sourceURL=${SCRIPT_PREFIX}${encodeURI(path)}\n//# sourceMappingURL=data:application/json;base64,${map}`;
}

function browserPage(compiled: Compiled, page: Page, seed: number | undefined, companion: string): BrowserPage {
  const { page: _page, modules, ...rest } = compiled.program;
  const mapped = Object.entries(modules).map(([path, module]) => ({
    path,
    module,
    code: path.startsWith(PACKAGES) ? module.code : withSourceMap(module.code, path, compiled),
  }));
  const program = {
    ...rest,
    modules: Object.fromEntries(mapped.map(({ path, module, code }) => [path, { ...module, code }])),
  };
  // A classic script is served as it is, and not through the loader.
  const scripts = Object.entries(page.scripts).map(([address, own]) => [
    address,
    mapped.find(({ module }) => module.code === own)?.code ?? own,
  ]);
  const start = `dicegradePlay.start(${JSON.stringify(program)}, ${seed});`;
  return {
    html: page.html.replace(
      COMMENTS_AND_DOCTYPE,
      `$&<script src="${companion}"></script><script src="${PRELUDE}"></script>`,
    ),
    scripts: {
      ...Object.fromEntries(scripts),
      [PRELUDE]: `${readFileSync(installed("dist", "browser.js"), "utf8")}\n${start}`,
    },
    locate: (stack) => {
      const isOwn = ({ file }: Place): boolean => Object.hasOwn(modules, file) && !modules[file]?.gives;
      return framesIn(stack)
        .filter(isOwn)
        .flatMap((frame) => compiled.locate(frame) ?? [])[0];
    },
  };
}

async function* runsOf(
  { program, withCompanion, takesSteps }: Compiled,
  sandbox: Sandbox,
  scripts: readonly Script[],
  options: RunOptions,
): AsyncGenerator<Run> {
  const withSteps = async (script: Script): Promise<Job> => ({ ...script, stepsCode: await compileSteps(script) });
  const jobs = takesSteps ? await Promise.all(scripts.map(withSteps)) : scripts;
  // Each stretch of scripts with the same companion is one request.
  for (const stretch of stretchesOf(jobs, (job) => job.with))
    yield* sandbox.kept(NodeSession).runs(withCompanion.get(stretch[0]?.with ?? "") ?? program, stretch, options);
}

export function runnerOf(compiled: Compiled): Runner {
  const { program, startsItself, hasOwnDie, locate } = compiled;
  const { page, target, suite, rollsEarly } = program;
  return {
    callsFunction: target !== undefined || suite !== undefined || compiled.takesSteps,
    startsItself,
    hasOwnDie,
    plain: rollsEarly ? runnerOf({ ...compiled, program: { ...program, rollsEarly: false } }) : undefined,
    runs: (sandbox, scripts, options) => runsOf(compiled, sandbox, scripts, options),
    locate,
    forBrowser: page && ((seed, companion) => browserPage(compiled, page, seed, companion)),
  };
}
