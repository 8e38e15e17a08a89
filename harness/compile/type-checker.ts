import type { ChildProcess } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join, posix } from "node:path";
import pLimit from "p-limit";
import {
  API,
  type Diagnostic,
  flattenDiagnosticMessage,
  ModuleDetectionKind,
  ModuleKind,
  ScriptTarget,
  type Snapshot,
} from "typescript/async";
import { createFileSystemWithLib } from "typescript/fs";
import { GraderFault } from "../errors.js";
import { count } from "../words.js";
import { exportedNames } from "./program.js";
import type { LinkedFile } from "./sources.js";
import type { Finding } from "./syntax.js";

const ROOT = "/submission";
const CHECK_SECONDS = 20;
const TYPE_PACKAGES = ["@types/node", "@types/prompt-sync", "@types/readline-sync"];

const require = createRequire(import.meta.url);

function folderOf(name: string, from: string = import.meta.url): string {
  return dirname(createRequire(from).resolve(`${name}/package.json`));
}

function compilerFolder(): string {
  return join(
    folderOf(`@typescript/typescript-${process.platform}-${process.arch}`, require.resolve("typescript")),
    "lib",
  );
}

/** The only parts of the disk that the checker can see, apart from its own library. */
function typeLinks(): Record<string, { target: string; host: true }> {
  const folders = TYPE_PACKAGES.map((name) => [name, folderOf(name)]);
  folders.push(["undici-types", folderOf("undici-types", join(folderOf("@types/node"), "index.d.ts"))]);
  return Object.fromEntries(
    folders.map(([name, folder = ""]) => [
      `/node_modules/${name}`,
      { target: folder.replaceAll("\\", "/"), host: true },
    ]),
  );
}

function virtualPath({ path }: Pick<LinkedFile, "path">): string {
  return posix.join(ROOT, /\.ts$/.test(path) ? path : `${path.replace(/\.[cm]?[tj]s(\.txt)?$/i, "")}.ts`);
}

/** A comment cannot switch the checker off. */
function withoutSwitches({ text, ast }: LinkedFile): string {
  let result = text;
  for (const { start = 0, end = 0, value } of ast.comments ?? []) {
    if (value.includes("@ts-"))
      result = result.slice(0, start) + result.slice(start, end).replaceAll("@ts-", " ts-") + result.slice(end);
  }
  return result;
}

/** The files as the checker should see them: every import, and every given name, means what it means when run. */
function virtualFiles(files: readonly LinkedFile[]): Map<string, string> {
  const virtual = new Map(files.map((file) => [virtualPath(file), withoutSwitches(file)]));
  const globals: string[] = [];
  for (const file of files) {
    for (const { specifier, target } of file.imports) {
      const asked = virtualPath({ path: posix.join(posix.dirname(file.path), specifier) });
      if (target && !virtual.has(asked))
        virtual.set(asked, `export * from ${JSON.stringify(virtualPath({ path: target }))};`);
    }
    for (const name of file.given ? exportedNames(file) : []) {
      globals.push(`declare const ${name}: typeof import(${JSON.stringify(virtualPath(file))}).${name};`);
    }
  }
  return virtual.set("/given.d.ts", globals.join("\n"));
}

/**
 * The real TypeScript checker, as one process that keeps its library parsed. Each check is a program of its own, on a
 * file system in memory, so no submission can see the disk or another submission.
 */
export class TypeChecker {
  #api: API | undefined;
  /** Keeping the last snapshot keeps the files that it shares with the next. */
  #last: Snapshot | undefined;
  readonly #oneAtATime = pLimit(1);
  readonly #kill = (): void => void this.#process()?.kill("SIGKILL");

  constructor(private readonly seconds: number = CHECK_SECONDS) {}

  check(files: readonly LinkedFile[], inPage: boolean): Promise<Finding[]> {
    return this.#oneAtATime(async () => {
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<"late">((resolve) => {
        timer = setTimeout(resolve, this.seconds * 1000, "late");
      });
      try {
        const findings = await Promise.race([this.#diagnose(files, inPage), late]);
        if (findings !== "late") return findings;
        const dead = this.#process()?.exitCode !== null;
        this.close();
        if (dead) throw new Error("its process ended");
        return [
          { message: `The type checker was still busy after ${count(this.seconds, "second")}. Use simpler types.` },
        ];
      } catch (error) {
        this.close();
        throw new GraderFault(`The type checker failed: ${(error as Error).message}`);
      } finally {
        clearTimeout(timer);
      }
    });
  }

  close(): void {
    this.#process()?.stdin?.on("error", () => {});
    this.#kill();
    process.off("exit", this.#kill);
    this.#api = undefined;
    this.#last = undefined;
  }

  /** The API has no way to stop a check, so this reaches for its process. The version of TypeScript is pinned. */
  #process(): ChildProcess | undefined {
    return (this.#api as unknown as { client: { process?: ChildProcess } } | undefined)?.client.process;
  }

  async #diagnose(files: readonly LinkedFile[], inPage: boolean): Promise<Finding[]> {
    const library = compilerFolder();
    if (!this.#api) {
      const tsserverPath = join(library, process.platform === "win32" ? "tsc.exe" : "tsc");
      this.#api = new API({ cwd: "/", tsserverPath, useCaseSensitiveFileNames: true });
      process.on("exit", this.#kill);
    }
    const virtual = virtualFiles(files);
    const snapshot = await this.#api.createSnapshot({
      fileSystem: createFileSystemWithLib([...virtual], { defaultLibraryPath: library, symlinks: typeLinks() }),
      createPrograms: [
        {
          rootFiles: [...virtual.keys()],
          compilerOptions: {
            strict: true,
            noEmit: true,
            skipLibCheck: true,
            preserveSymlinks: true,
            allowImportingTsExtensions: true,
            target: ScriptTarget.ES2023,
            module: ModuleKind.Preserve,
            moduleDetection: ModuleDetectionKind.Force,
            lib: inPage ? ["lib.es2023.d.ts", "lib.dom.d.ts", "lib.dom.iterable.d.ts"] : ["lib.es2023.d.ts"],
            types: inPage ? [] : ["node"],
            typeRoots: ["/node_modules/@types"],
          },
        },
      ],
    });
    const own = new Map(
      files
        .filter(({ given, path }) => !given && !/\.[cm]?js$|\.html?\.\d+\.ts$/i.test(path))
        .map((file) => [virtualPath(file), file.path]),
    );
    const [program] = snapshot.operation.createdPrograms;
    // Without its library, the checker would blame the student for every use of Math.
    if (!this.#last && !(await program.getSourceFileNames()).some((name) => name.endsWith("/lib.es5.d.ts"))) {
      throw new Error(`its library is not in ${library}`);
    }
    const paths = [...own.keys()];
    const diagnostics = await Promise.all([
      program.getSyntacticDiagnostics(paths),
      program.getSemanticDiagnostics(paths),
    ]);
    await this.#last?.dispose();
    this.#last = snapshot;
    return diagnostics.flat().map((diagnostic: Diagnostic) => ({
      message: flattenDiagnosticMessage(diagnostic, " ").replaceAll(`${ROOT}/`, "").replace(/\s+/g, " "),
      at: {
        file: own.get(diagnostic.fileName ?? "") ?? files[0]?.path ?? "",
        line: (diagnostic.startPosition?.line ?? 0) + 1,
      },
    }));
  }
}
