// The things that staff can tell a results folder, as they are written in its record.
import * as z from "zod";
import { patchSchema } from "../result/result-schema.js";
import { tableSchema } from "../spreadsheets/table.js";

/** Entries of version 1 are read as they are. They do not say what they were made against. */
export const VERSION = 2;

/** How one part of the mark stood when an entry was made for it. */
const againstSchema = z.object({
  part: z.string(),
  points: z.number(),
  /** For an override, the score that it replaces. Null when there was none. */
  automatic: z.number().nullable().optional(),
  /** For an item of a rubric, a digest of the rubric's items and their points. */
  rubric: z.string().optional(),
});

const against = againstSchema.optional();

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

const mistakeCount = z.int().min(1).max(99);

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
    against,
    /** It takes a mark back for `--forget marks`. */
    forgets: z.literal(true).optional(),
  }),
  z.object({
    kind: z.literal("remark"),
    ...aboutWork,
    key: z.string(),
    /** One that uses a kept comment says whatever that says now. */
    value: z.object({ ...wording, kept: z.string().optional(), lines: linesSchema.optional() }).nullable(),
    against,
  }),
  z.object({
    kind: z.literal("kept"),
    key: z.string(),
    /** A retired one is no longer offered, and stays with those who have it. */
    value: z.object({ ...wording, retired: z.boolean().optional() }).nullable(),
    against,
  }),
  z.object({
    kind: z.literal("price"),
    problem: z.string(),
    mistake: z.string(),
    /** What students are told that the mistake is. */
    title: z.string(),
    value: z.object({ cost: z.number(), reason: z.string() }).nullable(),
    against,
  }),
  z.object({
    kind: z.literal("answer"),
    problem: z.string(),
    mistake: z.string(),
    /** Some students' words, and the answer in whose place they stand. */
    own: z.string(),
    expected: z.string(),
    /** Whether the two mean the same. */
    value: z.boolean().nullable(),
  }),
  z.object({
    kind: z.literal("resolved"),
    /** Absent when the flag is about the whole class. */
    student: z.string().optional(),
    key: z.string(),
    /** The words of the flag that is resolved, or of the doubt that is confirmed. */
    value: z.string().nullable(),
  }),
  z.object({
    kind: z.literal("patch"),
    ...aboutWork,
    problem: z.string(),
    value: z
      .object({
        /** A digest of the files that it was made in. It counts for as long as they are the same. */
        base: z.string(),
        hunks: z.array(patchSchema),
        mistakes: mistakeCount,
        /** The lines of the automatic mends that are not to be made. */
        rejected: z.array(z.string()),
      })
      .nullable(),
  }),
  z.object({
    kind: z.literal("decision"),
    ...aboutWork,
    /** That of the appeal. */
    key: z.string(),
    value: z
      .discriminatedUnion("isAccepted", [
        /** Where staff have counted the mistakes that it mends, those are by problem. */
        z.object({ isAccepted: z.literal(true), mistakes: z.record(z.string(), mistakeCount) }),
        z.object({ isAccepted: z.literal(false), reason: z.string() }),
      ])
      .nullable(),
  }),
  /** Whether those who had one edition of the kit are forgiven a case that it lacked, or had otherwise. */
  z.object({
    kind: z.literal("forgiven"),
    edition: z.string(),
    problem: z.string(),
    case: z.string(),
    value: z.boolean().nullable(),
  }),
  z.object({ kind: z.literal("done"), ...aboutWork, value: z.literal(true).nullable() }),
  /** Whether work came in on time, where nothing else says. */
  z.object({ kind: z.literal("timely"), ...aboutWork, value: z.boolean().nullable() }),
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
  /** A student's corrected work, as its difference from what was graded. */
  z.object({
    kind: z.literal("appeal"),
    ...aboutWork,
    key: z.string(),
    value: z.object({
      base: z.string(),
      hunks: z.array(patchSchema),
      /** The problems whose programs it changes. */
      problems: z.array(z.string()),
      words: z.array(z.object({ text: z.string(), isHtml: z.boolean() })),
    }),
  }),
  /** What some entries of version 1 were made against, by their ids. */
  z.object({ kind: z.literal("basis"), value: z.record(z.string(), againstSchema) }),
  /** A marks sheet that version 1 read or wrote. `SheetsRead` now keeps these. */
  z.object({
    kind: z.literal("sheet"),
    path: z.string(),
    relativePath: z.string(),
    value: z.object({ digest: z.string(), shows: z.array(z.string()) }).nullable(),
  }),
]);

const stampSchema = z.object({
  version: z.literal([1, VERSION]),
  id: z.string(),
  when: z.string(),
  who: z.string(),
  /** The ids of the entries that it replaces. Clocks differ, so the time decides nothing. */
  replaces: z.array(z.string()),
  /** Who first gave the value, and when, where this entry only puts it back or carries it over. */
  first: z.object({ who: z.string(), when: z.string() }).optional(),
});

export const entrySchema = z.intersection(stampSchema, factSchema);

export type Fact = z.infer<typeof factSchema>;
export type Marking<Kind = Fact["kind"]> = Extract<z.infer<typeof markingSchema>, { kind: Kind }>;
export type Entry<Kind extends Fact["kind"] = Fact["kind"]> = z.infer<typeof stampSchema> & Fact & { kind: Kind };
export type MarkingEntry = Entry<Marking["kind"]>;
export type Against = z.infer<typeof againstSchema>;
export type Lines = z.infer<typeof linesSchema>;
export type Wording = z.infer<z.ZodObject<typeof wording>>;

/** What an entry says, without who said it or when. */
export function factOf<Given extends Entry>(entry: Given): Extract<Fact, { kind: Given["kind"] }> {
  const { version: _version, id: _id, when: _when, who: _who, replaces: _replaces, first: _first, ...fact } = entry;
  return fact as unknown as Extract<Fact, { kind: Given["kind"] }>;
}

export function authorOf({ who, when, first }: Entry): NonNullable<Entry["first"]> {
  return first ?? { who, when };
}
