// What Gradescope knows of a submission: when it came in, and the attempts before it.
import { DateTime } from "luxon";
import * as z from "zod";
import type { Assignment } from "../assignment/assignment.js";
import { digest } from "../digest.js";
import { GraderFault } from "../errors.js";
import type { Prepared } from "../grading/prepare.js";
import type { Result } from "../result/result.js";
import { type Circumstances, daysLate } from "../rubric/mark.js";
import { readText } from "../submission/decode.js";
import { deadlineOf } from "./lateness.js";

const time = z
  .string()
  .transform((text) => DateTime.fromISO(text).toMillis())
  .refine(Number.isFinite, "not a time");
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
      z.object({ submission_time: time, autograder_error: z.boolean().nullish(), results: z.unknown().optional() }),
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

function historyBefore({ previous_submissions: previous, created_at: now }: Metadata, problems: string[]): History {
  // A regrade is also told of later submissions. A failure of the grader is no attempt.
  const earlier = (previous ?? [])
    .filter((one) => one.submission_time < now && !one.autograder_error)
    .sort((a, b) => a.submission_time - b.submission_time);
  const carried = earlier
    .map(
      ({ results }) =>
        z.object({ extra_data: z.object({ dicegrade: historySchema }) }).safeParse(results).data?.extra_data.dicegrade,
    )
    .findLast((history) => history && history.submissions <= earlier.length);
  const unknown = Array.from({ length: earlier.length - (carried?.submissions ?? 0) }, () => ({ key: "", score: 0 }));
  return {
    version: 1,
    submissions: earlier.length,
    attempts: Object.fromEntries(problems.map((id) => [id, [...(carried?.attempts[id] ?? []), ...unknown]])),
  };
}

/** What the policies need to know, and the history to store with this result. */
export function gradescopeCircumstances(
  metadata: Metadata,
  { manifest }: Assignment,
  prepared: Prepared,
  result: Result,
): [Circumstances, History] {
  const history = historyBefore(
    metadata,
    manifest.problems.map(({ id }) => id),
  );
  const earlierAttempts: Record<string, number[]> = {};
  for (const { id, file, score, untouched } of result.problems) {
    const attempts = history.attempts[id] ?? [];
    const files = file === undefined ? [] : prepared.sources.program([file]);
    const text = prepared.submission.files.get(file ?? "") ?? "";
    const key = digest(JSON.stringify([score, Array.isArray(files) ? files.map((one) => one.text) : text])).slice(
      0,
      16,
    );
    // As in CodeRunner, these are no attempts: nothing at all, the starter, and a repeat of the answer before.
    const blank = untouched || text.trim() === "";
    if (!blank && attempts.at(-1)?.key !== key) attempts.push({ key, score });
    earlierAttempts[id] = attempts.slice(0, blank ? undefined : -1).map((one) => one.score);
  }
  const usual = metadata.assignment?.due_date;
  const extensions = (metadata.users ?? [])
    .flatMap((user) => user.assignment?.due_date ?? [])
    .filter((due) => due !== usual);
  const set = deadlineOf(manifest, undefined)?.toMillis() ?? usual;
  const due = set ? Math.max(set, ...extensions) : Number.POSITIVE_INFINITY;
  return [
    { earlierAttempts, daysLate: daysLate(metadata.created_at, due) },
    { ...history, submissions: history.submissions + 1 },
  ];
}
