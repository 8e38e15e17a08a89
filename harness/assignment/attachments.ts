// The instructor's own files that a manifest names: tests, their subjects, bugs, and data for cases.

import { existsSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import { readText } from "../files/decode.js";
import { readFirst } from "./data-files.js";
import type { ManifestFile } from "./manifest-file.js";
import type { KeyPath } from "./manifest-rules.js";
import type { Manifest, ProblemSpec } from "./manifest-schema.js";
import { ROLE } from "./roles.js";
import { withoutKeptMark } from "./starter-files.js";

export interface Attachment {
  /** As the manifest writes it. */
  path: string;
  key: KeyPath;
}

/** A file of code that is run together with a submission. */
export interface Companion {
  name: string;
  text: string;
  /** What a runner has saved beside a file of tests. */
  snapshots?: string;
}

function codeOf({ tests, hiddenTests, subject, bugs = [] }: ProblemSpec): (Attachment & { role: string })[] {
  const named = [
    { role: ROLE.tests, path: tests, key: ["tests"] },
    { role: ROLE.hiddenTests, path: hiddenTests, key: ["hiddenTests"] },
    { role: ROLE.subject, path: subject, key: ["subject"] },
    ...bugs.map((path, index) => ({ role: ROLE.bug(index), path, key: ["bugs", index] })),
  ];
  return named.flatMap(({ role, path, key }) => (path === undefined ? [] : { role, path, key }));
}

function dataOf(problem: ProblemSpec): Attachment[] {
  return (["cases", "generate"] as const).flatMap((list) =>
    problem[list].flatMap(({ files = {} }, index) =>
      Object.entries(files).flatMap(([name, content]) =>
        typeof content === "string" ? [] : { path: content.path, key: [list, index, "files", name, "path"] },
      ),
    ),
  );
}

function inputAndOutputOf({ cases }: ProblemSpec): Attachment[] {
  return cases.flatMap(({ typedPath, expected }, index) => [
    ...(typedPath === undefined ? [] : [{ path: typedPath, key: ["cases", index, "typed", "path"] }]),
    ...(typeof expected === "object" ? [{ path: expected.path, key: ["cases", index, "expected", "path"] }] : []),
  ]);
}

/** Where a runner keeps the snapshots of a file of tests. */
export function snapshotsPath(tests: string): string {
  const { dir, base } = posix.parse(tests.replaceAll("\\", "/"));
  return posix.join(dir, "__snapshots__", `${base}.snap`);
}

export function attachmentsOf({ problems }: Manifest): Attachment[] {
  return problems.flatMap((problem, index) =>
    [...codeOf(problem), ...dataOf(problem), ...inputAndOutputOf(problem)].map(({ path, key }) => ({
      path,
      key: ["problems", index, ...key],
    })),
  );
}

/** Each text, by its path as the manifest writes it. A subject may also be among the starter files. */
export function readAttachments({ manifest, folder, locate }: ManifestFile): Map<string, string> {
  const read = ({ path, key }: Attachment): string => {
    const folders = key.at(-1) === "subject" ? [folder, resolve(folder, manifest.starter)] : [folder];
    const paths = folders.map((base) => (base === folder ? resolve(base, path) : join(base, path)));
    return readFirst(paths, locate(key.slice(0, 4)));
  };
  const texts = new Map(attachmentsOf(manifest).map((attachment) => [attachment.path, read(attachment)]));
  for (const { path } of manifest.problems.filter(({ runner }) => runner).flatMap(codeOf)) {
    const snapshots = resolve(folder, snapshotsPath(path));
    if (existsSync(snapshots)) texts.set(snapshotsPath(path), readText(snapshots));
  }
  return texts;
}

/** By their roles. A bug stands in for the subject, and so has its name. */
export function companionsOf(problem: ProblemSpec, texts: ReadonlyMap<string, string>): Map<string, Companion> {
  const nameOf = (path: string): string =>
    withoutKeptMark(posix.basename((problem.subject ?? path).replaceAll("\\", "/")));
  const companionAt = (path: string): Companion => ({
    name: nameOf(path),
    text: texts.get(path) ?? "",
    snapshots: texts.get(snapshotsPath(path)),
  });
  return new Map(codeOf(problem).map(({ role, path }) => [role, companionAt(path)]));
}
