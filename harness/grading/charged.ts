// Lists a program's mistakes with their costs: its mends, and whatever is still wrong once those are made.
import { bugId, casesOf, type FoundMistake, mistakeId, signatureOf } from "../judge/mistakes.js";
import { chargeByCase } from "../marks/by-case.js";
import { type Charge, chargeByProof } from "../marks/by-mistake.js";
import { ALL_LOST, lossesOf, slipsOf } from "../marks/ledger.js";
import type { Ledger } from "../result/result.js";
import type { PlayedCase } from "./problem-runs.js";
import { asHandedIn, type Mend, type Subject, type Version, versionWith } from "./program-version.js";
import { lossOf } from "./proof.js";

/** One mistake, with the version of the program in which it shows by itself. If that cannot be run, it shows in no case. */
export interface Charged extends FoundMistake<PlayedCase>, Charge {
  version: Version;
  mend?: Mend;
}

export interface Charges {
  mistakes: Charged[];
  /** The version with every mend that earns marks. */
  mended: Version;
  ledger?: Ledger;
}

/** Two errors share an id only when they have the same words, about the same code. */
function obstacleId(version: Version, subject: Subject): string {
  const { message = "", at } = version.obstacle ?? {};
  const code = at ? subject.prepared.quote(asHandedIn(at, version, subject)).code : "";
  return mistakeId("not-run", `${message}\n${code.replace(/\s/g, "")}`);
}

function mistakesIn({ ran }: Version): FoundMistake<PlayedCase>[] {
  return ran ? [...ran.assessment.bugs, ...ran.assessment.questions, ...ran.assessment.slips] : [];
}

export function notRunCharges(version: Version, subject: Subject): Charges {
  const charge = { cost: subject.problem.points, costReason: "A program that cannot be run earns nothing." };
  return { mistakes: [{ id: obstacleId(version, subject), occurrences: [], version, ...charge }], mended: version };
}

export function chargesByCase(version: Version, subject: Subject): Charges {
  const { problem, assignment, prepared } = subject;
  const isTests = problem.kind === "tests";
  const allOrNothing = problem.allOrNothing || (isTests && prepared.isUntouched(problem));
  const scoring = { ...problem, allOrNothing, near: isTests ? 0 : assignment.manifest.near };
  const found = mistakesIn(version);
  const charges = chargeByCase(version.ran?.runs.played ?? [], found, scoring);
  return {
    mistakes: found.map((mistake) => ({ ...mistake, version, ...(charges.get(mistake.id) as Charge) })),
    mended: version,
  };
}

/** Gives the version with any choice of some mends, and runs each only once. */
function versionsFrom(known: readonly Version[], subject: Subject): (mends: readonly Mend[]) => Promise<Version> {
  const versions = [...known];
  return async (mends) => {
    const isIt = (version: Version): boolean =>
      version.mends.length === mends.length && mends.every((mend) => version.mends.includes(mend));
    const version = versions.find(isIt) ?? (await versionWith(mends, subject));
    versions.push(version);
    return version;
  };
}

/** What one mend takes away: the faults of the version that lacks only that mend, less those that stay without it. */
function mistakeMendedBy(mend: Mend, lacking: Version, mended: Version, subject: Subject): Omit<Charged, keyof Charge> {
  const faultsIn = ({ ran }: Version): FoundMistake<PlayedCase>["occurrences"] =>
    ran?.assessment.bugs.flatMap(({ occurrences }) => occurrences) ?? [];
  const staying = new Set(faultsIn(mended).map(signatureOf));
  const own = faultsIn(lacking).filter((occurrence) => !staying.has(signatureOf(occurrence)));
  const occurrences = own.length > 0 ? own : faultsIn(lacking);
  return { id: lacking.ran ? bugId(occurrences) : obstacleId(lacking, subject), occurrences, version: lacking, mend };
}

/** A mend is needless if the program runs without it, and it neither rids a case of bugs nor wins more than it can cost. */
export function isNeedless(lacking: Version, mended: Version, { assignment }: Subject): boolean {
  if (!lacking.ran) return false;
  const failingIn = ({ ran }: Version): number => new Set(ran?.assessment.bugs.flatMap(casesOf)).size;
  const won = lossOf(lacking) - lossOf(mended);
  return failingIn(lacking) <= failingIn(mended) && won <= assignment.manifest.costs.bug / 100;
}

/** `found` is the program as it was handed in, and then with each further mend. The last of them can be run. */
export async function chargesByProof(found: readonly Version[], subject: Subject): Promise<Charges> {
  const versionOf = versionsFrom(found, subject);
  let mended = found.at(-1) as Version;
  const without = (mend: Mend): Mend[] => mended.mends.filter((other) => other !== mend);
  for (const mend of mended.mends) {
    const lacking = await versionOf(without(mend));
    if (isNeedless(lacking, mended, subject)) mended = lacking;
  }

  const { mends } = mended;
  const mendMistakes: Omit<Charged, keyof Charge>[] = [];
  for (const mend of mends) {
    const mistake = mistakeMendedBy(mend, await versionOf(without(mend)), mended, subject);
    // Two errors that each stop every case at the same place still need an id each.
    const isTaken = [...mendMistakes, ...mistakesIn(mended)].some(({ id }) => id === mistake.id);
    mendMistakes.push(isTaken ? { ...mistake, id: `${mistake.id}-${mendMistakes.length + 1}` } : mistake);
  }
  const choices = [[], mends, ...mends.flatMap((mend, place) => [[mend], without(mend), mends.slice(0, place)])];
  const versions = new Map<Version, Ledger["versions"][number]>();
  for (const choice of choices) {
    const version = await versionOf(choice);
    const made = choice.map((mend) => mendMistakes[mends.indexOf(mend)]?.id ?? "");
    const losses = version.ran ? lossesOf(version.ran.assessment, mended.ran?.assessment) : ALL_LOST;
    if (!versions.has(version)) versions.set(version, { made, losses });
  }
  const slips = mended.ran ? slipsOf(mended.ran.assessment) : [];
  const counts = mendMistakes.flatMap(({ id, mend }) => (mend?.counts ? [[id, mend.counts]] : []));
  const ledger: Ledger = { slips, mends: mendMistakes.map(({ id }) => id), versions: [...versions.values()] };
  if (counts.length > 0) ledger.counts = Object.fromEntries(counts);
  const charges = chargeByProof(ledger, { ...subject.problem, costs: subject.assignment.manifest.costs });
  const noneLeft = { cost: 0, costReason: "The other mistakes have left no points to take." };
  const all = [...mendMistakes, ...mistakesIn(mended).map((mistake) => ({ ...mistake, version: mended }))];
  return { mistakes: all.map((mistake) => ({ ...mistake, ...(charges.get(mistake.id) ?? noneLeft) })), mended, ledger };
}
