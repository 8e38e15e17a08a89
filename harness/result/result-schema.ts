// The result of grading one submission: what `check --json` prints, and what `grade` stores. Fields are only ever added.
import * as z from "zod";

const VERDICTS = [
  "pass",
  "near",
  "wrong-output",
  "wrong-dice",
  "wrong-input",
  "compile-error",
  "crash",
  "timeout",
  "memory-limit",
  "output-limit",
  "not-run",
] as const;

const MISTAKE_KINDS = [
  "wording",
  "spacing",
  "colour",
  "extra-line",
  "missing-line",
  "line-order",
  "wrong-value",
  "wrong-step",
  "dice",
  "input",
  "crash",
  "limit",
  "not-run",
  "failed-test",
  "missed-bug",
  "rule",
] as const;

const verdict = z.enum(VERDICTS);
const place = z.object({ file: z.string(), line: z.int(), code: z.string().describe("That line of the source.") });
const mistakePlace = place.extend({
  role: z
    .enum(["proved", "guess", "printed", "rolled", "read", "changed", "last", "stopped", "tested", "called"])
    .optional()
    .describe(
      "`proved` and `guess` are where to make the change. The others are where the mistake shows, and what called that.",
    ),
  marked: z
    .object({ start: z.int(), end: z.int() })
    .optional()
    .describe("The expression that is meant, as offsets in `code`."),
  pitfall: z.string().optional().describe("What is wrong there, where it has a name. The message holds this too."),
});
const step = z.object({
  kind: z.enum([
    ...(["called", "printed", "rolled", "typed", "returned", "clicked", "showed", "waited"] as const),
    ...(["started", "had", "threw", "left", "wrote", "written", "removed", "exited", "failed"] as const),
  ]),
  text: z.string(),
});
const scored = { score: z.number(), maxScore: z.number() };

const failure = z.object({
  case: z.string().optional().describe("Absent when the program could not be run at all."),
  verdict,
  message: z.string().describe("What went wrong, in plain words. The wording may change."),
  notes: z.array(z.string()),
  hint: z.string().optional().describe("The rule that the case is about."),
  before: z.array(step).describe("The last steps before it went wrong."),
  expected: z.array(step).describe("The golden, from where it went wrong. Empty when it has no more."),
  actual: z.array(step).describe("The run, from where it went wrong. Empty when it has no more."),
  places: z
    .array(mistakePlace)
    .describe("The student's own lines: first where to make the change, then where it shows."),
  stderr: z.string(),
});

const mistake = z.object({
  id: z.string().describe("The same for two students who made the same mistake in this problem."),
  kind: z.enum(MISTAKE_KINDS),
  heading: z
    .string()
    .optional()
    .describe("What sort of mistake it is, where its kind does not say. The wording may change."),
  title: z.string().optional().describe("Its name, which no other mistake in the list has. The wording may change."),
  ...failure.shape,
  case: z.string().optional().describe("The case that shows it best. Absent when no visible case does."),
  cost: z.number().describe("The costs and the problem's score add up to its maxScore."),
  costReason: z.string().describe("Why it costs that much. The wording may change."),
  cases: z.array(z.string()).describe("The visible cases that it fails."),
  hiddenCases: z.int().describe("How many hidden cases it fails."),
});

const loss = z.object({
  cases: z.number().describe("The share of the problem that some cases carry."),
  results: z.record(z.string(), z.number()).describe("The share of the problem that each mistake loses in them."),
});

const ledger = z.object({
  slips: z.array(z.object({ mistake: z.string(), isLineLeftOut: z.boolean() })),
  mends: z.array(z.string()),
  counts: z.record(z.string(), z.int()).optional().describe("How many mistakes each mend of a person's stands for."),
  versions: z
    .array(z.object({ made: z.array(z.string()), losses: z.array(loss) }))
    .describe("What the program loses with some of the mends made."),
});

export const patchSchema = z.object({ file: z.string(), start: z.int().min(0), end: z.int().min(0), text: z.string() });

