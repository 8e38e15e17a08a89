// The keys at the top of a manifest.
import * as z from "zod";
import { LANGUAGE_IDS } from "../languages/conventions.js";
import { filePath, keys, name, percent, points, signedPoints } from "./fields.js";
import { problemSchema } from "./problem-schema.js";
import { requirementSchema } from "./requirement-schema.js";

export type { CaseSpec, Generator } from "./case-schema.js";
export type { FunctionProblem, PageProblem, ProblemSpec } from "./problem-schema.js";

export const manifestSchema = keys({
  version: z.literal(1, "this dicegrade reads `version: 1`. For a higher version, update dicegrade."),
  id: name,
  title: z.string(),
  language: z.enum(LANGUAGE_IDS).default("typescript").describe("What the students write in."),
  kit: z.boolean().default(false).describe("Set by `handout`: there is no reference, and only the visible cases."),
  reference: z.string().default("reference").describe("The folder of the reference solution."),
  starter: z.string().default("starter").describe("The folder of the starter files."),
  casesFrom: z
    .string()
    .optional()
    .describe("The folder of another assignment. Each problem takes the cases and goldens of its namesake there."),
  given: z
    .array(filePath)
    .default([])
    .describe("Starter files, of code or data, that the grader always supplies itself."),
  zip: z
    .string()
    .default("{First}_{Last}.zip")
    .describe("The name of the zip, with {First} and {Last} for the student's."),
  points: points.optional().describe("What the parts should add up to. `verify` checks it."),
  marking: z
    .enum(["by-case", "by-mistake"])
    .default("by-case")
    .describe("Whether each case earns its own points, or results and mends decide the mark."),
  costs: keys({
    slip: percent.default(4).describe("What one slip of presentation costs."),
    allSlips: percent.default(20).describe("The most that all the slips together cost."),
    bug: percent.default(20).describe("The most that one mend costs."),
    allMistakes: percent.default(50).describe("The most that slips and mends together cost."),
  })
    .prefault({})
    .describe("For by-mistake: percents of a problem's points."),
  mends: z
    .int()
    .min(0)
    .default(3)
    .describe("For by-mistake: the most mends for one problem. With 0, a program is marked just as it is."),
  near: percent
    .default(80)
    .describe("For by-case: the percent that a case earns when only spacing, case or punctuation differ."),
  findLines: z
    .boolean()
    .default(true)
    .describe("Whether feedback shows the line that is wrong. It never changes a mark."),
  limits: keys({
    cpuSeconds: z.number().min(0.1).max(60).default(1),
    outputKB: z.int().min(1).max(4096).default(200),
  }).prefault({}),
  problems: z.array(problemSchema).min(1),
  requirements: z.array(requirementSchema).default([]),
  staff: z
    .array(
      keys({
        id: name,
        points,
        reschedules: z
          .array(percent)
          .default([])
          .describe("The percent of this mark lost after one reschedule, after two, and so on."),
        rubric: z
          .array(keys({ id: name, text: z.string().min(1), points: signedPoints }))
          .optional()
          .describe("Items that markers tick. They add up from 0, or down from full marks if all are negative."),
      }),
    )
    .default([]),
  deductions: z.array(keys({ id: name, points })).default([]),
  extraCredit: points.default(0).describe("The most extra credit that staff can approve."),
  deadline: keys({
    at: z.string().optional().describe("Such as 2027-03-05 23:59."),
    zone: z.string().optional().describe("Such as America/Denver."),
    late: z
      .union([z.literal("refuse"), keys({ percentPerDay: percent })])
      .optional()
      .describe("Late work is refused by default."),
  }).prefault({}),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type StaffPart = Manifest["staff"][number];
