// Copies the files that only a C++ assignment loads, and only its kit has.
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";

const NATIVE = "harness/languages/cpp/native";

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
