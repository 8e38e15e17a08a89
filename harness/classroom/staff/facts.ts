// The things that staff can tell a results folder, as they are written in its record.
import * as z from "zod";
import { tableSchema } from "../table.js";

export const VERSION = 1;

const aboutWork = {
  student: z.string(),
  name: z.string(),
  /** A digest of the student's work at the time. */
  work: z.string().optional(),
};

/** What a comment says. Its points are added to one part of the mark, or taken from it. */
const wording = { text: z.string(), points: z.number().optional(), part: z.string().optional() };

const linesSchema = z.object({
  file: z.string(),
  from: z.int().min(1),
  to: z.int().min(1),
  /** The first of the lines, by which they are found again in new work. */
  code: z.string().optional(),
});

/** What markers say. In each, a value of null takes back what was said before. */
export const markingSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("mark"),
    ...aboutWork,
    /** The heading of a marks sheet's column. */
    column: z.string(),
    value: z.string().nullable(),
    reason: z.string().optional(),
    /** The file and row that it came from. */
    from: z.string().optional(),
  }),
  z.object({
    kind: z.literal("remark"),
    ...aboutWork,
    key: z.string(),
    /** One that uses a kept comment says whatever that says now. */
    value: z.object({ ...wording, kept: z.string().optional(), lines: linesSchema.optional() }).nullable(),
  }),
  z.object({
    kind: z.literal("kept"),
    key: z.string(),
    /** A retired one is no longer offered, and stays with those who have it. */
    value: z.object({ ...wording, retired: z.boolean().optional() }).nullable(),
  }),
  z.object({
    kind: z.literal("price"),
    problem: z.string(),
    mistake: z.string(),
    /** What students are told that the mistake is. */
    title: z.string(),
    value: z.object({ cost: z.number(), reason: z.string() }).nullable(),
  }),
  z.object({
    kind: z.literal("resolved"),
    /** Absent when the flag is about the whole class. */
    student: z.string().optional(),
    key: z.string(),
    /** The flag's words. */
    value: z.string().nullable(),
  }),
  z.object({ kind: z.literal("done"), ...aboutWork, value: z.literal(true).nullable() }),
  z.object({
    kind: z.literal("pair"),
    /** That of two students whose work is alike. It names neither, so it is never part of a student's marks. */
    key: z.string(),
    field: z.enum(["note", "dismissed"]),
    /** The note, or a digest of the work that was dismissed. */
    value: z.string().nullable(),
  }),
]);

const factSchema = z.discriminatedUnion("kind", [
  ...markingSchema.options,
  z.object({ kind: z.literal("deadline"), value: z.string().nullable() }),
  z.object({
    kind: z.literal("roster"),
    value: z.object({ table: tableSchema, column: z.string().optional() }).nullable(),
  }),
  z.object({
    kind: z.literal("sheet"),
    path: z.string(),
    /** The same path from the results folder, which stays true when the two are moved together. */
    relativePath: z.string(),
    value: z
      .object({
        digest: z.string(),
        /** The ids of the marks that it showed when it was last read or written. It may change these. */
        shows: z.array(z.string()),
        /** Those that came from it. A blank cell takes these back. */
        made: z.array(z.string()),
      })
      .nullable(),
  }),
]);

const stampSchema = z.object({
  version: z.literal(VERSION),
  id: z.string(),
  when: z.string(),
  who: z.string(),
  /** The ids of the entries that it replaces. Clocks differ, so the time decides nothing. */
  replaces: z.array(z.string()),
});

export const entrySchema = z.intersection(stampSchema, factSchema);

export type Fact = z.infer<typeof factSchema>;
export type Marking<Kind = Fact["kind"]> = Extract<z.infer<typeof markingSchema>, { kind: Kind }>;
export type Entry<Kind extends Fact["kind"] = Fact["kind"]> = z.infer<typeof stampSchema> & Fact & { kind: Kind };
export type MarkingEntry = Entry<Marking["kind"]>;
export type Lines = z.infer<typeof linesSchema>;
export type Wording = z.infer<z.ZodObject<typeof wording>>;
