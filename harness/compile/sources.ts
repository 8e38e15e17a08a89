import { posix } from "node:path";
import type * as t from "@babel/types";
import { SCRIPT_EXTENSION } from "../submission/file-kinds.js";
import type { Submission } from "../submission/submission.js";
import { Allowance } from "./allowance.js";
import { type Finding, isCall, parseSource, type SourceFile, walk } from "./syntax.js";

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

/** A submission's code, parsed once and linked from memory. No import can lead to the disk. */
export class Sources {
  readonly #texts: Map<string, string>;
  readonly #byLowerCase: Map<string, string>;
  readonly #parsed = new Map<string, LinkedFile | Finding>();
  #charactersParsed = 0;

  constructor(
    private readonly submission: Submission,
    readonly given: ReadonlyMap<string, string>,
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

  /** Lets code that is no file of its own, such as a page's inline script, be linked like one. */
  add(path: string, text: string): void {
    this.#texts.set(path, text);
  }

  /** Letter case is free, as it is on Windows and macOS. Whatever the student did to a given file, ours is used. */
  resolve(from: string, specifier: string): string | undefined {
    if (!isRelative(specifier)) return undefined;
    const path = posix.join(posix.dirname(from), specifier).normalize().toLowerCase();
    const stem = path.replace(SCRIPT_EXTENSION, "");
    const given = [...this.given.keys()].find(
      (name) => name.toLowerCase().replace(SCRIPT_EXTENSION, "") === posix.basename(stem),
    );
    const candidates = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs", ".tsx", ".jsx", "/index.ts", ".ts.txt"].map(
      (ending) => stem + ending,
    );
    return given ?? candidates.map((candidate) => this.#byLowerCase.get(candidate)).find(Boolean);
  }

  file(path: string): LinkedFile | Finding {
    const parsed = this.#parsed.get(path) ?? this.#parse(path);
    this.#parsed.set(path, parsed);
    return parsed;
  }

  /** The entries, all that they import, and the given files; or the first thing that keeps one from being read. */
  program(entries: readonly string[]): LinkedFile[] | Finding {
    const files: LinkedFile[] = [];
    const paths = new Set([...entries, ...[...this.given.keys()].filter((path) => SCRIPT_EXTENSION.test(path))]);
    for (const path of paths) {
      const file = this.file(path);
      if ("message" in file) return file;
      files.push(file);
      for (const { target } of file.imports) if (target) paths.add(target);
    }
    return files;
  }

  #parse(path: string): LinkedFile | Finding {
    const text = this.#texts.get(path);
    if (text === undefined)
      return { message: `${path} cannot be read: ${this.submission.unread.get(path)}.`, obstacle: "unread" };
    if (this.#charactersParsed + text.length > MOST_KB * 1024 || this.#parsed.size >= MOST_FILES) {
      const message = `With ${path}, the code is over the limit of ${MOST_KB} KB or ${MOST_FILES} files. Import less.`;
      return { message, obstacle: "limit" };
    }
    this.#charactersParsed += text.length;
    const file = parseSource(path, text, this.allowance);
    if ("message" in file) return file;
    const imports: Import[] = [];
    walk(file.ast.program, (node) => {
      const specifier = specifierOf(node);
      if (specifier !== undefined) imports.push({ specifier, node, target: this.resolve(path, specifier) });
    });
    return { ...file, imports, given: this.given.has(path) };
  }
}
