// Finds the students in a platform's download, a folder of zips, or a folder of folders.

import { lstatSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { basename, join, posix, relative } from "node:path";
import { wantedFiles } from "../../assignment/assignment.js";
import type { Manifest } from "../../assignment/manifest-schema.js";
import { groupBy } from "../../collections.js";
import { UsageError } from "../../errors.js";
import { truePath } from "../../files/paths.js";
import { conventionsOf, isSource } from "../../languages/conventions.js";
import { isFromPlatform } from "../../results-folder/store.js";
import { openArchive } from "../../submission/archive.js";
import {
  type Entry,
  folderEntries,
  isClutter,
  seenFrom,
  sharedFolder,
  statOfGiven,
  Unreadable,
} from "../../submission/entries.js";
import { withoutArchiveExtension } from "../../submission/file-kinds.js";
import type { WantedFile } from "../../submission/find-file.js";
import type { Archive } from "../../submission/listing.js";
import { openZip } from "../../submission/zip.js";
import { byCodeUnit, count, listedBriefly } from "../../words.js";
import { labelsOf } from "./entry-names.js";
import { type Contents, type HandInFiles, handInsAmong, type Naming } from "./hand-ins.js";
import { flagLookAlikes, separateTwins } from "./same-student.js";
import { sectionsAmong } from "./sections.js";

export interface Download {
  handIns: HandInFiles[];
  /** What staff should know about the download, such as each entry that belongs to no student. */
  skipped: string[];
  /** The names of the download, and of the folders that were round all that it holds. */
  wrappers: string[];
  close(): void;
}

interface Wrapped extends Contents, Pick<Download, "wrappers"> {}

const MOST_ENTRIES = 2_000_000;

async function listFolder(path: string, out: string): Promise<Archive> {
  const results = relative(truePath(path), truePath(out)).replaceAll("\\", "/").normalize();
  if (results === "")
    throw new UsageError("--out is the folder of submissions itself. Give the results a folder of their own.");
  const isTheirs = (name: string): boolean => !`${name}/`.startsWith(`${results}/`);
  // A listing's own word for a link is no use: on Windows it says that of every folder that OneDrive keeps.
  const isRealFolder = (name: string): boolean =>
    lstatSync(join(path, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  const folders = (await readdir(path)).filter((name) => !isClutter(name) && isRealFolder(name));
  return {
    entries: (await folderEntries(path, MOST_ENTRIES)).filter((entry) => isTheirs(entry.path)),
    folders: folders
      .map((name) => name.normalize())
      .filter((name) => isTheirs(name) && !results.startsWith(`${name}/`)),
    close: () => {},
  };
}

async function list(path: string, out: string): Promise<Archive> {
  const found = await statOfGiven(path);
  try {
    if (found.isDirectory()) return await listFolder(path, out);
    if (/\.(tar|gz|tgz)$/i.test(path))
      return await openArchive({ path, size: found.size, modified: 0, read: () => readFile(path) });
    return await openZip(path, { archiveEntries: MOST_ENTRIES, files: MOST_ENTRIES });
  } catch (error) {
    throw error instanceof Unreadable
      ? new UsageError(`${path} is not a whole zip, or a folder. Download it again, or unpack it.`)
      : error;
  }
}

function programsAskedFor(manifest: Manifest): WantedFile[] {
  return wantedFiles(manifest).filter(({ name }) => isSource(name, conventionsOf(manifest)));
}

/** Whether one of the assignment's programs lies at the top, with any of the language's extensions. */
function holdsProgram(entries: Entry[], manifest: Manifest): boolean {
  const stemOf = (path: string): string => path.toLowerCase().replace(/\.\w+$/, "");
  const stems = programsAskedFor(manifest).flatMap(({ name, aliases }) => [name, ...aliases].map(stemOf));
  return entries.some(({ path }) => isSource(path, conventionsOf(manifest)) && stems.includes(stemOf(path)));
}

/** Where the assignment is one file, a class may be a folder of loose files, each under its student's name. */
function looseHandIns(entries: Entry[], manifest: Manifest): HandInFiles[] {
  const [wanted, another] = programsAskedFor(manifest);
  if (!wanted || another || holdsProgram(entries, manifest)) return [];
  const programs = entries.filter(({ path }) => conventionsOf(manifest).isProgram(path));
  return programs.map((entry) => {
    const { name: id, ext } = posix.parse(entry.path);
    const path = posix.parse(wanted.name).name + ext;
    return { id, name: id.replaceAll("_", " "), source: "folder", flags: [], entries: [{ ...entry, path }] };
  });
}

/** A folder round the whole class is only wrapping. One with a program in it is a class of one. */
function unwrapped(contents: Wrapped, manifest: Manifest): Wrapped {
  const { entries, folders, wrappers } = contents;
  const top = sharedFolder(entries);
  if (!top || labelsOf(entries.map(({ path }) => path)).size > 0) return contents;
  const inside = seenFrom(top, entries);
  const hasNeighbour = folders.some((name) => name !== top && name !== "" && !name.includes("/"));
  const programs = inside.filter(({ path }) => conventionsOf(manifest).isProgram(path));
  const isOnesParts = programs.length > 0 && programs.every(({ path }) => /^(src|source|dist)\//i.test(path));
  if (hasNeighbour || isOnesParts || holdsProgram(inside, manifest)) return contents;
  const inner = folders.filter((name) => name.startsWith(`${top}/`)).map((name) => name.slice(top.length + 1));
  return unwrapped({ entries: inside, folders: inner, wrappers: [...wrappers, top] }, manifest);
}

function strayNotes(strays: Entry[], neighbours: HandInFiles[], folder: string = ""): string[] {
  return strays.map(({ path, refused = "it is not a student's zip or folder" }) => {
    const isOwnList = path === "index.html" && neighbours.some(({ source }) => source === "brightspace");
    return `${folder}${path} was not graded: ${isOwnList ? "it is Brightspace's own list" : refused}.`;
  });
}

async function findStudents(contents: Contents, naming: Naming): Promise<Pick<Download, "handIns" | "skipped">> {
  const [supposed, strays] = await handInsAmong(contents, naming);
  const sections = await sectionsAmong(supposed, naming);
  const handIns = [
    ...supposed.filter((handIn) => !sections.some(({ whole }) => whole === handIn)),
    ...sections.flatMap((section) => section.handIns),
  ];
  const byId = groupBy(handIns, ({ id }) => id);
  const skipped = strayNotes(strays, supposed);
  for (const { whole, handIns: inside, strays: left } of sections) {
    skipped.push(...strayNotes(left, inside, `${whole.id}/`));
    for (const handIn of inside) {
      handIn.section = whole.id;
      if (!isFromPlatform(handIn) && byId.get(handIn.id)?.length !== 1) handIn.id = `${whole.id}/${handIn.id}`;
    }
  }
  const sizes = sections.map(({ whole, handIns: inside }) => `${whole.id} (${count(inside.length, "student")})`).sort();
  if (sizes.length > 0) skipped.push(`Read as sections of the class: ${listedBriefly(sizes, 20)}.`);
  return { handIns, skipped: skipped.sort() };
}

/** `canvasIds` are the user ids in Canvas's gradebook, if that was given. */
export async function openDownload(
  path: string,
  manifest: Manifest,
  out: string,
  canvasIds: ReadonlySet<string> = new Set(),
): Promise<Download> {
  const listing = await list(path, out);
  const contents = unwrapped({ ...listing, wrappers: [withoutArchiveExtension(basename(path))] }, manifest);
  const found = await findStudents(contents, { zip: manifest.zip, canvasIds, conventions: conventionsOf(manifest) });
  const isLoose = found.handIns.length === 0;
  const handIns = isLoose ? looseHandIns(contents.entries, manifest) : found.handIns;
  const others = contents.entries.filter(({ path }) => isLoose && !conventionsOf(manifest).isProgram(path));
  const skipped = isLoose ? strayNotes(others, []) : found.skipped;
  if (handIns.length === 0) {
    listing.close();
    const hint = holdsProgram(contents.entries, manifest)
      ? " It looks like one student's work: use `dicegrade check` for that."
      : "";
    throw new UsageError(
      `There are no submissions in ${basename(path)}. Give a platform's download, or a folder of zips or folders.${hint}`,
    );
  }
  handIns.sort((a, b) => byCodeUnit(a.id, b.id) || byCodeUnit(a.name, b.name) || byCodeUnit(a.source, b.source));
  separateTwins(handIns);
  flagLookAlikes(handIns, manifest.zip);
  return { handIns, skipped, wrappers: contents.wrappers, close: listing.close };
}
