// Sorts the entries of one download, or of one section of it, into what each student handed in.

import { ownerOfZip } from "../../assignment/zip-name.js";
import { appendTo, groupBy } from "../../collections.js";
import { decodeText } from "../../files/decode.js";
import type { Conventions } from "../../languages/conventions.js";
import type { HandIn } from "../../results-folder/store.js";
import { holdsArchive } from "../../submission/archive.js";
import { withoutCopyMarks, withoutSystemMarks } from "../../submission/copy-names.js";
import type { Entry } from "../../submission/entries.js";
import { hasExtension, isArchive, withoutArchiveExtension } from "../../submission/file-kinds.js";
import { byCodeUnit, count } from "../../words.js";
import { bestToAnswer, endingOf } from "../canvas-feedback.js";
import { labelsOf } from "./entry-names.js";
import type { Label } from "./label.js";

/** What one student handed in, not yet read. */
export interface HandInFiles extends HandIn {
  entries: Entry[];
  /** It has an earlier hand-in's id, and too little says that they are one student's. */
  mayBeNamesake?: boolean;
}

/** Some entries, with the names of the folders among them, since an empty folder is a student too. */
export interface Contents {
  entries: Entry[];
  folders: string[];
}

export interface Naming {
  /** How the assignment asks for a zip to be named. */
  zip: string;
  canvasIds: ReadonlySet<string>;
  conventions: Conventions;
}

type Labelled = [Label, Entry];

/** Whose an archive is, if it has the name that was asked for, with or without what is added to a copy. */
export function namedOwner(template: string, path: string): Pick<HandIn, "id" | "name"> | undefined {
  const stem = withoutArchiveExtension(path);
  const stems = [stem, withoutSystemMarks(stem).original, withoutCopyMarks(stem).original];
  return stems.map((spelling) => ownerOfZip(template, `${spelling}.zip`)).find(Boolean);
}

/** The attempt to grade, of those that the platform kept, and what staff should know about the choice. */
function latestAttempt(own: Labelled[], { isProgram }: Conventions): [files: Labelled[], flags: string[]] {
  const attempts = [...groupBy(own, ([{ attempt }]) => attempt).values()];
  if (attempts.length === 1) return [own, []];
  const isTimed = own.every(([{ time }]) => time !== undefined);
  const saved = (files: Labelled[]): number => Math.max(...files.map(([, { modified }]) => modified));
  const labelOf = (files: Labelled[]): Label | undefined => files[0]?.[0];
  attempts.sort((a, b) => (isTimed ? byCodeUnit(labelOf(a)?.time ?? "", labelOf(b)?.time ?? "") : saved(a) - saved(b)));
  // A later attempt that is only a comment or a note does not replace the work.
  const mayBeWork = ([{ path }]: Labelled): boolean =>
    isProgram(path) || isArchive(path) || (path !== "" && !hasExtension(path));
  const taken = attempts.findLast((files) => files.some(mayBeWork)) ?? attempts.at(-1) ?? own;
  const when = labelOf(taken)?.time?.replace("T", " ") ?? labelOf(taken)?.attempt;
  const others = count(attempts.length - 1, "other");
  const flag = isTimed
    ? `Took the attempt of ${when}, the latest with code in it, and not ${others}.`
    : `Took the attempt of ${when}, and not ${others}. Their dates cannot be read, so check that it is the latest.`;
  return [taken, [flag]];
}

async function fromPlatform(own: Labelled[], conventions: Conventions): Promise<HandInFiles> {
  const [latest, flags] = latestAttempt(own, conventions);
  const [[{ platform, id, name: labelName, time, late, handle }]] = latest as [Labelled];
  const cover = latest.find(([{ path }, { size, refused }]) => path === "" && size < 100_000 && !refused)?.[1];
  const coverName = cover && /^Name:\s*(.+?)\s*\(/m.exec(await cover.read().then(decodeText, () => ""))?.[1];
  if (id === "")
    flags.unshift("Moodle gave no participant number. This folder may hold the work of students who are in no group.");
  flags.push(...new Set(own.flatMap(([{ doubt }]) => doubt ?? [])));
  // Where two files come to have one name, the one that the platform renamed is the newer.
  const files = latest
    .filter(([{ path }]) => path !== "")
    .sort(([, a], [, b]) => a.path.length - b.path.length || byCodeUnit(a.path, b.path));
  const entries = [...new Map(files.map(([{ path }, entry]) => [path, { ...entry, path }])).values()];
  if (entries.length < files.length) flags.push("Two files had the same name. The later upload was taken.");
  const name = (platform === "blackboard" && coverName) || labelName;
  const upload = bestToAnswer(files.flatMap(([label]) => (label.attachment ? label : [])));
  const answered = upload && { attachment: upload.attachment, attachmentEnding: endingOf(upload.path) };
  return { id: id || name, name, source: platform, time, late, handle, ...answered, flags, entries };
}

/** Entries that no platform has named: each archive, with its revisions, is a student, and so is each folder. */
async function fromNames({ entries, folders }: Contents, template: string): Promise<[HandInFiles[], strays: Entry[]]> {
  const inFolders = new Map(
    folders.filter((name) => !name.includes("/") && name !== "").map((name): [string, Entry[]] => [name, []]),
  );
  const archives: Entry[] = [];
  const strays: Entry[] = [];
  for (const entry of entries) {
    const [folder = "", ...rest] = entry.path.split("/");
    if (rest.length > 0 && folder !== "" && folder !== "..")
      appendTo(inFolders, folder, { ...entry, path: rest.join("/") });
    else ((await holdsArchive(entry)) ? archives : strays).push(entry);
  }
  const owner = ({ path }: Entry): Pick<HandIn, "id" | "name"> => {
    const stem = withoutArchiveExtension(path);
    return namedOwner(template, path) ?? { id: stem, name: stem.replaceAll("_", " ") };
  };
  archives.sort((a, b) => byCodeUnit(a.path, b.path));
  const byOwner = [...groupBy(archives, (entry) => owner(entry).id.toLowerCase()).values()];
  const handIns = [
    ...[...inFolders].map(
      ([name, own]): HandInFiles => ({ id: name, name, source: "folder", flags: [], entries: own }),
    ),
    ...byOwner.map((own): HandInFiles => ({ ...owner(own[0] as Entry), source: "zip", flags: [], entries: own })),
  ];
  return [handIns, strays];
}

/** Also gives the entries that belong to nobody. */
export async function handInsAmong({ entries, folders }: Contents, naming: Naming): Promise<[HandInFiles[], Entry[]]> {
  const labels = labelsOf(
    entries.map(({ path }) => path),
    naming.canvasIds,
  );
  const claimed = new Set([...labels.keys()].map((path) => path.split("/")[0]));
  const [handIns, strays] = await fromNames(
    { entries: entries.filter(({ path }) => !labels.has(path)), folders: folders.filter((name) => !claimed.has(name)) },
    naming.zip,
  );
  const labelled = entries.flatMap((entry): Labelled[] => {
    const label = labels.get(entry.path);
    return label ? [[label, entry]] : [];
  });
  const ownerOf = ([{ platform, id, name }]: Labelled): string =>
    `${platform} ${id} ${platform === "moodle" ? name : ""}`;
  for (const own of groupBy(labelled, ownerOf).values()) handIns.push(await fromPlatform(own, naming.conventions));
  return [handIns, strays];
}
