// Runs a student's program with a person's change in it. It keeps a grader open, so that each try is quick.
import { fingerprintOf } from "../assignment/assignment.js";
import { jobFor } from "../class-run/reworks.js";
import type { MarkedStudent } from "../gradebook/marked-student.js";
import { requireContainment } from "../grading/containment.js";
import { Grader } from "../grading/grader.js";
import { toolsOf } from "../grading/reused-results.js";
import { reworkWith } from "../grading/rework/rework.js";
import { graderVersion } from "../installation.js";
import { openLanguage } from "../languages/languages.js";
import type { Rework, Reworked } from "../result/rework.js";
import type { StoredResult } from "../results-folder/store.js";
import { openLauncher } from "../sandbox/launcher.js";
import { reworkKey } from "../staff/patches.js";
import type { OpenClass } from "./open-class.js";
import type { Programs, RunOptions } from "./programs.js";

interface OpenGrader {
  grader: Grader;
  fingerprint: string;
  tools: string;
}

export interface Tried extends Reworked {
  /** False when this machine has only the kit's cases, or another version of the assignment. It then gives no mark. */
  isOfRecord: boolean;
}

export class Mender {
  #opened: OpenGrader | undefined;
  /** One change is run at a time, so that no try takes another's CPU. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly open: OpenClass,
    private readonly programs: Programs,
    private readonly options: RunOptions,
  ) {}

  run(graded: StoredResult, rework: Rework): Promise<Tried> {
    const running = this.#queue.then(() => this.#run(graded, rework));
    this.#queue = running.catch(() => {});
    return running;
  }

  /** Stores what was tried under another rework too, which is known to give the same. */
  keepAs(graded: StoredResult, rework: Rework, { isOfRecord, ...reworked }: Tried): void {
    const stamp = { grader: graderVersion(), tools: this.#opened?.tools };
    if (isOfRecord && reworked.problem)
      this.open.folder.store.writeRework(reworkKey(graded, rework), { ...stamp, ...reworked });
  }

  /** Runs what some students' marks are waiting for. Any that cannot be run here go on waiting for `grade`. */
  async catchUp(students: readonly MarkedStudent[]): Promise<void> {
    for (const { graded, mended } of students)
      for (const rework of mended?.lacking ?? []) if (graded) await this.run(graded, rework).catch(() => {});
    await this.open.refresh();
  }

  async #run(graded: StoredResult, rework: Rework): Promise<Tried> {
    const { store } = this.open.folder;
    const key = reworkKey(graded, rework);
    const known = store.readRework(key);
    if (known) return { ...known, isOfRecord: true };

    const { grader, fingerprint, tools } = await this.#grader();
    const reworked = await reworkWith(grader, jobFor(graded, rework));
    grader.prepare(2);
    const isAsContained = graded.result.isolation !== "os" || grader.launcher.isolation === "os";
    const isOfRecord = fingerprint === graded.assignmentKey && isAsContained;
    if (isOfRecord) store.writeRework(key, { ...reworked, grader: graderVersion(), tools });
    return { ...reworked, isOfRecord };
  }

  async #grader(): Promise<OpenGrader> {
    const assignment = await this.programs.assignment();
    if (this.#opened?.grader.assignment === assignment) return this.#opened;
    await this.#opened?.grader.close();
    this.#opened = undefined;

    const launcher = await openLauncher(this.options.isolation);
    requireContainment(assignment.manifest, launcher, "You can still read the code, and override its mark.");
    const language = openLanguage(assignment.manifest, launcher.isolation);
    const grader = Object.assign(new Grader(assignment, launcher, language), { isForStaff: true, hasIdleCore: true });
    this.#opened = {
      grader,
      fingerprint: fingerprintOf(assignment),
      tools: await toolsOf(language, launcher.isolation),
    };
    return this.#opened;
  }
}
