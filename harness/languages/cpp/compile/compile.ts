// Turns some texts into a program, in a folder that is gone again afterwards.
import { chownSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import pLimit from "p-limit";
import type { Isolation } from "../../../sandbox/isolation.js";
import { otherUser } from "../../../sandbox/isolation.js";
import { type CompilerEnd, runCompiler } from "./compiler-process.js";
import { forewordFor, type Included, runtimeOf, standInsOf, type Toolchain } from "./toolchain.js";

export const PROGRAM_NAME = process.platform === "win32" ? "program.exe" : "program";

/** One more than there are cores, so that three files on two cores leave neither idle. */
const fewAtATime = pLimit(availableParallelism() + 1);

const KEPT = { programs: 16, bytesEach: 2 ** 21 };

export interface Compilation {
  /** By name. Those that end in .cpp are compiled and linked. */
  texts: ReadonlyMap<string, string>;
  /** How much of the library each of them includes, and so may be read before it. */
  included: Included;
  /** Whether the compiler's and the library's own checks are on. */
  isChecked: boolean;
  /** Whether the compiler goes on past its first error. */
  listsErrors?: boolean;
}

export interface Compiled extends CompilerEnd {
  program?: Buffer;
}

async function compileIn(
  folder: string,
  { texts, included, isChecked, listsErrors }: Compilation,
  toolchain: Toolchain,
  isolation: Isolation,
): Promise<Compiled> {
  const { compiler, support, linking } = toolchain;
  for (const [name, text] of texts) writeFileSync(join(folder, name), text);
  const user = otherUser(isolation);
  if (user) for (const name of [".", ...texts.keys()]) chownSync(join(folder, name), user, user);
  const allErrors = toolchain.name.startsWith("clang") ? "-ferror-limit=0" : "-fmax-errors=0";
  const args = [
    ...(isChecked ? toolchain.checked : toolchain.plain),
    ...standInsOf(support),
    // What is precompiled has the checks in it.
    ...[
      listsErrors ? allErrors : "-Wfatal-errors",
      "-iquote",
      support,
      "-include",
      await forewordFor(isChecked ? included : "none", toolchain),
    ],
    ...[...texts.keys()].filter((name) => name.endsWith(".cpp")),
    ...[runtimeOf(toolchain), ...linking, "-o", PROGRAM_NAME],
  ];
  const end = await runCompiler(compiler, args, folder, { isolation, support });
  return { ...end, program: end.succeeded ? readFileSync(join(folder, PROGRAM_NAME)) : undefined };
}

function compileAfresh(compilation: Compilation, toolchain: Toolchain, isolation: Isolation): Promise<Compiled> {
  return fewAtATime(async () => {
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "dicegrade-build-")));
    try {
      return await compileIn(folder, compilation, toolchain, isolation);
    } finally {
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
    }
  });
}

const RIGHT_PROGRAM = "#include <iostream>\n#include <string>\nint main() { std::cout << std::string(); }\n";

/** Compiles a program that is known to be right. If that fails, so may any student's. */
export function tryToolchain(included: Included, toolchain: Toolchain, isolation: Isolation): Promise<Compiled> {
  const texts = new Map([["0.cpp", RIGHT_PROGRAM]]);
  return compileAfresh({ texts, included, isChecked: true }, toolchain, isolation);
}

const latest = new Map<string, Compiled>();

/** The latest programs are kept, so that saving one file under --watch does not have the others compiled again. */
export async function compile(compilation: Compilation, toolchain: Toolchain, isolation: Isolation): Promise<Compiled> {
  const key = JSON.stringify([
    toolchain.support,
    isolation,
    compilation.included,
    compilation.isChecked,
    ...compilation.texts,
  ]);
  const compiled = latest.get(key) ?? (await compileAfresh(compilation, toolchain, isolation));
  latest.delete(key);
  if (compiled.program && compiled.program.length <= KEPT.bytesEach) latest.set(key, compiled);
  for (const old of [...latest.keys()].slice(0, -KEPT.programs)) latest.delete(old);
  return compiled;
}
