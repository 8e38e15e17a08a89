// A submission's code, parsed once and linked from memory.
import { posix } from "node:path";
import type * as t from "@babel/types";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { byFirstUnequal } from "../../../collections.js";
import { sharedEnd } from "../../../files/paths.js";
import type { Submission } from "../../../submission/submission.js";
import { Allowance } from "../../allowance.js";
import { isSource } from "../../conventions.js";
import { type Failed, failed, type Outcome, ok } from "../../finding.js";
import { JAVASCRIPT, SCRIPT_EXTENSION } from "../conventions.js";
import { importablePackages, packageOf } from "../project/packages.js";
import { libraryNamed } from "../runtime/program.js";
import { parseSource } from "./parse.js";
import { isCall, type SourceFile, walk } from "./syntax.js";

export interface Import {
  specifier: string;
  node: t.Node;
  /** The submission's file, or the given one, that it stands for. */
  target?: string;
}

export interface LinkedFile extends SourceFile {
  imports: Import[];
  given: boolean;
}

/** The most code of one submission that is parsed. A syntax tree takes a hundred times the room of its text. */
const MOST_KB = 1024;
const MOST_FILES = 200;
const DATA = /\.json$/i;
const ENDINGS = [
  ".ts",
  ".mts",
  ".cts",
  ".js",
  ".mjs",
  ".cjs",
  ".tsx",
  ".jsx",
  "/index.ts",
  "/index.js",
  "/index.tsx",
  "/index.jsx",
  ".ts.txt",
  ".js.txt",
];

function specifierOf(node: t.Node): string | undefined {
  if (/^(Import|ExportNamed|ExportAll)Declaration$/.test(node.type)) return (node as t.ImportDeclaration).source?.value;
  if (node.type === "TSExternalModuleReference") return node.expression.value;
  if (!isCall(node)) return undefined;
  const [first] = node.arguments;
  const loads = node.callee.type === "Import" || (node.callee.type === "Identifier" && node.callee.name === "require");
  if (loads && first?.type === "TemplateLiteral" && first.expressions.length === 0) return first.quasis[0]?.value.raw;
  return loads && first?.type === "StringLiteral" ? first.value : undefined;
}

export function isRelative(specifier: string): boolean {
  return /^\.\.?(\/|$)/.test(specifier);
}

export function importsOf({ ast }: SourceFile, resolve: (specifier: string) => string | undefined): Import[] {
  const imports: Import[] = [];
  walk(ast.program, (node) => {
    const specifier = specifierOf(node);
    if (specifier !== undefined) imports.push({ specifier, node, target: resolve(specifier) });
  });
  return imports;
}

/** A path without its extension, as it is compared. */
export function stemOf(path: string): string {
  return path.normalize().toLowerCase().replace(SCRIPT_EXTENSION, "");
}

/** No import can lead to the disk. */
export class Sources {
  readonly #texts: Map<string, string>;
  readonly #byLowerCase: Map<string, string>;
  readonly #parsed = new Map<string, Outcome<LinkedFile>>();
  #charactersParsed = 0;

  constructor(
    readonly submission: Submission,
    readonly given: ReadonlyMap<string, string>,
    readonly project: NpmProject | undefined,
    readonly allowance: Allowance = new Allowance(),
  ) {
    this.#texts = new Map([...submission.files, ...given]);
    this.#byLowerCase = new Map(
      [...submission.unread.keys(), ...this.#texts.keys()].map((path) => [path.toLowerCase(), path]),
    );
  }

  text(path: string): string | undefined {
    return this.#texts.get(path);
  }

