// The `zip` command.
import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { Assignment } from "../assignment/assignment.js";
import { editionOfKit } from "../assignment/edition.js";
import type { Manifest, ProblemSpec } from "../assignment/manifest-schema.js";
import { zipName } from "../assignment/zip-name.js";
import { UsageError } from "../errors.js";
import { NamedFile } from "../files/named-file.js";
import { isFolder } from "../files/paths.js";
import { requireOwnOrContained } from "../grading/containment.js";
import { withGrader } from "../grading/open-grader.js";
import { Prepared } from "../grading/prepare.js";
import { isKit } from "../installation.js";
import type { Conventions } from "../languages/conventions.js";
import { CONVENTIONS, conventionsOf } from "../languages/conventions.js";
import { visible } from "../report/safe-text.js";
import { isAllWell } from "../result/result.js";
import { EDITION_FILE, editionText } from "../submission/edition-file.js";
import { folderEntries } from "../submission/entries.js";
import { openFolder, openSubmission } from "../submission/hand-in.js";
import { LIMITS } from "../submission/limits.js";
import { APPEAL_WORDS } from "../submission/submission.js";
import { zipOf } from "../submission/write-zip.js";
import { listed } from "../words.js";
import { ask, canAsk } from "./ask.js";
import { showResult } from "./check-once.js";
import type { CommonOptions } from "./options.js";
import { npmScript } from "./shell.js";

interface ZipOptions extends CommonOptions {
  first?: string;
  last?: string;
  revision?: number;
}

const PAGE_ASSET = /\.(css|png|jpe?g|gif|svg|webp|mp3|wav)$/i;

