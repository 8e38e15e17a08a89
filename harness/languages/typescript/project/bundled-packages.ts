// Makes each package that a program imports into one module, so that the realm needs no disk to load it.
import { builtinModules } from "node:module";
import { dirname } from "node:path";
import type { BuildFailure } from "esbuild";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { GraderFault } from "../../../errors.js";
import type { Outcome } from "../../finding.js";
import { failed, ok } from "../../finding.js";
import type { LinkedFile } from "../compile/sources.js";
import { placeOf } from "../compile/syntax.js";
import { startCompiler } from "../compile/transform.js";
import type { Module } from "../runtime/program.js";
import { importablePackages, packageOf, packagesFolder } from "./packages.js";

/** Every student imports the same few. */
const bundles = new Map<string, Promise<Outcome<Module>>>();

async function bundle(specifier: string, modules: string): Promise<Outcome<Module>> {
  try {
    const { outputFiles } = await startCompiler().build({
      stdin: { contents: `module.exports = require(${JSON.stringify(specifier)});`, resolveDir: dirname(modules) },
      bundle: true,
      write: false,
      format: "cjs",
      target: "node20",
      // A package's form for browsers asks the least of the machine.
      platform: "browser",
      external: ["node:*", ...builtinModules],
      minifyWhitespace: true,
      legalComments: "none",
      logLevel: "silent",
    });
    const code = `(function (exports, require, module) {${outputFiles[0]?.text}\n})`;
    return ok({ code, imports: {}, awaited: [], gives: [] });
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    if (!first?.location) throw new GraderFault(`The compiler failed: ${(error as Error).message}`);
    const isMisnamed = first.location.file === "<stdin>";
    if (isMisnamed)
      return failed({ message: `${packageOf(specifier)} has no part "${specifier}". Check its spelling.` });
    return failed({
      message: `${specifier} cannot be loaded here, since it is not plain JavaScript. Tell the course staff.`,
      obstacle: "unread",
    });
  }
}

/** The packages that some files import, each as a module, by its specifier. */
export async function packagesImportedBy(
  files: readonly LinkedFile[],
  project: NpmProject | undefined,
): Promise<Outcome<Map<string, Module>>> {
  const allowed = importablePackages(project);
  const found = new Map<string, Module>();
  for (const file of files) {
    for (const { specifier, target, node } of file.imports) {
      const isAllowed = allowed.includes(packageOf(specifier)) && !/\.\.|\\/.test(specifier);
      const modules = project && isAllowed && !target ? await packagesFolder(project) : undefined;
      if (modules === undefined) continue;
      const key = `${modules} ${specifier}`;
      const bundling = bundles.get(key) ?? bundle(specifier, modules);
      bundles.set(key, bundling);
      bundling.catch(() => bundles.delete(key));
      const module = await bundling;
      if (!module.ok) return failed({ ...module.finding, at: placeOf(file, node) });
      found.set(specifier, module.value);
    }
  }
  return ok(found);
}
