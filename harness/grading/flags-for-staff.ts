// What the rule could not settle about one program, and a person should look at.
import { sum } from "../collections.js";
import type { Result } from "../result/result.js";
import type { Charges } from "./charged.js";
import type { Mending } from "./mending.js";
import { isMarkedByProof, type Subject } from "./program-version.js";
import { hasBugs } from "./proof.js";
import { tokensWritten } from "./tokens-written.js";

/** A mark is low when it is under half, and work is real when it is at least half as much code as the reference adds. */
const HALF = 0.5;

async function isRealWork(subject: Subject): Promise<boolean> {
  const { reference } = subject.assignment;
  if (subject.prepared.absence(subject.problem) || subject.assignment.manifest.kit) return false;
  if (!reference) return !subject.prepared.isUntouched(subject.problem);
  const ofReference = await tokensWritten({ ...subject, prepared: subject.prepared.withSubmission(reference) });
  return (await tokensWritten(subject)) >= ofReference * HALF;
}

export async function flagsForStaff(
  { mistakes, mended }: Charges,
  mending: Mending,
  subject: Subject,
): Promise<Result["flags"]> {
  const { id, points } = subject.problem;
  const flags: Result["flags"] = [];
  if (mending.wasCutShort)
    flags.push({
      code: "limit",
      text: `The search for mends in ${id} took too long, and was stopped. Read the program, since its mark may be too low.`,
    });
  const isLow = sum(mistakes.map(({ cost }) => cost)) > points * HALF;
  if (isMarkedByProof(subject) && isLow && hasBugs(mended) && (await isRealWork(subject)))
    flags.push({
      code: "real-work",
      problem: id,
      text: `${id} is real work with a low mark, and no small change was found that mends it. Read it.`,
    });
  return flags;
}
