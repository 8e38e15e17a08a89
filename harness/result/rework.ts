// A problem as it is marked with a person's change in it: a marker's, or that of a student's appeal.
import { z } from "zod";
import { type patchSchema, resultSchema } from "./result-schema.js";

export interface Rework {
  problem: string;
  /** Whole lines of the files that were handed in. */
  hunks: z.infer<typeof patchSchema>[];
  /** How many mistakes they mend. Without it, each change that is needed counts as one. */
  mistakes?: number;
  /** The automatic mends that are not to be made, each by its `lineKey`. */
  rejected: string[];
}

const problemSchema = resultSchema.shape.problems.element;

export const reworkedSchema = z.object({
  /** Absent for a rewrite that nobody has counted the mistakes of. */
  problem: problemSchema.optional(),
  /** The verdicts of the changed program. */
  cases: problemSchema.shape.cases,
  mistakes: z.int(),
  /** How many tokens the change alters, and how many the student had written. */
  size: z.int(),
  written: z.int(),
  /** Whether it is larger than automatic mends may be. */
  isRewrite: z.boolean(),
});

export type Reworked = z.infer<typeof reworkedSchema>;
