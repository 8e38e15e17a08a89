// Builds a kit or an autograder in a folder that may hold an earlier one, and loses nothing that a person did there.

import type { FileSet } from "../assignment/file-set.js";
import { OwnFiles, RECORD_FOLDER } from "../files/own-files.js";
import { readIfPresent } from "../files/paths.js";

export interface Update {
  /** Files that a person has edited, and that were left as they are. */
  kept: { path: string; isOutdated: boolean }[];
  /** Where the grader of a version that kept no record was moved to. */
  aside?: string;
}

/** Earlier versions kept no record, so what they built cannot be proved unedited. It is moved, and not deleted. */
export function setAsideUnrecorded(out: string, names: readonly string[]): string | undefined {
  const own = new OwnFiles(out);
  const aside = own.setAside(names, `${RECORD_FOLDER}/earlier`);
  if (aside) own.hideFromGit();
  return aside;
}

/** `isGrader` picks out the files that work only as a whole, so that none of them can be left as it was edited. */
export function updateFolder(own: OwnFiles, files: FileSet, isGrader: (name: string) => boolean): Update["kept"] {
  const isEdited = (name: string): boolean =>
    !own.isFree(name) && !readIfPresent(own.pathOf(name))?.equals(Buffer.from(files.get(name) ?? ""));
  const newNames = new Set([...files.keys()].map((name) => name.toLowerCase()));
  const stale = own.names.filter((name) => !newNames.has(name.toLowerCase()));
  const edited = [...files.keys(), ...stale].filter(isEdited);
  own.requireFree(
    edited.filter(isGrader),
    "Make such changes in the assignment itself. Then delete that file, or choose a new folder.",
  );
  for (const name of stale) own.remove(name);
  const kept: Update["kept"] = [];
  for (const [name, content] of files) {
    if (edited.includes(name)) kept.push({ path: own.pathOf(name), isOutdated: !own.hasWritten(name, content) });
    else own.write(name, content);
  }
  return kept;
}
