// Finds a submission's type errors.

import { join, posix } from "node:path";
import pLimit from "p-limit";
import type { JsxEmit, ModuleDetectionKind, ModuleKind, ScriptTarget } from "typescript/async";
import type { RootedDirectoryPath } from "typescript/path";
import type { CompilerOptions, DiagnosticResponse } from "typescript/proto";
import { GraderFault } from "../../../errors.js";
import { truePath } from "../../../files/paths.js";
import type { LimitPassed } from "../../../sandbox/limits.js";
import { count } from "../../../words.js";
import type { Finding } from "../../finding.js";
import type { LinkedFile } from "../compile/sources.js";
import { isRelative } from "../compile/sources.js";
import { exportedNames } from "../compile/syntax.js";
import { TEST_DECLARATIONS } from "../testing/declarations.js";
import { AnswerTooLong, compilerFolder, packageFolder, TscServer } from "./tsc-server.js";

const ROOT = "/submission";
/** What a program may import that is not code. */
const ANY_FILES = ["json", "css", "svg", "png", "jpg"];
const LIMITS = { cpuSeconds: 5, memoryMB: 500 };
const TYPE_PACKAGES = ["@types/node", "@types/prompt-sync", "@types/readline-sync"];

const CHECKS = ["getSyntacticDiagnostics", "getSemanticDiagnostics"] as const;

/**
 * The codes of errors that are bugs, and not only a want of annotations: an unknown name, a comparison that cannot be
 * true, sums on what is no number, a missing argument or return, a use before a value, and the like.
 */
const BUGS = new Set([
  1313, 1345, 2304, 2349, 2355, 2362, 2363, 2365, 2366, 2367, 2448, 2454, 2540, 2551, 2552, 2554, 2588, 2678, 2695,
  2774, 2801, 2872,
]);

/** A package that comes with no types is no fault of the student's. */
const UNTYPED_PACKAGE = 7016;
const REACT_JSX: JsxEmit.ReactJSX = 4;
const ES2023: ScriptTarget.ES2023 = 10;
const PRESERVE: ModuleKind.Preserve = 200;
const FORCE: ModuleDetectionKind.Force = 3;

/** The only parts of the disk that the checker can see: its own library, and some type declarations. */
function visibleFolders(): Record<string, { target: string; host: true }> {
  const undici = packageFolder("undici-types", join(packageFolder("@types/node"), "index.d.ts"));
  const folders = [
    ...TYPE_PACKAGES.map((name) => [`/node_modules/${name}`, packageFolder(name)]),
    ["/node_modules/undici-types", undici],
    [compilerFolder(), compilerFolder()],
  ].map((pair) => pair.map((path) => path.replaceAll("\\", "/")));
  return Object.fromEntries(folders.map(([link, target = ""]) => [link, { target, host: true }]));
}

function isChecked({ given, path }: LinkedFile): boolean {
  return !given && !/\.([cm]?jsx?|json)$|\.html?\.\d+\.ts$/i.test(path);
}

/** What some files are checked as, and with. */
export interface Surroundings {
  inPage: boolean;
  areTests?: boolean;
  /** The folder of the packages that the starter depends on. */
  packages?: string;
}

function virtualPath({ path }: Pick<LinkedFile, "path">): string {
  return posix.join(ROOT, /\.tsx?$/.test(path) ? path : `${path.replace(/\.[cm]?[tj]sx?(\.txt)?$/i, "")}.ts`);
}

/** A comment cannot switch the checker off. */
function withoutSwitches({ text, ast }: LinkedFile): string {
  let result = text.toWellFormed();
  for (const { start = 0, end = 0, value } of ast.comments ?? []) {
    if (value.includes("@ts-"))
      result = result.slice(0, start) + result.slice(start, end).replaceAll("@ts-", " ts-") + result.slice(end);
  }
  return result;
}

/** The files as the checker should see them: every import, and every given name, means what it means when run. */
function virtualFiles(all: readonly LinkedFile[], areTests: boolean): Map<string, string> {
  const files = all.filter(({ path }) => !/\.json$/i.test(path));
  const virtual = new Map(files.map((file) => [virtualPath(file), withoutSwitches(file)]));
  const globals = [
    ...ANY_FILES.map((extension) => `declare module "*.${extension}";`),
    ...(areTests ? [TEST_DECLARATIONS] : []),
  ];
  for (const file of files) {
    for (const { specifier, target } of file.imports) {
      const asked = virtualPath({ path: posix.join(posix.dirname(file.path), specifier) });
      if (
        target &&
        isRelative(specifier) &&
        !/\.json$/i.test(target) &&
        !virtual.has(asked) &&
        !virtual.has(`${asked}x`)
      )
        virtual.set(asked, `export * from ${JSON.stringify(virtualPath({ path: target }))};`);
    }
    for (const name of file.given ? exportedNames(file) : []) {
      globals.push(`declare const ${name}: typeof import(${JSON.stringify(virtualPath(file))}).${name};`);
    }
  }
  return virtual.set("/given.d.ts", globals.join("\n"));
}

function compilerOptions(files: readonly LinkedFile[], inPage: boolean): CompilerOptions {
  const byShortName = files.flatMap(({ imports }) => imports).filter(({ specifier }) => !isRelative(specifier));
  const paths = byShortName.flatMap(({ specifier, target }) =>
    target ? [[specifier, [virtualPath({ path: target })]]] : [],
  );
  return {
    paths: Object.fromEntries(paths),
    jsx: REACT_JSX,
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    preserveSymlinks: true,
    allowImportingTsExtensions: true,
    target: ES2023,
    module: PRESERVE,
    moduleDetection: FORCE,
    lib: inPage ? ["lib.es2023.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"] : ["lib.es2023.d.ts"],
    types: inPage ? [] : ["node"],
    typeRoots: ["/node_modules/@types" as RootedDirectoryPath],
  };
}

