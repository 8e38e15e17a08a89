// Holds every import in a folder, harness/ by default, to the import rules. It is part of `npm run lint`.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "@babel/parser";
import { type Node, traverseFast } from "@babel/types";
import { brokenRule, type Imported } from "./import-rules.js";

const LANGUAGES_EXTENSION = /\.(tsx?|[cm]ts)\b/;

/** Imports of types count too, and so do `import()` and `require()`. */
function specifierIn(node: Node): string | undefined {
  if (node.type === "ImportDeclaration" || node.type === "ExportAllDeclaration") return node.source.value;
  if (node.type === "ExportNamedDeclaration") return node.source?.value;
  if (node.type === "TSImportType") return node.argument.value;
  if (node.type !== "CallExpression" || node.arguments[0]?.type !== "StringLiteral") return undefined;
  const loader = node.callee.type === "CallExpression" ? node.callee.callee : node.callee;
  const loads = loader.type === "Import" || (loader.type === "Identifier" && /^(createR|r)equire$/.test(loader.name));
  return loads ? node.arguments[0].value : undefined;
}

function importedBy(path: string, specifier: string): Imported {
  if (!specifier.startsWith(".")) return { kind: "package", name: specifier };
  return { kind: "file", path: posix.join(posix.dirname(path), specifier).replace(/\.js$/, ".ts") };
}

function spellsExtension(node: Node): boolean {
  if (node.type === "RegExpLiteral") return LANGUAGES_EXTENSION.test(node.pattern);
  return node.type === "StringLiteral" && LANGUAGES_EXTENSION.test(node.value);
}

function faultsIn(root: string, path: string): string[] {
  const text = readFileSync(join(root, path), "utf8");
  const faults = text.startsWith("//") ? [] : [`${root}/${path}:1: open the file with a line on what it is for.`];
  // installation.ts asks about our own files, and not about a student's.
  const mayKnowExtensions = path.startsWith("languages/") || path === "installation.ts";
  traverseFast(
    parse(text, { sourceType: "module", plugins: path.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] }),
    (node) => {
      const place = `${root}/${path}:${node.loc?.start.line}`;
      const specifier = specifierIn(node);
      const rule = specifier && brokenRule(path, importedBy(path, specifier));
      if (rule) faults.push(`${place}: cannot import ${specifier}: ${rule}`);
      if (!mayKnowExtensions && spellsExtension(node))
        faults.push(`${place}: ask the language's conventions for its extension.`);
    },
  );
  return faults;
}

const root = process.argv[2] ?? "harness";
const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
const faults = paths.filter((path) => /\.tsx?$/.test(path)).flatMap((path) => faultsIn(root, path));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
