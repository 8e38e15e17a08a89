// Finds an assignment's manifest, and reads it.

import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve } from "node:path";
import { UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { installed } from "../installation.js";
import { listed } from "../words.js";
import type { ManifestFile } from "./manifest-file.js";
import type { LetThrough } from "./manifest-rules.js";
import { parseOnce } from "./parse-once.js";

export const MANIFEST = "assignment.yaml";

function builtIns(): string[] {
  const folder = installed("fixtures");
  return existsSync(folder) ? readdirSync(folder).filter((id) => existsSync(join(folder, id, MANIFEST))) : [];
}

/** A path as a person would type it from here. */
export function shownPath(path: string): string {
  const short = relative(process.cwd(), path);
  return short.startsWith("..") || isAbsolute(short) ? path : short || ".";
}

function manifestPath(reference: string | undefined): string {
  const choices = builtIns();
  const help = `Give the folder that holds its ${MANIFEST}${choices.length > 0 ? `, or a built-in: ${listed(choices, "or")}` : ""}.`;
  if (reference === undefined) {
    // A kit's grader carries its assignment with it. An author is often inside the assignment's own folder.
    const found = [installed("assignment", MANIFEST), resolve(MANIFEST)].find(existsSync);
    if (found) return found;
    throw new UsageError(`Say which assignment with -a. ${help}`);
  }
  if (choices.includes(reference)) return installed("fixtures", reference, MANIFEST);
  if (statSync(reference, { throwIfNoEntry: false })?.isFile()) return resolve(reference);
  if (existsSync(join(reference, MANIFEST))) return resolve(reference, MANIFEST);
  const own = installed("assignment", MANIFEST);
  if (existsSync(own) && readText(own).split("\n").includes(`id: ${reference}`)) return own;
  throw new UsageError(`There is no assignment "${reference}". ${help}`);
}

async function readOwn(path: string, letThrough: LetThrough): Promise<ManifestFile> {
  const { manifest, lines } = await parseOnce(path, shownPath(path), letThrough);
  return {
    manifest,
    path,
    folder: dirname(path),
    locate: (keys) => `${shownPath(path)}:${lines[keys.join(".")] ?? 1}`,
  };
}

export async function readManifest(reference: string | undefined, letThrough: LetThrough = {}): Promise<ManifestFile> {
  const own = await readOwn(manifestPath(reference), letThrough);
  if (own.manifest.casesFrom === undefined) return own;
  const lender = resolve(own.folder, own.manifest.casesFrom, MANIFEST);
  if (!existsSync(lender))
    throw new UsageError(`${own.locate(["casesFrom"])}: there is no ${shownPath(lender)}. Correct "casesFrom".`);
  return (await import("./borrowed-cases.js")).withBorrowedCases(own, await readOwn(lender, letThrough), letThrough);
}

/** For a command that is about to change the cases or the goldens. */
export function requireOwnCases({ manifest, lender }: ManifestFile, what: string): void {
  if (!lender) return;
  throw new UsageError(
    `${manifest.id} takes its cases and goldens from ${shownPath(lender.folder)}, so it cannot ${what}. Do that there, or make a copy with its own cases: \`dicegrade new <folder> --from ${manifest.id}\`.`,
  );
}
