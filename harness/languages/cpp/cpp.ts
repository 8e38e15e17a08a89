// C++, as a Language.

import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import { once } from "../../collections.js";
import type { Isolation } from "../../sandbox/isolation.js";
import type { Submission } from "../../submission/submission.js";
import type { Codebase, HandedOut, Language, Portable, SourceText } from "../language.js";
import type { Comment } from "../source-facts.js";
import type { Tokenizer } from "../source-tokens.js";
import { CppCodebase } from "./codebase.js";
import { isWhole, openToolchain, type Toolchain } from "./compile/toolchain.js";
import { handedOutFunctions, outlineOf } from "./outline.js";
import { inOneFile, portableOf } from "./portable.js";
import { Sources } from "./sources.js";
import { macrosIn, withMacrosExpanded } from "./structure/macros.js";
import type { Routine } from "./structure/routines.js";
import { tokensOf } from "./structure/tokens.js";
import { commentsOf } from "./syntax/comments.js";
import { loadParser } from "./syntax/parser.js";

class Cpp implements Language {
  #toolchain: Promise<Toolchain> | undefined;
  readonly #handedOut = new Map<ProblemSpec, Promise<Routine[]>>();

  constructor(private readonly isolation: Promise<Isolation>) {}

  /** A failure here is met again, and reported, by whatever needs the tool. */
  warmUp(): void {
    Promise.all([this.#wholeToolchain(), loadParser()]).catch(() => {});
  }

  open({ starter, given }: HandedOut, submission: Submission): Codebase {
    return new CppCodebase(new Sources(submission, given, starter), {
      toolchain: (isSuspect) => this.#wholeToolchain(isSuspect),
      isolation: this.isolation,
      handedOut: (problem) => this.#finishedIn(starter, problem),
    });
  }

  async compiler(): Promise<string> {
    return (await this.#wholeToolchain()).name;
  }

  async portable({ starter, given }: HandedOut, problem: ProblemSpec, example: Submission): Promise<Portable> {
    const parse = await loadParser();
    const handedOut = await this.#finishedIn(starter, problem);
    const files = new Sources(example, given, starter).program(problem.file);
    const outline = files.ok ? outlineOf(problem, files.value, handedOut, parse) : files;
    return portableOf({ problem, given, handedOut, parse, outline: outline.ok ? outline.value : undefined });
  }

  inOneFile(files: readonly SourceText[]): string {
    return inOneFile(files);
  }

  async commentsIn(_path: string, text: string): Promise<readonly Comment[]> {
    const tree = (await loadParser())(text);
    return tree ? commentsOf(text, tree) : [];
  }

  async tokenizer(): Promise<Tokenizer> {
    const parse = await loadParser();
    return (files) => {
      const macros = macrosIn(files.map(([, text]) => text));
      return files.map(([path, text]) => tokensOf(path, withMacrosExpanded(text, macros), parse));
    };
  }

  /** Every process of C++'s ends with the work that it was started for. */
  close(): void {}

  #finishedIn(starter: Submission, problem: ProblemSpec): Promise<Routine[]> {
    return once(this.#handedOut, problem, async () =>
      handedOutFunctions(problem, starter.files.get(problem.file) ?? "", await loadParser()),
    );
  }

  /** The temporary folder may be cleaned at any time, so it is looked at before each use. */
  #wholeToolchain(isSuspect: boolean = false): Promise<Toolchain> {
    const ifWhole = (known: Toolchain): Toolchain | Promise<Toolchain> =>
      !isSuspect && isWhole(known) ? known : openToolchain(isSuspect);
    this.#toolchain = this.#toolchain?.then(ifWhole, () => openToolchain()) ?? openToolchain();
    return this.#toolchain;
  }
}

export function openCpp(isolation: Promise<Isolation>): Language {
  return new Cpp(isolation);
}
