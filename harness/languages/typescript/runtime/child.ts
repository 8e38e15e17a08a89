// The process that runs a submission. It is given dice, typing and calls, and sends back events.
import type { Request as AnyRequest, Reply, Watcher } from "../../../sandbox/node/protocol.js";
import { EMPTY_SCRIPT, type Script } from "../../../transcript/events.js";
import type * as PageCase from "../page/case.js";
import { reserveModule } from "./bundles.js";
import { receive, send, sleep } from "./channel.js";
import { runConsole } from "./console-case.js";
import { LoopAllowance } from "./loop-allowance.js";
import { OwnUsage } from "./own-usage.js";
import { emptyProgram, type Program } from "./program.js";
import { Recorder } from "./recorder.js";
import { type Stage, scriptedRandom, settle } from "./stage.js";

type Request = AnyRequest<Program>;
type Runner = (stage: Stage) => Promise<void>;

const NOBODY = 65534;
const LONGEST_SLEEP = 250;

const watcher = process.argv.at(-1) as Watcher;
const usage = new OwnUsage(watcher === "itself");
const exit: (code: number) => never = process.exit.bind(process);
const pages = reserveModule<typeof PageCase>("page");
const warmedUp = new Set<Runner>();
let current: Recorder | undefined;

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

/** The warm-up has the serial number 0, and is neither watched nor reported. */
function stageFor({ program, limits, mode }: Request, script: Script, serial: number): Stage {
  const askForLine = (): string | undefined => {
    send({ type: "ask" });
    const answer = receive<{ line?: string }>() ?? exit(0);
    usage.allow(limits.cpuSeconds);
    return answer.line;
  };
  const pause = (milliseconds: number): void => {
    for (let left = milliseconds; left > 0; left -= LONGEST_SLEEP) {
      // Proves that the grader is still there, and shows it that the program is resting and not stuck.
      send({ type: "stderr", text: "" });
      sleep(Math.min(left, LONGEST_SLEEP));
    }
  };
  const isWatched = watcher !== "nobody" && serial > 0;
  const watch = (): void => {
    const reason = usage.isSampleDue() && usage.limitPassed();
    if (!reason) return;
    send({ type: "killed", reason, serial });
    exit(0);
  };
  // The grader may be too busy to look in time. A case that ran over must end the same way whether it looked or not.
  const report = (reply: Reply): void => {
    const reason = reply.type === "run" && isWatched && usage.limitPassed();
    if (serial > 0) send(reason ? { type: "killed", reason, serial } : reply);
  };
  const typed = script.typed.values();
  const recorder = new Recorder(program, limits, mode, {
    send: report,
    watch: isWatched && watcher === "itself" ? watch : undefined,
    giveUp: () => exit(0),
  });
  if (script.notesWants) recorder.wants = { refused: [], found: [], missed: [], opaque: [] };
  return {
    program,
    script,
    recorder,
    random: scriptedRandom(program, script, recorder, limits.extraRolls),
    nextLine: mode === "live" || mode === "paced" ? askForLine : () => typed.next().value,
    pause: mode === "paced" ? pause : undefined,
  };
}

/** Runs an empty program first. If the runner itself is broken, that must not look like the student's crash. */
async function warmUp(run: Runner, request: Request): Promise<void> {
  const program = emptyProgram(request.program.page !== undefined, request.program.tidy);
  await run(stageFor({ ...request, program, mode: "batch" }, EMPTY_SCRIPT, 0));
  warmedUp.add(run);
}

async function serve(request: Request): Promise<void> {
  const run = request.program.page ? pages().runPage : runConsole;
  if (!warmedUp.has(run)) await warmUp(run, request);
  send({ type: "started" });
  const allowance = new LoopAllowance(request.limits);
  for (const [index, script] of request.scripts.entries()) {
    const limits = allowance.next();
    const stage = stageFor({ ...request, limits }, script, request.serial + index);
    const { recorder } = stage;
    current = recorder;
    send({ type: "began" });
    usage.allow(request.limits.cpuSeconds);
    await run(stage).catch((error: unknown) => recorder.crash(error));
    recorder.end({ reason: "finished" });
    allowance.note(recorder.turns, limits);
    await settle();
  }
}

async function main(): Promise<void> {
  Error.stackTraceLimit = 30;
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
