// Work that counts as on time only because nothing says otherwise. The summary and the desk ask about it in the same words.
import { count } from "../words.js";

export type Untimed = "no-time" | "may-be-draft";

/** What the gradebook says of each such student, until staff have answered. */
export const ASSUMPTIONS: Record<Untimed, string> = {
  "no-time": "It counts as on time, though nothing says when it came in.",
  "may-be-draft": "It counts as on time, though it may be a draft that was never submitted.",
};

export function timingQuestion(untimed: Untimed, submissions: number): string {
  const some = count(submissions, "submission");
  return untimed === "no-time"
    ? `There is a deadline, but nothing says when ${some} came in. Was the work on time?`
    : `The worksheet is not in English, so nothing says whether ${some} may be only drafts. Was the work submitted on time?`;
}
