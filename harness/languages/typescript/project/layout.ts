// Which files a project's own runner gets. The tests and the settings are always the instructor's.

import { posix } from "node:path";
import type { Companion } from "../../../assignment/attachments.js";
import { snapshotsPath } from "../../../assignment/attachments.js";
import type { FileSet } from "../../../assignment/file-set.js";
import type { Manifest } from "../../../assignment/manifest-schema.js";
import type { NpmProject } from "../../../assignment/npm-project.js";
import { PACKAGE_FILE } from "../../../assignment/npm-project.js";
import type { ProblemSpec } from "../../../assignment/problem-schema.js";
import { textIn } from "../../../assignment/starter-files.js";
import type { Submission } from "../../../submission/submission.js";
import type { ProblemFiles } from "../../language.js";
import { stemOf } from "../compile/sources.js";
import { SCRIPT_EXTENSION } from "../conventions.js";

const IN_FOLDER_OF_TESTS = /(^|\/)(tests?|spec|__(tests|mocks|snapshots|fixtures)__)\//i;
const NAMED_FOR_A_TOOL =
  /[._-](config|test|spec|setup|workspace|projects)\.\w+$|(^|\/)(setup-?tests?|test-?(setup|utils))\.\w+$/i;
const IMPORTS_TEST_LIBRARY = /(from|require\(|import)\s*["'](vitest|@jest\/|node:test|@testing-library\/)/;
const SET_UP_FILES = /(?:setup\w*|global(?:Setup|Teardown))["']?\s*:\s*(\[[^\]]*\]|[^,}\n]*)/g;
const RELATIVE_IMPORT = /["'](\.\.?\/[^"'\n]*)["']/g;

export function isTestOrSetting(path: string): boolean {
  return IN_FOLDER_OF_TESTS.test(path) || NAMED_FOR_A_TOOL.test(path);
}

/** Where the instructor's tests, or the subject of the student's, lie in the project. */
export function placeInProject({ name, text }: Companion, problem: ProblemSpec, starter: FileSet): string {
  const namesakes = [...starter.keys()].filter((path) => posix.basename(path) === name);
  const inStarter = namesakes.find((path) => textIn(starter, path) === text) ?? namesakes[0];
  if (inStarter) return inStarter;
  const beside = posix.dirname(problem.file);
  const usual = [beside, "."].flatMap((folder) => ["", "test", "__tests__"].map((inner) => posix.join(folder, inner)));
  const specifiers = Array.from(text.matchAll(RELATIVE_IMPORT), ([, specifier = ""]) => specifier);
  const reachesFile = (folder: string): boolean =>
    specifiers.some((specifier) => stemOf(posix.join(folder, specifier)) === stemOf(problem.file));
  const folders = [beside, ...[...starter.keys()].filter(isTestOrSetting).map(posix.dirname), ...usual];
  return posix.join(folders.find(reachesFile) ?? beside, name);
}

/** Tells whether a path is one that only the instructor may fill. */
function instructorsTest({ files, settings }: NpmProject, manifest: Manifest): (path: string) => boolean {
  const configs = [...files.keys()].filter((path) => /\.config\.\w+$/.test(path)).map((path) => textIn(files, path));
  const written = [JSON.stringify(settings.jest ?? {}), ...configs].join("\n");
  const setUp = Array.from(written.matchAll(SET_UP_FILES), ([, names]) => names).join();
  const isPartOfTests = (path: string): boolean =>
    SCRIPT_EXTENSION.test(path) &&
    files.has(path) &&
    (setUp.includes(path.replace(SCRIPT_EXTENSION, "")) || IMPORTS_TEST_LIBRARY.test(textIn(files, path) ?? ""));
  return (path) => isTestOrSetting(path) || isPartOfTests(path) || manifest.given.includes(path);
}

export interface Layout {
  files: FileSet;
  /** What each of the student's files is called in the submission, by its path in the project. */
  handedInAs: Map<string, string>;
}

/** The starter, with the student's files laid over it. They lie round the problem's file as they did in the submission. */
export function layoutOf(
  { problem, entry }: ProblemFiles,
  submission: Submission,
  project: NpmProject,
  manifest: Manifest,
): Layout {
  const inProject = (path: string): string =>
    path === entry ? problem.file : posix.join(posix.dirname(problem.file), posix.relative(posix.dirname(entry), path));
  const isInstructors = instructorsTest(project, manifest);
  // Students who write the tests bring those, and what goes with them. The code under test is then not theirs.
  const goesWithTests = (path: string): boolean =>
    path === snapshotsPath(problem.file) ||
    (!project.files.has(path) && SCRIPT_EXTENSION.test(path) && !/config|__mocks__|workspace/.test(path));
  const isStudents = (path: string): boolean =>
    path === problem.file || (problem.kind === "student-tests" ? goesWithTests(path) : !isInstructors(path));
  const isInside = (path: string): boolean => !/^(\.\.\/|\/|[a-z]:)/i.test(path);
  const files = new Map(project.files);
  const handedInAs = new Map<string, string>();
  for (const [path, text] of submission.files) {
    const place = inProject(path);
    const isOtherCopy = path !== entry && stemOf(place) === stemOf(problem.file) && SCRIPT_EXTENSION.test(place);
    if (!isInside(place) || !isStudents(place) || isOtherCopy) continue;
    files.set(place, text);
    handedInAs.set(place, path);
  }
  // A picture of the student's own is not read, but their code may import it.
  for (const place of [...submission.unread.keys()].map(inProject))
    if (isInside(place) && /\.(png|jpe?g|gif|svg|webp)$/i.test(place) && !files.has(place)) files.set(place, "");
  // Without this, Node and Jest would look for one in the folders above.
  if (!files.has(PACKAGE_FILE)) files.set(PACKAGE_FILE, "{}");
  return { files, handedInAs };
}
