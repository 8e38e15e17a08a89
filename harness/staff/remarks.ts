// Staff's comments on one student's code: what each says now, where it belongs, and what it costs.
import type { Manifest } from "../assignment/manifest-schema.js";
import { partIds } from "../marks/mark.js";
import type { StaffRemark } from "../result/class-result.js";
import { clipped } from "../words.js";
import { authorsOf, type Rulings, SETTLE, versionsByTopic } from "./class-rulings.js";
import { type Counted, type Doubt, doubtAbout } from "./doubts.js";
import type { Entry, Lines, Wording } from "./facts.js";
import type { StaffEntry } from "./sheets/columns.js";
import { againstPart } from "./student-state.js";

/** A student's work as it now is. */
export interface Work {
  digest: string;
  files: Record<string, string>;
}

export interface Remarks {
  remarks: StaffRemark[];
  charges: NonNullable<StaffEntry["charges"]>;
  conflicts: string[];
  counted: Counted[];
  /** The points whose parts have gone. */
  doubts: Doubt[];
  /** Whether some points cannot be counted until staff have settled them. */
  isWaiting: boolean;
  /** How many that carry no points were made on earlier work. */
  outdated: number;
}

export function linesOfFile({ files }: Work, file: string): string[] | undefined {
  return Object.hasOwn(files, file) ? files[file]?.split("\n") : undefined;
}

/** Where a comment's lines are in new work. Only a first line that is still there, and is there once, is followed. */
function followed({ file, from, to, code }: Lines, work: Work): Lines | undefined {
  const lines = linesOfFile(work, file) ?? [];
  const places = lines.flatMap((line, index) => (code && line.trim() === code ? index + 1 : []));
  const [first] = places;
  if (first === undefined || places.length > 1) return undefined;
  return { file, from: first, to: Math.min(first + to - from, lines.length) };
}

function priceOf({ points, part }: Wording): string {
  return points ? `${points} ${part}` : "";
}

export function remarksOf(
  entries: readonly Entry<"remark">[],
  work: Work | undefined,
  { kept }: Rulings,
  manifest: Manifest,
): Remarks {
  const parts = partIds(manifest);
  const found: Remarks = {
    remarks: [],
    charges: [],
    conflicts: [],
    counted: [],
    doubts: [],
    isWaiting: false,
    outdated: 0,
  };
  const charged = new Set<string>();
  const wordingsOf = ({ value }: Entry<"remark">): Wording[] =>
    kept.get(value?.kept ?? "")?.flatMap((version) => version.value ?? []) ?? (value ? [value] : []);
  for (const versions of versionsByTopic(entries)) {
    const { key, value, work: then } = versions[0] as Entry<"remark">;
    const wordings = versions.flatMap(wordingsOf);
    const { text, points = 0, part = "" } = wordings[0] as Wording;
    const quoted = `"${clipped(text, 60)}"`;
    if (versions.length > 1)
      found.conflicts.push(`The comment ${quoted} has different versions, from ${authorsOf(versions)}. ${SETTLE}`);
    const isDisputed = new Set(wordings.map(priceOf)).size > 1;
    found.isWaiting ||= isDisputed;
    const uncounted = `The points of the comment ${quoted} are not counted, since the assignment has no ${part} now.`;
    if (points !== 0 && !parts.includes(part)) found.doubts.push(doubtAbout(uncounted, undefined));
    // As with a mistake, a kept comment is charged once, however many lines it is on.
    const counts = points !== 0 && parts.includes(part) && !isDisputed && !charged.has(value?.kept ?? key);
    charged.add(value?.kept ?? key);
    if (counts) {
      const label = `the comment ${quoted}`;
      const priced = kept.get(value?.kept ?? "") ?? versions;
      found.charges = [...found.charges, { part, points, text }];
      found.counted.push({ entries: versions, label, judgesWork: true });
      found.counted.push({ entries: priced, label, now: againstPart(manifest, part), isAmount: true });
    }
    const isOutdated = then !== undefined && then !== work?.digest;
    found.outdated += Number(isOutdated && !counts);
    const lines = isOutdated && value?.lines ? work && followed(value.lines, work) : value?.lines;
    found.remarks.push({ key, text, lines, isOutdated, ...(counts && { points, part }) });
  }
  return found;
}
