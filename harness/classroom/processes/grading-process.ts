// One grading process, as `grade` sees it.
import { type ChildProcess, fork } from "node:child_process";
import { GraderFault, UsageError } from "../../errors.js";
import { installed } from "../../installation.js";
import { causeIn } from "../../sandbox/child-process.js";
import { type Answer, type Graded, type Opening, type Request, SERVE_COMMAND, type Work } from "./messages.js";

const KEPT_CHARACTERS = 8000;

/** The process went away with the work still in it. */
export class ProcessLost extends GraderFault {}

export class GradingProcess {
  isAlive = true;
  readonly #process: ChildProcess;
  readonly #ended: Promise<ProcessLost>;
  readonly #waiting = new Map<number, (answer: Answer | ProcessLost) => void>();
  #lastId = 0;

  constructor(opening: Opening) {
    this.#process = fork(installed("dist", "cli.js"), [SERVE_COMMAND], {
      execArgv: [],
      // Extra certificates slow the start of Node, and grading uses no network.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      serialization: "advanced",
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let complaint = "";
    this.#process.stderr?.on("data", (bytes: Buffer) => {
      if (complaint.length < KEPT_CHARACTERS) complaint += bytes;
    });
    this.#process.on("message", (answer: Answer) => this.#waiting.get(answer.id)?.(answer));
    this.#ended = new Promise<Error | undefined>((resolve) => {
      this.#process.on("exit", () => resolve(undefined)).on("error", resolve);
    }).then((error) => {
      this.isAlive = false;
      const cause = error?.message ?? (causeIn(complaint) || "The machine may be short of memory.");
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

  async ask(work: Work | undefined): Promise<Graded | undefined> {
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
    if (this.#process.connected) this.#process.disconnect();
    await this.#ended;
  }

  #send(message: Opening | Request): void {
    // A message that cannot be sent shows as the end of the process.
    this.#process.send(message, () => {});
  }
}
