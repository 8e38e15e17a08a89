// The instructor's own code that is run together with a submission: tests, or the bugs for a student's tests.
import { posix } from "node:path";
import { ROLE } from "../../../assignment/roles.js";
import { sharedEnd } from "../../../files/paths.js";
import { type Outcome, ok } from "../../finding.js";
import type { ProblemFiles } from "../../language.js";
import { parseSource } from "./parse.js";
import { importsOf, isRelative, type LinkedFile, type Sources, stemOf } from "./sources.js";

/** The problem's own file is the one that was found for it, whatever the student called it. */
function meansEntry(specifier: string, { problem }: ProblemFiles): boolean {
  const [asked, wanted] = [stemOf(posix.normalize(specifier)), stemOf(problem.file)];
  const depth = (path: string): number => path.split("/").filter((name) => name !== "..").length;
  const isIndex = posix.basename(wanted) === "index";
  return isRelative(specifier) && sharedEnd(asked, wanted) >= (isIndex ? Math.max(depth(asked), depth(wanted)) : 1);
}

/** By their roles. The subject is not among them, since it is a given file. */
export function linkCompanions(files: ProblemFiles, sources: Sources): Outcome<Map<string, LinkedFile>> {
  const linked = new Map<string, LinkedFile>();
  const areBugs = files.problem.kind === "student-tests";
  for (const [role, { name, text }] of files.companions) {
    if (role === ROLE.subject) continue;
    const file = parseSource(name, text);
    if (!file.ok) return file;
    const resolve = (specifier: string): string | undefined =>
      !areBugs && meansEntry(specifier, files) ? files.entry : sources.search(specifier, files.entry);
    linked.set(role, { ...file.value, imports: importsOf(file.value, resolve), given: areBugs });
  }
  return ok(linked);
}
