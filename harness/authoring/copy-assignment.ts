// Makes a new assignment from an example, or from another assignment.
import { randomInt } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, posix, resolve } from "node:path";
import { type Document, parseDocument, visit } from "yaml";
import { type Draft, folderOf, loadDraft } from "../assignment/assignment.js";
import { attachmentsOf, snapshotsPath } from "../assignment/attachments.js";
import { goldensFolder } from "../assignment/cases.js";
import { type FileSet, readFileSet, refuseUnlessEmpty, under, writeFileSet } from "../assignment/file-set.js";
import { MANIFEST } from "../assignment/manifest.js";
import { readStarterFiles } from "../assignment/starter-files.js";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { isFolder } from "../files/paths.js";
import { withLauncher } from "../grading/open-grader.js";
import { refuseKit } from "../grading/prepare.js";
import { installed } from "../installation.js";
import { bytesOfData } from "../transcript/bytes.js";
import { listed } from "../words.js";
import { manifestText, openManifest, replaceValue } from "./manifest-text.js";
import { applyChanges, changesTo, recordGoldens } from "./record.js";

export const SCHEMA_FILE = "assignment.schema.json";
const FIRST_EXAMPLE = "prints";

/** The files that the manifest names. One from outside the assignment's folder is brought in, and renamed in `document`. */
function attachedFiles(draft: Draft, document: Document): FileSet {
  const files: FileSet = new Map();
  const paths = [...draft.attached.keys()];
  for (const { path, key } of attachmentsOf(draft.manifest)) {
    const plain = posix.normalize(path.replaceAll("\\", "/"));
    const isOutside = /^(\.\.\/|\/|[a-z]:)/i.test(plain);
    const inside = isOutside ? `attached/${paths.indexOf(path) + 1}/${posix.basename(plain)}` : plain;
    if (isOutside) replaceValue(document, key, inside);
    // A subject may be among the starter files instead.
    if (existsSync(resolve(draft.folder, path))) files.set(inside, bytesOfData(draft.attached.get(path) ?? ""));
    const snapshots = draft.attached.get(snapshotsPath(path));
    if (snapshots !== undefined) files.set(snapshotsPath(inside), snapshots);
  }
  return files;
}

/** Writes the cases that `casesFrom` brings into `document`, as their own manifest has them. */
function copyBorrowedCases({ manifest, lender }: Draft, document: Document): void {
  if (!lender) return;
  const source = openManifest(lender.path);
  // An anchor may stand outside the part that is copied.
  visit(source, { Alias: (_key, alias) => source.createNode(alias.resolve(source)?.toJS(source), { flow: true }) });
  for (const [index, { id }] of manifest.problems.entries()) {
    const namesake = lender.manifest.problems.findIndex((problem) => problem.id === id);
    for (const key of ["caseWeight", "cases", "generate"])
      replaceValue(document, ["problems", index, key], source.getIn(["problems", namesake, key], true));
  }
  document.delete("casesFrom");
}

/** The grader uses the starter's given files. The copies here are for the author's editor. */
function referenceFiles(draft: Draft): FileSet {
  const given = [...draft.given].map(([path, data]) => [path, bytesOfData(data)] as const);
  return new Map(draft.reference ? [...given, ...readFileSet(folderOf(draft, "reference"))] : []);
}

/** A whole assignment as one folder that needs nothing outside itself. `change` edits its manifest. */
export function selfContained(draft: Draft, change: (manifest: Document) => void = () => {}): FileSet {
  refuseKit(draft);
  const document = parseDocument(readText(draft.path).replace(/^# yaml-language-server:.*\n/m, ""));
  document.delete("reference");
  document.delete("starter");
  copyBorrowedCases(draft, document);
  const attached = attachedFiles(draft, document);
  change(document);
  const goldens = goldensFolder(draft);
  const isOwnGolden = (path: string): boolean =>
    !draft.lender || draft.manifest.problems.some(({ id }) => path.startsWith(`goldens/${id}/`));
  return new Map([
    [MANIFEST, `# yaml-language-server: $schema=${SCHEMA_FILE}\n${manifestText(document)}`],
    [SCHEMA_FILE, readFileSync(installed("schemas", SCHEMA_FILE))],
    ...under("reference/", referenceFiles(draft)),
    ...under("starter/", readStarterFiles(folderOf(draft, "starter"))),
    ...[...(isFolder(goldens) ? readFileSet(goldens, "goldens/") : [])].filter(([path]) => isOwnGolden(path)),
    ...attached,
  ]);
}

/** An example wins over a folder of the same name, as a built-in does. `./tests` means the folder. */
async function openSource(from: string): Promise<Draft> {
  const examples = readdirSync(installed("templates", "examples"));
  if (examples.includes(from)) return loadDraft(installed("templates", "examples", from));
  return loadDraft(from).catch((error: unknown) => {
    if (!(error instanceof UsageError) || existsSync(from)) throw error;
    throw new UsageError(`${error.message}\nThe examples are ${listed(examples)}.`);
  });
}

/** A results folder tells assignments apart by their ids, so a copy never keeps its source's. */
function idFor(folder: string, taken: string): string {
  const name = basename(resolve(folder))
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w]+/g, "-")
    .replace(/^[-_]+|-+$/g, "");
  return name && name.toLowerCase() !== taken.toLowerCase() ? name : `my-${taken}`;
}

/** Makes an assignment to edit, with its own id and seeds. Its hidden cases are then known to nobody else. */
export async function newAssignment(folder: string, from: string = FIRST_EXAMPLE): Promise<void> {
  refuseUnlessEmpty(folder);
  const source = await openSource(from);
  const makeOwn = (document: Document): void => {
    document.set("id", idFor(folder, source.manifest.id));
    for (const [index, { generate }] of source.manifest.problems.entries())
      for (const place of generate.keys())
        replaceValue(document, ["problems", index, "generate", place, "seed"], randomInt(10 ** 8, 10 ** 9));
  };
  writeFileSet(folder, selfContained(source, makeOwn));
  const copy = await loadDraft(resolve(folder));
  applyChanges(changesTo(copy, await withLauncher(undefined, (launcher) => recordGoldens(copy, launcher))));
}
