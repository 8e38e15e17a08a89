// Makes a new assignment from the template, or from another.
import { readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseDocument } from "yaml";
import { type Draft, folderOf, loadDraft } from "../assignment/assignment.js";
import { MANIFEST } from "../assignment/manifest.js";
import { readText } from "../files/decode.js";
import { referenceOf } from "../grading/prepare.js";
import { installed } from "../installation.js";
import { type FileSet, readFileSet, refuseUnlessEmpty, under, writeFileSet } from "./file-set.js";

const SCHEMA = "assignment.schema.json";

/** A whole assignment as one folder that needs nothing outside itself. */
export function selfContained(draft: Draft, id: string = draft.manifest.id): FileSet {
  referenceOf(draft);
  const document = parseDocument(readText(draft.path).replace(/^# yaml-language-server:.*\n/m, ""));
  document.delete("reference");
  document.delete("starter");
  document.set("id", id);
  return new Map([
    [
      MANIFEST,
      `# yaml-language-server: $schema=${SCHEMA}\n${document.toString({ lineWidth: 0, flowCollectionPadding: false })}`,
    ],
    [SCHEMA, readFileSync(installed("schemas", SCHEMA))],
    // The grader uses the starter's given files. These copies are for the author's editor.
    ...under("reference/", draft.given),
    ...readFileSet(folderOf(draft, "reference"), "reference/"),
    ...readFileSet(folderOf(draft, "starter"), "starter/"),
    ...readFileSet(join(draft.folder, "goldens"), "goldens/"),
  ]);
}

/** Makes an assignment to edit: a copy of `from`, or a small example named for its folder. */
export async function newAssignment(folder: string, from: string | undefined): Promise<void> {
  refuseUnlessEmpty(folder);
  const draft = await loadDraft(from ?? installed("templates", "new-assignment"));
  const id = basename(resolve(folder))
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w]+/g, "-")
    .replace(/^[-_]+|-+$/g, "");
  writeFileSet(folder, selfContained(draft, from === undefined && id ? id : undefined));
}
