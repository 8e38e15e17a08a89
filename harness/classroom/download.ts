import { readdir } from "node:fs/promises";
import { basename, relative, resolve } from "node:path";
import { wantedFiles } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { ownerOfZip } from "../assignment/zip-name.js";
import { appendTo, groupBy } from "../collections.js";
import { UsageError } from "../errors.js";
import { decodeText } from "../submission/decode.js";
import {
  type Entry,
  folderEntries,
  isClutter,
  seenFrom,
  sharedFolder,
  statOfGiven,
  Unreadable,
} from "../submission/entries.js";
import { isArchive as isZip } from "../submission/file-kinds.js";
import type { Archive as Zip } from "../submission/listing.js";
import { openZip } from "../submission/zip.js";
import { byCodeUnit, count } from "../words.js";
import { type Label, labelOf, sharedTitleLength } from "./platforms.js";
import type { Student } from "./store.js";

/** What one student handed in, not yet read. */
export interface HandIn extends Student {
  entries: Entry[];
}

export interface Download {
  handIns: HandIn[];
  /** Entries that belong to no student, each with the reason. */
  skipped: string[];
  close(): void;
}

const MOST_ENTRIES = 2_000_000;

async function list(path: string, out: string): Promise<Zip> {
  const found = await statOfGiven(path);
  try {
    if (!found.isDirectory()) return await openZip(path, { archiveEntries: MOST_ENTRIES, files: MOST_ENTRIES });
    const results = relative(path, resolve(out)).replaceAll("\\", "/").normalize();
    if (results === "")
      throw new UsageError("--out is the folder of submissions itself. Give the results a folder of their own.");
    const theirs = (name: string): boolean => !`${name}/`.startsWith(`${results}/`);
    const folders = (await readdir(path, { withFileTypes: true })).filter(
      (one) => one.isDirectory() && !isClutter(one.name),
    );
    return {
      entries: (await folderEntries(path, MOST_ENTRIES)).filter((entry) => theirs(entry.path)),
      folders: folders
        .map(({ name }) => name.normalize())
        .filter((name) => theirs(name) && !results.startsWith(`${name}/`)),
      close: () => {},
    };
  } catch (error) {
    throw error instanceof Unreadable
      ? new UsageError(`${path} is not a whole zip, or a folder. Download it again.`)
      : error;
  }
}

