// A thread beside the program, for systems on which the grader cannot see what another process uses. It also ends a
// busy program whose grader has died.

import { workerData } from "node:worker_threads";
import { limitPassed, TIME } from "../../../sandbox/limits.js";
import { send, sleep } from "./channel.js";
import { cpuMilliseconds, SLOT } from "./watchdog-slots.js";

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
let watched = { serial: 0, memoryBytes: 0 };
for (;;) {
  Atomics.wait(slots, SLOT.serial, 0);
  sleep(TIME.sampleMilliseconds);
  const now = { cpuMilliseconds: cpuMilliseconds(), memoryBytes: memoryUsed() };
  const serial = Atomics.load(slots, SLOT.serial);
  if (serial === 0) continue;
  if (serial !== watched.serial) watched = { serial, memoryBytes: now.memoryBytes };
  // The deadline has the case's allowance in it already.
  const passed = limitPassed({ ...watched, cpuMilliseconds: Atomics.load(slots, SLOT.cpuDeadline) }, now, 0);
  if (passed) kill(passed, serial);
}
