// Shares submissions among grading processes, so that no one thread has to serve every core. They are processes and not
// threads because the limit on reading a source counts the CPU of a whole process.

import type { ReworkJob } from "../../grading/rework/rework.js";
import type { Reworked } from "../../result/rework.js";
import { GradingProcess, ProcessLost } from "./grading-process.js";
import type { Answer, Request } from "./messages.js";
import { type Graded, JOBS_IN_A_PROCESS, type Opening, type Work } from "./messages.js";

/** It starts no process until there is work for one. */
export class GradingPool {
  #processes: GradingProcess[] = [];
  #proof: Promise<unknown> | undefined;

  constructor(private readonly opening: Opening) {}

  /** No submission is graded until the reference has passed its own goldens. */
  async grade(work: Work): Promise<Graded> {
    this.#proof ??= this.#ask(undefined);
    await this.#proof;
    return (await this.#ask(work)) as Graded;
  }

  async rework(job: ReworkJob): Promise<Reworked> {
    return (await this.#ask(job)) as Reworked;
  }

  async close(): Promise<void> {
    await Promise.all(this.#processes.map((process) => process.close()));
  }

  #withRoom(): GradingProcess {
    this.#processes = this.#processes.filter(({ isAlive }) => isAlive);
    const process = this.#processes.find(({ load }) => load < JOBS_IN_A_PROCESS) ?? new GradingProcess(this.opening);
    if (!this.#processes.includes(process)) this.#processes.push(process);
    return process;
  }

  async #ask(work: Request["work"]): Promise<Answer["graded"]> {
    try {
      return await this.#withRoom().ask(work);
    } catch (error) {
      if (!(error instanceof ProcessLost)) throw error;
    }
    // The machine, or the submission beside this one, may be to blame. A process of its own settles that.
    const alone = new GradingProcess(this.opening);
    return alone.ask(work).finally(() => alone.close());
  }
}
