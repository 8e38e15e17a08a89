// The folder that students get: the starter, the handout, and a grader with the visible cases.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type Assignment, folderOf } from "../assignment/assignment.js";
import { editionOfKit } from "../assignment/edition.js";
import { type FileSet, refuseUnlessEmpty, under } from "../assignment/file-set.js";
import { MANIFEST } from "../assignment/manifest.js";
import { LOCK_FILE, PACKAGE_FILE } from "../assignment/npm-project.js";
import { keyedForm, PARSED_IN_KIT } from "../assignment/parse-once.js";
import { readStarterFiles, textIn } from "../assignment/starter-files.js";
import { UsageError } from "../errors.js";
import { decodeText, readText } from "../files/decode.js";
import { OwnFiles } from "../files/own-files.js";
import type { Content } from "../files/write-whole.js";
import { refuseKit } from "../grading/prepare.js";
import { installed } from "../installation.js";
import { openLanguage } from "../languages/languages.js";
import { EDITION_FILE, editionText } from "../submission/edition-file.js";
import { graderFiles } from "./grader-files.js";
import { HANDOUT, handoutText } from "./handout-text.js";
import { GRADER, kitPackage } from "./kit-package.js";
import { setAsideUnrecorded, type Update, updateFolder } from "./update-folder.js";
import { shownCompanion, visibleAssignment } from "./visible-assignment.js";

/** The starter's files of these names are joined with ours. */
const JOINED = [PACKAGE_FILE, ".gitignore"];
/** What an update replaces besides the grader. A student may have changed any of the settings. */
const REPLACED = ["README.md", EDITION_FILE];

/** npm leaves some dotfiles out of a package, so the templates have plain names. */
const FROM_TEMPLATES = {
  ".gitignore": "gitignore",
  ".gitattributes": "gitattributes",
  ".github/workflows/check.yml": "github.yml",
  ".devcontainer/devcontainer.json": "devcontainer.json",
  ".yarnrc.yml": "yarnrc.yml",
  "pnpm-workspace.yaml": "pnpm.yml",
};

/** Students read the tests, or their subject, beside their own file. */
function filesForSuites(assignment: Assignment, starter: FileSet): FileSet {
  const language = openLanguage(assignment.manifest);
  const names = new Set([...starter.keys()].map((path) => posix.basename(path)));
  const files = assignment.manifest.problems.flatMap((problem) => {
    const shown = shownCompanion(problem, assignment);
    return [...((shown && language.filesForTests?.(assignment, problem, shown)) ?? [])];
  });
  return new Map(files.filter(([path]) => !names.has(posix.basename(path))));
}

export function kitFiles(assignment: Assignment): FileSet {
  refuseKit(assignment);
  const starter = readStarterFiles(folderOf(assignment, "starter"));
  const template = textIn(starter, HANDOUT);
  starter.delete(HANDOUT);
  const { conventions } = assignment.starter;
  const ours: FileSet = new Map(
    Object.entries({ ...FROM_TEMPLATES, ...conventions.equipment.projectFiles }).map(([path, name]) => [
      path,
      readFileSync(installed("templates", "kit", name)),
    ]),
  );
  // A line of the starter's, such as dist/, must not keep part of the grader out of a template repository.
  const ignored = starter.has(".gitignore") ? `${textIn(starter, ".gitignore")}\n!${GRADER}/\n!${GRADER}/**\n` : "";
  return new Map([
    ...ours,
    ["README.md", handoutText(assignment, template)],
    ...filesForSuites(assignment, starter),
    ...starter,
    [".gitignore", ignored + textIn(ours, ".gitignore")],
    [PACKAGE_FILE, kitPackage(assignment)],
    [EDITION_FILE, editionText(editionOfKit(assignment))],
    ...under(`${GRADER}/`, graderFiles(visibleAssignment(assignment, starter), conventions)),
  ]);
}

/** The files of a kit that can be laid over a student's own: none of them is for a student to edit. */
export function updateFiles(assignment: Assignment, kit: FileSet): FileSet {
  const { manifest } = assignment;
  const starter = readStarterFiles(folderOf(assignment, "starter"));
  const companions = manifest.problems.flatMap((problem) => shownCompanion(problem, assignment)?.name ?? []);
  const isInstructors = (path: string): boolean =>
    manifest.given.includes(path) || companions.includes(posix.basename(path).replace(/\.snap$/, ""));
  const isOurs = (path: string): boolean =>
    !starter.has(path) && (path.startsWith(`${GRADER}/`) || REPLACED.includes(path));
  return new Map([...kit].filter(([path]) => isOurs(path) || isInstructors(path)));
}

/** Its record has a folder of its own, so that it never takes the place of a kit's. */
export function writeUpdate(out: string, files: FileSet): Update {
  const own = new OwnFiles(out, `${GRADER}/own-update`);
  if (!own.hasRecord) refuseUnlessEmpty(out);
  return { kept: updateFolder(own, files, (name) => name.startsWith(`${GRADER}/`)) };
}

export async function withParsedManifest(kit: FileSet): Promise<FileSet> {
  const text = decodeText(Buffer.from(kit.get(`${GRADER}/assignment/${MANIFEST}`) ?? ""));
  return new Map(kit).set(`${GRADER}/${PARSED_IN_KIT}`, await keyedForm(text, MANIFEST));
}

/** A starter file that has been edited may hold a solution, which must not be handed out. */
function refuseWorkedIn(out: string, starter: FileSet): void {
  const isEdited = ([path, content]: [string, Content]): boolean =>
    ![...JOINED, LOCK_FILE].includes(path) &&
    existsSync(join(out, path)) &&
    readText(join(out, path)) !== decodeText(Buffer.from(content));
  const [edited] = [...starter].find(isEdited) ?? [];
  if (edited) {
    throw new UsageError(
      `${join(out, edited)} has been edited, and a new kit would overwrite it. Choose a new or empty folder.`,
    );
  }
}

/** A kit can be built again in the same folder, unless someone has worked in it. */
export function writeKit(out: string, files: FileSet): Update {
  const earlier = join(out, GRADER, "assignment", "starter");
  const starter = existsSync(earlier) ? readStarterFiles(earlier) : undefined;
  // The record is in the grader's folder, so that it travels with a template repository.
  const openRecord = (): OwnFiles => new OwnFiles(out, `${GRADER}/own`);
  let aside: string | undefined;
  if (starter) refuseWorkedIn(out, starter);
  if (!openRecord().hasRecord) {
    if (!starter) refuseUnlessEmpty(out);
    aside = setAsideUnrecorded(out, [GRADER, ...(starter?.keys() ?? [])]);
  }
  return { kept: updateFolder(openRecord(), files, (name) => name.startsWith(`${GRADER}/`)), aside };
}
