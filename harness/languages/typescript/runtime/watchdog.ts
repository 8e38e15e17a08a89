// A thread beside the program. It works the same on every platform, and ends a busy program whose grader has died.
import { workerData } from "node:worker_threads";
import { send, sleep } from "./channel.js";
import { cpuMilliseconds, SLOT } from "./watchdog-slots.js";

const MEMORY_LIMIT = 420 * 2 ** 20;
/** Filling memory takes CPU too. A case that has grown by this much when its time is up ran out of memory first. */
const HOARD = 100 * 2 ** 20;
const slots: Int32Array = workerData;

function memoryGauge(): () => number {
  try {
    process.memoryUsage.rss();
    return process.memoryUsage.rss;
  } catch {
    // Inside bubblewrap there is no /proc. Elsewhere the peak is no use: it starts at the parent's size.
    return () => process.resourceUsage().maxRSS * 1024;
  }
}

function kill(reason: "timeout" | "memory", serial: number): void {
  try {
    send({ type: "killed", reason, serial });
  } finally {
    process.kill(process.pid, "SIGKILL");
  }
}

const memoryUsed = memoryGauge();
Atomics.store(slots, SLOT.awake, 1);
Atomics.notify(slots, SLOT.awake);
let watched = { serial: 0, memory: 0 };
for (;;) {
  Atomics.wait(slots, SLOT.serial, 0);
  sleep(10);
  const used = cpuMilliseconds();
  const serial = Atomics.load(slots, SLOT.serial);
  if (serial === 0) continue;
  const memory = memoryUsed();
  if (serial !== watched.serial) watched = { serial, memory };
  if (memory > MEMORY_LIMIT) kill("memory", serial);
  if (used > Atomics.load(slots, SLOT.cpuDeadline))
    kill(memory - watched.memory > HOARD ? "memory" : "timeout", serial);
}
