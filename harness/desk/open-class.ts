// A results folder as the desk holds it: read once, and then kept up with what other markers and `grade` write there.
import { randomUUID } from "node:crypto";
import { type Plan, planFor, studentsOfShard } from "../class-run/plan.js";
import { UsageError } from "../errors.js";
import { ClassMarker, type MarkedStudent } from "../gradebook/marked-student.js";
import type { Student } from "../gradebook/students.js";
import { ResultsFolder } from "../results-folder/results-folder.js";
import type { StoredResult } from "../results-folder/store.js";
import { reworkKey } from "../staff/patches.js";
import { settingsOf } from "../staff/settings.js";
import { isBlankSheet } from "../staff/sheets/marks-sheet.js";
import { OWN_SHEET } from "../staff/sheets/sheets-read.js";
import { isMarking, studentOf } from "../staff/topics.js";

/** All that is read again when a run has written to the folder. */
interface FolderState {
  stamp: string;
  folder: ResultsFolder;
  plan: Plan;
  students: Student[];
  /** By every id that marks may be under. */
  byId: Map<string, Student>;
  isSheetBlank: boolean;
  publishedMarkings: number;
}

async function read(out: string, who: string | undefined): Promise<FolderState> {
  const { folder, stored } = ResultsFolder.forReading(out, who);
  const stamp = folder.stampWhenOpened;
  const plan = planFor(folder, stored, await settingsOf(folder, stored.manifest, {}));
  const students = studentsOfShard(plan);
  return {
    stamp,
    folder,
    plan,
    students,
    byId: new Map(students.flatMap((student) => [student.id, ...student.otherIds].map((id) => [id, student]))),
    isSheetBlank: folder.needsUpgrade && (await isBlankSheet(folder.files.pathOf(OWN_SHEET))),
    publishedMarkings: folder.store.readPublished()?.markings ?? 0,
  };
}

export class OpenClass {
  /** Changes whenever anything that the desk shows may have. */
  version: string = randomUUID();
  marker: ClassMarker;
  #reading: FolderState;
  #refreshing: Promise<void> | undefined;
  readonly #results = new Map<string, { stamp: string; graded?: StoredResult }>();
  readonly #marked = new Map<string, MarkedStudent>();

  private constructor(reading: FolderState) {
    this.#reading = reading;
    this.marker = new ClassMarker(reading.plan, reading.folder);
  }

  static async open(out: string, who: string | undefined): Promise<OpenClass> {
    return new OpenClass(await read(out, who));
  }

  get folder(): ResultsFolder {
    return this.#reading.folder;
  }

  get plan(): Plan {
    return this.#reading.plan;
  }

  get hasUnreadSheet(): boolean {
    return !this.#reading.isSheetBlank && this.folder.readings.unreadInFolder().length > 0;
  }

  get isWritten(): boolean {
    return this.folder.record.markings === this.#reading.publishedMarkings;
  }

  /** Looks for what has been written to the folder since the last look. */
  refresh(): Promise<void> {
    this.#refreshing ??= this.#catchUp().finally(() => {
      this.#refreshing = undefined;
    });
    return this.#refreshing;
  }

  everyone(): MarkedStudent[] {
    return this.#reading.students.map((student) => this.#marked.get(student.id) ?? this.#mark(student));
  }

  /** A run may be at work, so the student's result is looked at afresh. */
  student(id: string): MarkedStudent {
    const student = this.#reading.byId.get(id);
    if (!student) throw new UsageError(`Nobody in this class has the id ${id} now.`);
    const marked = this.#marked.get(student.id);
    if (marked && marked.graded === this.#resultOf(student)) return marked;
    if (marked) this.version = randomUUID();
    return this.#mark(student);
  }

  #mark(student: Student): MarkedStudent {
    const marked = this.marker.mark(student, { graded: this.#resultOf(student) });
    this.#marked.set(student.id, marked);
    return marked;
  }

  #resultOf({ id, handIn }: Student): StoredResult | undefined {
    if (!handIn) return undefined;
    const { store } = this.folder;
    const stamp = store.stampOfResult(id);
    if (this.#results.get(id)?.stamp !== stamp)
      this.#results.set(id, { stamp, graded: store.readResult(id, this.plan.stored) });
    return this.#results.get(id)?.graded;
  }

  async #catchUp(): Promise<void> {
    const { out, store, record } = this.folder;
    const flags = record.flags.join();
    const added = record.refresh();
    const isReadAgain = store.stamp !== this.#reading.stamp || !added.every(isMarking);
    if (isReadAgain) {
      // If this fails, the next look must try again.
      this.#reading.stamp = "";
      this.#reading = await read(out, record.who);
    }
    const ids = added.map(studentOf);
    if (isReadAgain || ids.includes(undefined)) {
      this.marker = new ClassMarker(this.plan, this.folder);
      this.#marked.clear();
    }
    for (const id of ids) this.#marked.delete(this.#reading.byId.get(id ?? "")?.id ?? "");
    const ready = [...this.#marked.values()].filter(({ graded, mended }) =>
      mended?.lacking.some((rework) => graded && store.readRework(reworkKey(graded, rework))),
    );
    for (const { student } of ready) this.#marked.delete(student.id);
    if (isReadAgain || added.length + ready.length > 0 || record.flags.join() !== flags) this.version = randomUUID();
  }
}
