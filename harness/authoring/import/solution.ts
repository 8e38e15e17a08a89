// Finds the files of the solution that `import` was given.

import { existsSync } from "node:fs";
import { basename, dirname, posix } from "node:path";
import type { Draft } from "../../assignment/assignment.js";
import type { FileSet } from "../../assignment/file-set.js";
import { UsageError } from "../../errors.js";
import { readText } from "../../files/decode.js";
import { isFolder } from "../../files/paths.js";
import { openLanguage } from "../../languages/languages.js";
import { openFolder } from "../../submission/hand-in.js";
import { submissionOf } from "../../submission/submission.js";
import { listedBriefly } from "../../words.js";

/** The file, and whatever it takes in from beside it, laid out round the problem's own file. */
async function filesRound(path: string, file: string, draft: Draft): Promise<FileSet> {
  const entry = basename(path).normalize();
  const beside = await openFolder(dirname(path), draft.starter.conventions);
  const submission = submissionOf([...beside.files, [entry, readText(path)]]);
  const taken = openLanguage(draft.manifest).open(draft, submission).filesOf(entry);
  const own = taken.ok ? taken.value.filter(({ given }) => !given) : [{ path: entry, text: readText(path) }];
  return new Map(
    own.map((source) => [source.path === entry ? file : posix.join(posix.dirname(file), source.path), source.text]),
  );
}

/** `draft` is the assignment so far. What the solution lacks, such as a helper, comes from the starter. */
export async function solutionFiles(path: string, file: string | undefined, draft: Draft): Promise<FileSet> {
  if (!existsSync(path)) throw new UsageError(`There is no solution at ${path}. Check the path.`);
  const { starter, manifest } = draft;
  const wanted = [...new Set(manifest.problems.map((problem) => problem.file))];
  const helpers = [...starter.files].filter(([own]) => starter.conventions.isProgram(own) && !wanted.includes(own));
  if (isFolder(path)) {
    const { files } = await openFolder(path, starter.conventions);
    return new Map([...helpers, ...[...files].filter(([own]) => starter.conventions.isProgram(own))]);
  }
  const solved =
    wanted.length === 1 ? wanted[0] : wanted.find((own) => own === file || posix.basename(own) === basename(path));
  if (solved === undefined)
    throw new UsageError(
      `${path} could be the solution for ${listedBriefly(wanted)}. Give it that file's name, or give a folder of solutions.`,
    );
  return new Map([...helpers, ...(await filesRound(path, solved, draft))]);
}
