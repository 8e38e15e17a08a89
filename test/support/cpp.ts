import { chmodSync, existsSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe } from "vitest";
import { writeWhole } from "../../harness/files/write-whole.js";
import { filesIn } from "../made-up/reference.js";
import { lacks, onPath } from "./machine.js";
import { folder } from "./project.js";

export const JEOPARDY_CPP = filesIn("reference/jeopardy-dice-cpp");

/** What a Mac has. */
const WITH_LIBCXX = "clang++ and libc++";

export function withEachCompiler(suite) {
  describe("with g++", () => suite("g++"));
  for (const name of ["clang++", WITH_LIBCXX]) describe(`with ${name}`, { tags: ["again"] }, () => suite(name));
}

export function lacksCompiler(name) {
  if (name !== WITH_LIBCXX) return lacks(name, onPath(name));
  return lacks(name, onPath("clang++") && existsSync("/usr/include/c++/v1/vector"));
}

/** A folder with a compiler in it that passes the work on, as a Mac's g++ does. The sandbox sees a compiler's own prefix. */
export function shimIn(prefix, name, script) {
  const bin = join(prefix, "bin");
  mkdirSync(bin, { recursive: true });
  for (const path of [prefix, bin]) chmodSync(path, 0o755);
  writeWhole(join(bin, name), `#!/bin/sh\n${script}\n`);
  return bin;
}

/** A PATH that has only these programs on it. */
export function pathWith(...names) {
  const path = folder();
  for (const name of names) if (onPath(name)) symlinkSync(realpathSync(onPath(name)), join(path, name));
  return path;
}

/** For the tests of one suite, and the processes that they start, this is the only compiler. */
export function useCompiler(name) {
  const before = process.env.PATH;
  beforeAll(() => {
    const withLibcxx = () =>
      shimIn(
        join(tmpdir(), `dicegrade-libcxx-${process.getuid()}`),
        "clang++",
        `exec ${onPath("clang++")} -stdlib=libc++ "$@"`,
      );
    process.env.PATH =
      name === WITH_LIBCXX ? `${withLibcxx()}:${pathWith("bwrap", "node")}` : pathWith(name, "bwrap", "node");
  });
  afterAll(() => {
    process.env.PATH = before;
  });
}
