// The instructor's own files that a manifest names: tests, their subjects, bugs, and data for cases.

import { join, posix, resolve } from "node:path";
import { errorCode, UsageError } from "../errors.js";
import { readText } from "../files/decode.js";
import { isFolder } from "../files/paths.js";
import { FILES } from "../transcript/working-folder.js";
import { shownPath } from "./manifest.js";
import type { ManifestFile } from "./manifest-file.js";
import type { KeyPath } from "./manifest-rules.js";
import type { Manifest, ProblemSpec } from "./manifest-schema.js";
import { ROLE } from "./roles.js";

export interface Attachment {
  /** As the manifest writes it. */
  path: string;
  key: KeyPath;
}

/** A file of code that is run together with a submission. */
export interface Companion {
  name: string;
  text: string;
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

export function attachmentsOf({ problems }: Manifest): Attachment[] {
  return problems.flatMap((problem, index) =>
    [...codeOf(problem), ...dataOf(problem)].map(({ path, key }) => ({ path, key: ["problems", index, ...key] })),
  );
}

/** The text of the first of some paths that is a file. */
export function readFirst(paths: readonly string[], place: string): string {
  for (const path of paths.filter((candidate) => !isFolder(candidate))) {
    try {
      const text = readText(path);
      if (text.includes("\0"))
        throw new UsageError(`${place}: ${shownPath(path)} is not plain text. Only text can be used.`);
      if (text.length <= FILES.bytes) return text;
      throw new UsageError(`${place}: ${shownPath(path)} is over ${FILES.bytes / 2 ** 20} MB. Use a smaller file.`);
    } catch (error) {
      if (errorCode(error) !== "ENOENT" && errorCode(error) !== "ENOTDIR") throw error;
    }
  }
  throw new UsageError(`${place}: there is no file ${shownPath(paths[0] ?? "")}. Put it there, or correct the name.`);
}

/** Each text, by its path as the manifest writes it. A subject may also be among the starter files. */
export function readAttachments({ manifest, folder, locate }: ManifestFile): Map<string, string> {
  const read = ({ path, key }: Attachment): string => {
    const folders = key.at(-1) === "subject" ? [folder, resolve(folder, manifest.starter)] : [folder];
    const paths = folders.map((base) => (base === folder ? resolve(base, path) : join(base, path)));
    return readFirst(paths, locate(key.slice(0, 4)));
  };
  return new Map(attachmentsOf(manifest).map((attachment) => [attachment.path, read(attachment)]));
}

/** By their roles. A bug stands in for the subject, and so has its name. */
export function companionsOf(problem: ProblemSpec, texts: ReadonlyMap<string, string>): Map<string, Companion> {
  const nameOf = (path: string): string => posix.basename((problem.subject ?? path).replaceAll("\\", "/"));
  return new Map(codeOf(problem).map(({ role, path }) => [role, { name: nameOf(path), text: texts.get(path) ?? "" }]));
}
