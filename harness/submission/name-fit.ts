// How well a file's name fits one that the assignment asks for.

import { distance } from "fastest-levenshtein";
import type { Conventions } from "../languages/conventions.js";
import { isSource } from "../languages/conventions.js";
import { withoutCopyMarks } from "./copy-names.js";

/** Lower is better. */
export const FIT = { proper: 0, copy: 1, misspelled: 2, otherExtension: 3, byContent: 4 } as const;
const MOST_SLIPS = 2;

export function splitName(name: string): { stem: string; extensions: string[] } {
  // stack.test.ts is not a copy of stack.ts.
  const [stem = "", ...extensions] = name
    .toLowerCase()
    .trim()
    .replace(/\.(test|spec)\b/, "_test")
    .split(".");
  return { stem, extensions: extensions.map((extension) => withoutCopyMarks(extension).original) };
}

/** The fit of the part before the extension. */
export function stemFit(name: string, wanted: string): number | undefined {
  const bare = (stem: string): string => stem.replace(/[\s_-]/g, "");
  const have = splitName(name).stem;
  const [stem, wantedStem] = [bare(withoutCopyMarks(have).original), bare(splitName(wanted).stem)];
  if (stem === wantedStem || bare(have) === wantedStem) return FIT.copy;
  const digits = (text: string): string => text.replace(/\D/g, "");
  const slips = Math.min(MOST_SLIPS, Math.floor(wantedStem.length / 3));
  const isAboutAsLong = Math.abs(stem.length - wantedStem.length) <= slips;
  const isClose = isAboutAsLong && digits(stem) === digits(wantedStem) && distance(stem, wantedStem) <= slips;
  return isClose ? FIT.misspelled : undefined;
}

export function fitOf(name: string, wanted: string, conventions: Conventions): number | undefined {
  if (name.toLowerCase() === wanted.toLowerCase()) return FIT.proper;
  const kind = splitName(wanted).extensions.at(-1) ?? "";
  const { extensions } = splitName(name);
  const telling = extensions.filter((extension) => extension !== "txt");
  // A text file with a program's name, and no other extension, is more likely that program's output.
  if (kind !== "txt" && extensions.length > 0 && telling.length === 0) return undefined;
  const others = telling.filter((extension) => extension !== kind && `${extension}l` !== kind);
  if (others.length === 0) return stemFit(name, wanted);
  const standsIn =
    conventions.extensions.includes(`.${kind}`) && others.every((extension) => isSource(`.${extension}`, conventions));
  return standsIn && stemFit(name, wanted) !== undefined ? FIT.otherExtension : undefined;
}

/** Whether a name looks enough like the wanted one to be worth suggesting: it is spelt much the same, or has the same words. */
export function isWorthNaming(name: string, wanted: string): boolean {
  const [have, want] = [splitName(name), splitName(wanted)];
  const [shorter = "", longer = ""] = [have.stem, want.stem].sort((a, b) => a.length - b.length);
  const isSameKind = have.extensions.at(-1) === want.extensions.at(-1);
  const slips = distance(shorter, longer);
  if (!isSameKind) return slips <= Math.min(MOST_SLIPS, shorter.length / 2);
  const words = wanted.replace(/\..*/, "").match(/[A-Z]?[a-z]+/g) ?? [];
  const hasItsWords = words.length > 1 && words.every((word) => name.toLowerCase().includes(word.toLowerCase()));
  return hasItsWords || slips <= longer.length / 2 || (shorter.length > MOST_SLIPS && longer.includes(shorter));
}
