// Holds every import in a folder, harness/ by default, to the import rules. It is part of `npm run lint`.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "@babel/parser";
import { type Node, traverseFast } from "@babel/types";
import { appendTo } from "../harness/collections.js";
import { brokenRule, type Imported } from "./import-rules.js";

const LANGUAGES_EXTENSION = /\.(\()?(tsx?|[cm]ts|cpp|cxx|hpp)\b/;
/** What only one language means by a word. The judge asks the language, or the transcript. */
const LANGUAGES_MEANING = /(?<![a-z]{2})(undefined|ReferenceError|TypeError)\b/;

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

function textIn(node: Node): string {
  if (node.type === "RegExpLiteral") return node.pattern;
  if (node.type === "TemplateElement") return node.value.raw;
  return node.type === "StringLiteral" ? node.value : "";
}

/** The files that each file imports, for its types too. */
const importsOf = new Map<string, string[]>();

/** A way by imports from the last file of a trail back to its first. */
function circleFrom(trail: string[], seen: Set<string> = new Set()): string[] | undefined {
  for (const next of importsOf.get(trail.at(-1) ?? "") ?? []) {
    if (next === trail[0]) return trail;
    const circle = !seen.has(next) && circleFrom([...trail, next], seen.add(next));
    if (circle) return circle;
  }
  return undefined;
}

function circleFault(root: string, path: string): string[] {
  const circle = circleFrom([path]);
  return circle ? [`${root}/${path}:1: its imports run in a circle, through ${circle.slice(1).join(", ")}.`] : [];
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
      const imported = specifier === undefined ? undefined : importedBy(path, specifier);
      if (imported?.kind === "file") appendTo(importsOf, path, imported.path);
      const rule = imported && brokenRule(path, imported);
      if (rule) faults.push(`${place}: cannot import ${specifier}: ${rule}`);
      if (!mayKnowExtensions && LANGUAGES_EXTENSION.test(textIn(node)))
        faults.push(`${place}: ask the language's conventions for its extension.`);
      if (path.startsWith("judge/") && LANGUAGES_MEANING.test(textIn(node)))
        faults.push(`${place}: the judge knows no language's words. Have the language say what they mean.`);
    },
  );
  return faults;
}

const root = process.argv[2] ?? "harness";
const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).map((path) => path.replaceAll("\\", "/"));
const faults = paths.filter((path) => /\.tsx?$/.test(path)).flatMap((path) => faultsIn(root, path));
faults.push(...[...importsOf.keys()].flatMap((path) => circleFault(root, path)));
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
