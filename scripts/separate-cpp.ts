// Keeps C++ in files of its own, which only a C++ assignment loads and only its kit has.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import type { Plugin } from "esbuild";
import * as errors from "../harness/errors.js";

const NATIVE = "harness/languages/cpp/native";
/** Both bundles must throw the very same classes of error, so the main one leaves its own here. */
const SHARED_ERRORS = 'globalThis[Symbol.for("dicegrade errors")]';

/** For the main bundles. */
export const withoutCpp: Plugin = {
  name: "without-cpp",
  setup(bundler) {
    const contents = `
      import { createRequire } from "node:module";
      import * as errors from "../../errors.js";
      import { installed } from "../../installation.js";
      export function openCpp(...args) {
        ${SHARED_ERRORS} ??= errors;
        return createRequire(import.meta.url)(installed("dist", "cpp.cjs")).openCpp(...args);
      }`;
    bundler.onLoad({ filter: /cpp[\\/]cpp\.ts$/ }, () => ({ contents }));
  },
};

/** For C++'s bundle. */
export const withSharedErrors: Plugin = {
  name: "with-shared-errors",
  setup(bundler) {
    const contents = `export const { ${Object.keys(errors).join(", ")} } = ${SHARED_ERRORS};`;
    bundler.onLoad({ filter: /harness[\\/]errors\.ts$/ }, () => ({ contents }));
  },
};

/** Gives the paths of the files that come from packages. */
export function copyCppFiles(): string[] {
  const sources = readdirSync(NATIVE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .sort()
    .map((path) => [relative(NATIVE, path).replaceAll(sep, "/"), readFileSync(path, "utf8")]);
  const copies = {
    "node_modules/web-tree-sitter/web-tree-sitter.wasm": "dist/cpp/parser.wasm",
    "node_modules/tree-sitter-cpp/tree-sitter-cpp.wasm": "dist/cpp/grammar.wasm",
  };
  for (const [from, to] of Object.entries(copies)) cpSync(from, to);
  writeFileSync("dist/cpp/native.json", JSON.stringify(sources));
  return Object.keys(copies);
}
