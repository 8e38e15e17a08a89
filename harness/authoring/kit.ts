// The folder that students get: the starter, the handout, and a grader with the visible cases.
import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { type Assignment, folderOf } from "../assignment/assignment.js";
import { MANIFEST } from "../assignment/manifest.js";
import { isSuite } from "../assignment/names.js";
import { keyedForm, PARSED_IN_KIT } from "../assignment/parse-once.js";
import { UsageError } from "../errors.js";
import { decodeText, readText } from "../files/decode.js";
import { OwnFiles } from "../files/own-files.js";
import type { Content } from "../files/write-whole.js";
import { referenceOf } from "../grading/prepare.js";
import { installed, packageFile } from "../installation.js";
import { openLanguage } from "../languages/languages.js";
import { type FileSet, readFileSet, refuseUnlessEmpty, under } from "./file-set.js";
import { graderFiles, json, versionsOf } from "./grader-files.js";
import { HANDOUT, handoutText } from "./handout-text.js";
import { setAsideUnrecorded, type Update, updateFolder } from "./update-folder.js";
import { shownCompanion, visibleAssignment } from "./visible-assignment.js";

const GRADER = ".dicegrade";
/** npm leaves some dotfiles out of a package, so the templates have plain names. */
const FROM_TEMPLATES = {
  ".gitignore": "gitignore",
  ".gitattributes": "gitattributes",
  ".github/workflows/check.yml": "github.yml",
  ".yarnrc.yml": "yarnrc.yml",
  "pnpm-workspace.yaml": "pnpm.yml",
};

/** Students read the tests, or their subject, beside their own file. An editor needs types for the test libraries. */
function filesForSuites(assignment: Assignment, starter: FileSet): FileSet {
  const files: FileSet = new Map();
  for (const problem of assignment.manifest.problems.filter(isSuite)) {
    const { name = "", text = "" } = shownCompanion(problem, assignment) ?? {};
    if (![...starter.keys()].some((path) => posix.basename(path) === name))
      files.set(posix.join(posix.dirname(problem.file), name), text);
    for (const [path, content] of openLanguage(assignment.manifest).filesForTests) files.set(path, content);
  }
  return files;
}

export function kitFiles(assignment: Assignment): FileSet {
  referenceOf(assignment);
  const starter = readFileSet(folderOf(assignment, "starter"));
  const template = starter.get(HANDOUT);
  starter.delete(HANDOUT);
  const scripts = {
    test: "dicegrade check",
    watch: "dicegrade check --watch",
    play: "dicegrade play",
    zip: "dicegrade zip",
  };
  const onlyPages = assignment.manifest.problems.every(({ kind }) => kind === "page");
  const { conventions } = assignment.starter;
  const { editorPackages, projectFiles } = conventions.equipment;
  const tools = editorPackages[onlyPages ? "page" : "console"];
  const project = {
    name: assignment.manifest.id.toLowerCase(),
    private: true,
    type: "module",
    engines: packageFile().engines,
    scripts,
  };
  return new Map([
    ...Object.entries({ ...FROM_TEMPLATES, ...projectFiles }).map(
      ([path, name]) => [path, readFileSync(installed("templates", "kit", name))] as const,
    ),
    ["README.md", handoutText(assignment, template === undefined ? undefined : decodeText(Buffer.from(template)))],
    ...filesForSuites(assignment, starter),
    ...starter,
    ["package.json", json({ ...project, dependencies: { dicegrade: `file:./${GRADER}`, ...versionsOf(tools) } })],
    ...under(`${GRADER}/`, graderFiles(visibleAssignment(assignment, starter), conventions)),
  ]);
}

export async function withParsedManifest(kit: FileSet): Promise<FileSet> {
  const text = decodeText(Buffer.from(kit.get(`${GRADER}/assignment/${MANIFEST}`) ?? ""));
  return new Map(kit).set(`${GRADER}/${PARSED_IN_KIT}`, await keyedForm(text, MANIFEST));
}

/** A starter file that has been edited may hold a solution, which must not be handed out. */
function refuseWorkedIn(out: string, starter: FileSet): void {
  const isEdited = ([path, content]: [string, Content]): boolean =>
    existsSync(join(out, path)) && readText(join(out, path)) !== decodeText(Buffer.from(content));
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
  const starter = existsSync(earlier) ? readFileSet(earlier) : undefined;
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
