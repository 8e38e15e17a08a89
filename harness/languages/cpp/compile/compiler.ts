// Finds the machine's C++ compiler.
import { accessSync, constants, realpathSync, statSync } from "node:fs";
import { basename, delimiter, isAbsolute, join } from "node:path";
import { UsageError } from "../../../errors.js";

export interface Compiler {
  /** With every link followed. */
  path: string;
}

const HOW_TO_GET: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "Run `xcode-select --install`, which brings clang++.",
  win32:
    "Install MSYS2 from msys2.org, run `pacman -S mingw-w64-ucrt-x86_64-gcc` in it, and add C:\\msys64\\ucrt64\\bin to your PATH. Then open a new terminal.",
  linux: "On Debian or Ubuntu, run `sudo apt install g++`. On Fedora, run `sudo dnf install gcc-c++`.",
};

export function noCompiler(why: string, platform: NodeJS.Platform = process.platform): UsageError {
  const advice = HOW_TO_GET[platform] ?? "Install one with your system's package manager.";
  return new UsageError(`This assignment is in C++, and ${why}. ${advice}`);
}

function compilerAt(path: string): Compiler | undefined {
  try {
    accessSync(path, constants.X_OK);
    const real = realpathSync(path);
    const stats = statSync(real);
    // A cache that stands in for the compiler cannot work in a sandbox. The real one is further down the PATH.
    if (!stats.isFile() || /cache/.test(basename(real))) return undefined;
    return { path: real };
  } catch {
    return undefined;
  }
}

/** The first g++ on the PATH, or else the first clang++. */
export function findCompiler(): Compiler {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => isAbsolute(folder));
  const extension = process.platform === "win32" ? ".exe" : "";
  for (const name of ["g++", "clang++"]) {
    for (const folder of folders) {
      const compiler = compilerAt(join(folder, name + extension));
      if (compiler) return compiler;
    }
  }
  throw noCompiler("there is no g++ or clang++ on the PATH");
}
