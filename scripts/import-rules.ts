// Which part of harness/ may import which. Paths here are from harness/, with forward slashes.

/** From the bottom up. A file may import from its own layer, and from those before it. */
const LAYERS = [
  ["cache.ts", "collections.ts", "digest.ts", "errors.ts", "installation.ts", "numbers.ts", "words.ts", "files/"],
  ["transcript/"],
  [
    "languages/conventions.ts",
    "languages/typescript/conventions.ts",
    "languages/cpp/conventions.ts",
    "languages/cpp/arguments.ts",
  ],
  ["submission/"],
  ["assignment/"],
  ["result/"],
  ["sandbox/"],
  ["languages/"],
  ["judge/"],
  ["requirements/"],
  ["marks/"],
  ["mends/"],
  ["grading/"],
  ["report/"],
  ["spreadsheets/", "authoring/", "play/"],
  ["platforms/", "results-folder/", "staff/", "gradebook/", "class-run/"],
  ["similarity/", "term/"],
  ["desk/"],
  ["cli/", "index.ts"],
];

/** Parsers and compilers, and Node's own way to compile JavaScript. */
const LANGUAGE_TOOL =
  /^(@babel\/|@jridgewell\/|(typescript|esbuild|parse5|jsdom|magic-string|web-tree-sitter|node:vm)(\/|$))/;
const STARTS_PROCESSES = /^(node:child_process|execa)$/;
const PURE = ["judge/", "requirements/", "marks/", "mends/"];
const INPUT_OR_OUTPUT = /^(node:(fs|child_process|net|http|os|process)|execa)(\/|$)/;

export type Imported = { kind: "file"; path: string } | { kind: "package"; name: string };

/** The earliest match wins, so one file can stand below the rest of its folder. */
function layerOf(path: string): number {
  return LAYERS.findIndex((parts) =>
    parts.some((part) => (part.endsWith("/") ? path.startsWith(part) : path === part)),
  );
}

function languageOf(path: string): string | undefined {
  return /^languages\/([^/]+)\//.exec(path)?.[1];
}

/** What is wrong with one import, if anything is. */
export function brokenRule(importer: string, imported: Imported): string | undefined {
  if (layerOf(importer) < 0) return "this file is in no layer. Add its folder to scripts/import-rules.ts.";
  const isInLanguages = importer.startsWith("languages/");
  if (imported.kind === "package") {
    // This file compiles our own bundle, and no student's code.
    const mayCompile = isInLanguages || importer === "cli/start.ts";
    if (!mayCompile && LANGUAGE_TOOL.test(imported.name)) return "only languages/ may use a parser or a compiler.";
    if (STARTS_PROCESSES.test(imported.name) && !importer.startsWith("sandbox/"))
      return "only sandbox/ starts a process.";
    const isPure = PURE.some((folder) => importer.startsWith(folder));
    return isPure && INPUT_OR_OUTPUT.test(imported.name)
      ? "this folder does no input or output of its own."
      : undefined;
  }
  const language = languageOf(imported.path);
  const mayLookInside = isInLanguages && [undefined, language].includes(languageOf(importer));
  if (language && !mayLookInside) return "a language is reached only through the files at the top of languages/.";
  return layerOf(imported.path) > layerOf(importer) ? "imports run one way, and this one runs upwards." : undefined;
}
