// An assignment as it is graded: its manifest, its folders and its goldens.
import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { groupBy } from "../collections.js";
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import { conventionsOf } from "../languages/conventions.js";
import type { WantedFile } from "../submission/find-file.js";
import { openFolder } from "../submission/hand-in.js";
import type { Starter, Submission } from "../submission/submission.js";
import { listed, nearest } from "../words.js";
import { companionsOf, readAttachments } from "./attachments.js";
import { type Case, readCases } from "./cases.js";
import { readFirst } from "./data-files.js";
import { readManifest, shownPath } from "./manifest.js";
import type { ManifestFile } from "./manifest-file.js";
import type { LetThrough } from "./manifest-rules.js";
import type { Manifest, ProblemSpec } from "./manifest-schema.js";
import { functionOf, needsNoReference } from "./names.js";
import type { NpmProject } from "./npm-project.js";
import { digestOfProject, packagesNamedBy, readProject } from "./npm-project.js";
import { withHintsFilled } from "./reference-constants.js";

export type { Case } from "./cases.js";

/** An assignment without its goldens: enough to record them, or to play. */
export interface Draft extends ManifestFile {
  starter: Starter;
  /** Kits have none, and nor need an assignment whose cases say what is expected. */
  reference?: Submission;
  project?: NpmProject;
  given: Map<string, string>;
  /** The text of the other files that the manifest names, by their paths as it writes them. */
  attached: Map<string, string>;
}

export interface Assignment extends Draft {
  /** Each problem's cases, by its id. */
  cases: Map<string, Case[]>;
}

export function folderOf({ folder, manifest }: ManifestFile, key: "starter" | "reference"): string {
  return resolve(folder, manifest[key]);
}

async function readFolder(file: ManifestFile, key: "starter" | "reference"): Promise<Submission> {
  const folder = folderOf(file, key);
  if (existsSync(folder)) return openFolder(folder, conventionsOf(file.manifest));
  throw new UsageError(
    `${file.locate([key])}: the ${key} folder ${shownPath(folder)} is not there. Make it, or correct "${key}".`,
  );
}

function requireRunners({ manifest, locate }: ManifestFile, project: NpmProject | undefined): void {
  for (const [index, { runner }] of manifest.problems.entries()) {
    if (!runner || runner === "node" || (project && packagesNamedBy(project).includes(runner))) continue;
    throw new UsageError(
      `${locate(["problems", index, "runner"])}: the starter's package.json does not list ${runner}. Run \`npm install --save-dev ${runner}\` in the starter's folder.`,
    );
  }
}

export async function loadDraft(named: string | undefined, letThrough?: LetThrough): Promise<Draft> {
  const file = await readManifest(named, letThrough);
  const starter = { ...(await readFolder(file, "starter")), conventions: conventionsOf(file.manifest) };
  const readGiven = (name: string): string =>
    starter.files.get(name) ?? readFirst([join(folderOf(file, "starter"), name)], file.locate(["given"]));
  const doesWithout = file.manifest.problems.every(needsNoReference) && !existsSync(folderOf(file, "reference"));
  const reference = file.manifest.kit || doesWithout ? undefined : await readFolder(file, "reference");
  const project = readProject(folderOf(file, "starter"), file.manifest);
  requireRunners(file, project);
  return {
    ...file,
    manifest: withHintsFilled(file, reference),
    starter,
    project,
    given: new Map(file.manifest.given.map((name) => [name, readGiven(name)])),
    attached: readAttachments(file),
    reference,
  };
}

export function withGoldens(draft: Draft): Assignment {
  return {
    ...draft,
    cases: new Map(draft.manifest.problems.map((problem) => [problem.id, readCases(draft, problem)])),
  };
}

export async function loadAssignment(reference: string | undefined): Promise<Assignment> {
  return withGoldens(await loadDraft(reference));
}

export function problemNamed(manifest: Manifest, id: string): ProblemSpec {
  const { id: assignment, problems } = manifest;

  const spellingsOf = (problem: ProblemSpec): string[] => [
    problem.id.toLowerCase(),
    problem.id.toLowerCase() + posix.extname(problem.file),
  ];
  const problem = problems.find((candidate) => spellingsOf(candidate).includes(id.toLowerCase()));
  if (problem) return problem;
  const ids = problems.map((candidate) => candidate.id);
  throw new UsageError(
    `${assignment} has no problem "${id}". Did you mean ${nearest(id, ids)}? It has ${listed(ids)}.`,
  );
}

/** The files that a student hands in. */
export function wantedFiles(manifest: Manifest): WantedFile[] {
  const { problems, requirements } = manifest;
  const { isHeader, otherExtensions } = conventionsOf(manifest);
  // A class may be all in its header.
  const headersFor = ({ kind, file }: ProblemSpec): string[] =>
    kind === "script" ? otherExtensions.filter(isHeader).map((extension) => file.replace(/\.\w+$/, extension)) : [];
  const plain = (name: string): WantedFile => ({ name, aliases: [], functions: [] });
  const programs = [...groupBy(problems, ({ file }) => file)].map(([name, own]) => ({
    name,
    aliases: own.flatMap((problem) => [...problem.aliases, ...headersFor(problem)]),
    functions: own.flatMap((problem) => functionOf(problem) ?? []),
  }));
  const wanted = [
    ...problems.flatMap((problem) => (problem.kind === "page" ? plain(problem.page) : [])),
    ...requirements.flatMap((requirement) => (requirement.check === "files" && requirement.also?.map(plain)) || []),
    ...programs,
    ...requirements.flatMap((requirement) => (requirement.check === "saved-games" ? requirement.files.map(plain) : [])),
  ];
  return [...new Map(wanted.map((file) => [file.name, file])).values()];
}

function withoutAttempts({ attempts: _attempts, ...problem }: ProblemSpec): object {
  return problem;
}

/** The settings that every problem is graded by. Staff marks and policies are applied afterwards, and are not among them. */
function settingsOf(manifest: Manifest): unknown[] {
  const { id, title, marking, costs, mends, near, findLines, limits, requirements, given } = manifest;
  return [id, title, marking, costs, mends, near, findLines, limits, requirements, given];
}

/** Changes with anything that could change a result. */
export function fingerprintOf({ manifest, cases, starter, reference, given, attached, project }: Assignment): string {
  const content = [
    ...settingsOf(manifest),
    manifest.problems.map(withoutAttempts),
    [...cases],
    [...starter.files],
    [...given, ...attached],
    [...(reference?.files ?? [])],
    ...(project ? [digestOfProject(project)] : []),
  ];
  return digest(JSON.stringify(content));
}

/** Changes with anything that could change one problem's result. */
export function fingerprintOfProblem(assignment: Assignment, problem: ProblemSpec): string {
  const { manifest, cases, starter, given, attached, project } = assignment;
  const content = [
    ...settingsOf(manifest),
    // A call of any problem's function is taken for the start of a program.
    manifest.problems.map(functionOf),
    withoutAttempts(problem),
    cases.get(problem.id),
    [...starter.files].filter(
      ([path]) => !manifest.problems.some(({ file }) => file === path && file !== problem.file),
    ),
    [...given],
    [...companionsOf(problem, attached)],
    project && digestOfProject(project),
  ];
  return digest(JSON.stringify(content));
}
