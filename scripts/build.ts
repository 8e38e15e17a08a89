// Bundles the package into dist/. One file loads several times faster than the hundreds that it is made from.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { execa } from "execa";
import { copyCppFiles } from "./cpp-files.js";
import { fencedDom } from "./fenced-dom.js";
import { licenceNotices, requireDependencies } from "./licences.js";
import { schemaFiles } from "./schemas.js";

const shared = {
  bundle: true,
  metafile: true,
  logLevel: "error",
  legalComments: "none",
  target: "node20",
} satisfies BuildOptions;
// The package "debug" looks for this one, and does without it.
const forNode = { ...shared, platform: "node", external: ["supports-color"] } satisfies BuildOptions;
const forSandbox = {
  outdir: "dist/sandbox",
  outExtension: { ".js": ".cjs" },
  format: "cjs",
  minifyWhitespace: true,
  banner: { js: '"use strict";' },
} satisfies BuildOptions;

const forCommands = {
  ...forNode,
  entryPoints: ["harness/cli/main.ts"],
  // A script rather than a module, since V8 can cache only a script's code. cli.js loads it.
  format: "cjs",
  minifyWhitespace: true,
  minifySyntax: true,
  supported: { "dynamic-import": false },
  define: { "import.meta.url": "bundleUrl", __filename: "bundleUrl", __dirname: "bundleUrl" },
  // Its module form makes a `require` of its own, which would hide the one that a script needs.
  alias: { "web-tree-sitter": "./node_modules/web-tree-sitter/web-tree-sitter.cjs" },
  banner: { js: '"use strict";' },
} satisfies BuildOptions;

const withoutStaffCommands: Plugin = {
  name: "without-staff-commands",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/(review|similar|import)\.js$/ }, ({ importer, resolveDir }) =>
      basename(importer) === "main.ts" ? { path: join(resolveDir, "not-in-kit.ts") } : undefined,
    );
  },
};

function inputsOf(built: readonly { metafile: Metafile }[]): string[] {
  return built.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}

/** esbuild escapes all but regular expressions. One wide character would double the time that cli.js takes to read it. */
function keepToAscii(path: string): void {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync(path, readFileSync(path, "utf8").replace(/[\u0080-\uffff]/g, escaped));
}

rmSync("dist", { recursive: true, force: true });
const declarations = execa("tsc", ["-p", "tsconfig.types.json"], { preferLocal: true, stdio: "inherit" });
const bundles: { metafile: Metafile }[] = await Promise.all([
  build({ ...forNode, entryPoints: ["harness/cli/start.ts"], outfile: "dist/cli.js", format: "esm" }),
  build({ ...forCommands, outfile: "dist/commands.cjs", plugins: [withoutStaffCommands] }),
  build({
    ...forNode,
    entryPoints: ["harness/index.ts"],
    outdir: "dist",
    format: "esm",
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    // Bundled CommonJS packages still expect `require` and `__filename`.
    define: { __filename: "import.meta.url" },
    banner: {
      js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
    },
  }),
  build({
    ...forNode,
    entryPoints: {
      child: "harness/languages/typescript/runtime/child.ts",
      page: "harness/languages/typescript/page/case.ts",
    },
    ...forSandbox,
    plugins: [fencedDom],
  }),
  build({ ...forNode, ...forSandbox, entryPoints: { disk: "harness/languages/typescript/runtime/memory-disk.ts" } }),
  build({
    ...forNode,
    entryPoints: ["main", "node-reporter"].map((name) => `harness/languages/typescript/project/inside/${name}.ts`),
    outdir: "dist/project",
    outExtension: { ".js": ".mjs" },
    format: "esm",
  }),
  build({ ...shared, ...forSandbox, entryPoints: { testing: "harness/languages/typescript/testing/suite.ts" } }),
  build({
    ...shared,
    entryPoints: { browser: "harness/languages/typescript/page/browser.ts" },
    outdir: "dist",
    format: "iife",
    globalName: "dicegradePlay",
  }),
  build({
    ...shared,
    entryPoints: { companion: "harness/play/companion.ts", "class-script": "harness/report/class-script.ts" },
    outdir: "dist",
    format: "iife",
  }),
]);
const deskBundles: { metafile: Metafile }[] = await Promise.all([
  build({ ...forCommands, outfile: "dist/desk/commands.cjs" }),
  build({
    ...shared,
    entryPoints: { desk: "harness/desk/browser/main.tsx", editor: "harness/desk/browser/mending/editor.ts" },
    outdir: "dist/desk",
    format: "esm",
    target: "es2023",
    minify: true,
  }),
]);
const cppFiles = copyCppFiles();
for (const path of ["dist/commands.cjs", "dist/desk/commands.cjs"]) keepToAscii(path);
await declarations;
for (const [name, text] of Object.entries(schemaFiles())) writeFileSync(join("schemas", name), text);

requireDependencies([...inputsOf(bundles), ...inputsOf(deskBundles), ...cppFiles]);
writeFileSync("dist/THIRD-PARTY-LICENCES.txt", licenceNotices(inputsOf(bundles)));
writeFileSync("dist/desk/THIRD-PARTY-LICENCES.txt", licenceNotices(inputsOf(deskBundles)));
writeFileSync("dist/cpp/THIRD-PARTY-LICENCES.txt", licenceNotices(cppFiles));
// The desk grades nothing, so a change to it alone leaves stored results current.
const stamp = createHash("sha256");
for (const name of readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter((path) => /\.([cm]?js|json|wasm)$/.test(path) && !path.startsWith("desk"))
  .sort()) {
  stamp.update(readFileSync(join("dist", name)));
}
writeFileSync("dist/stamp", stamp.digest("hex").slice(0, 12));