function wholeText({ text, messageChain }: DiagnosticResponse): string {
  return [text, ...(messageChain ?? []).map(wholeText)].join(" ");
}

/**
 * The real TypeScript checker, as one process that keeps its library parsed. Each check is a program of its own, on a
 * file system in memory, so no submission can see the disk or another submission.
 */
export class TypeChecker {
  #server: TscServer | undefined;
  #folders: ReturnType<typeof visibleFolders> | undefined;
  /** Keeping the last snapshot keeps the files that it shares with the next. */
  #lastSnapshot: number | undefined;
  #isClosed = false;
  readonly #oneAtATime = pLimit(1);

  constructor(private readonly limits: typeof LIMITS = LIMITS) {}

  /** Starts reading the library now. Anything that goes wrong here will go wrong again in a check. */
  warmUp(inPage: boolean): void {
    this.check([], { inPage }).catch(() => {});
  }

  check(files: readonly LinkedFile[], surroundings: Surroundings): Promise<Finding[]> {
    if (files.length > 0 && !files.some(isChecked)) return Promise.resolve([]);
    return this.#oneAtATime(async () => {
      const wasUsed = this.#server !== undefined;
      let outcome = await this.#attempt(files, surroundings);
      // The machine, or what earlier checks left in memory, may be to blame. A new process settles that.
      const isDoubtful = outcome instanceof Error || (outcome === "memory" && wasUsed);
      if (isDoubtful && !this.#isClosed) outcome = await this.#attempt(files, surroundings);
      if (outcome instanceof Error) throw new GraderFault(`The type checker failed: ${outcome.message}`);
      if (Array.isArray(outcome)) return outcome;
      const { cpuSeconds, memoryMB } = this.limits;
      const why = {
        timeout: `was still busy after ${count(cpuSeconds, "second")} of CPU. Use simpler types`,
        memory: `needed over ${memoryMB} MB. Use simpler types`,
        errors: "found too many errors to list",
      };
      return [{ message: `The type checker ${why[outcome]}.`, obstacle: "limit" }];
    });
  }

  close(): void {
    this.#isClosed = true;
    this.#stopServer();
  }

  #stopServer(): void {
    this.#server?.process.kill();
    this.#server = undefined;
    this.#lastSnapshot = undefined;
  }

  async #attempt(
    files: readonly LinkedFile[],
    surroundings: Surroundings,
  ): Promise<Finding[] | LimitPassed | "errors" | Error> {
    const { cpuSeconds, memoryMB } = this.limits;
    let stopWatching: (() => void) | undefined;
    try {
      const fresh = !this.#server;
      this.#server ??= new TscServer(memoryMB);
      const server = this.#server;
      const overLimit = new Promise<LimitPassed>((resolve) => {
        stopWatching = server.process.watch({ cpuSeconds, memoryBytes: memoryMB * 2 ** 20 }, resolve);
      });
      const outcome = await Promise.race([this.#diagnose(server, fresh, files, surroundings), overLimit]);
      if (!Array.isArray(outcome)) this.#stopServer();
      return outcome;
    } catch (error) {
      this.#stopServer();
      return error instanceof AnswerTooLong ? "errors" : (error as Error);
    } finally {
      stopWatching?.();
    }
  }

  async #diagnose(
    server: TscServer,
    fresh: boolean,
    files: readonly LinkedFile[],
    { inPage, areTests = false, packages }: Surroundings,
  ): Promise<Finding[]> {
    this.#folders ??= visibleFolders();
    const virtual = virtualFiles(files, areTests);
    const ofStarter = packages && {
      [`${ROOT}/node_modules`]: { target: truePath(packages).replaceAll("\\", "/"), host: true },
    };
    const [, { snapshot, projects }] = await Promise.all([
      fresh && server.request("initialize", null),
      server.request("createSnapshot", {
        fileSystem: { kind: "full", files: Object.fromEntries(virtual), symlinks: { ...this.#folders, ...ofStarter } },
        createPrograms: [{ rootFiles: [...virtual.keys()], compilerOptions: compilerOptions(files, inPage) }],
      }),
    ]);
    const [project] = projects;
    if (!project) throw new Error("it made no program");
    const program = { snapshot, project: project.handle };
    // Without its library, the checker would blame the student for every use of Math.
    if (
      fresh &&
      !(await server.request("getSourceFileNames", program)).some((name) => name.endsWith("/lib.es5.d.ts"))
    ) {
      throw new Error(`its library is not in ${compilerFolder()}`);
    }
    const checked = files.filter(isChecked);
    const own = new Map(checked.map((file) => [virtualPath(file), file.path]));
    const diagnostics = await Promise.all(
      (own.size > 0 ? CHECKS : []).map((method) => server.request(method, { ...program, files: [...own.keys()] })),
    );
    if (this.#lastSnapshot !== undefined) await server.request("release", { snapshot: this.#lastSnapshot });
    this.#lastSnapshot = snapshot;
    return diagnostics
      .flatMap((some) => some ?? [])
      .filter(({ code }) => code !== UNTYPED_PACKAGE)
      .map((diagnostic) => ({
        message: wholeText(diagnostic).replaceAll(`${ROOT}/`, ""),
        changesRun: BUGS.has(diagnostic.code),
        at: { file: own.get(diagnostic.fileName ?? "") ?? "", line: (diagnostic.startPosition?.line ?? 0) + 1 },
      }));
  }
}
