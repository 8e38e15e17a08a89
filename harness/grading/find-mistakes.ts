// From a program's runs to its mistakes: looks for mends, charges its mistakes, and has each explained.

import { byFirstUnequal } from "../collections.js";
import { casesOf, signatureOf } from "../judge/mistakes.js";
import type { Outcome } from "../languages/finding.js";
import { linesChangedBy } from "../mends/patches.js";
import type { Failure, ForStaff, Mistake } from "../result/result.js";
import { withOwnTitles } from "../result/titles.js";
import { clipped } from "../words.js";
import { type Charged, type Charges, chargesByCase, chargesByProof, notRunCharges } from "./charged.js";
import { type Blame, type Described, Describer } from "./describe.js";
import { flagsForStaff } from "./flags-for-staff.js";
import type { Mending } from "./mending.js";
import type { ProblemMistakes } from "./problem-mistakes.js";
import type { ProblemRuns } from "./problem-runs.js";
import { isMarkedByProof, type Subject, type Version, versionOf } from "./program-version.js";
import { hasBugs } from "./proof.js";
import { failsOnSubject, mistakesOfBugs, withWholeCost } from "./student-tests.js";

/** Where mends earn nothing, this many are still sought, to show their lines. */
const MENDS_FOR_LINES = 3;
const LONGEST_CHANGE = 1000;

function failureIn({ verdict, message, notes, hint, before, expected, actual, places, stderr }: Mistake): Failure {
  return { verdict, message, notes, hint, before, expected, actual, places, stderr };
}

function mendsEarn(subject: Subject): boolean {
  return isMarkedByProof(subject) && subject.assignment.manifest.mends > 0 && !subject.problem.allOrNothing;
}

async function mendingOf(original: Version, subject: Subject, isBlocked: boolean): Promise<Mending> {
  const { assignment, problem, prepared } = subject;
  const { mends, findLines } = assignment.manifest;
  const forLines = findLines && original.ran ? MENDS_FOR_LINES : 0;
  const most = mendsEarn(subject) ? mends : forLines;
  const isOwnWork = !prepared.absence(problem) && !prepared.isUntouched(problem) && problem.kind !== "student-tests";
  if (most === 0 || !isOwnWork || isBlocked || original.obstacle?.obstacle || !hasBugs(original))
    return { versions: [original], hunches: [], wasCutShort: false };
  return (await import("./mending.js")).findMends(original, subject, most);
}

/** For a bug that is charged as it stands: the first mend that takes some of it away, or else a guess. */
function blameFor(bug: Charged, { versions, hunches }: Mending): Blame | undefined {
  const own = bug.occurrences.filter(({ played }) => !played.secret).map(signatureOf);
  const later = versions.slice(versions.indexOf(bug.version) + 1);
  for (const { ran, mends } of versions.includes(bug.version) ? later : []) {
    const left = new Set(ran?.assessment.bugs.flatMap(({ occurrences }) => occurrences.map(signatureOf)));
    const mend = mends.at(-1);
    if (mend && own.some((signature) => !left.has(signature))) return { ...mend, isProved: true };
  }
  const hunch = hunches.find((guess) => casesOf(bug).some(({ name }) => name === guess.case));
  return hunch && { ...hunch, isProved: false };
}

function notesForStaff({ mistakes, mended, ledger }: Charges, { prepared }: Subject): ForStaff | undefined {
  const changes = mistakes.flatMap(({ id, mend }) =>
    linesChangedBy(mend?.patches ?? [], prepared.submission.files).map(({ before, after, ...place }) => ({
      mistake: id,
      ...place,
      before: clipped(before, LONGEST_CHANGE),
      after: clipped(after, LONGEST_CHANGE),
    })),
  );
  const questions = (mended.ran?.assessment.questions ?? []).map(({ id, occurrences }) => {
    const { difference } =
      occurrences.find(({ played }) => !played.secret) ?? (occurrences[0] as (typeof occurrences)[number]);
    return { mistake: id, expected: clipped(difference.words?.expected ?? "", 200), own: clipped(difference.got, 200) };
  });
  const mends = mistakes.flatMap(({ id, mend }) => (mend && !mend.counts ? { mistake: id, ...mend } : []));
  return ledger && { changes, mends, questions, ledger };
}

async function mistakesOfRuns(
  runs: Outcome<ProblemRuns>,
  subject: Subject,
  isBlocked: boolean,
): Promise<ProblemMistakes> {
  const original = await versionOf([], subject.prepared, runs, subject);
  const mending = await mendingOf(original, subject, isBlocked);
  const earning = mendsEarn(subject) ? mending.versions : [original];
  let charges: Charges;
  if (!earning.at(-1)?.ran) charges = notRunCharges(original, subject);
  else charges = isMarkedByProof(subject) ? await chargesByProof(earning, subject) : chargesByCase(original, subject);

  return mistakesOfCharges(charges, mending, subject);
}

/** Has each charged mistake explained. The first of the versions in `mending` is the program as it was handed in. */
export async function mistakesOfCharges(
  charges: Charges,
  mending: Mending,
  subject: Subject,
): Promise<ProblemMistakes> {
  const { assignment, problem, prepared } = subject;
  const original = mending.versions[0] as Version;
  const { mended } = charges;
  // A compiled program would need a build for this, and the line that printed a slip is nearly always the one to change.
  const isCheap = !assignment.starter.conventions.isNative;
  const seeksSlips =
    isCheap && assignment.manifest.findLines && !prepared.isUntouched(problem) && mended.ran?.assessment.slips.length;
  const slipLines = seeksSlips ? await (await import("./slip-lines.js")).slipLines(mended, subject) : undefined;
  const describer = new Describer(subject, original);
  const described: Described[] = [];
  for (const charged of charges.mistakes) {
    const proved = charged.mend ?? slipLines?.get(charged.id);
    const isBug = mended.ran?.assessment.bugs.some(({ id }) => id === charged.id);
    const blame = proved ? { ...proved, isProved: true } : isBug ? blameFor(charged, mending) : undefined;
    const own = await describer.describe(charged, blame);
    if (own) described.push(own);
  }
  described.sort((a, b) => byFirstUnequal(a.rank, b.rank));
  const [first] = described;
  return {
    mistakes: withOwnTitles(described.map(({ mistake }) => mistake)),
    failure: first && { case: first.example, ...failureIn(first.mistake) },
    forStaff: notesForStaff(charges, subject),
    flags: await flagsForStaff(charges, mending, subject),
  };
}

/** `isBlocked` says that a type error keeps the program from being run, which no mend may undo. */
export async function findMistakes(
  runs: Outcome<ProblemRuns>,
  subject: Subject,
  isBlocked: boolean,
): Promise<ProblemMistakes> {
  const ran = runs.ok && !runs.value.noFunction ? runs.value : undefined;
  if (ran?.played.every(({ verdict }) => verdict === "pass")) return { mistakes: [] };
  if (ran?.problem.kind === "student-tests" && !failsOnSubject(ran)) return mistakesOfBugs(ran);
  const others = subject.cases.filter((testCase) => !ran?.played.some((played) => played.testCase === testCase));
  if (ran && subject.only && ran.problem.kind !== "student-tests") await ran.run(subject.sandbox, others, false);
  const found = await mistakesOfRuns(runs, subject, isBlocked);
  return ran?.problem.kind === "student-tests" ? withWholeCost(found, ran.problem.points) : found;
}
