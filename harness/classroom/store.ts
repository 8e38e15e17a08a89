// What a results folder keeps in stored/: one file for the class, and one for each student's result.

import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod";
import { manifestSchema } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { errorCode, UsageError } from "../errors.js";
import { broughtUpToDate } from "../result/older-results.js";
import { resultSchema } from "../result/result-schema.js";

const FORMAT = 1;

const studentSchema = z.object({
  id: z.string(),
  name: z.string(),
  source: z.enum(["moodle", "canvas", "blackboard", "brightspace", "zip", "folder"]),
  /** When the platform says that it was handed in, as an ISO time with no zone. */
  time: z.string().optional(),
  late: z.boolean().optional(),
  flags: z.array(z.string()),
});

const classSchema = z.object({
  format: z.literal(FORMAT),
  manifest: manifestSchema,
  assignmentKey: z.string(),
  grader: z.string(),
  /** The whole class, also in a shard. */
  students: z.array(studentSchema),
  skipped: z.array(z.string()),
  shard: z.object({ index: z.int(), of: z.int() }),
});

const gradedSchema = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  submissionKey: z.string(),
  assignmentKey: z.string(),
  grader: z.string(),
  zipName: z.string().optional(),
  result: resultSchema,
  files: z.record(z.string(), z.string()),
});

export type Student = z.infer<typeof studentSchema>;
export type StoredClass = Omit<z.infer<typeof classSchema>, "format">;
export type StoredResult = Omit<z.infer<typeof gradedSchema>, "format">;

/** A file name that is safe everywhere, and is one student's alone even where letter case is ignored. */
export function fileStem(id: string): string {
  return `${
    id
      .normalize("NFD")
      .replace(/[^\w-]/g, "")
      .slice(0, 40) || "student"
  }-${digest(id).slice(0, 8)}`;
}

/** The file is whole, or is as it was. What can be made again from the stored results need not wait for the disk. */
export async function writeWhole(path: string, content: string | Buffer, durable: boolean = false): Promise<void> {
  try {
    mkdirSync(dirname(path), { recursive: true });
    await writeFileAtomic(path, content, { fsync: durable });
  } catch (error) {
    throw Object.assign(error as Error, { path });
  }
}

/** Clears away what a killed run left half written. */
export function sweep(out: string): void {
  for (const folder of [out, join(out, "stored"), join(out, "students")]) {
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) {
      if (/^(.*-[\da-f]{8}|class|index|gradebook|marks|roster|feedback)\.(json|html|csv|zip)\.\d{1,10}$/.test(name))
        rmSync(join(folder, name));
    }
  }
}

/** A file that is absent or damaged reads as undefined, and is then made again. */
function read<Schema extends z.ZodType>(path: string, schema: Schema): z.infer<Schema> | undefined {
  let content: { format?: unknown } | null;
  try {
    content = JSON.parse(readFileSync(path, "utf8"));
  } catch (error) {
    if (error instanceof SyntaxError || errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
  if (Number(content?.format) > FORMAT)
    throw new UsageError(`${path} is from a newer dicegrade. Update dicegrade, or choose another --out.`);
  return schema.safeParse(content).data;
}

export class Store {
  constructor(readonly out: string) {}

  readClass(): StoredClass | undefined {
    return read(this.#path("class"), classSchema);
  }

  writeClass(stored: StoredClass): Promise<void> {
    return writeWhole(this.#path("class"), JSON.stringify({ ...stored, format: FORMAT }), true);
  }

  /** A student's result, if it is from this very assignment and grader. */
  readResult(id: string, { assignmentKey, grader, manifest }: StoredClass): StoredResult | undefined {
    const stored = read(this.#path(fileStem(id)), gradedSchema);
    if (stored?.id !== id || stored.assignmentKey !== assignmentKey || stored.grader !== grader) return undefined;
    return { ...stored, result: broughtUpToDate(stored.result, manifest) };
  }

  writeResult(stored: StoredResult): Promise<void> {
    return writeWhole(this.#path(fileStem(stored.id)), JSON.stringify({ ...stored, format: FORMAT }), true);
  }

  removeResult(id: string): void {
    rmSync(this.#path(fileStem(id)), { force: true });
  }

  #path(stem: string): string {
    return join(this.out, "stored", `${stem}.json`);
  }
}

export function studentsOfShard<One>(students: readonly One[], { index, of }: StoredClass["shard"]): One[] {
  return students.filter((_, place) => place % of === index - 1);
}
