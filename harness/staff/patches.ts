// The changes by hand that bear on one student's result: staff's own patches, and the student's appeals.
import { digest } from "../digest.js";
import type { Patch } from "../languages/edits.js";
import { ofPart } from "../marks/circumstances.js";
import type { Rework } from "../result/rework.js";
import { type Renamed, type StoredResult, wholeFilesOf } from "../results-folder/store.js";
import { versionsByTopic } from "./class-rulings.js";
import type { Entry, Marking } from "./facts.js";
import { byTime } from "./record.js";

export interface Appeal {
  entry: Entry<"appeal">;
  /** Absent until staff have agreed on one. */
  decision?: NonNullable<Marking<"decision">["value"]>;
  /** Whether the work has been replaced since. */
  isOutdated: boolean;
  /** One for each problem that it changes. */
  reworks: Rework[];
}

export interface ByHand {
  /** Those that count. */
  patches: Entry<"patch">[];
  /** Those that were made in files which have been replaced since. */
  outdated: Entry<"patch">[];
  /** The versions of each patch or decision that markers disagree on. */
  disputed: Entry<"patch" | "decision">[][];
  appeals: Appeal[];
}

/** A digest of the files that some hunks change, and of the program of the problem that they are for. */
export function baseOf(graded: StoredResult, hunks: readonly Patch[], problem?: string): string {
  const files = new Map(Object.entries(wholeFilesOf(graded)));
  const program = graded.result.problems.find(({ id }) => id === problem)?.file ?? [];
  const paths = [...new Set([...hunks.map(({ file }) => file), program].flat())].sort();
  return digest(JSON.stringify(paths.map((path) => [path, files.get(path)]))).slice(0, 16);
}

/** Where the result of a rework is stored. */
export function reworkKey(graded: StoredResult, { problem, hunks, mistakes, rejected }: Rework): string {
  const earlier = graded.result.problems.find(({ id }) => id === problem);
  const change = hunks.map(({ file, start, end, text }) => [file, start, end, text]);
  const mends = earlier?.forStaff?.mends?.map(({ mistake }) => mistake);
  const graderSaid = [graded.assignmentKey, problem, earlier?.score, mends];
  return digest(JSON.stringify([graded.submissionKey, graderSaid, change, mistakes, rejected.toSorted()])).slice(0, 24);
}

/** The problem as it stands without the patch's own change, and then with it. */
export function reworksOf({ problem, value }: Marking<"patch">): { without?: Rework; own?: Rework } {
  const { hunks = [], mistakes, rejected = [] } = value ?? {};
  return {
    without: rejected.length > 0 ? { problem, hunks: [], rejected } : undefined,
    own: hunks.length > 0 ? { problem, hunks, mistakes, rejected } : undefined,
  };
}

function agreed<One>(topics: readonly One[][]): One[] {
  return topics.flatMap((versions) => (versions.length === 1 ? versions : []));
}

/** `entries` are the current ones about the student. */
export function byHandIn(entries: readonly Entry[], graded: StoredResult, renamed: Renamed | undefined): ByHand {
  const ofPatches = versionsByTopic(entries.filter((entry): entry is Entry<"patch"> => entry.kind === "patch"));
  const ofDecisions = versionsByTopic(entries.filter((entry): entry is Entry<"decision"> => entry.kind === "decision"));
  const isGraded = (problem: string): boolean => graded.result.problems.some(({ id }) => id === problem);
  const fits = ({ problem, value }: Entry<"patch">): boolean =>
    isGraded(problem) && value?.base === baseOf(graded, value?.hunks ?? [], problem);
  const patches = agreed(ofPatches).filter(fits);

  const appealOf = (entry: Entry<"appeal">): Appeal => {
    const { base, hunks, problems } = entry.value;
    const decision = agreed(ofDecisions).find(({ key }) => key === entry.key)?.value ?? undefined;
    const isOutdated = base !== baseOf(graded, hunks);
    const reworks = problems.map((named): Rework => {
      const problem = ofPart(renamed, named) ?? named;
      const rejected = patches.find((patch) => patch.problem === problem)?.value?.rejected ?? [];
      const counts = decision?.isAccepted ? decision.mistakes : {};
      return { problem, hunks, mistakes: ofPart(counts, problem) ?? ofPart(counts, named), rejected };
    });
    return {
      entry,
      decision,
      isOutdated,
      reworks: isOutdated ? [] : reworks.filter(({ problem }) => isGraded(problem)),
    };
  };
  // Two copies of a folder may each have read the same appeal.
  const appeals = entries.filter((entry): entry is Entry<"appeal"> => entry.kind === "appeal").sort(byTime);
  return {
    patches,
    outdated: agreed(ofPatches).filter((patch) => !fits(patch)),
    disputed: [...ofPatches, ...ofDecisions].filter(({ length }) => length > 1),
    appeals: [...new Map(appeals.map((entry) => [entry.key, entry])).values()].map(appealOf),
  };
}
