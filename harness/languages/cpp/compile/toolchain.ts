// Builds, once for each compiler, what every program needs: our runtime, the supervisor, and <iostream> precompiled.
// They are kept in the system's temporary folder, and built again whenever any of them is gone.
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { digest } from "../../../digest.js";
import { GraderFault } from "../../../errors.js";
import { writeWhole } from "../../../files/write-whole.js";
import { nativeSources } from "../native-sources.js";
import { type Compiler, findCompiler, noCompiler } from "./compiler.js";
import { runCompiler } from "./compiler-process.js";

const FOR_ALL = ["-std=gnu++17", "-w"];
const FOR_STUDENTS = ["-pipe", "-Wno-narrowing", "-D_GLIBCXX_ASSERTIONS", "-fdiagnostics-color=never"];
/** What g++ lets pass, clang++ must too, or the mark would depend on the compiler. */
const CLANG_AS_GCC = [
  "-Wno-register",
  "-Wno-return-type",
  "-Wno-reserved-user-defined-literal",
  "-Wno-non-pod-varargs",
];
/** Checks on array places and on division. g++ is told behind its driver's back, or it would link a library for them. */
const CHECKS = {
  gcc: ["-Wp,-fsanitize=bounds,-fsanitize=integer-divide-by-zero"],
  clang: ["-fsanitize=array-bounds,integer-divide-by-zero", "-fno-sanitize-link-runtime"],
};
const FILLS_MEMORY = ["-ftrivial-auto-var-init=pattern"];
/** Windows would not find the compiler's libraries for a program elsewhere, and its own stack is small. */
const WINDOWS_LINKING = ["-static", `-Wl,--stack,${2 ** 24}`];
/** gold links in a third of the time. */
const LINKING = process.platform === "win32" ? WINDOWS_LINKING : ["-fuse-ld=gold"];

/** What the compiler reads before a student's file, by how much of the library that file includes anyway. */
const FOREWORDS = { none: "without-iostream.h", iostream: "with-iostream.h", everything: "with-everything.h" };

export type Included = keyof typeof FOREWORDS;

interface Flags {
  compiling: string[];
  linking: string[];
}

export interface Toolchain extends Flags {
  compiler: Compiler;
  /** The folder that has our headers, runtime.o and the supervisor. */
  support: string;
}

/** Another user could have made a folder of this name, and put their own code in it. */
function ownFolder(): string {
  const user = process.getuid?.();
  const folder = join(tmpdir(), `dicegrade-cpp-${user ?? "user"}`);
  if (mkdirSync(folder, { recursive: true })) chmodSync(folder, 0o755);
  const stats = lstatSync(folder);
  if (user === undefined || (stats.isDirectory() && stats.uid === user && (stats.mode & 0o022) === 0)) return folder;
  throw new GraderFault(`${folder} is not yours alone. Delete it, or set TMPDIR to a folder of your own.`);
}

/** Finds out what kind of compiler it is, and which of the flags that we would like it takes. */
async function flagsFor(compiler: Compiler, scratch: string): Promise<{ driver: string[] } & Flags> {
  const version = await runCompiler(compiler, ["--version"], scratch);
  // A Mac has a g++ that only offers to install the real one.
  if (!version.succeeded) throw noCompiler(`${compiler.path} does not work`);
  const isClang = /clang/.test(version.output);
  const driver = isClang ? ["--driver-mode=g++"] : [];
  writeFileSync(join(scratch, "empty.cpp"), "int main() {}\n");
  const ifTaken = async (flags: string[], place: number): Promise<string[]> => {
    const { succeeded } = await runCompiler(
      compiler,
      [...driver, ...flags, "empty.cpp", "-o", `empty${place}`],
      scratch,
    );
    return succeeded ? flags : [];
  };
  const [linking = [], ...checks] = await Promise.all(
    [LINKING, CHECKS[isClang ? "clang" : "gcc"], FILLS_MEMORY].map(ifTaken),
  );
  const forClang = isClang ? [...CLANG_AS_GCC, "-Xclang", "-fno-pch-timestamp"] : [];
  return { driver, compiling: [...driver, ...FOR_ALL, ...FOR_STUDENTS, ...forClang, ...checks.flat()], linking };
}

function productsIn(support: string): Record<"runtime" | "precompiled" | "supervisor" | "flags", string> {
  return {
    runtime: join(support, "runtime.o"),
    precompiled: join(support, `${FOREWORDS.iostream}.gch`),
    supervisor: join(support, "supervisor.out"),
    flags: join(support, "flags.json"),
  };
}

