// Marks a program with a person's change as one more mend, beside the automatic ones that still stand. Nothing is searched for.
import { once } from "../../collections.js";
import type { Patch } from "../../languages/edits.js";
import { changesAmong, overlap } from "../../mends/hunks.js";
import { trimmed } from "../../mends/patches.js";
import { lineKey, type ProblemResult } from "../../result/result.js";
import type { Rework } from "../../result/rework.js";
import { chargesByProof, isNeedless, notRunCharges } from "../charged.js";
import { mistakesOfCharges } from "../find-mistakes.js";
import type { ProblemMistakes } from "../problem-mistakes.js";
import { type Mend, type Subject, type Version, versionWith } from "../program-version.js";
import { spotOfHunk, withChangedPlaces } from "./changed-places.js";

/** Each hunk takes a run of every case, to see whether it is needed. Past this many, all are taken as needed. */
const MOST_WEIGHED = 12;

export interface Changed {
  found: ProblemMistakes;
  cases: ProblemResult["cases"];
  mistakes: number;
}

function verdictsOf({ ran, obstacle }: Version, { cases }: Subject): Changed["cases"] {
  const verdicts = new Map(ran?.runs.played.map(({ name, verdict }) => [name, verdict]));
  return cases.map(({ name, hidden }) => ({
    name,
    hidden,
    verdict: verdicts.get(name) ?? obstacle?.verdict ?? "not-run",
  }));
}

export async function changedByProof(rework: Rework, earlier: ProblemResult, subject: Subject): Promise<Changed> {
  const { files } = subject.prepared.submission;
  const automatic = (earlier.forStaff?.mends ?? []).filter(({ at }) => !rework.rejected.includes(lineKey(at)));
  const countOf = (hunks: readonly Patch[]): number => rework.mistakes ?? changesAmong(hunks, files);
  const mendsWith = (hunks: readonly Patch[]): Mend[] => {
    const standing = automatic.filter(
      ({ patches }) => !patches.some((patch) => hunks.some((hunk) => overlap(hunk, patch))),
    );
    if (!hunks[0]) return standing;
    const patches = hunks.map((hunk) => trimmed(hunk, files));
    return [...standing, { patches, at: spotOfHunk(hunks[0], files), size: 0, counts: countOf(hunks) }];
  };

  const original = await versionWith([], subject);
  const known = new Map([["[]", Promise.resolve(original)]]);
  const versionFor = (hunks: readonly Patch[]): Promise<Version> =>
    once(known, JSON.stringify(mendsWith(hunks)), () => versionWith(mendsWith(hunks), subject));

  let needed = rework.hunks;
  const whole = await versionFor(needed);
  for (const hunk of whole.ran && needed.length <= MOST_WEIGHED ? needed : []) {
    const others = needed.filter((other) => other !== hunk);
    if (isNeedless(await versionFor(others), await versionFor(needed), subject)) needed = others;
  }

  const mended = await versionFor(needed);
  const versions = await Promise.all(known.values());
  const charges =
    mended.ran || original.ran
      ? await chargesByProof([...versions, mended.ran ? mended : original], subject)
      : notRunCharges(original, subject);
  const found = await mistakesOfCharges(charges, { versions: [original], hunches: [], wasCutShort: false }, subject);
  const mistakes = found.mistakes.map((mistake) =>
    charges.ledger?.counts?.[mistake.id] ? withChangedPlaces(mistake, needed, subject.prepared) : mistake,
  );
  return { found: { ...found, mistakes }, cases: verdictsOf(whole, subject), mistakes: countOf(needed) };
}
