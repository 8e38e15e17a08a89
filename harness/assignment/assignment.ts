// An assignment as it is graded: its manifest, its folders and its goldens.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { groupBy } from "../collections.js";
import { digest } from "../digest.js";
import { errorCode, UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { conventionsOf } from "../languages/conventions.js";
import type { WantedFile } from "../submission/find-file.js";
import { openFolder } from "../submission/hand-in.js";
import type { Starter, Submission } from "../submission/submission.js";
import { seededDice } from "../transcript/dice.js";
import { type Event, type Script, scriptOf } from "../transcript/events.js";
import { hasCutValues, parseGolden } from "../transcript/golden.js";
import { listed, nearest } from "../words.js";
import { type ManifestFile, readManifest, shownPath } from "./manifest.js";
import type { Manifest, ProblemSpec } from "./manifest-schema.js";
import { functionOf } from "./names.js";
import { type PlannedCase, plannedCases } from "./scripts.js";

export interface Case {
  name: string;
  hint?: string;
  weight: number;
  hidden: boolean;
  golden: Event[];
  script: Script;
}

/** An assignment without its goldens: enough to record them, or to play. */
export interface Draft extends ManifestFile {
  starter: Starter;
  /** Kits have none. */
  reference?: Submission;
  given: Map<string, string>;
}

export interface Assignment extends Draft {
  /** Each problem's cases, by its id. */
  cases: Map<string, Case[]>;
}

export function goldenPath({ folder }: ManifestFile, problem: ProblemSpec, name: string): string {
  return join(folder, "goldens", problem.id, `${name}.golden`);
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

export async function loadDraft(reference: string | undefined): Promise<Draft> {
  const file = await readManifest(reference);
  const starter = { ...(await readFolder(file, "starter")), conventions: conventionsOf(file.manifest) };
  const given = new Map<string, string>();
  for (const name of file.manifest.given) {
    const text = starter.files.get(name);
    if (text === undefined)
      throw new UsageError(`${file.locate(["given"])}: ${name} is not in the starter folder. Put it there.`);
    given.set(name, text);
  }
  return { ...file, starter, given, reference: file.manifest.kit ? undefined : await readFolder(file, "reference") };
}

/** Whether a golden was recorded from this script. Only `verify` can tell whether it is from this reference. */
function isRecordingOf(recorded: Script, planned: PlannedCase, { sides }: ProblemSpec): boolean {
  const script = planned.script(recorded.typed.length + recorded.clicks.length + 1);
  const same = (a: readonly unknown[], b: readonly unknown[]): boolean =>
    a.length === b.length && a.every((item, index) => item === b[index]);
  const dice = [...script.dice];
  if (script.seed !== undefined) {
    for (const roll = seededDice(script.seed, sides); dice.length < recorded.dice.length; ) dice.push(roll());
  }
  const typed = planned.generated ? script.typed.slice(0, recorded.typed.length) : script.typed;
  return (
    same(recorded.dice, dice) &&
    same(recorded.typed, typed) &&
    (["calls", "clicks", "watch"] as const).every((key) => same(recorded[key], script[key]))
  );
}

function readCase(draft: Draft, problem: ProblemSpec, planned: PlannedCase): Case {
  const path = goldenPath(draft, problem, planned.name);
  const stale = (what: string): UsageError => {
    const place = draft.locate(["problems", draft.manifest.problems.indexOf(problem), ...planned.key]);
    return new UsageError(
      `${place}: the golden of "${planned.name}" ${what}. Run \`dicegrade record -a ${shownPath(draft.folder)}\`.`,
    );
  };
  let golden: Event[];
  try {
    golden = parseGolden(readText(path), path);
  } catch (error) {
    throw errorCode(error) === "ENOENT" ? stale("is missing") : error;
  }
  const script = scriptOf(golden);
  if (hasCutValues(golden)) script.cutsValues = true;
  if (!draft.manifest.kit && !isRecordingOf(script, planned, problem)) throw stale("was recorded from another script");
  const { name, hint, weight, hidden } = planned;
  return { name, hint, weight, hidden, golden, script };
}

export function withGoldens(draft: Draft): Assignment {
  const casesOf = (problem: ProblemSpec): Case[] =>
    plannedCases(problem).map((planned) => readCase(draft, problem, planned));
  return { ...draft, cases: new Map(draft.manifest.problems.map((problem) => [problem.id, casesOf(problem)])) };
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
    ...programs,
    ...requirements.flatMap((requirement) => (requirement.check === "saved-games" ? requirement.files.map(plain) : [])),
  ];
  return [...new Map(wanted.map((file) => [file.name, file])).values()];
}

/** Changes with anything that could change a result. Staff marks and policies are applied afterwards, and do not. */
export function fingerprintOf({ manifest, cases, starter, reference }: Assignment): string {
  const problems = manifest.problems.map(({ attempts: _attempts, ...problem }) => problem);
  const { id, title, marking, costs, near, findLines, limits, requirements, given } = manifest;
  const content = [
    id,
    title,
    marking,
    costs,
    near,
    findLines,
    limits,
    requirements,
    given,
    problems,
    [...cases],
    [...starter.files],
    [...(reference?.files ?? [])],
  ];
  return digest(JSON.stringify(content));
}
