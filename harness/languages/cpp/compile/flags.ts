// Finds out what a compiler is, and how to ask it for the same checks as any other.
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Compiler, noCompiler } from "./compiler.js";
import { faultOf, isOfTheMachine, runCompiler } from "./compiler-process.js";

/** What a compiler says of itself. Its file tells nothing, since that may only pass the work on, as a Mac's g++ does. */
export interface Make {
  /** Such as "g++ 12.2.0 with libstdc++ 20220819". */
  name: string;
  isClang: boolean;
  /** The major version of LLVM's library, if it uses that. */
  libcxx?: number;
}

export interface Flags {
  /** For any code. */
  basic: string[];
  /** For a student's, with none of our checks. */
  plain: string[];
  /** For a student's, with them. */
  checked: string[];
  linking: string[];
}

const FOR_ALL = ["-std=gnu++17", "-w"];
const FOR_STUDENTS = ["-pipe", "-Wno-narrowing", "-fdiagnostics-color=never"];
/** What g++ and its library let pass, clang++ must too, or the mark would depend on the compiler. */
const CLANG_AS_GCC = [
  "-Wno-register",
  "-Wno-return-type",
  "-Wno-reserved-user-defined-literal",
  "-Wno-non-pod-varargs",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  ...["-Xclang", "-fno-pch-timestamp"],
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

/** Changes with any of those, so that what was built with other flags is not used. */
export const FLAGS_KEY: string = JSON.stringify([FOR_ALL, FOR_STUDENTS, CLANG_AS_GCC, CHECKS, FILLS_MEMORY, LINKING]);

/** Each library, and each age of LLVM's, has its own switch for checking the use of a container. */
function libraryChecks({ libcxx }: Make): string {
  if (libcxx === undefined) return "-D_GLIBCXX_ASSERTIONS";
  if (libcxx >= 18) return "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
  return libcxx >= 15 ? "-D_LIBCPP_ENABLE_ASSERTIONS=1" : "-D_LIBCPP_DEBUG=0";
}

export async function makeOf(compiler: Compiler): Promise<Make> {
  const { succeeded, output } = await runCompiler(
    compiler,
    ["-E", "-dM", "-include", "cstddef", "-x", "c++", "-"],
    tmpdir(),
  );
  // A Mac has a g++ that only offers to install the real one.
  if (!succeeded) throw noCompiler(`${compiler.path} does not work`);
  const macro = (name: string): string | undefined => new RegExp(`^#define ${name} (\\d+)`, "m").exec(output)?.[1];
  const versionOf = (...names: string[]): string => names.map(macro).join(".");
  const isClang = macro("__clang__") !== undefined;
  const own = isClang
    ? `clang++ ${versionOf("__clang_major__", "__clang_minor__", "__clang_patchlevel__")}`
    : `g++ ${versionOf("__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__")}`;
  const libcxx = macro("_LIBCPP_VERSION");
  if (libcxx === undefined) return { name: `${own} with libstdc++ ${macro("__GLIBCXX__") ?? ""}`.trim(), isClang };
  return { name: `${own} with libc++ ${libcxx}`, isClang, libcxx: Number(libcxx.slice(0, 2)) };
}

/** Tries the flags that not every compiler takes. */
export async function flagsFor(compiler: Compiler, make: Make, scratch: string): Promise<Flags> {
  const basic = [...(make.isClang ? ["--driver-mode=g++"] : []), ...FOR_ALL];
  writeFileSync(join(scratch, "empty.cpp"), "int main() {}\n");
  const ifTaken = async (flags: string[], place: number): Promise<string[]> => {
    const end = await runCompiler(compiler, [...basic, ...flags, "empty.cpp", "-o", `empty${place}`], scratch);
    // A full disk must not be remembered as a compiler that lacks a check.
    if (isOfTheMachine(end)) throw faultOf(end);
    return end.succeeded ? flags : [];
  };
  const wanted = [LINKING, CHECKS[make.isClang ? "clang" : "gcc"], FILLS_MEMORY];
  const [linking = [], ...checks] = await Promise.all(wanted.map(ifTaken));
  const plain = [...basic, ...FOR_STUDENTS, ...(make.isClang ? CLANG_AS_GCC : [])];
  return { basic, plain, checked: [...plain, libraryChecks(make), ...checks.flat()], linking };
}
