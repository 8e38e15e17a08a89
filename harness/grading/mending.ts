// Looks for mends one after another, and keeps those that are proved.
import { isSameLine } from "../transcript/events.js";
import { type Hunch, MendSearch, type Step } from "./mend-search.js";
import type { Mend, Subject, Version } from "./program-version.js";
import { hasBugs, lossOf, Prover } from "./proof.js";
import { tokensWritten } from "./tokens-written.js";

export interface Mending {
  /** The program as it was handed in, and then with each further mend. */
  versions: Version[];
  /** For the bugs that the last of those still has. */
  hunches: Hunch[];
  /** Whether the backstop on time ended the search, so that a faster machine might find more. */
  wasCutShort: boolean;
}

/** No search of a sound program gets near this on any machine. */
const BACKSTOP_MILLISECONDS = 180_000;

/** Two changes to one line mend one mistake. So does the same change in two places, such as in each player's turn. */
function withTwinsJoined(version: Version, { prepared }: Subject): Version {
  const changeOf = ({ patches }: Mend): string => {
    const lineOf = ({ file, start, end, text }: Mend["patches"][number]): string[] => {
      const source = prepared.submission.files.get(file) ?? "";
      const [before = ""] = /[^\n]{0,3}$/.exec(source.slice(Math.max(0, start - 3), start)) ?? [];
      return [before.trim(), source.slice(start, end), text, source.slice(end, end + 3).trim()];
    };
    return JSON.stringify(patches.map(lineOf));
  };
  const last = version.mends.at(-1) as Mend;
  const earlier = version.mends.slice(0, -1);
  const twin = earlier.find(
    (mend) =>
      isSameLine(mend.at, last.at) ||
      changeOf({ ...mend, patches: mend.patches.slice(0, last.patches.length) }) === changeOf(last),
  );
  if (!twin) return version;
  const joined = { ...twin, patches: [...twin.patches, ...last.patches], size: twin.size + last.size };
  return { ...version, mends: earlier.map((mend) => (mend === twin ? joined : mend)) };
}

export async function findMends(original: Version, subject: Subject, most: number): Promise<Mending> {
  const began = performance.now();
  const isOverdue = (): boolean => performance.now() - began > BACKSTOP_MILLISECONDS;
  const prover = new Prover(subject, await tokensWritten(subject));
  const steps: Step[] = [{ version: original, isSure: true }];
  const hunches = new Map<Version, Hunch[]>();
  for (let { version } = steps[0] as Step; hasBugs(version) && version.mends.length < most; ) {
    const search = new MendSearch(version, subject, prover, isOverdue);
    const step = await search.find();
    hunches.set(version, search.hunches);
    if (!step) break;
    version = withTwinsJoined(step.version, subject);
    steps.push({ ...step, version });
  }
  // A mend that is not sure may help by luck. It and the later ones go, unless it wins over `costs.bug` or no bug is left.
  const price = subject.assignment.manifest.costs.bug / 100;
  const all = steps.map(({ version }) => version);
  const isLucky = ({ version, isSure }: Step, place: number): boolean =>
    !isSure && lossOf(all[place - 1] as Version) - lossOf(version) <= price && hasBugs(all.at(-1) as Version);
  const firstLucky = steps.findIndex(isLucky);
  const sound = firstLucky < 0 ? all : all.slice(0, firstLucky);
  const versions = sound.slice(
    0,
    Math.max(
      0,
      sound.findLastIndex(({ ran }) => ran),
    ) + 1,
  );
  return { versions, hunches: hunches.get(versions.at(-1) as Version) ?? [], wasCutShort: isOverdue() };
}
