// One grading process, as `grade` sees it.
import { GraderFault, UsageError } from "../../errors.js";
import { installed } from "../../installation.js";
import { causeIn, WatchedProcess } from "../../sandbox/process.js";
import { type Answer, type Opening, type Request, SERVE_COMMAND } from "./messages.js";

/** The process went away with the work still in it. */
export class ProcessLost extends GraderFault {}

export class GradingProcess {
  isAlive = true;
  readonly #process: WatchedProcess;
  readonly #ended: Promise<ProcessLost>;
  readonly #waiting = new Map<number, (answer: Answer | ProcessLost) => void>();
  #lastId = 0;

  constructor(opening: Opening) {
    this.#process = new WatchedProcess({
      file: process.execPath,
      args: [installed("dist", "cli.js"), SERVE_COMMAND],
      // Extra certificates slow the start of Node, and grading uses no network.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      takesMessages: true,
    });
    this.#process.child.on("message", (answer: Answer) => this.#waiting.get(answer.id)?.(answer));
    this.#ended = this.#process.ended.then(({ startError, stderr }) => {
      this.isAlive = false;
      const cause = startError?.message ?? (causeIn(stderr) || "The machine may be short of memory.");
      const lost = new ProcessLost(`The grading process ended early. ${cause}`);
      for (const settle of this.#waiting.values()) settle(lost);
      return lost;
    });
    this.#send(opening);
  }

  /** How many requests it has not answered yet. */
  get load(): number {
    return this.#waiting.size;
  }

  async ask(work: Request["work"]): Promise<Answer["graded"]> {
    if (!this.isAlive) throw await this.#ended;
    const id = ++this.#lastId;
    const answer = await new Promise<Answer | ProcessLost>((settle) => {
      this.#waiting.set(id, settle);
      this.#send({ id, work });
    });
    this.#waiting.delete(id);
    if (answer instanceof ProcessLost) throw answer;
    if (answer.error) throw new (answer.error.isUsage ? UsageError : GraderFault)(answer.error.message);
    return answer.graded;
  }

  async close(): Promise<void> {
    if (this.#process.child.connected) this.#process.child.disconnect();
    await this.#ended;
  }

  #send(message: Opening | Request): void {
    // A message that cannot be sent shows as the end of the process.
    this.#process.child.send(message, () => {});
  }
}
