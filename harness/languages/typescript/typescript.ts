// TypeScript, as a Language.

import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import type { Submission } from "../../submission/submission.js";
import type { Codebase, HandedOut, Language } from "../language.js";
import type { Comment } from "../source-facts.js";
import type { Tokenizer } from "../source-tokens.js";
import { TypeScriptCodebase } from "./codebase.js";
import { parseSource } from "./compile/parse.js";
import { Sources } from "./compile/sources.js";
import { startCompiler } from "./compile/transform.js";
import { emptyProgram } from "./runtime/program.js";
import { commentsOf } from "./structure/comments.js";
import { TEST_DECLARATIONS } from "./testing/declarations.js";
import { TypeChecker } from "./types/type-checker.js";

export class TypeScript implements Language {
  readonly filesForTests = new Map([["test-libraries.d.ts", TEST_DECLARATIONS]]);
  readonly #checker = new TypeChecker();

  warmUp(typeChecked?: ProblemSpec): void {
    if (typeChecked) this.#checker.warmUp(typeChecked.kind === "page");
    startCompiler();
  }

  warmUpProgram(problems: readonly ProblemSpec[]): object {
    const hasPage = problems.some(({ kind }) => kind === "page");
    return emptyProgram(hasPage, true);
  }

  open({ manifest, given }: HandedOut, submission: Submission): Codebase {
    return new TypeScriptCodebase(manifest, new Sources(submission, given), this.#checker);
  }

  async commentsIn(path: string, text: string): Promise<readonly Comment[]> {
    const file = parseSource(path, text);
    return file.ok ? commentsOf(file.value) : [];
  }

  async tokenizer(): Promise<Tokenizer> {
    return (await import("./tokens/tokens.js")).tokensIn;
  }

  close(): void {
    this.#checker.close();
  }
}
