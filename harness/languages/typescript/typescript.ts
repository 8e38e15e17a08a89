// TypeScript and JavaScript, as a Language.

import type { Companion } from "../../assignment/attachments.js";
import { snapshotsPath } from "../../assignment/attachments.js";
import type { ProblemSpec } from "../../assignment/manifest-schema.js";
import type { Submission } from "../../submission/submission.js";
import { conventionsOf } from "../conventions.js";
import type { Codebase, HandedOut, Language } from "../language.js";
import type { Comment } from "../source-facts.js";
import type { Tokenizer } from "../source-tokens.js";
import { TypeScriptCodebase } from "./codebase.js";
import { parseSource } from "./compile/parse.js";
import { Sources } from "./compile/sources.js";
import { startCompiler } from "./compile/transform.js";
import { JAVASCRIPT } from "./conventions.js";
import { placeInProject } from "./project/layout.js";
import { importablePackages, packagesFolder } from "./project/packages.js";
import { emptyProgram } from "./runtime/program.js";
import { commentsOf } from "./structure/comments.js";
import { TEST_DECLARATIONS } from "./testing/declarations.js";
import { TypeChecker } from "./types/type-checker.js";

export class TypeScript implements Language {
  readonly #checker = new TypeChecker();

  warmUp(typeChecked?: ProblemSpec): void {
    if (typeChecked && !JAVASCRIPT.ownFiles.test(typeChecked.file)) this.#checker.warmUp(typeChecked.kind === "page");
    startCompiler();
  }

  warmUpProgram(problems: readonly ProblemSpec[]): object {
    const hasPage = problems.some(({ kind }) => kind === "page");
    return emptyProgram(hasPage, true);
  }

  filesForTests({ manifest, project }: HandedOut, problem: ProblemSpec, shown: Companion): Map<string, string> {
    const path = placeInProject(shown, problem, project?.files ?? new Map());
    const files = new Map([[path, shown.text]]);
    if (shown.snapshots !== undefined) files.set(snapshotsPath(path), shown.snapshots);
    const needsTypes = !problem.runner && conventionsOf(manifest) !== JAVASCRIPT;
    return needsTypes ? files.set("test-libraries.d.ts", TEST_DECLARATIONS) : files;
  }

  async install({ manifest, project }: HandedOut): Promise<void> {
    const isNeeded = manifest.problems.some(({ runner }) => runner) || importablePackages(project).length > 0;
    if (project && isNeeded) await packagesFolder(project);
  }

  open({ manifest, given, project }: HandedOut, submission: Submission): Codebase {
    return new TypeScriptCodebase(manifest, new Sources(submission, given, project), this.#checker);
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
