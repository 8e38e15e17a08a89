// The keys of a case, and of a generator of cases.
import * as z from "zod";
import { keys, name, ownFile } from "./fields.js";
import { expand } from "./list-shorthand.js";

export const line = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const calls = z.union([z.string(), z.array(z.string()).min(1)]).transform((call) => [call].flat());
const seed = z
  .int()
  .min(0)
  .max(2 ** 32 - 1);

const BRIEF_FORM = 'write a list, or words with spaces between them. "6*3" repeats one, and "(1 2)*3" several.';

/** A list, or its brief form. */
function listOf<Item>(item: z.ZodType<Item>, read: (word: string) => Item): z.ZodType<Item[]> {
  return z.union([z.array(item), z.string(), z.number()]).transform((written, context) => {
    const items = Array.isArray(written) ? written : expand(String(written))?.map(read);
    if (items && !items.some(Number.isNaN)) return items;
    context.addIssue({ code: "custom", message: BRIEF_FORM });
    return z.NEVER;
  });
}

const step = z.union([z.string(), keys({ throws: z.string() })]);
const workingName = z
  .string()
  .regex(
    /^(?!(.*\/)?\.\.?(\/|$))([^/\\:]+\/)*[^/\\:]+$/,
    'name the file from the working folder, such as "data/in.txt".',
  );
const fileContent = z.union([z.string(), keys({ path: ownFile })]);

const scripted = {
  name,
  hint: z.string().optional().describe("The rule, in words. It is shown when this case fails."),
  weight: z
    .int()
    .min(1)
    .optional()
    .describe("Its share of the problem's points. Defaults to the problem's caseWeight."),
  call: calls.optional().describe("The call to make, or a list of calls to make in one run."),
  steps: z.array(step).min(1).optional().describe("For a script: the statements and expressions to run, in order."),
  throws: z.boolean().optional().describe("The call must throw. The error's class is judged, and its message is not."),
  args: z.array(line).optional().describe("The command-line arguments."),
  exit: z.int().min(0).max(255).optional().describe("The exit code."),
  files: z
    .record(workingName, fileContent)
    .optional()
    .describe("The files in the working folder: each one's text, or { path } of a file that holds it."),
  typed: listOf(line, String).default([]).describe("The lines to type, in order."),
  clicks: listOf(z.string(), String).default([]).describe("The buttons to click, in order."),
  watch: z.array(z.string()).optional().describe("The watches to record. Defaults to all of them."),
  eof: z.boolean().default(false).describe("After the last line, end the input rather than stop the case."),
};

type WithTypedPath<Spec> = Omit<Spec, "typed"> & { typed: string[]; typedPath?: string };

function withTypedPath<Spec extends { typed: string[] | { path: string } }>(spec: Spec): WithTypedPath<Spec> {
  const { typed } = spec;
  return Array.isArray(typed) ? { ...spec, typed } : { ...spec, typed: [], typedPath: typed.path };
}

export const caseSchema = keys({
  ...scripted,
  dice: listOf(z.number(), Number).default([]).describe("The rolls, in order."),
  typed: z
    .union([keys({ path: ownFile }), listOf(line, String)])
    .default([])
    .describe("The lines to type, in order, or { path } of a file that holds them."),
  expected: z
    .union([line, keys({ path: ownFile })])
    .optional()
    .describe("What the program must print, or { path } of a file that holds it. No reference is then needed."),
  seed: seed.optional().describe("Rolls seeded dice, after any that are listed."),
  hidden: z.boolean().default(false).describe("Students never get this case."),
}).transform(withTypedPath);

export const generatorSchema = keys({
  ...scripted,
  count: z.int().min(1).max(1000),
  seed,
  choices: z.array(line).default([]).describe("Further lines to type, or buttons to click, are drawn from these."),
  draws: z.int().min(1).optional().describe("How many are drawn. Defaults to 500 lines or 12 clicks."),
});

export type CaseSpec = z.infer<typeof caseSchema>;
export type Generator = z.infer<typeof generatorSchema>;
export type StepSpec = z.infer<typeof step>;
