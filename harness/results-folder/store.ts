// What a results folder keeps in stored/: one file for the class, and one for each student's result.

import { readdirSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import * as z from "zod";
import { manifestSchema } from "../assignment/manifest-schema.js";
import { digest } from "../digest.js";
import { UsageError } from "../errors.js";
import { parseJson } from "../files/json.js";
import { isFolder, readIfPresent, stampOfFile } from "../files/paths.js";
import { writeWhole } from "../files/write-whole.js";
import { resultSchema } from "../result/result-schema.js";
import { reworkedSchema } from "../result/rework.js";
import { broughtUpToDate } from "./older-results.js";

const FORMAT = 1;
const PUBLISHED = "own/published";
const GRADING = "own/grading";
const SHEETS = "own/sheets";
const EARLIER_TERMS = "own/earlier-terms";

const handInSchema = z.object({
  id: z.string(),
  name: z.string(),
  source: z.enum(["moodle", "canvas", "blackboard", "brightspace", "zip", "folder"]),
  /** When the platform says that it was handed in, as an ISO time with no zone. */
  time: z.string().optional(),
  late: z.boolean().optional(),
  /** A student number that the platform put beside the name. */
  handle: z.string().optional(),
  /** Canvas's number for one of the files, and how that file's name ends. */
  attachment: z.string().optional(),
  attachmentEnding: z.string().optional(),
  /** The folder or the zip of the download that it was in. */
  section: z.string().optional(),
  /** Not in the latest download, and kept from an earlier one. */
  absent: z.boolean().optional(),
  /** What a merge could not decide. The mark is pending until staff confirm it, or grade it again. */
  doubts: z.array(z.string()).optional(),
  flags: z.array(z.string()),
});

const classSchema = z.object({
  format: z.literal(FORMAT),
  manifest: manifestSchema,
  assignmentKey: z.string(),
  grader: z.string(),
  /** The compiler, or Node, and the isolation. */
  tools: z.string().optional(),
  isolation: resultSchema.shape.isolation.optional(),
  /** The whole class, also in a shard. */
  students: z.array(handInSchema),
  skipped: z.array(z.string()),
  shard: z.object({ index: z.int(), of: z.int() }),
  /** The editions of the assignment that this one has replaced. */
  formerEditions: z.array(z.string()).optional(),
  /** The ids that parts of the mark have had, each with the one that it has now. */
  renamed: z.record(z.string(), z.string()).optional(),
});

const unseenSchema = z.object({
  problem: z.string(),
  mistake: z.string(),
  title: z.string(),
  /** The visible cases that show it, and that the kit lacked or had otherwise. */
  cases: z.array(z.string()),
  /** What it costs without those. */
  cost: z.number(),
});

const mendedSchema = reworkedSchema.extend({
  format: z.literal(FORMAT),
  grader: z.string(),
  tools: z.string().optional(),
});

const gradedSchema = z.object({
  format: z.literal(FORMAT),
  id: z.string(),
  submissionKey: z.string(),
  assignmentKey: z.string(),
  grader: z.string(),
  tools: z.string().optional(),
  zipName: z.string().optional(),
  result: resultSchema,
  /** For each problem whose result may stand at the next grading, a digest of all that it depends on. */
  problemKeys: z.record(z.string(), z.string()).optional(),
  /** The mistakes that earlier gradings found in the same work, and this one does not. Staff may have priced them. */
  formerMistakes: z.array(z.object({ problem: z.string(), mistake: z.string() })).optional(),
  /** The digests of the work that this has replaced. */
  formerWork: z.array(z.string()).optional(),
  /** The work that it replaced may have been another student's. */
  mayBeNamesake: z.boolean().optional(),
  /** The mistakes that the kit which checked this work could not have shown. */
  oldKit: z.object({ edition: z.string(), mistakes: z.array(unseenSchema) }).optional(),
  /** Those that the student's page shows. */
  files: z.record(z.string(), z.string()),
  /** The rest of the student's own text files. An older result may lack them. */
  otherFiles: z.record(z.string(), z.string()).optional(),
});

/** One student's mark as it was last written, with what it was made from. */
const publishedMarkSchema = z.object({
  id: z.string(),
  name: z.string(),
  total: z.number().optional(),
  status: z.string(),
  parts: z.record(z.string(), z.number().nullable()),
  adjustments: z.array(z.string()),
  work: z.string().optional(),
  assignmentKey: z.string().optional(),
  grader: z.string().optional(),
  tools: z.string().optional(),
});

const changeSchema = z.object({
  id: z.string(),
  name: z.string(),
  before: z.string(),
  after: z.string(),
  why: z.array(z.string()),
});

const publishedSchema = z.object({
  format: z.literal(FORMAT),
  marks: z.array(publishedMarkSchema),
  /** How many of staff's markings there were at the time. */
  markings: z.int().optional(),
  /** Each run that changed any mark, the latest first. */
  history: z.array(z.object({ when: z.string(), changes: z.array(changeSchema) })).optional(),
});

const readingSchema = z.object({
  path: z.string(),
  /** The same path from the results folder, which stays true when the two are moved together. */
  relativePath: z.string(),
  digest: z.string(),
  /** The ids of the entries that its filled-in cells stand for. A later version of the sheet may change these. */
  shows: z.array(z.string()),
});

const sheetsSchema = z.object({
  format: z.literal(FORMAT),
  readings: z.array(readingSchema),
  lastSeen: z.string().optional(),
});

const gradingSchema = z.object({
  format: z.literal(FORMAT),
  when: z.string(),
  /** Where the assignment's manifest was, on the machine that graded. */
  manifestPath: z.string(),
  /** The assignment as a kit has it, each file in base64. With this, a copy of the folder can run programs anywhere. */
  visibleFiles: z.record(z.string(), z.string()).optional(),
});

/** The paths are from the results folder, so they stay true when the folders are moved together. */
const earlierTermsSchema = z.object({ format: z.literal(FORMAT), paths: z.array(z.string()) });

/** Where, in a results folder, the lock, the record of our files and the last marks are kept. */
export const OWN_FOLDER = "stored/own";

export type PublishedMark = z.infer<typeof publishedMarkSchema>;
export type LastPublished = Omit<z.infer<typeof publishedSchema>, "format">;
export type StoredSheet = z.infer<typeof readingSchema>;
export type StoredSheets = Omit<z.infer<typeof sheetsSchema>, "format">;
export type UnseenMistake = z.infer<typeof unseenSchema>;
export type StoredRework = Omit<z.infer<typeof mendedSchema>, "format">;
export type Renamed = Record<string, string>;
export type Grading = Omit<z.infer<typeof gradingSchema>, "format">;
export type HandIn = z.infer<typeof handInSchema>;
export type StoredClass = Omit<z.infer<typeof classSchema>, "format">;
export type StoredResult = Omit<z.infer<typeof gradedSchema>, "format">;

/** A file name that is safe everywhere, and is one student's alone even where letter case is ignored. */
function fileStem(id: string): string {
  return `${
    id
      .normalize("NFD")
      .replace(/[^\w-]/g, "")
      .slice(0, 40) || "student"
  }-${digest(id).slice(0, 8)}`;
}

/** Whether a platform named the hand-in. Otherwise a person did. */
export function isFromPlatform({ source }: HandIn): boolean {
  return source !== "zip" && source !== "folder";
}

export function pageOf(id: string): string {
  return `students/${fileStem(id)}.html`;
}

/** A digest of a student's programs. It is the same whichever version of dicegrade read them. */
export function workOf({ files }: Pick<StoredResult, "files">): string {
  const programs = Object.entries(files).filter(([path]) => !/\.(txt|text|log|out)$/i.test(path));
  return digest(JSON.stringify(programs.map(([, text]) => text).sort())).slice(0, 16);
}

/** A digest of the assignment, with the parts that staff mark. */
export function editionOf({ manifest, assignmentKey }: StoredClass): string {
  const { staff, deductions, deadline, extraCredit, problems } = manifest;
  const ruling = [staff, deductions, deadline, extraCredit, problems.map(({ attempts }) => attempts)];
  return digest(JSON.stringify([assignmentKey, ruling])).slice(0, 16);
}

export function wholeFilesOf({ files, otherFiles }: StoredResult): Record<string, string> {
  return { ...files, ...otherFiles };
}

/** A file that is absent or damaged reads as undefined, and is then made again. */
function read<Schema extends z.ZodType>(path: string, schema: Schema): z.infer<Schema> | undefined {
  const content = parseJson(readIfPresent(path)?.toString() ?? "") as { format?: unknown } | undefined;
  if (Number(content?.format) > FORMAT)
    throw new UsageError(`${path} is from a newer dicegrade. Update dicegrade, or choose another --out.`);
  return schema.safeParse(content).data;
}

export class Store {
  constructor(readonly out: string) {}

  /** Whether dicegrade has stored anything here. A folder called stored/ may be anybody's. */
  get isOurs(): boolean {
    const folder = join(this.out, "stored");
    if (!isFolder(folder)) return false;
    const isResult = (name: string): boolean =>
      /-[\da-f]{8}\.json$/.test(name) && read(join(folder, name), gradedSchema) !== undefined;
    return this.readPublished() !== undefined || this.readClass() !== undefined || readdirSync(folder).some(isResult);
  }

  readClass(): StoredClass | undefined {
    return read(this.#path("class"), classSchema);
  }

  writeClass(stored: StoredClass): void {
    this.#write("class", stored);
  }

  /** A student's result, whichever assignment and grader it is from. */
  readResult(id: string, { manifest }: StoredClass): StoredResult | undefined {
    const stored = read(this.#path(fileStem(id)), gradedSchema);
    return stored?.id === id ? { ...stored, result: broughtUpToDate(stored.result, manifest) } : undefined;
  }

  writeResult(stored: StoredResult): void {
    this.#write(fileStem(stored.id), stored);
  }

  removeResult(id: string): void {
    if (read(this.#path(fileStem(id)), gradedSchema)) rmSync(this.#path(fileStem(id)));
  }

  /** `key` is a digest of the work, the change and the assignment, so any run or desk may write the same one. */
  readRework(key: string): StoredRework | undefined {
    return read(this.#path(`mended/${key}`), mendedSchema);
  }

  writeRework(key: string, reworked: StoredRework): void {
    this.#write(`mended/${key}`, reworked);
  }

  takeReworksFrom(other: Store): void {
    const folder = join(other.out, "stored", "mended");
    for (const key of isFolder(folder) ? readdirSync(folder).map((name) => name.replace(/\.json$/, "")) : []) {
      const reworked = !this.readRework(key) && other.readRework(key);
      if (reworked) this.writeRework(key, reworked);
    }
  }

  readPublished(): LastPublished | undefined {
    return read(this.#path(PUBLISHED), publishedSchema);
  }

  writePublished(published: LastPublished): void {
    this.#write(PUBLISHED, published);
  }

  readSheets(): StoredSheets | undefined {
    return read(this.#path(SHEETS), sheetsSchema);
  }

  writeSheets(sheets: StoredSheets): void {
    this.#write(SHEETS, sheets);
  }

  readGrading(): Grading | undefined {
    return read(this.#path(GRADING), gradingSchema);
  }

  writeGrading(grading: Grading): void {
    this.#write(GRADING, grading);
  }

  /** The results folders that `similar` was last given with `--also`. */
  readEarlierTerms(): string[] {
    const paths = read(this.#path(EARLIER_TERMS), earlierTermsSchema)?.paths ?? [];
    return paths.map((path) => resolve(this.out, path));
  }

  writeEarlierTerms(folders: readonly string[]): void {
    if (this.readEarlierTerms().join() === folders.map((folder) => resolve(folder)).join()) return;
    this.#write(EARLIER_TERMS, { paths: folders.map((folder) => relative(this.out, folder).replaceAll("\\", "/")) });
  }

  /** Changes whenever a run begins to grade the class, or has written its marks. */
  get stamp(): string {
    return ["class", PUBLISHED].map((stem) => stampOfFile(this.#path(stem))).join();
  }

  stampOfResult(id: string): string {
    return stampOfFile(this.#path(fileStem(id)));
  }

  #write(stem: string, content: object): void {
    const scratch = join(this.out, OWN_FOLDER, "partial");
    writeWhole(this.#path(stem), JSON.stringify({ ...content, format: FORMAT }), { scratch });
  }

  #path(stem: string): string {
    return join(this.out, "stored", `${stem}.json`);
  }
}

/** Whether a result is from this very assignment, grader, compiler and isolation. */
export function isCurrent(result: StoredResult, stored: StoredClass): boolean {
  return (
    result.assignmentKey === stored.assignmentKey && result.grader === stored.grader && result.tools === stored.tools
  );
}

export function handInsOfShard<One>(students: readonly One[], { index, of }: StoredClass["shard"]): One[] {
  return students.filter((_, place) => place % of === index - 1);
}