const mend = z.object({
  mistake: z.string(),
  patches: z.array(patchSchema),
  at: z.object({ file: z.string(), line: z.int(), column: z.int(), length: z.int() }),
  pitfall: z.object({ message: z.string(), isCertain: z.boolean() }).optional(),
  size: z.int(),
});

const forStaff = z.object({
  mends: z.array(mend).optional().describe("The mends that the search found. Their form may change."),
  changes: z
    .array(z.object({ mistake: z.string(), file: z.string(), line: z.int(), before: z.string(), after: z.string() }))
    .describe("The lines that each mend changes."),
  questions: z
    .array(z.object({ mistake: z.string(), expected: z.string(), own: z.string() }))
    .describe("Words of the program's own that may mean the same as an answer."),
  ledger: ledger.optional().describe("What a waiver or an answer is worked out from. Its form may change."),
});

const problem = z.object({
  id: z.string(),
  status: z.enum(["pass", "near", "fail", "missing"]),
  ...scored,
  file: z.string().optional().describe("The file that was graded."),
  untouched: z.boolean().describe("The file is still the starter."),
  cases: z.array(z.object({ name: z.string(), verdict, hidden: z.boolean() })),
  failure: failure
    .optional()
    .describe("The example of the first mistake. A hidden case gives only its name and verdict."),
  mistakes: z.array(mistake).default([]).describe("Bugs come before slips, and each in the order that they show."),
  forStaff: forStaff.optional().describe("What the student must not see. Only `grade` keeps it."),
});

const requirement = z.object({
  id: z.string(),
  met: z.boolean(),
  part: z.string().optional().describe("The part of the mark that its points go to."),
  ...scored,
  findings: z.array(
    z.object({
      message: z.string(),
      place: place.optional(),
      cost: z.number().optional().describe("Its part of the points lost."),
    }),
  ),
});

const markSchema = z.object({
  total: z.number().describe("The mark so far. It is final only when nothing is pending."),
  outOf: z.number(),
  pending: z.array(z.string()),
  parts: z.array(
    z.object({ id: z.string(), by: z.enum(["grader", "staff"]), score: z.number().nullable(), maxScore: z.number() }),
  ),
  adjustments: z
    .array(
      z.object({
        points: z.number(),
        reason: z.string(),
        part: z.string().optional().describe("The part that it is about, if any."),
      }),
    )
    .describe("The parts plus these make the total."),
});

export const resultSchema = z.object({
  schemaVersion: z.literal(1),
  assignment: z.string(),
  title: z.string(),
  isolation: z.enum(["os", "node"]),
  compiler: z.string().optional().describe("For C++, the compiler and the library that built the programs."),
  score: z.number().describe("The automatic points."),
  maxScore: z.number(),
  problems: z.array(problem),
  requirements: z.array(requirement),
  notes: z.array(z.string()).describe("What was decided about the files, and how."),
  flags: z
    .array(z.object({ code: z.string(), text: z.string(), problem: z.string().optional() }))
    .default([])
    .describe(
      "What staff should look at. The codes are other-copy, left-out, ungraded-code, limit, real-work and unjudged-comments.",
    ),
  unreadable: z
    .string()
    .optional()
    .describe("Why there is no mark: some of the work could not be read, or a person has to choose between files."),
  mark: markSchema
    .optional()
    .describe("The whole mark, with staff parts. Absent when only one problem or case was judged."),
});

export type Verdict = z.infer<typeof verdict>;
export type SourcePlace = z.infer<typeof place>;
export type MistakePlace = z.infer<typeof mistakePlace>;
export type Step = z.infer<typeof step>;
export type Failure = z.infer<typeof failure>;
export type Mistake = z.infer<typeof mistake>;
export type Loss = z.infer<typeof loss>;
export type Ledger = z.infer<typeof ledger>;
export type ForStaff = z.infer<typeof forStaff>;
export type MistakeKind = Mistake["kind"];
export type ProblemResult = z.infer<typeof problem>;
export type RequirementResult = z.infer<typeof requirement>;
export type Mark = z.infer<typeof markSchema>;
export type Result = z.infer<typeof resultSchema>;
