// Which files make up one program: its entry, all that it includes, and the source that goes with each header.
import { posix } from "node:path";
import type { Submission } from "../../submission/submission.js";
import { lineAt } from "../../words.js";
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

export function dataFilesAmong(given: ReadonlyMap<string, string>): Record<string, string> {
  return Object.fromEntries(
    [...given].filter(([path]) => !SOURCE_EXTENSION.test(path) && !HEADER_EXTENSION.test(path)),
  );
}

function onlyOne(paths: readonly string[]): string | undefined {
  return paths.length === 1 ? paths[0] : undefined;
}

export class Sources {
  readonly #texts: Map<string, string>;
  readonly #byLowerCase: Map<string, string>;

  constructor(
    private readonly submission: Submission,
    private readonly given: ReadonlyMap<string, string>,
    private readonly starter: Submission,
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

  /** The same code with some files changed. */
  with(texts: ReadonlyMap<string, string>): Sources {
    return new Sources(
      { ...this.submission, files: new Map([...this.submission.files, ...texts]) },
      this.given,
      this.starter,
    );
  }

  /** The same for a whole program. A given driver that uses the file, or that it needs for a main, comes first. */
  wholeProgram(entry: string): Outcome<SourceFile[]> {
    const own = this.program(entry);
    const drivers = [...this.given].filter(([path, text]) => SOURCE_EXTENSION.test(path) && CPP.defines(text, "main"));
    const [driver] = drivers.length === 1 ? drivers.map(([path]) => path) : [];
    if (!own.ok || driver === undefined || this.given.has(entry)) return own;
    const driven = this.program(driver);
    const usesFile = driven.ok && driven.value.some(({ path }) => path === entry);
    return usesFile || !own.value.some(({ text }) => CPP.defines(text, "main")) ? this.program(driver, entry) : own;
  }

  /** The entry comes first. */
  program(entry: string, ...others: string[]): Outcome<SourceFile[]> {
    const files: SourceFile[] = [];
    const paths = new Set([entry, ...others]);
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
      const forgotten = includes.find(({ name, target }) => !target && this.#isInStarter(name));
      if (forgotten) {
        const message = `${posix.basename(forgotten.name)} is missing, and ${path} includes it. Hand it in with your other files.`;
        return failed({ message, at: { file: path, line: lineAt(text, forgotten.start) } });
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
    const beside = this.#byLowerCase.get(posix.join(posix.dirname(from), name).toLowerCase());
    return given ?? beside ?? (OUTSIDE.test(name) ? undefined : onlyOne(this.#pathsNamed((own) => own === fileName)));
  }

  #isInStarter(name: string): boolean {
    return [...this.starter.files.keys()].some(
      (path) => HEADER_EXTENSION.test(path) && posix.basename(path) === posix.basename(name),
    );
  }

  /** A project may keep its headers in one folder and its sources in another. */
  #pathsNamed(fits: (lowerCaseName: string) => boolean): string[] {
    return [...this.#byLowerCase].flatMap(([lowerCase, path]) => (fits(posix.basename(lowerCase)) ? path : []));
  }

  /** `dice.cpp` for `dice.h`. One that has a main is a program of its own, unless it also holds what the header declares. */
  #sourceBeside(header: string): string | undefined {
    if (!HEADER_EXTENSION.test(header)) return undefined;
    const { dir, name } = posix.parse(header.toLowerCase());
    const isPart = (path: string): boolean => {
      const text = this.text(path) ?? "";
      return !CPP.defines(text, "main") || text.toLowerCase().includes(`${name}::`);
    };
    const sources = this.#pathsNamed(
      (own) => SOURCE_EXTENSION.test(own) && own.replace(SOURCE_EXTENSION, "") === name,
    ).filter(isPart);
    const given = sources.find((path) => this.given.has(path));
    return given ?? sources.find((path) => posix.parse(path.toLowerCase()).dir === dir) ?? onlyOne(sources);
  }
}
