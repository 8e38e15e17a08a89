// Decides which of a submission's files stands for each one that the assignment asks for.

import { posix } from "node:path";
import { byFirstUnequal } from "../collections.js";
import { sharedEnd } from "../files/paths.js";
import { listed, nearest } from "../words.js";
import { withoutCopyMarks } from "./copy-names.js";
import { hasExtension } from "./file-kinds.js";
import { FIT, fitOf, isWorthNaming, splitName, stemFit } from "./name-fit.js";
import { isStarter, workIn } from "./starters.js";
import type { Note, Starter, Submission } from "./submission.js";

export interface WantedFile {
  name: string;
  /** Other names that are accepted too. */
  aliases: readonly string[];
  /** The functions that its problems call. */
  functions: readonly string[];
}

export type FoundFile =
  | { path: string; properName: boolean; note?: Note }
  /** `needsStaff` is set when the work may well be there, and a person has to choose or convert it. */
  | { path?: undefined; absence: string; needsStaff?: boolean };

interface Candidate {
  path: string;
  fit: number;
}

const MOST_NAMED = 5;
/** What word processors, phones and other languages' editors save. */
const UNGRADABLE = /\.(docx?|rtf|odt|pages|pdf|png|jpe?g|heic|lnk|alias|cpp|cc|c|cs|py|ipynb|java)$/i;

/** How many of the folders that a wanted file is asked to be in a path is in. */
function foldersShared(path: string, wanted: string): number {
  return wanted.includes("/") ? sharedEnd(posix.dirname(path).toLowerCase(), posix.dirname(wanted).toLowerCase()) : 0;
}

class Search {
  readonly #paths: string[];
  readonly #work: Set<string>;
  readonly #workFolders: Set<string>;
  /** For each path, the wanted file that its name fits best. */
  readonly #claims = new Map<string, { wanted: WantedFile[]; fit: number }>();
  readonly #claimedIn = new Map<string, number>();