/** Another process may have made the same, and Windows will not replace a file that is in use. */
function putInPlace(made: string, product: string): void {
  chmodSync(made, 0o755);
  try {
    renameSync(made, product);
  } catch (error) {
    if (!existsSync(product)) throw error;
  }
}

async function buildSupport(compiler: Compiler, support: string, sources: ReadonlyMap<string, string>): Promise<void> {
  for (const [name, text] of sources) {
    const path = join(support, name);
    if (!existsSync(path)) writeWhole(path, text);
    for (const made of [support, dirname(path), path]) chmodSync(made, 0o755);
  }
  const scratch = mkdtempSync(join(support, "building-"));
  const products = productsIn(support);
  const make = async (product: keyof typeof products, args: string[]): Promise<void> => {
    const made = join(scratch, `${product}.out`);
    const { succeeded, output } = await runCompiler(compiler, [...args, "-o", made], scratch);
    const cause = output.split("\n").find((line) => /error/.test(line)) ?? output.slice(0, 300);
    if (!succeeded)
      throw new GraderFault(
        `${compiler.path} cannot build dicegrade's own C++. It needs C++17 and its standard library. ${cause}`,
      );
    putInPlace(made, products[product]);
  };
  try {
    const { driver, ...flags } = await flagsFor(compiler, scratch);
    const forOurs = [...driver, ...FOR_ALL, "-O1"];
    const making = [
      make("runtime", [...forOurs, "-c", join(support, "runtime.cpp")]),
      make("precompiled", [...flags.compiling, "-x", "c++-header", join(support, FOREWORDS.iostream)]),
      process.platform === "linux" && make("supervisor", [...forOurs, join(support, "supervisor.cpp")]),
    ];
    await Promise.allSettled(making);
    await Promise.all(making);
    writeFileSync(join(scratch, "flags.out"), JSON.stringify(flags));
    putInPlace(join(scratch, "flags.out"), products.flags);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

const building = new Map<string, Promise<void>>();

/** A student's program and the reference may both be waiting for it. */
function buildOnce(compiler: Compiler, support: string, sources: ReadonlyMap<string, string>): Promise<void> {
  const built =
    building.get(support) ?? buildSupport(compiler, support, sources).finally(() => building.delete(support));
  building.set(support, built);
  return built;
}

export async function openToolchain(): Promise<Toolchain> {
  const compiler = findCompiler();
  const sources = nativeSources();
  const settings = [FOR_ALL, FOR_STUDENTS, CLANG_AS_GCC, CHECKS, FILLS_MEMORY, LINKING];
  const support = join(ownFolder(), digest(JSON.stringify([compiler.identity, settings, ...sources])).slice(0, 16));
  const { supervisor, ...others } = productsIn(support);
  const needed = [...Object.values(others), ...[...sources.keys()].map((name) => join(support, name))];
  if (process.platform === "linux") needed.push(supervisor);
  if (!needed.every((path) => existsSync(path))) await buildOnce(compiler, support, sources);
  return { compiler, support, ...(JSON.parse(readFileSync(others.flags, "utf8")) as Flags) };
}

const precompiling = new WeakMap<Toolchain, Promise<boolean>>();

/** It takes seconds and 100 MB, so it is left until a program wants it. Only GNU's library has the header. */
async function precompileEverything({ compiler, compiling, support }: Toolchain): Promise<boolean> {
  const header = join(support, FOREWORDS.everything);
  if (existsSync(`${header}.gch`)) return true;
  const scratch = mkdtempSync(join(support, "building-"));
  try {
    const made = join(scratch, "everything.out");
    const { succeeded } = await runCompiler(compiler, [...compiling, "-x", "c++-header", header, "-o", made], scratch);
    if (!succeeded) return false;
    putInPlace(made, `${header}.gch`);
    return true;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export async function forewordFor(included: Included, toolchain: Toolchain): Promise<string> {
  if (included !== "everything") return join(toolchain.support, FOREWORDS[included]);
  const isReady = precompiling.get(toolchain) ?? precompileEverything(toolchain).catch(() => false);
  precompiling.set(toolchain, isReady);
  return join(toolchain.support, FOREWORDS[(await isReady) ? "everything" : "iostream"]);
}

export function runtimeOf({ support }: Toolchain): string {
  return productsIn(support).runtime;
}

export function supervisorOf({ support }: Toolchain): string {
  return productsIn(support).supervisor;
}
