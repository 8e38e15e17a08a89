// Which files make up one program: its entry, all that it includes, and the source that goes with each header.
import { posix } from "node:path";
import type { Submission } from "../../submission/submission.js";
import { failed, type Outcome, ok } from "../finding.js";
import type { SourceText } from "../language.js";
import type { Span } from "../source-facts.js";
import { CPP, HEADER_EXTENSION, SOURCE_EXTENSION } from "./conventions.js";

const MOST_KB = 512;
const MOST_FILES = 100;
/** Comments and strings are matched too, so that nothing inside them is taken for an include. */
const INCLUDE =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$(?![\s\S]))|"(?:[^"\\\n]|\\.)*"|^[ \t]*#[ \t]*include[ \t]*("[^"\n]*"|<[^>\n]*>)/gm;
const OUTSIDE = /^(\/|[a-z]:)|(^|\/)\.\.\//i;

/** The span is that of the name, with its quotes. */
export interface Include extends Span {
  name: string;
  /** The submission's file, or the given one, that it stands for. */
  target?: string;
}

export interface SourceFile extends SourceText {
  includes: Include[];
  /** Whether it is compiled by itself, rather than as part of the file that includes it. */
  isUnit: boolean;
}

export function includesIn(text: string): Include[] {
  return [...text.matchAll(INCLUDE)].flatMap(({ 0: whole, 1: quoted, index }) => {
    if (!quoted) return [];
    const end = index + whole.length;
    return { name: quoted.slice(1, -1).replaceAll("\\", "/"), start: end - quoted.length, end };
  });
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

export function dataFilesAmong(given: ReadonlyMap<string, string>): Record<string, string> {
  return Object.fromEntries(
    [...given].filter(([path]) => !SOURCE_EXTENSION.test(path) && !HEADER_EXTENSION.test(path)),
  );
}

export class Sources {
  readonly #texts: Map<string, string>;
  readonly #byLowerCase: Map<string, string>;

  constructor(
    private readonly submission: Submission,
    private readonly given: ReadonlyMap<string, string>,
  ) {
    this.#texts = new Map([...submission.files, ...given]);
    const paths = [...submission.unread.keys(), ...this.#texts.keys()];
    this.#byLowerCase = new Map(paths.map((path) => [path.toLowerCase(), path]));
  }

  text(path: string): string | undefined {
    return this.#texts.get(path);
  }

  /** The given files that are in every case's working folder. */
  get dataFiles(): Record<string, string> {
    return dataFilesAmong(this.given);
  }

  /** The entry comes first. */
  program(entry: string): Outcome<SourceFile[]> {
    const files: SourceFile[] = [];
    const paths = new Set([entry]);
    let size = 0;
    for (const path of paths) {
      const text = this.text(path);
      if (text === undefined)
        return failed({ message: `${path} cannot be read: ${this.submission.unread.get(path)}.`, obstacle: "unread" });
      size += text.length;
      if (size > MOST_KB * 1024 || files.length >= MOST_FILES) {
        const message = `With ${path}, the code is over the limit of ${MOST_KB} KB or ${MOST_FILES} files. Include less.`;
        return failed({ message, obstacle: "limit" });
      }
      const includes = includesIn(text).map((include) => ({ ...include, target: this.#resolve(path, text, include) }));
      const outside = includes.find(({ name, target }) => !target && OUTSIDE.test(name));
      if (outside) {
        const message = `${outside.name} is outside your work, so it cannot be included. Put the file beside this one, and include it by its name alone.`;
        return failed({ message, at: { file: path, line: lineAt(text, outside.start) } });
      }
      files.push({ path, text, given: this.given.has(path), includes, isUnit: false });
      for (const { target } of includes) if (target) paths.add(target).add(this.#sourceBeside(target) ?? target);
    }
    const included = new Set(files.flatMap(({ includes }) => includes.map(({ target }) => target)));
    return ok(files.map((file) => ({ ...file, isUnit: file.path === entry || !included.has(file.path) })));
  }

  /** Letter case is free, as it is on Windows and macOS. Whatever the student did to a given file, ours is used. */
  #resolve(from: string, text: string, { name, start }: Include): string | undefined {
    if (text[start] !== '"') return undefined;
    const fileName = posix.basename(name).toLowerCase();
    const given = [...this.given.keys()].find((path) => posix.basename(path).toLowerCase() === fileName);
    return given ?? this.#byLowerCase.get(posix.join(posix.dirname(from), name).toLowerCase());
  }

  /** `dice.cpp` for `dice.h`, unless that is a program of its own. */
  #sourceBeside(header: string): string | undefined {
    const stem = header.toLowerCase().replace(HEADER_EXTENSION, "");
    return [...this.#byLowerCase].find(
      ([lowerCase, path]) =>
        SOURCE_EXTENSION.test(path) &&
        lowerCase.replace(SOURCE_EXTENSION, "") === stem &&
        !CPP.defines(this.text(path) ?? "", "main"),
    )?.[1];
  }
}
