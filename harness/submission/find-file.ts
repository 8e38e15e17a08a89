import { posix } from "node:path";
import { distance } from "fastest-levenshtein";
import { listed, nearest } from "../words.js";
import type { Submission } from "./submission.js";

/** A file that the assignment asks for. The first name is the usual one; the others are accepted too. */
export type WantedFile = readonly [string, ...string[]];

export type FoundFile =
  | { path: string; properName: boolean; note?: string }
  /** `ambiguous` is set when a person has to choose. */
  | { path?: undefined; note: string; ambiguous?: boolean };

const FIT = { proper: 0, copy: 1, misspelled: 2 } as const;
const COPY_MARK = /([ _-]*(\(\d+\)|copy|final|v\d+)|[ _-]\d+|-[\da-f-]{36})+$/;
const MOST_SLIPS = 2;

function split(name: string): { stem: string; extensions: string[] } {
  const [stem = "", ...extensions] = name.toLowerCase().trim().split(".");
  return { stem, extensions: extensions.map((extension) => extension.replace(COPY_MARK, "")) };
}

function fitOf(name: string, wanted: string): number | undefined {
  if (name.toLowerCase() === wanted.toLowerCase()) return FIT.proper;
  const [have, want] = [split(name), split(wanted)];
  const kind = want.extensions.at(-1) ?? "";
  const sameKind = (extension: string): boolean => [kind, "txt", kind === "html" ? "htm" : kind].includes(extension);
  if (!have.extensions.every(sameKind)) return undefined;
  const bare = (stem: string): string => stem.replace(/[\s_-]/g, "");
  const [stem, wantedStem] = [bare(have.stem.replace(COPY_MARK, "")), bare(want.stem)];
  // A text file with a program's name, and no .ts in it, is more likely that program's output.
  if (kind !== "txt" && have.extensions.length > 0 && have.extensions.every((extension) => extension === "txt"))
    return undefined;
  if (stem === wantedStem || bare(have.stem) === wantedStem) return FIT.copy;
  const digits = (text: string): string => text.replace(/\D/g, "");
  const slips = Math.min(MOST_SLIPS, Math.floor(wantedStem.length / 3));
  return digits(stem) === digits(wantedStem) && distance(stem, wantedStem) <= slips ? FIT.misspelled : undefined;
}

function bestFit(path: string, wanted: WantedFile): number {
  return Math.min(...wanted.map((name) => fitOf(posix.basename(path), name) ?? Number.POSITIVE_INFINITY));
}

function missing([name]: WantedFile, others: string[]): FoundFile {
  // A file of another kind is worth naming only when it is called much the same, as output1.rtf is.
  const alike = (other: string): boolean =>
    split(other).extensions.at(-1) === split(name).extensions.at(-1) ||
    distance(split(other).stem, split(name).stem) <= MOST_SLIPS;
  const near = nearest(name, new Set(others.map((path) => posix.basename(path)).filter(alike)));
  return { note: `${name} is missing.${near ? ` The nearest name is ${near}: if that is the one, rename it.` : ""}` };
}

function findFile(
  wanted: WantedFile,
  paths: string[],
  { files }: Submission,
  company: (path: string) => number,
): FoundFile {
  const copyNumber = (path: string): number =>
    Number(/(\d+)\D*$/.exec(COPY_MARK.exec(split(posix.basename(path)).stem)?.[0] ?? "")?.[1] ?? 0);
  const ranked = paths
    .map((path) => ({ path, fit: bestFit(path, wanted) }))
    .filter(({ fit }) => Number.isFinite(fit))
    .map(({ path, fit }) => ({
      path,
      fit,
      rank: [
        Number(!files.get(path)?.trim()),
        fit,
        -company(path),
        path.split("/").length,
        Number(posix.basename(path) !== wanted[0]),
        -copyNumber(path),
      ],
    }));
  const order = (a: { rank: number[] }, b: { rank: number[] }): number =>
    a.rank.map((value, index) => value - (b.rank[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
  const [best, ...rest] = ranked.sort(order);
  if (!best) return missing(wanted, paths);
  const rivals = rest.filter(({ path }) => files.get(path) !== files.get(best.path));
  const tied = rivals.filter((rival) => order(best, rival) === 0);
  if (tied.length > 0) {
    const names = listed([best, ...tied].slice(0, 5).map(({ path }) => path));
    return {
      note: `${names} could each be ${wanted[0]}, and they differ, so none was taken. Keep only one.`,
      ambiguous: true,
    };
  }
  const passedOver =
    rivals.length > 0
      ? `, and not ${listed(
          rivals.slice(0, 5).map(({ path }) => path),
          "or",
        )}`
      : "";
  const properName = best.fit === FIT.proper;
  return {
    path: best.path,
    properName,
    note: passedOver || !properName ? `Took ${best.path} as ${wanted[0]}${passedOver}.` : undefined,
  };
}

/** Which of a submission's files stands for each wanted one, keyed by its usual name. */
export function findFiles(
  submission: Submission,
  wanted: readonly WantedFile[],
  given: readonly string[],
): Map<string, FoundFile> {
  const paths = [...submission.files.keys(), ...submission.unread.keys()].filter(
    (path) => !/^(\/|[a-z]:\/)|(^|\/)\.\.\//i.test(path) && !given.includes(posix.basename(path)),
  );
  const fits = new Map(paths.map((path) => [path, wanted.map((one) => bestFit(path, one))]));
  const closest = (path: string): number => Math.min(...(fits.get(path) ?? []));
  const inFolder = new Map<string, number>();
  for (const path of paths.filter((one) => Number.isFinite(closest(one)))) {
    inFolder.set(posix.dirname(path), (inFolder.get(posix.dirname(path)) ?? 0) + 1);
  }
  // The top folder is where files are asked for. Below it, the folder that holds most of the others is the likeliest.
  const company = (path: string): number =>
    path.includes("/") ? (inFolder.get(posix.dirname(path)) ?? 0) : paths.length + 1;
  return new Map(
    wanted.map((one, index) => {
      const unclaimed = paths.filter((path) => fits.get(path)?.[index] === closest(path));
      const plausible = unclaimed.filter(
        (path) => Number.isFinite(closest(path)) || !/(^|\/)(package|tsconfig|readme)[^/]*$/i.test(path),
      );
      return [one[0], findFile(one, plausible, submission, company)];
    }),
  );
}