function authorOf({ submission }: Prepared, { ownFiles }: Conventions): string[] {
  const lines = [...submission.files]
    .filter(([path]) => ownFiles.test(path))
    .map(([, text]) => /\b(?:author|name)\s*:\s*([\p{L} '.-]+)/iu.exec(text.slice(0, 1000))?.[1]);
  return lines.map((line) => line?.trim().split(/\s+/) ?? []).find((words) => words.length > 1) ?? [];
}

/** From the options, or else from the student, with the header comment's author as the default. */
async function nameOf(prepared: Prepared, conventions: Conventions, options: ZipOptions): Promise<[string, string]> {
  const [first, ...rest] = authorOf(prepared, conventions);
  const settle = async (which: string, given: string | undefined, guess: string | undefined): Promise<string> => {
    const name = given ?? ((canAsk() ? await ask(`Your ${which} name${guess ? ` [${guess}]` : ""}: `) : "") || guess);
    if (name && /\p{L}/u.test(name)) return name;
    throw new UsageError(
      `The zip is named after you. Give your name: ${isKit() ? npmScript("zip") : "add"} --first Mira --last Holt`,
    );
  };
  return [await settle("first", options.first, first), await settle("last", options.last, rest.join(" "))];
}

/** A header that holds a whole class keeps its own name. */
function properName(wanted: string, path: string): string {
  const isHeader = Object.values(CONVENTIONS).some((own) => own.isHeader(path));
  return posix.basename(isHeader ? path : wanted);
}

/** Each file goes in under its proper name, along with whatever the programs import. */
async function filesToZip(
  prepared: Prepared,
  { manifest, starter }: Assignment,
  folder: string,
): Promise<Map<string, Buffer>> {
  const sources = new Map(
    [...prepared.found].flatMap(([name, { path }]) =>
      path && !manifest.given.includes(name)
        ? [[posix.join(posix.dirname(path), properName(name, path)), path] as const]
        : [],
    ),
  );
  const entries = (await folderEntries(folder, LIMITS.files)).filter(({ refused }) => !refused);
  const { isProgram } = conventionsOf(manifest);
  const everySource = [...prepared.submission.files.keys()].filter(isProgram);
  // A project's own runner can import files of any kind.
  const changed = [...prepared.submission.files].flatMap(([path, text]) =>
    text === starter.files.get(path) ? [] : path,
  );
  for (const problem of manifest.problems) {
    const facts = await prepared.read(problem);
    const imported = facts.ok ? facts.value.paths : everySource;
    const assets =
      problem.kind === "page" ? entries.map(({ path }) => path).filter((path) => PAGE_ASSET.test(path)) : [];
    const taken = new Set([...sources].flat());
    for (const path of [...imported, ...assets, ...(problem.runner ? changed : [])])
      if (!taken.has(path) && !manifest.given.includes(path)) sources.set(path, path);
  }
  sources.set(APPEAL_WORDS, APPEAL_WORDS);
  const files = new Map<string, Buffer>();
  for (const [name, source] of sources) {
    const entry = entries.find(({ path }) => path === source);
    if (entry) files.set(name, await entry.read());
  }
  return files;
}

/** The files of the problems that have been worked on. */
function workedOn(prepared: Prepared, { problems }: Manifest): string[] {
  const hasWork = (problem: ProblemSpec): boolean => {
    const text = prepared.code.text(prepared.found.get(problem.file)?.path ?? "");
    return Boolean(text?.trim()) && !prepared.isUntouched(problem);
  };
  return problems.filter(hasWork).map(({ file }) => file);
}

/** The earlier zip may be the only copy of a program that has since been lost. */
async function refuseLosingWork(path: string, assignment: Assignment, work: string[]): Promise<void> {
  if (!existsSync(path)) return;
  const earlier = new Prepared(assignment, await openSubmission(path, assignment.starter));
  const lost = workedOn(earlier, assignment.manifest).filter((file) => !work.includes(file));
  if (lost.length > 0) {
    throw new UsageError(
      `${path} has work in ${listed(lost)}, and the folder has none, so that zip was kept. Unzip it to get the work back, or delete it.`,
    );
  }
}

export async function run(given: string | undefined, options: ZipOptions): Promise<number> {
  const folder = given ?? ".";
  if (existsSync(folder) && !isFolder(folder))
    throw new UsageError(`${folder} is not a folder. Give the folder that holds your files.`);
  return withGrader(options, async (grader) => {
    const { assignment } = grader;
    const { manifest } = assignment;
    requireOwnOrContained(manifest, grader.launcher, options);
    const conventions = conventionsOf(manifest);
    const prepared = new Prepared(assignment, await openFolder(folder, conventions));
    const work = workedOn(prepared, manifest);
    if (work.length === 0) {
      const files = [...new Set(manifest.problems.map(({ file }) => file))];
      const why = prepared.refusal ?? `There is no work in ${listed(files, "or")} in ${resolve(folder)}.`;
      console.log(`${visible(why)}\nNo zip was made, and none was changed.`);
      return 1;
    }
    const [first, last] = await nameOf(prepared, conventions, options);
    const path = join(folder, zipName(manifest.zip, first, last, options.revision));
    await refuseLosingWork(path, assignment, work);
    const files = await filesToZip(prepared, assignment, folder);
    new NamedFile(path, "Delete it or rename it, or add --revision with a new number.").write(
      await zipOf([...files, [EDITION_FILE, editionText(editionOfKit(assignment))]]),
    );

    const result = await grader.grade(await openSubmission(path, assignment.starter));
    await showResult(result, path, options);
    const missing = [...prepared.found].filter(([, file]) => !file.path).map(([name]) => name);
    console.log(`\n${visible(`Made and checked ${path}, with ${listed([...files.keys()])}.`)}`);
    if (missing.length > 0) console.log(`Missing: ${listed(missing)}.`);
    if (isAllWell(result)) console.log("It is ready to hand in.");
    else if (result.unreadable) console.log("It cannot be graded as it is. Mend what is listed, and zip again.");
    else console.log("You can hand it in as it is, or mend what is listed and zip again.");
    return isAllWell(result) ? 0 : 1;
  });
}