  constructor(
    private readonly submission: Submission,
    private readonly wanted: readonly WantedFile[],
    private readonly starter: Starter,
    given: readonly string[],
  ) {
    // A compiled program lies beside its source, under the same name with no extension.
    const unread = [...submission.unread.keys()].filter((path) => hasExtension(path) || !starter.conventions.isNative);
    this.#paths = [...submission.files.keys(), ...unread].filter(
      (path) => !/^(\/|[a-z]:\/)|(^|\/)\.\.\//i.test(path) && !this.#isGiven(path, given),
    );
    this.#work = new Set(workIn(submission, starter));
    this.#workFolders = new Set([...this.#work].map((path) => posix.dirname(path)));
    for (const path of this.#paths) {
      const fits = wanted.map(({ name, aliases }) =>
        Math.min(
          ...[name, ...aliases].map(
            (other) =>
              fitOf(posix.basename(path), posix.basename(other), starter.conventions) ?? Number.POSITIVE_INFINITY,
          ),
        ),
      );
      const fit = Math.min(...fits);
      if (!Number.isFinite(fit)) continue;
      const fitting = wanted.filter((_, index) => fits[index] === fit);
      // Two folders may each have a file of one name.
      const closest = Math.max(...fitting.map(({ name }) => foldersShared(path, name)));
      this.#claims.set(path, { wanted: fitting.filter(({ name }) => foldersShared(path, name) === closest), fit });
      this.#claimedIn.set(posix.dirname(path), (this.#claimedIn.get(posix.dirname(path)) ?? 0) + 1);
    }
  }

  find(file: WantedFile): FoundFile {
    const ranked = this.#candidatesFor(file).map((candidate) => ({
      ...candidate,
      rank: this.#rankOf(candidate, file),
    }));
    const [best, ...rest] = ranked.sort((a, b) => byFirstUnequal(a.rank, b.rank));
    if (!best) return this.#missing(file);
    const { files } = this.submission;
    // Beside a source that has work in it, a file with another extension is the compiler's.
    const otherCopies = rest.filter(
      ({ path, fit }) => files.get(path) !== files.get(best.path) && (fit < FIT.otherExtension || fit === best.fit),
    );
    const pathsOf = (some: Candidate[]): string[] => some.slice(0, MOST_NAMED).map(({ path }) => path);
    const tied = otherCopies.filter((copy) => byFirstUnequal(best.rank, copy.rank) === 0);
    if (tied.length > 0 && !this.#isBlank(best.path)) {
      const names = listed(pathsOf([best, ...tied]));
      const absence = `${names} could each be ${file.name}, and they differ, so none was taken. Keep only one.`;
      return { absence, needsStaff: true };
    }
    const properName = best.fit === FIT.proper && foldersShared(best.path, file.name) >= this.#depthOf(file);
    const took = `Took ${best.path} as ${file.name}`;
    let note: Note | undefined = properName ? undefined : { text: `${took}.` };
    if (otherCopies.length > 0)
      note = { text: `${took}, and not ${listed(pathsOf(otherCopies), "or")}.`, flag: "other-copy" };
    return { path: best.path, properName, note };
  }

  #isGiven(path: string, given: readonly string[]): boolean {
    const likeness = (names: readonly string[]): number => Math.max(0, ...names.map((name) => sharedEnd(path, name)));
    return likeness(given) > likeness(this.wanted.map(({ name }) => name));
  }

  /** How many folders a file must be in. One that all the files are in is dropped when a hand-in is opened. */
  #depthOf({ name }: WantedFile): number {
    const folders = name.split("/").slice(0, -1);
    const isCommon = (_folder: string, depth: number): boolean =>
      this.wanted.every((other) => other.name.startsWith(`${folders.slice(0, depth + 1).join("/")}/`));
    return folders.length - folders.filter(isCommon).length;
  }

  #isProgram(path: string): boolean {
    return this.starter.conventions.isProgram(path);
  }

  #unclaimed(): string[] {
    return this.#paths.filter((path) => !this.#claims.has(path));
  }

  /** Whether a file is empty, or still a starter. */
  #isBlank(path: string): boolean {
    const text = this.submission.files.get(path);
    if (text === undefined) return false;
    return this.#isProgram(path) ? !this.#work.has(path) : isStarter(text, this.starter);
  }

  #candidatesFor(file: WantedFile): Candidate[] {
    const { isHeader } = this.starter.conventions;
    const named = [...this.#claims]
      .filter(([, { wanted }]) => wanted.includes(file))
      .map(([path, { fit }]) => ({ path, fit }));
    // A source brings its header with it, so the work may be in either.
    const sources = named.filter(({ path }) => isHeader(path) === isHeader(file.name));
    if (sources.length > 0 && named.some(({ path }) => isHeader(path) && !this.#isBlank(path))) return sources;
    const byName = sources.length > 0 ? sources : named;
    if (!this.#isProgram(file.name) || byName.some(({ path }) => !this.#isBlank(path))) return byName;
    const strays = this.#unclaimed().filter((path) => !this.starter.files.has(posix.basename(path)));
    const programs = strays.filter((path) => this.#work.has(path));
    const pasted = strays.filter(
      (path) => /\.txt$/i.test(path) && stemFit(posix.basename(path), posix.basename(file.name)),
    );
    const defining = [...programs, ...pasted].filter((path) =>
      file.functions.some((name) => this.starter.conventions.defines(this.submission.files.get(path) ?? "", name)),
    );
    const isOnlyProgram =
      file.functions.length === 0 && this.wanted.filter(({ name }) => this.#isProgram(name)).length === 1;
    const byContent = isOnlyProgram && this.#work.size === 1 ? programs : defining;
    return [...byName, ...byContent.map((path) => ({ path, fit: FIT.byContent }))];
  }

  /** Lower is better, and the first number that differs decides. */
  #rankOf({ path, fit }: Candidate, file: WantedFile): number[] {
    const folder = posix.dirname(path);
    const isEmpty = !this.submission.files.get(path)?.trim();
    // A page may be right just as it was handed out. It gives way only when the work is in another folder.
    const standsByWork = !this.#isProgram(file.name) && this.#workFolders.has(folder);
    // The top folder is where files are asked for. Below it, the folder that holds most of the others is the likeliest.
    const company = folder === "." ? this.#paths.length + 1 : (this.#claimedIn.get(folder) ?? 0);
    return [
      Number(this.#isBlank(path) && (isEmpty || !standsByWork)),
      Number(isEmpty),
      fit,
      -foldersShared(path, file.name),
      -company,
      path.split("/").length,
      Number(posix.basename(path) !== posix.basename(file.name)),
      -withoutCopyMarks(splitName(posix.basename(path)).stem).copyNumber,
    ];
  }

  #missing({ name: whole }: WantedFile): FoundFile {
    const name = posix.basename(whole);
    const others = this.#unclaimed()
      .map((path) => posix.basename(path))
      .filter((other) => !/^(package|tsconfig|readme)/i.test(other) && !this.starter.files.has(other));
    const converted = this.#isProgram(name) && others.find((other) => UNGRADABLE.test(other) && stemFit(other, name));
    if (converted)
      return { absence: `${whole} is missing, and ${converted} cannot be graded in its place.`, needsStaff: true };
    const near = nearest(name, new Set(others.filter((other) => isWorthNaming(other, name))));
    return {
      absence: `${whole} is missing.${near ? ` The nearest name is ${near}: if that is the one, rename it.` : ""}`,
    };
  }
}

/** Which file stands for each wanted one, keyed by its usual name. */
export function findFiles(
  submission: Submission,
  wanted: readonly WantedFile[],
  starter: Starter,
  given: readonly string[],
): Map<string, FoundFile> {
  const search = new Search(submission, wanted, starter, given);
  const find = (file: WantedFile): FoundFile =>
    given.includes(file.name) ? { path: file.name, properName: true } : search.find(file);
  return new Map(wanted.map((file) => [file.name, find(file)]));
}
