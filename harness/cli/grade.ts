// The `grade` command.
import { Presets, SingleBar } from "cli-progress";
import { type ClassOptions, gradeClass, openCourse, type Progress } from "../class-run/grade-class.js";
import { UsageError } from "../errors.js";
import { logLine } from "../report/class-summary.js";
import { agrees, canAsk } from "./ask.js";
import { showClass } from "./class-output.js";
import type { CommonOptions } from "./options.js";

function shardOf(text: string | undefined): ClassOptions["shard"] {
  if (text === undefined) return undefined;
  const [index = 0, of = 0] = /^(\d+)\/(\d{1,4})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new UsageError(`--shard ${text} is not a share. Write I/N, with I from 1 to N, such as 2/4.`);
}

/** A bar at a terminal, and a line for each student anywhere else. */
class Meter implements Progress {
  readonly counts = { graded: 0, unchanged: 0, fault: 0 };
  readonly #bar = process.stderr.isTTY
    ? new SingleBar(
        {
          format: "{bar} {value}/{total}, {eta_formatted} to go",
          clearOnComplete: true,
          linewrap: true,
          etaBuffer: 50,
        },
        Presets.shades_classic,
      )
    : undefined;
  #done = 0;
  #total = 0;

  start(total: number): void {
    this.#total = total;
    this.#bar?.start(total, 0);
  }

  step(name: string, outcome: keyof Meter["counts"]): void {
    this.counts[outcome]++;
    this.#done++;
    if (this.#bar) this.#bar.update(this.#done);
    else console.error(`[${this.#done}/${this.#total}] ${outcome} ${logLine(name)}`);
  }

  stop(): void {
    this.#bar?.stop();
  }
}

export async function run(
  path: string,
  options: CommonOptions & Omit<ClassOptions, "shard"> & { shard?: string },
): Promise<number> {
  const shard = shardOf(options.shard);
  const meter = new Meter();
  const course = await openCourse(options);
  if (course.isolation === "node") {
    console.error(
      "Warning: isolation is only `node`, which stops accidents and simple cheats, not a determined attacker. For `os`, grade on Linux with bubblewrap.",
    );
  }
  if (course.assignment.manifest.kit)
    console.error(
      "Warning: this is a student's kit, which has only the visible cases. Use the whole assignment for marks of record.",
    );
  const wishes = { ...options, shard, agrees: canAsk() ? agrees : undefined };
  const published = await gradeClass(course, path, wishes, meter).finally(() => meter.stop());
  console.log(`Graded ${meter.counts.graded}; ${meter.counts.unchanged} unchanged since the last run.`);
  return showClass(published, options.out);
}