async function fromPlatform(own: [Label, Entry][], titleLength: number): Promise<HandIn> {
  const times = [...new Set(own.map(([{ time }]) => time ?? ""))].sort();
  // A later attempt that is only a comment or a note does not replace the work.
  const withWork = new Set(own.flatMap(([{ time = "", path }]) => (/\.(zip|ts)\b/i.test(path) ? time : [])));
  const taken = times.findLast((time) => withWork.has(time)) ?? times.at(-1);
  const latest = own.filter(([{ time = "" }]) => time === taken);
  const [[label]] = latest as [[Label, Entry]];
  const id = label.platform === "blackboard" ? label.id.slice(titleLength) : label.id;
  const cover = latest.find(([{ path }, { size, refused }]) => path === "" && size < 100_000 && !refused)?.[1];
  const coverName = cover && /^Name:\s*(.+?)\s*\(/m.exec(await cover.read().then(decodeText, () => ""))?.[1];
  const flags =
    id === ""
      ? ["Moodle gave no participant number. This folder may hold the work of students who are in no group."]
      : [];
  if (times.length > 1)
    flags.push(
      `Took the attempt of ${taken?.replace("T", " ")}, the latest with code in it, and not ${count(times.length - 1, "other")}.`,
    );
  // Where two files come to have one name, the one that the platform renamed is the newer.
  const files = latest
    .filter(([{ path }]) => path !== "")
    .sort(([, a], [, b]) => a.path.length - b.path.length || byCodeUnit(a.path, b.path));
  const entries = [...new Map(files.map(([{ path }, entry]) => [path, { ...entry, path }])).values()];
  if (entries.length < files.length) flags.push("Two files had the same name. The later upload was taken.");
  const name = label.platform === "blackboard" ? (coverName ?? id) : label.name;
  return { id: id || name, name, source: label.platform, time: label.time, late: label.late, flags, entries };
}

/** Entries that no platform has named: each zip, with its revisions, is a student, and so is each folder. */
function fromNames(entries: Entry[], folders: string[], { zip }: Manifest, skipped: string[]): HandIn[] {
  const inFolders = new Map(
    folders.filter((name) => !name.includes("/") && name !== "").map((name): [string, Entry[]] => [name, []]),
  );
  const zips: Entry[] = [];
  for (const entry of entries) {
    const [folder = "", ...rest] = entry.path.split("/");
    if (rest.length > 0 && folder !== "" && folder !== "..")
      appendTo(inFolders, folder, { ...entry, path: rest.join("/") });
    else if (isZip(entry.path) && !entry.refused) zips.push(entry);
    else skipped.push(`${entry.path} was not graded: ${entry.refused ?? "it is not a student's zip or folder"}.`);
  }
  const owner = ({ path }: Entry): { id: string; name: string } =>
    ownerOfZip(zip, path) ?? { id: path.slice(0, -4), name: path.slice(0, -4).replaceAll("_", " ") };
  zips.sort((a, b) => byCodeUnit(a.path, b.path));
  const zipsByOwner = groupBy(zips, (entry) => owner(entry).id.toLowerCase());
  return [
    ...[...inFolders].map(([name, own]): HandIn => ({ id: name, name, source: "folder", flags: [], entries: own })),
    ...[...zipsByOwner.values()].map(
      (own): HandIn => ({ ...owner(own[0] as Entry), source: "zip", flags: [], entries: own }),
    ),
  ];
}

function holdsProgram(entries: Entry[], manifest: Manifest): boolean {
  const names = wantedFiles(manifest)
    .flatMap(({ name, aliases }) => [name, ...aliases])
    .filter((name) => name.endsWith(".ts"))
    .map((name) => name.toLowerCase());
  return entries.some(({ path }) => names.includes(path.toLowerCase()));
}

/** Finds the students in a platform's download, a folder of zips, or a folder of folders. */
export async function openDownload(path: string, manifest: Manifest, out: string): Promise<Download> {
  const listing = await list(path, out);
  let { entries, folders } = listing;
  // A folder round the whole class is only wrapping. One with a program in it is a class of one.
  for (
    let top = sharedFolder(entries);
    top && !entries.some((entry) => labelOf(entry.path));
    top = sharedFolder(entries)
  ) {
    const inside = seenFrom(top, entries);
    if (holdsProgram(inside, manifest) || folders.some((name) => name !== top && name !== "" && !name.includes("/")))
      break;
    folders = folders.filter((name) => name.startsWith(`${top}/`)).map((name) => name.slice(top.length + 1));
    entries = inside;
  }
  const labelled = entries.map((entry): [Label | undefined, Entry] => [labelOf(entry.path), entry]);
  const known = labelled.filter((pair): pair is [Label, Entry] => pair[0] !== undefined);
  const titleLength = sharedTitleLength(known.flatMap(([{ platform, id }]) => (platform === "blackboard" ? id : [])));
  const skipped: string[] = [];
  const claimed = new Set(known.map(([, entry]) => entry.path.split("/")[0]));
  const handIns = fromNames(
    labelled.flatMap(([label, entry]) => (label ? [] : entry)),
    folders.filter((name) => !claimed.has(name)),
    manifest,
    skipped,
  );
  for (const own of groupBy(
    known,
    ([{ platform, id, name }]) => `${platform} ${id} ${platform === "moodle" ? name : ""}`,
  ).values()) {
    handIns.push(await fromPlatform(own, titleLength));
  }
  if (handIns.length === 0) {
    listing.close();
    const one = holdsProgram(entries, manifest)
      ? " It looks like one student's work: use `dicegrade check` for that."
      : "";
    throw new UsageError(
      `There are no submissions in ${basename(path)}. Give a platform's download, or a folder of zips or folders.${one}`,
    );
  }
  handIns.sort((a, b) => byCodeUnit(a.id, b.id) || byCodeUnit(a.name, b.name) || byCodeUnit(a.source, b.source));
  for (const [, ...twins] of groupBy(handIns, ({ id }) => id).values()) {
    for (const [index, twin] of twins.entries()) {
      twin.flags.push(`Another entry has the id ${twin.id} too. Both are graded; check whether they are one student.`);
      twin.id += `~${index + 2}`;
    }
  }
  const ownIndex = known.some(([{ platform }]) => platform === "brightspace");
  return {
    handIns,
    skipped: skipped
      .map((line) =>
        ownIndex && line.startsWith("index.html ") ? "index.html was not graded: it is Brightspace's own list." : line,
      )
      .sort(),
    close: listing.close,
  };
}
