// Tells a folder or a zip that holds a section of the class from one that holds a student's work.
import { posix } from "node:path";
import { groupBy } from "../../collections.js";
import { plain } from "../../spreadsheets/table.js";
import { openArchive } from "../../submission/archive.js";
import { withoutCopyMarks } from "../../submission/copy-names.js";
import { type Entry, Unreadable, withoutSharedFolders } from "../../submission/entries.js";
import { type HandInFiles, handInsAmong, type Naming, namedOwner } from "./hand-ins.js";

export interface Section {
  /** What would otherwise have been taken for one student. */
  whole: HandInFiles;
  handIns: HandInFiles[];
  strays: Entry[];
}

const SECTION_NAME =
  /^(section|sec|lab|tutorial|tut|recitation|class|period|cohort)[ _-]*(\d{1,4}[a-z]?|[a-z]\d{0,3})$/i;
/** What one student calls the parts and the copies of their own work. */
const OWN_PART =
  /^(src|source|code|dist|build|out|lib|tests?|old|new|backup|draft|attempt|try|version|v|work|starter|template|solution|submission|part|problem|task|exercise|q|project|assignment|hw|lab|)\d*$/;

function isOwnPart(name: string): boolean {
  return OWN_PART.test(plain(withoutCopyMarks(name).original));
}

async function contentsOf({ source, entries }: HandInFiles, naming: Naming): Promise<Entry[]> {
  const [archive, revision] = entries;
  if (source === "folder") return entries;
  if (source !== "zip" || !archive || revision || namedOwner(naming.zip, archive.path)) return [];
  try {
    return (await openArchive(archive)).entries;
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

/** Those inside who are surely people: a platform named them, or their zip has the name that was asked for. */
function namedPeople({ handIns }: Section, naming: Naming): number {
  const isNamed = ({ source, entries }: HandInFiles): boolean =>
    source === "zip" ? namedOwner(naming.zip, entries[0]?.path ?? "") !== undefined : source !== "folder";
  const students = handIns.filter(isNamed).map(({ source, id, name }) => (source === "zip" ? name : id));
  // One student may have named a zip both ways round, or after the handout's example.
  const sorted = students.map((name) => name.toLowerCase().split(" ").sort().join(" "));
  return new Set(sorted.filter((name) => name !== "first last")).size;
}

/** The names inside that may be people's. Each has a zip, or its own copy of a program that the others have too. */
function likelyPeople({ handIns }: Section, { conventions: { isProgram } }: Naming): string[] {
  const programsOf = ({ entries }: HandInFiles): Set<string> =>
    new Set(entries.flatMap(({ path }) => (isProgram(path) ? posix.basename(path).toLowerCase() : [])));
  const holders = groupBy(
    handIns.flatMap((handIn) => [...programsOf(handIn)]),
    (name) => name,
  );
  const holdsWholeWork = (handIn: HandInFiles): boolean =>
    handIn.source !== "folder" ||
    [...programsOf(handIn)].some((name) => handIns.length === 1 || (holders.get(name)?.length ?? 0) > 1);
  return handIns.filter((handIn) => holdsWholeWork(handIn) && !isOwnPart(handIn.id)).map(({ id }) => plain(id));
}

/** Those of some supposed students that are really sections. */
export async function sectionsAmong(supposed: readonly HandInFiles[], naming: Naming): Promise<Section[]> {
  const candidates: Section[] = [];
  for (const whole of supposed) {
    const contents = await contentsOf(whole, naming);
    // A zip of a section often has the section's folder in it, round everything.
    const inner = whole.source === "zip" && !isNamedSection(whole) ? withoutSharedFolders(contents) : contents;
    const [handIns, strays] = await handInsAmong({ entries: inner, folders: [] }, naming);
    const [only, other] = handIns;
    const isWrapped = only?.source === "folder" && !other && SECTION_NAME.test(only.id);
    const [students, left] = isWrapped
      ? await handInsAmong({ entries: only.entries, folders: [] }, naming)
      : [handIns, []];
    const section = { whole, handIns: students, strays: [...strays, ...left] };
    if (students.length > 0 && !section.strays.some(({ path }) => naming.conventions.isProgram(path)))
      candidates.push(section);
  }
  // Students have different names, while every student has a src and a dist.
  const uses = groupBy(
    candidates.flatMap((section) => likelyPeople(section, naming)),
    (name) => name,
  );
  const peopleIn = (section: Section): number =>
    likelyPeople(section, naming).filter((name) => uses.get(name)?.length === 1).length;
  const areMostLikeClasses = candidates.filter((section) => peopleIn(section) > 1).length > supposed.length / 2;
  return candidates.filter((section) => {
    if (namedPeople(section, naming) > 1) return true;
    if (isNamedSection(section.whole)) return likelyPeople(section, naming).length > 0;
    return areMostLikeClasses && supposed.length > 1 && peopleIn(section) > 1;
  });
}

function isNamedSection({ id }: HandInFiles): boolean {
  return SECTION_NAME.test(id);
}
