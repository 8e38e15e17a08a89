import { realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { filesIn } from "../made-up/reference.js";
import { lacks, onPath } from "./machine.js";
import { folder } from "./project.js";

export const COMPILERS = ["g++", "clang++"];
export const JEOPARDY_CPP = filesIn("reference/jeopardy-dice-cpp");

export function lacksCompiler(name) {
  return lacks(name, onPath(name));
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
    process.env.PATH = pathWith(name, "bwrap", "node");
  });
  afterAll(() => {
    process.env.PATH = before;
  });
}
