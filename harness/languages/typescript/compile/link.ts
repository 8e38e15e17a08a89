// Makes one compiled file into a module, and refuses an import that leads nowhere.
import { Script } from "node:vm";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { listed } from "../../../words.js";
import { type Finding, failed, type Outcome, ok } from "../../finding.js";
import { importablePackages } from "../project/packages.js";
import { isTestLibrary, libraryNamed, type Module, PACKAGES, refusedImport } from "../runtime/program.js";
import { isRelative, type LinkedFile } from "./sources.js";
import { exportedNames, placeOf } from "./syntax.js";
import type { Transformed } from "./transform.js";

export interface Surroundings {
  inPage?: boolean;
  isTest?: boolean;
  /** The packages that have been bundled for the program, by their specifiers. */
  packages: ReadonlyMap<string, Module>;
  project: NpmProject | undefined;
}

function refusalOf(specifier: string, { inPage, project }: Surroundings): string {
  const packages = importablePackages(project);
  if (isRelative(specifier) || specifier.startsWith("/"))
    return `"${specifier}" is not among the files that were handed in. Only those can be imported.`;
  if (inPage)
    return `"${specifier}" cannot be imported by a page. It may import only ${listed(["your own files", ...packages])}.`;
  return refusedImport(specifier, packages);
}

export function link(file: LinkedFile, { code }: Transformed, surroundings: Surroundings): Outcome<Module> {
  const { inPage, isTest, packages } = surroundings;
  // An import that is never used is not in the compiled code, and does no harm.
  const used = file.imports
    .filter(({ specifier }) => code.includes(`(${JSON.stringify(specifier)})`))
    .map((own) => (packages.has(own.specifier) ? { ...own, target: PACKAGES + own.specifier } : own));
  const isLibrary = (specifier: string): boolean =>
    Boolean(libraryNamed(specifier) || (isTest && isTestLibrary(specifier)));
  const bad = used.find(({ specifier, target }) => !target && (inPage ? !file.given : !isLibrary(specifier)));
  if (bad) return failed({ message: refusalOf(bad.specifier, surroundings), at: placeOf(file, bad.node) });
  const own = used.flatMap(({ specifier, target, node }) => (target ? [{ specifier, target, node }] : []));
  return ok({
    code,
    imports: Object.fromEntries(own.map(({ specifier, target }) => [specifier, target])),
    awaited: own
      .filter(({ node, target }) => node.type.endsWith("Declaration") && target !== file.path)
      .map(({ target }) => target),
    gives: file.given ? exportedNames(file) : undefined,
    isTest,
  });
}

/** A few mistakes, such as a bad regular expression, show only when the engine reads the code. It is not run here. */
export function engineError(file: LinkedFile, { code }: Transformed): Finding | undefined {
  try {
    new Script(code);
    return undefined;
  } catch (error) {
    const line = Number(/^evalmachine\.<anonymous>:(\d+)/.exec((error as Error).stack ?? "")?.[1] ?? 1);
    return { message: `${(error as Error).message}.`, at: { file: file.path, line, column: 1 } };
  }
}
