// What Gradescope knows of a submission: when it came in, and the attempts before it.

import { DateTime } from "luxon";
import * as z from "zod";
import type { Assignment } from "../assignment/assignment.js";
import type { Manifest } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { GraderFault } from "../errors.js";
import { readText } from "../files/decode.js";
import { daysLate, deadlineOf } from "../gradebook/lateness.js";
import type { Prepared } from "../grading/prepare.js";
import { ok } from "../languages/finding.js";
import type { Circumstances } from "../marks/circumstances.js";
import type { Result } from "../result/result.js";

const time = z
  .string()
  .transform((text) => DateTime.fromISO(text, { setZone: true }))
  .refine(({ isValid }) => isValid, "not a time");
const dates = z.object({ due_date: time.nullish() });

/** Gradescope keeps only the latest submission's results, so each carries the history on in its `extra_data`. */
const historySchema = z.object({
  version: z.literal(1),
  /** How many submissions it covers. */
  submissions: z.int(),
  attempts: z.record(z.string(), z.array(z.object({ key: z.string(), score: z.number() }))),
});
type History = z.infer<typeof historySchema>;

const metadataSchema = z.object({
  created_at: time,
  assignment: dates.nullish(),
  users: z.array(z.object({ assignment: dates.nullish() })).nullish(),
  previous_submissions: z
    .array(
      z.object({
        submission_time: time,
        score: z.coerce.number().catch(0),
        autograder_error: z.boolean().nullish(),
        results: z.unknown().optional(),
      }),
    )
    .nullish(),
});
type Metadata = z.infer<typeof metadataSchema>;

export function readMetadata(path: string): Metadata {
  try {
    return metadataSchema.parse(JSON.parse(readText(path)));
  } catch (error) {
    throw new GraderFault(
      `Cannot read ${path}: ${error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message}`,
    );
  }
}

type Earlier = NonNullable<Metadata["previous_submissions"]>;

/** Oldest first. A regrade is also told of later submissions, and a failure of the grader is no attempt. */
function earlierSubmissions({ previous_submissions: previous, created_at: now }: Metadata): Earlier {
  return (previous ?? [])
    .filter((submission) => submission.submission_time < now && !submission.autograder_error)
    .sort((a, b) => a.submission_time.toMillis() - b.submission_time.toMillis());
}

function historyBefore(earlier: Earlier, problems: string[]): History {
  const carrier = z.object({ extra_data: z.object({ dicegrade: historySchema }) });
  const carried = earlier
    .map(({ results }) => carrier.safeParse(results).data?.extra_data.dicegrade)
    .findLast((history) => history && history.submissions <= earlier.length);
  const unknown = Array.from({ length: earlier.length - (carried?.submissions ?? 0) }, () => ({ key: "", score: 0 }));
  return {
    version: 1,
    submissions: earlier.length,
    attempts: Object.fromEntries(problems.map((id) => [id, [...(carried?.attempts[id] ?? []), ...unknown]])),
  };
}

function daysLateOn(metadata: Metadata, manifest: Manifest): number {
  const usual = metadata.assignment?.due_date;
  const extensions = (metadata.users ?? []).flatMap((user) => user.assignment?.due_date ?? []);
  // As everywhere else, a deadline at minute 59 includes that whole minute.
  const whole = (due: DateTime): DateTime => (due.minute === 59 && due.second === 0 ? due.endOf("minute") : due);
  const set = deadlineOf(manifest, undefined) ?? usual;
  if (!set) return 0;
  const due = DateTime.max(
    whole(set),
    ...extensions.filter((date) => date.toMillis() !== usual?.toMillis()).map(whole),
  );
  const handedIn = metadata.created_at;
  // Gradescope gives offsets and no zone. Two that are an hour apart are one place's, before and after its clocks change.
  const spansClockChange = due.zone.isUniversal && Math.abs(handedIn.offset - due.offset) === 60;
  if (!spansClockChange || handedIn <= due) return daysLate(handedIn, due);
  return Math.max(1, daysLate(handedIn.setZone(due.zone, { keepLocalTime: true }), due));
}

/** What Gradescope's record adds to a result. */
export interface Standing {
  circumstances: Circumstances;
  /** To be stored with this result. */
  history: History;
  /** An earlier submission's score, which this one must not take away. */
  leastScore: number;
}

export function standingOf(metadata: Metadata, { manifest }: Assignment, prepared: Prepared, result: Result): Standing {
  const earlier = earlierSubmissions(metadata);
  const history = historyBefore(
    earlier,
    manifest.problems.map(({ id }) => id),
  );
  const earlierAttempts: Record<string, number[]> = {};
  for (const { id, file, score, untouched } of result.problems) {
    const attempts = history.attempts[id] ?? [];
    const files = file === undefined ? ok([]) : prepared.code.filesOf(file);
    const text = prepared.submission.files.get(file ?? "") ?? "";
    const key = digest(JSON.stringify([score, files.ok ? files.value.map((source) => source.text) : text])).slice(
      0,
      16,
    );
    // As in CodeRunner, these are no attempts: nothing at all, the starter, and a repeat of the answer before.
    const blank = untouched || text.trim() === "";
    if (!blank && attempts.at(-1)?.key !== key) attempts.push({ key, score });
    earlierAttempts[id] = attempts.slice(0, blank ? undefined : -1).map((attempt) => attempt.score);
  }
  const days = daysLateOn(metadata, manifest);
  // A run that failed carries no history on. The attempts before it are then known only by their totals.
  const hasGaps = Object.values(history.attempts).some((attempts) => attempts.some(({ key }) => key === ""));
  const keepsBest = hasGaps && manifest.problems.some(({ attempts }) => attempts !== undefined);
  const protects = days > 0 || keepsBest || result.unreadable !== undefined;
  return {
    circumstances: { earlierAttempts, daysLate: days },
    history: { ...history, submissions: history.submissions + 1 },
    leastScore: protects ? Math.max(0, ...earlier.map(({ score }) => Math.min(score, result.maxScore))) : 0,
  };
}
