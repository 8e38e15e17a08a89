// A compiled program, as a Runner.
import { readFileSync } from "node:fs";
import { installed } from "../../installation.js";
import type { BrowserPage, Runner } from "../language.js";
import type { Compiled } from "./compile/program.js";
import type { Page, Program } from "./runtime/program.js";

const PRELUDE = "/dicegrade-play.js";
/** A script has to go after these, or the browser would leave standards mode. */
const COMMENTS_AND_DOCTYPE = /^(\s|<!--[\s\S]*?-->)*(<!doctype[^>]*>)?/i;

function browserPage({ page: _page, ...program }: Program, page: Page, seed: number | undefined): BrowserPage {
  const start = `dicegradePlay.start(${JSON.stringify(program)}, ${seed});`;
  return {
    html: page.html.replace(COMMENTS_AND_DOCTYPE, `$&<script src="${PRELUDE}"></script>`),
    scripts: { ...page.scripts, [PRELUDE]: `${readFileSync(installed("dist", "browser.js"), "utf8")}\n${start}` },
  };
}

export function runnerOf(compiled: Compiled): Runner {
  const { program, startsItself, hasOwnDie, locate } = compiled;
  const { page, target, rollsEarly } = program;
  return {
    callsFunction: target !== undefined,
    startsItself,
    hasOwnDie,
    plain: rollsEarly ? runnerOf({ ...compiled, program: { ...program, rollsEarly: false } }) : undefined,
    runs: (sandbox, scripts, options) => sandbox.runs(program, scripts, options),
    locate,
    forBrowser: page && ((seed) => browserPage(program, page, seed)),
  };
}
