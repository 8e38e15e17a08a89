// The keys of a problem.
import * as z from "zod";
import { caseSchema, generatorSchema, line } from "./case-schema.js";
import { fileName, filePath, identifier, keys, name, ownFile, points } from "./fields.js";
import { KINDS } from "./kinds.js";

const watchSchema = keys({
  selector: z.string(),
  read: z.enum(["text", "items", "count", "enabled"]).default("text"),
  label: z.string().optional().describe("What feedback calls it."),
});

const margin = z.number().min(0);

/** A manifest may give any of these for any kind of problem. */
const problemKeys = keys({
  id: name,
  kind: z
    .enum(KINDS)
    .describe("How the program is run: a function, a whole program, a page, steps, your tests, or the student's."),
  file: filePath,
  aliases: z.array(filePath).default([]).describe("Other proper names for the file."),
  function: identifier.optional().describe("The function under test. Defaults to the id."),
  parameters: z.array(z.string()).default([]).describe('Each as "name: type".'),
  points,
  sides: z
    .union([z.int().min(2), z.literal("raw")])
    .default(6)
    .describe('The faces of the die, or "raw" for values of Math.random.'),
  promptOrder: z.boolean().default(true).describe("Each line must be read only after its prompt is printed."),
  allOrNothing: z.boolean().default(false),
  tolerance: z
    .union([margin, keys({ absolute: margin.optional(), relative: margin.optional() })])
    .default(0)
    .describe("How far a printed or returned number may be off. With both margins, it may be within either."),
  arguments: z.enum(["ignored", "judged"]).optional().describe("Whether the arguments are recorded after the call."),
  printing: z.enum(["judged", "ignored"]).optional().describe("Whether what is printed is judged."),
  prompts: z.enum(["exact", "free"]).optional().describe("Whether any wording may come before a read."),
  match: z
    .enum(["text", "numbers", "exact", "contains", "pattern"])
    .optional()
    .describe("How what is printed is held against what should be."),
  results: z.array(line).optional().describe("Lines whose words are an answer, where `verify` shows otherwise."),
  presentation: z.array(line).optional().describe("Lines whose words are no answer, where `verify` shows otherwise."),
  attempts: line.optional().describe("Penalties for the second and later attempts, in CodeRunner's notation."),
  page: fileName.default("index.html"),
  buttons: z.record(z.string(), z.string()).default({}).describe("A selector for each button's name."),
  watch: z.record(name, watchSchema).default({}),
  tests: ownFile.optional().describe("Your test file, for vitest, Jest or node:test."),
  hiddenTests: ownFile.optional().describe("Another test file, which students never get."),
  runner: z.enum(["vitest", "jest", "node"]).optional().describe("The project's own runner, to run the tests with."),
  xit: z
    .enum(["skip", "run"])
    .optional()
    .describe("What to do with xit, xtest and xdescribe. They are skipped by default."),
  subject: ownFile.optional().describe("The right code that the student's tests are about."),
  bugs: z.array(ownFile).optional().describe("Wrong versions of the subject, which students never get."),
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
export type PageProblem = SharedKeys & { kind: "page" } & Pick<ProblemKeys, "page" | "buttons" | "watch">;
type OtherProblem = SharedKeys & { kind: "program" | "script" | "tests" | "student-tests" };
export type ProblemSpec = FunctionProblem | PageProblem | OtherProblem;

/** Keeps the settings that mean something for the problem's kind. */
function forItsKind(problem: ProblemKeys): ProblemSpec {
  const { id, kind, function: functionName, parameters, page, buttons, watch, ...written } = problem;
  const shared = {
    ...written,
    promptOrder: written.promptOrder && written.cases.every(({ expected }) => expected === undefined),
  };
  if (kind === "page") return { id, kind, ...shared, page, buttons, watch };
  if (kind === "prints" || kind === "returns") return { id, kind, ...shared, function: functionName, parameters };
  return { id, kind, ...shared };
}

export const problemSchema = problemKeys.transform(forItsKind);