  textInAnyCase(path: string): string | undefined {
    return this.text(this.#byLowerCase.get(path.toLowerCase()) ?? path);
  }

  /** The same code with one file's text changed. Reading it counts against the same allowance. */
  with(path: string, text: string): Sources {
    const files = new Map(this.submission.files).set(path, text);
    return new Sources({ ...this.submission, files }, this.given, this.project, this.allowance);
  }

  /** Lets code that is no file of its own, such as a page's inline script, be linked like one. */
  add(path: string, text: string): void {
    this.#texts.set(path, text);
  }

  /** The same code with one more file of the assignment's. */
  withGiven(name: string, text: string): Sources {
    return new Sources(this.submission, new Map(this.given).set(name, text), this.project, this.allowance);
  }

  /** Letter case is free, as it is on Windows and macOS. Whatever the student did to a given file, ours is used. */
  resolve(from: string, specifier: string): string | undefined {
    if (!isRelative(specifier)) return this.#byShortName(specifier, from);
    const path = posix.join(posix.dirname(from), specifier).replace(/\/$/, "");
    if (DATA.test(path)) return this.#dataAt(path);
    const stem = stemOf(path);
    const endings = JAVASCRIPT.ownFiles.test(from) ? [posix.extname(path).toLowerCase() || ".js", ...ENDINGS] : ENDINGS;
    const candidates = endings.flatMap((ending) => this.#byLowerCase.get(posix.normalize(stem + ending)) ?? []);
    const own = candidates.find((candidate) => isSource(candidate.replace(/\.txt$/i, ""), JAVASCRIPT));
    return this.#givenLike(stem) ?? own ?? (this.given.has(from) ? this.search(specifier, from) : undefined);
  }

  /**
   * The file that an import of the instructor's means. It cannot know what folders the student's files are in, so the
   * file whose path ends most like it is taken, and of two such the one that is nearer to `neighbour`.
   */
  search(specifier: string, neighbour: string): string | undefined {
    if (!isRelative(specifier)) return this.#byShortName(specifier, neighbour);
    if (DATA.test(specifier)) return this.#dataAt(posix.join(posix.dirname(neighbour), specifier));
    const stem = stemOf(posix.normalize(specifier));
    const rankOf = (path: string): number[] => [
      -Math.max(sharedEnd(stemOf(path), stem), sharedEnd(stemOf(path).replace(/\/index$/, ""), stem)),
      posix.relative(posix.dirname(neighbour), path).split("/").length,
      Number(!/\.ts$/i.test(path)),
    ];
    const programs = [...this.#byLowerCase.values()].filter((path) => SCRIPT_EXTENSION.test(path));
    const [best] = programs.filter((path) => rankOf(path)[0]).sort((a, b) => byFirstUnequal(rankOf(a), rankOf(b)));
    return this.#givenLike(stem) ?? best;
  }

  /** The file that a pattern under the starter's `paths` leads to. */
  #byShortName(specifier: string, from: string): string | undefined {
    if (libraryNamed(specifier) || importablePackages(this.project).includes(packageOf(specifier))) return undefined;
    const meant = Object.entries(this.project?.paths ?? {}).flatMap(([pattern, targets]) => {
      const [start = "", end] = pattern.split("*");
      if (end === undefined) return pattern === specifier ? targets : [];
      const middle = specifier.slice(start.length, specifier.length - end.length);
      return start + middle + end === specifier ? targets.map((target) => target.replace("*", () => middle)) : [];
    });
    return meant.map((path) => this.search(`./${path}`, from)).find(Boolean);
  }

  #dataAt(path: string): string | undefined {
    const given = [...this.given.keys()].find((name) => sharedEnd(name, path) > 0);
    return given ?? this.#byLowerCase.get(path.toLowerCase());
  }

  #givenLike(stem: string): string | undefined {
    // Any folder may have an index of its own.
    const least = posix.basename(stem) === "index" && stem.includes("/") ? 2 : 1;
    const likeness = (name: string): number => (SCRIPT_EXTENSION.test(name) ? sharedEnd(stemOf(name), stem) : 0);
    return [...this.given.keys()]
      .filter((name) => likeness(name) >= least)
      .sort((a, b) => likeness(b) - likeness(a))[0];
  }

  /** Why a file that is there has no text. */
  unread(path: string): Failed {
    return failed({ message: `${path} cannot be read: ${this.submission.unread.get(path)}.`, obstacle: "unread" });
  }

  file(path: string): Outcome<LinkedFile> {
    const parsed = this.#parsed.get(path) ?? this.#parse(path);
    this.#parsed.set(path, parsed);
    return parsed;
  }

  /** The entries, all that they import, and the given files; or the first thing that keeps one from being read. */
  program(entries: readonly string[]): Outcome<LinkedFile[]> {
    const files: LinkedFile[] = [];
    const paths = new Set([...entries, ...[...this.given.keys()].filter((path) => SCRIPT_EXTENSION.test(path))]);
    for (const path of paths) {
      const file = this.file(path);
      if (!file.ok) return file;
      files.push(file.value);
      for (const { target } of file.value.imports) if (target) paths.add(target);
    }
    return ok(files);
  }

  #parse(path: string): Outcome<LinkedFile> {
    const text = this.#texts.get(path);
    if (text === undefined) return this.unread(path);
    if (this.#charactersParsed + text.length > MOST_KB * 1024 || this.#parsed.size >= MOST_FILES) {
      const message = `With ${path}, the code is over the limit of ${MOST_KB} KB or ${MOST_FILES} files. Import less.`;
      return failed({ message, obstacle: "limit" });
    }
    this.#charactersParsed += text.length;
    const given = this.given.get(path) === text;
    const file = parseSource(
      path,
      DATA.test(path) ? `module.exports = ${text}` : text,
      given ? undefined : this.allowance,
    );
    if (!file.ok) return file;
    const imports = importsOf(file.value, (specifier) => this.resolve(path, specifier));
    return ok({ ...file.value, imports, given: this.given.has(path) });
  }
}
