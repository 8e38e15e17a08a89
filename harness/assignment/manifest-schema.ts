// Every key of a manifest.
import * as z from "zod";
import { LANGUAGE_IDS } from "../languages/conventions.js";
import { fileName, identifier, keys, name, percent, points } from "./fields.js";
import { requirementSchema } from "./requirement-schema.js";

const line = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const calls = z.union([z.string(), z.array(z.string()).min(1)]).transform((call) => [call].flat());
const seed = z
  .int()
  .min(0)
  .max(2 ** 32 - 1);

const scripted = {
  name,
  hint: z.string().optional().describe("The rule, in words. It is shown when this case fails."),
  weight: z
    .int()
    .min(1)
    .optional()
    .describe("Its share of the problem's points. Defaults to the problem's caseWeight."),
  call: calls.optional().describe("The call to make, or a list of calls to make in one run."),
  typed: z.array(line).default([]).describe("The lines to type, in order."),
  clicks: z.array(z.string()).default([]).describe("The buttons to click, in order."),
  watch: z.array(z.string()).optional().describe("The watches to record. Defaults to all of them."),
  eof: z.boolean().default(false).describe("After the last line, end the input rather than stop the case."),
};

const caseSchema = keys({
  ...scripted,
  dice: z.array(z.number()).default([]).describe("The rolls, in order."),
  seed: seed.optional().describe("Rolls seeded dice, after any that are listed."),
  hidden: z.boolean().default(false).describe("Students never get this case."),
});

const generatorSchema = keys({
  ...scripted,
  count: z.int().min(1).max(1000),
  seed,
  choices: z.array(line).default([]).describe("Further lines to type, or buttons to click, are drawn from these."),
  draws: z.int().min(1).optional().describe("How many are drawn. Defaults to 500 lines or 12 clicks."),
});

const watchSchema = keys({
  selector: z.string(),
  read: z.enum(["text", "items", "count", "enabled"]).default("text"),
  label: z.string().optional().describe("What feedback calls it."),
});

/** A manifest may give any of these for any kind of problem. */
const problemKeys = keys({
  id: name,
  kind: z
    .enum(["prints", "returns", "program", "page"])
    .describe("A function that prints or returns, a whole program, or a page."),
  file: fileName,
  aliases: z.array(fileName).default([]).describe("Other proper names for the file."),
  function: identifier.optional().describe("The function under test. Defaults to the id."),
  parameters: z.array(z.string()).default([]).describe('Each as "name: type".'),
  points,
  sides: z
    .union([z.int().min(2), z.literal("raw")])
    .default(6)
    .describe('The faces of the die, or "raw" for values of Math.random.'),
  promptOrder: z.boolean().default(true).describe("Each line must be read only after its prompt is printed."),
  allOrNothing: z.boolean().default(false),
  tolerance: z.number().min(0).default(0).describe("How far a printed or returned number may be off."),
  attempts: line.optional().describe("Penalties for the second and later attempts, in CodeRunner's notation."),
  page: fileName.default("index.html"),
  buttons: z.record(z.string(), z.string()).default({}).describe("A selector for each button's name."),
  watch: z.record(name, watchSchema).default({}),
  caseWeight: z.int().min(1).default(1),
  cases: z.array(caseSchema).default([]),
  generate: z.array(generatorSchema).default([]).describe("Hidden cases, made from a seed."),
});

type ProblemKeys = z.infer<typeof problemKeys>;
type SharedKeys = Omit<ProblemKeys, "kind" | "function" | "parameters" | "page" | "buttons" | "watch">;

export type FunctionProblem = SharedKeys & { kind: "prints" | "returns" } & Pick<
    ProblemKeys,
    "function" | "parameters"
  >;
export type ProgramProblem = SharedKeys & { kind: "program" };
export type PageProblem = SharedKeys & { kind: "page" } & Pick<ProblemKeys, "page" | "buttons" | "watch">;
export type ProblemSpec = FunctionProblem | ProgramProblem | PageProblem;

/** Keeps the settings that mean something for the problem's kind. */
function forItsKind(problem: ProblemKeys): ProblemSpec {
  const { id, kind, function: functionName, parameters, page, buttons, watch, ...shared } = problem;
  if (kind === "page") return { id, kind, ...shared, page, buttons, watch };
  if (kind === "program") return { id, kind, ...shared };
  return { id, kind, ...shared, function: functionName, parameters };
}

export const manifestSchema = keys({
  version: z.literal(1, "this dicegrade reads `version: 1`. For a higher version, update dicegrade."),
  id: name,
  title: z.string(),
  language: z.enum(LANGUAGE_IDS).default("typescript").describe("What the students write in."),
  kit: z.boolean().default(false).describe("Set by `handout`: there is no reference, and only the visible cases."),
  reference: z.string().default("reference").describe("The folder of the reference solution."),
  starter: z.string().default("starter").describe("The folder of the starter files."),
  given: z.array(fileName).default([]).describe("Starter files that the grader always supplies itself."),
  zip: z
    .string()
    .default("{First}_{Last}.zip")
    .describe("The name of the zip, with {First} and {Last} for the student's."),
  points: points.optional().describe("What the parts should add up to. `verify` checks it."),
  marking: z
    .enum(["by-case", "by-mistake"])
    .default("by-case")
    .describe("Whether each case earns its own points, or each mistake is charged once."),
  costs: keys({
    slip: percent.default(4).describe("What one slip of presentation costs."),
    allSlips: percent.default(20).describe("The most that all the slips together cost."),
    bug: percent.default(20).describe("The most that one bug costs."),
    allMistakes: percent.default(50).describe("The most that slips and bugs together cost a program that does it all."),
  })
    .prefault({})
    .describe("For by-mistake: percents of a problem's points."),
  near: percent
    .default(80)
    .describe("For by-case: the percent that a case earns when only spacing, case or punctuation differ."),
  findLines: z
    .boolean()
    .default(true)
    .describe("Whether feedback looks for the line that is wrong. It never changes a mark."),
  limits: keys({
    cpuSeconds: z.number().min(0.1).max(60).default(1),
    outputKB: z.int().min(1).max(4096).default(200),
  }).prefault({}),
  problems: z.array(problemKeys.transform(forItsKind)).min(1),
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
      }),
    )
    .default([]),
  deductions: z.array(keys({ id: name, points })).default([]),
  extraCredit: points.default(0).describe("The most extra credit that staff can approve."),
  deadline: keys({
    at: z.string().optional().describe("Such as 2027-03-05 23:59."),
    zone: z.string().optional().describe("Such as America/Denver."),
    late: z.union([z.literal("refuse"), keys({ percentPerDay: percent })]).default("refuse"),
  }).prefault({}),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type CaseSpec = z.infer<typeof caseSchema>;
export type Generator = z.infer<typeof generatorSchema>;
