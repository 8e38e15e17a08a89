// The process that runs a submission. It is given dice, typing and calls, and sends back events.
import { join } from "node:path";
import type { Request as AnyRequest, Reply, Watcher } from "../../../sandbox/protocol.js";
import { EMPTY_SCRIPT, type Script } from "../../../transcript/events.js";
import type * as PageCase from "../page/case.js";
import { reserveModule } from "./bundles.js";
import { receive, send, sleep } from "./channel.js";
import { runConsole } from "./console-case.js";
import { emptyProgram, type Program } from "./program.js";
import { Recorder } from "./recorder.js";
import { Replies } from "./replies.js";
import { type Stage, scriptedRandom, settle } from "./stage.js";
import { cpuMilliseconds, SLOT } from "./watchdog-slots.js";

type Request = AnyRequest<Program>;
type Runner = (stage: Stage) => Promise<void>;

const NOBODY = 65534;

const [pageCode, watcher] = process.argv.slice(-2) as [string, Watcher];
const slots = new Int32Array(new SharedArrayBuffer(12));
const exit: (code: number) => never = process.exit.bind(process);
const pages = reserveModule<typeof PageCase>("page", { compiled: pageCode });
const rehearsed = new Set<Runner>();
let current: Recorder | undefined;

function startWatchdog(): void {
  // Loading this takes a tenth of a whole run, and Linux has no need of it.
  const { Worker } = require("node:worker_threads") as typeof import("node:worker_threads");
  new Worker(join(__dirname, "watchdog.cjs"), { workerData: slots, stdout: true, stderr: true }).unref();
  if (Atomics.wait(slots, SLOT.awake, 0, 60_000) === "timed-out") throw new Error("The watchdog did not start.");
}

function leaveRoot(): void {
  if (process.getuid?.() !== 0) return;
  try {
    process.setgroups?.([]);
    process.setgid?.(NOBODY);
    process.setuid?.(NOBODY);
  } catch (error) {
    // In bubblewrap, or a container with a single user, there is nobody else to be. Some builds of Node 20 refuse.
    if (!["EPERM", "EINVAL", "ERR_INVALID_STATE"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
  }
}

/** Leaves less to find for a program that gets hold of the real `process`. */
function disarmProcess(): void {
  for (const name of ["binding", "_linkedBinding", "dlopen", "getBuiltinModule", "mainModule", "kill", "_kill"]) {
    Reflect.deleteProperty(process, name);
  }
  for (const name of ["fetch", "WebSocket", "EventSource"]) Reflect.deleteProperty(globalThis, name);
}

function allowCpu(serial: number, seconds: number): void {
  Atomics.store(slots, SLOT.cpuDeadline, cpuMilliseconds() + seconds * 1000);
  Atomics.store(slots, SLOT.serial, serial);
  Atomics.notify(slots, SLOT.serial);
}

function stageFor({ program, limits, mode }: Request, script: Script, serial: number, replies: Replies): Stage {
  const askForLine = (): string | undefined => {
    send({ type: "ask" });
    const answer = receive<{ line?: string }>() ?? exit(0);
    allowCpu(serial, limits.cpuSeconds);
    return answer.line;
  };
  const pause = (milliseconds: number): void => {
    // Proves that the grader is still there, since a program that only pauses never reaches its CPU limit.
    send({ type: "stderr", text: "" });
    sleep(milliseconds);
  };
  // The grader may be too busy to look in time. A case that ran over must end the same way whether it looked or not.
  const report = (reply: Reply): void => {
    const isWatched = watcher !== "nobody" && serial > 0;
    const isOver = reply.type === "run" && isWatched && cpuMilliseconds() > Atomics.load(slots, SLOT.cpuDeadline);
    replies.tell(isOver ? { type: "killed", reason: "timeout", serial } : reply);
  };
  const typed = script.typed.values();
  const recorder = new Recorder(program, limits, mode, {
    send: report,
    announce: () => replies.announce(),
    giveUp: () => exit(0),
  });
  if (script.notesWants) recorder.wants = { refused: [], found: [], missed: [] };
  return {
    program,
    script,
    recorder,
    random: scriptedRandom(program, script, recorder, limits.spareRolls),
    nextLine: mode === "live" || mode === "paced" ? askForLine : () => typed.next().value,
    pause: mode === "paced" ? pause : undefined,
  };
}

/** Runs an empty program first. If the runner itself is broken, that must not look like the student's crash. */
async function rehearse(run: Runner, request: Request): Promise<void> {
  const program = emptyProgram(request.program.page !== undefined, request.program.tidy);
  await run(stageFor({ ...request, program, mode: "batch" }, EMPTY_SCRIPT, 0, new Replies(true)));
  rehearsed.add(run);
}

async function serve(request: Request): Promise<void> {
  const run = request.program.page ? pages().exports.runPage : runConsole;
  if (!rehearsed.has(run)) await rehearse(run, request);
  const code = request.wantsCode && request.program.page ? pages().script.createCachedData() : undefined;
  send({ type: "started", code: code?.toString("base64") });
  const replies = new Replies(request.announcesAll);
  for (const [index, script] of request.scripts.entries()) {
    const stage = stageFor(request, script, request.serial + index, replies);
    const { recorder } = stage;
    current = recorder;
    replies.beginCase(index === request.scripts.length - 1);
    allowCpu(request.serial + index, request.limits.cpuSeconds);
    await run(stage).catch((error: unknown) => recorder.crash(error));
    recorder.end({ reason: "finished" });
    await settle();
  }
  Atomics.store(slots, SLOT.serial, 0);
}

async function main(): Promise<void> {
  Error.stackTraceLimit = 30;
  if (watcher === "thread") startWatchdog();
  leaveRoot();
  disarmProcess();
  process.on("uncaughtException", (error: unknown) => current?.crash(error));
  process.on("unhandledRejection", (error: unknown) => current?.crash(error, "rejected"));
  send({ type: "ready" });
  for (let request = receive<Request>(); request; request = receive<Request>()) await serve(request);
}

main().then(
  () => exit(0),
  (error: unknown) => {
    console.error(error);
    exit(70);
  },
);
