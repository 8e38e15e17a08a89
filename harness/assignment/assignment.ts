// An assignment as it is graded: its manifest, its folders and its goldens.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { groupBy } from "../collections.js";
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import { conventionsOf } from "../languages/conventions.js";
import type { WantedFile } from "../submission/find-file.js";
import { openFolder } from "../submission/hand-in.js";
import type { Starter, Submission } from "../submission/submission.js";
import { listed, nearest } from "../words.js";
import { companionsOf, readAttachments, readFirst } from "./attachments.js";
import { type Case, readCases } from "./cases.js";
import { readManifest, shownPath } from "./manifest.js";
import type { ManifestFile } from "./manifest-file.js";
import type { LetThrough } from "./manifest-rules.js";
import type { Manifest, ProblemSpec } from "./manifest-schema.js";
import { functionOf } from "./names.js";

export type { Case } from "./cases.js";

/** An assignment without its goldens: enough to record them, or to play. */
export interface Draft extends ManifestFile {
  starter: Starter;
  /** Kits have none. */
  reference?: Submission;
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

export async function loadDraft(reference: string | undefined, letThrough?: LetThrough): Promise<Draft> {
  const file = await readManifest(reference, letThrough);
  const starter = { ...(await readFolder(file, "starter")), conventions: conventionsOf(file.manifest) };
  const readGiven = (name: string): string =>
    starter.files.get(name) ?? readFirst([join(folderOf(file, "starter"), name)], file.locate(["given"]));
  return {
    ...file,
    starter,
    given: new Map(file.manifest.given.map((name) => [name, readGiven(name)])),
    attached: readAttachments(file),
    reference: file.manifest.kit ? undefined : await readFolder(file, "reference"),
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
  const { extension } = conventionsOf(manifest);
  const spellingsOf = (problem: ProblemSpec): string[] => [
    problem.id.toLowerCase(),
    problem.id.toLowerCase() + extension,
  ];
  const problem = problems.find((candidate) => spellingsOf(candidate).includes(id.toLowerCase()));
  if (problem) return problem;
  const ids = problems.map((candidate) => candidate.id);
  throw new UsageError(
    `${assignment} has no problem "${id}". Did you mean ${nearest(id, ids)}? It has ${listed(ids)}.`,
  );
}

/** The files that a student hands in. */
export function wantedFiles({ problems, requirements }: Manifest): WantedFile[] {
  const plain = (name: string): WantedFile => ({ name, aliases: [], functions: [] });
  const programs = [...groupBy(problems, ({ file }) => file)].map(([name, own]) => ({
    name,
    aliases: own.flatMap(({ aliases }) => aliases),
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
export function fingerprintOf({ manifest, cases, starter, reference, given, attached }: Assignment): string {
  const content = [
    ...settingsOf(manifest),
    manifest.problems.map(withoutAttempts),
    [...cases],
    [...starter.files],
    [...given, ...attached],
    [...(reference?.files ?? [])],
  ];
  return digest(JSON.stringify(content));
}

/** Changes with anything that could change one problem's result. */
export function fingerprintOfProblem(assignment: Assignment, problem: ProblemSpec): string {
  const { manifest, cases, starter, given, attached } = assignment;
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
  ];
  return digest(JSON.stringify(content));
}
