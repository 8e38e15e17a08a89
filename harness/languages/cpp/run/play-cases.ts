// Plays scripts on a Machine.
import { type Limits, TIME } from "../../../sandbox/limits.js";
import { modeOf, type RunOptions } from "../../../sandbox/run-options.js";
import { endedWell, type Run } from "../../../transcript/events.js";
import type { Machine } from "./machine.js";
import { type Legend, Recording } from "./recording.js";
import { RecordReader } from "./records.js";
import type { NativeScript } from "./script-text.js";
import { type Conditions, fields, mostRolls, scriptText } from "./script-text.js";
import { judgedForLuck, MADE_UP_VALUES, type Trial, withWarnings } from "./undefined-behaviour.js";

/** A program that never ends is traced for this many turns, so that it stops on the same line every time. */
const TRACED_TURNS = 1_000_000;
/** The grader counts turns as a compiler that optimises takes them. Ours, with our calls in them, cost this many. */
const COST_OF_A_TURN = 32;
/** This many take less time than it does to start a process. */
const FEWEST_TURNS = 20_000;
/** A made-up value may keep a loop going. It gets this many times the turns of the first run, and some more. */
const SECOND_RUN = { factor: 4, extraTurns: 100_000 };
/** A program that is quick enough by itself gets this many times its limit for a run with our checks in it. */
const COST_OF_CHECKS = 30;
/** Records share a stream with what is printed, so that stream is allowed more than the case is. */
const RECORD_BYTES = { eachRoll: 64, others: 2 ** 19, probed: 2 ** 24, tracedFactor: 4 };

export interface Playing extends Legend {
  machine: Machine;
  /** The same program with none of our checks, if that can be built. */
  unchecked(): Promise<Machine | undefined>;
  sides: Conditions["sides"];
}

function outputBytesFor(script: NativeScript, { limits, trace }: RunOptions): number {
  const printed = limits.outputKB * 1024 * (trace ? RECORD_BYTES.tracedFactor : 1);
  const echoed = 4 * [...script.calls, ...script.typed].join().length;
  return (
    printed +
    echoed +
    mostRolls(script, limits) * RECORD_BYTES.eachRoll +
    (script.isProbed ? RECORD_BYTES.probed : RECORD_BYTES.others)
  );
}

async function playOnce(
  playing: Playing,
  script: NativeScript,
  options: RunOptions,
  madeUpValue: number,
): Promise<Trial & { turns: number }> {
  const { machine, sides } = playing;
  const { limits, player } = options;
  const recording = new Recording(script, options, playing);
  const reader = new RecordReader();
  const exit = await machine.run({
    script: scriptText(script, { mode: modeOf(options), limits, sides, madeUpValue }),
    isLive: player !== undefined,
    args: script.args ?? [],
    files: { ...playing.dataFiles, ...script.files },
    cpuSeconds: limits.cpuSeconds,
    outputBytes: outputBytesFor(script, options),
    onErrors: (bytes) => recording.warn(bytes.toString()),
    onOutput: (bytes) => {
      for (const record of reader.read(bytes)) {
        recording.take(record);
        if (record.kind === "asked")
          player?.ask().then((line) => machine.type(line === undefined ? line : fields(line)));
      }
    },
  });
  return { run: recording.finish(exit), unsetNotes: recording.unsetNotes, turns: recording.turns };
}

async function playForLuck(playing: Playing, script: NativeScript, options: RunOptions): Promise<Run> {
  const first = await playOnce(playing, script, options, MADE_UP_VALUES[0]);
  if (first.unsetNotes.length === 0 || first.run.ending.reason === "unset") return first.run;
  const isHarmless = first.unsetNotes.every(({ site }) => site.kind === "ignored-result");
  if (options.player || isHarmless) return withWarnings(first);
  const loops = first.turns * SECOND_RUN.factor + SECOND_RUN.extraTurns;
  const limits: Limits = { ...options.limits, loops: Math.min(loops, options.limits.loops ?? loops) };
  return judgedForLuck(first, await playOnce(playing, script, { ...options, limits }, MADE_UP_VALUES[1]), script);
}

function ranOut({ ending }: Run): boolean {
  return ending.reason === "timeout" || ending.reason === "overflowed";
}

/** Our checks take time and stack. So a case that runs out of either is tried without them, and that decides. */
async function play(playing: Playing, script: NativeScript, options: RunOptions): Promise<Run> {
  const checked = await playForLuck(playing, script, options);
  const { limits, player } = options;
  const isCounted = script.variant !== undefined || (limits.loops !== undefined && checked.ending.reason === "timeout");
  const machine = ranOut(checked) && !isCounted && !player ? await playing.unchecked() : undefined;
  if (!machine) return checked;
  const { run: alone } = await playOnce({ ...playing, machine }, script, options, MADE_UP_VALUES[0]);
  if (checked.ending.reason === "overflowed") return endedWell(alone.ending) ? alone : checked;
  if (ranOut(alone)) return checked;
  // What the checks find must not depend on how fast the machine is.
  const wider = { ...limits, cpuSeconds: limits.cpuSeconds * COST_OF_CHECKS };
  const unhurried = await playForLuck(playing, script, { ...options, limits: wider });
  return ranOut(unhurried) ? alone : unhurried;
}

function limitsFor({ limits, trace }: RunOptions): Limits {
  if (limits.loops !== undefined)
    return { ...limits, loops: Math.max(FEWEST_TURNS, Math.ceil(limits.loops / COST_OF_A_TURN)) };
  return trace && limits.cpuSeconds <= TIME.traceSeconds ? { ...limits, loops: TRACED_TURNS } : limits;
}

/** One run for each script, in order. Each case runs while the one before it is being judged. */
export async function* playCases(
  playing: Playing,
  scripts: readonly NativeScript[],
  given: RunOptions,
): AsyncGenerator<Run> {
  const options = { ...given, limits: limitsFor(given) };
  const start = (script: NativeScript | undefined): Promise<Run> | undefined => {
    const run = script && play(playing, script, options);
    run?.catch(() => {});
    return run;
  };
  let current = start(scripts[0]);
  for (let place = 1; current; place++) {
    const next = start(scripts[place]);
    yield await current;
    current = next;
  }
}
