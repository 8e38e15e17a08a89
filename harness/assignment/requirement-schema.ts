// The requirements that a manifest can ask for, each with its settings.
import * as z from "zod";
import { fileName, filePath, identifier, keys, name, pattern, points } from "./fields.js";

const common = {
  id: name.optional().describe("The name that it is reported under. Defaults to the check's."),
  points: points.default(0),
  part: name.optional().describe("The part of the mark that its points go to. Defaults to its id."),
};
const problem = name.describe("The id of the problem whose program is checked.");
const words = z.array(z.coerce.string()).min(1);
const helpers = {
  ...common,
  problem,
  except: z.array(identifier).default([]).describe("Functions that do not count."),
};

const rule = {
  ...common,
  problem,
  what: z
    .array(z.string().regex(/^\.?[\w$]+(\.[\w$]+)*$/, "write recursion, loops, classes, globals, .method or a name."))
    .min(1),
  zeroes: z.boolean().default(false).describe("The problem earns nothing when this is not met."),
};

export const HEADER_FIELDS = ["course", "author", "recitation", "problem"] as const;

export const requirementSchema = z.discriminatedUnion("check", [
  keys({
    check: z.literal("files"),
    ...common,
    also: z.array(filePath).optional().describe("Further files to hand in, such as the other modules of a project."),
  }),
  keys({
    check: z.literal("types"),
    ...common,
    blocking: z.boolean().default(false).describe("A program with type errors is not run."),
  }),
  keys({
    check: z.literal("header"),
    ...common,
    fields: z.array(z.union([z.enum(HEADER_FIELDS), keys({ name: z.string(), words })])).default([...HEADER_FIELDS]),
  }),
  keys({
    check: z.literal("pseudocode"),
    ...common,
    problem,
    steps: z.int().min(1).default(4),
    mentions: z.array(words).default([]).describe("Groups of words. The comment must use one of each group."),
  }),
  keys({ check: z.literal("function-docs"), ...common }),
  keys({ check: z.literal("comments"), ...common }),
  keys({
    check: z.literal("test-calls"),
    ...common,
    problems: z.array(name).min(1),
    atLeast: z.int().min(1).default(2),
  }),
  keys({ check: z.literal("signatures"), ...common }),
  keys({ check: z.literal("helper-count"), ...helpers, atLeast: z.int().min(1) }),
  keys({
    check: z.literal("helper-kinds"),
    ...helpers,
    kinds: z.array(z.enum(["takes", "returns", "prints"])).default(["takes", "returns", "prints"]),
  }),
  keys({ check: z.literal("helpers-first"), ...helpers }),
  keys({ check: z.literal("main-untouched"), ...common, problem }),
  keys({ check: z.literal("fixed-dice"), ...common }),
  keys({
    check: z.literal("saved-games"),
    ...common,
    problem,
    files: z.array(fileName).min(1),
    roll: pattern.describe("Finds the rolls in a printed line: each group is one."),
    typed: pattern.describe("Finds a typed answer in a line: the group is the answer."),
    choices: z.array(z.coerce.string()).default([]).describe("Answers to try when a saved game shows none."),
  }),
  keys({ check: z.literal("roll-function"), ...common, problem }),
  keys({
    check: z.literal("display-function"),
    ...common,
    problem,
    draws: words.describe("Ids and class names of the thing that the function must draw."),
  }),
  keys({ check: z.literal("shared-totals"), ...common, problem, atLeast: z.int().min(1).default(2) }),
  keys({ check: z.literal("uses"), ...rule }),
  keys({ check: z.literal("avoids"), ...rule }),
]);

export type Requirement = z.infer<typeof requirementSchema>;
export type RequirementOf<Check extends Requirement["check"]> = Extract<Requirement, { check: Check }>;
