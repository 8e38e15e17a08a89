// Turns what a project's runner has said of a test into a run, as our own runner would give it.
import type { Ending, Event, Place, Run, Script } from "../../../transcript/events.js";
import { endedWell, PASSED, SKIPPED } from "../../../transcript/events.js";
import type { Finding } from "../../finding.js";
import type { FileOutcome } from "./file-outcome.js";
import type { TestError } from "./messages.js";

const FRAME = /([^\s():]+(?: [^\s():]+)*?):(\d+):(\d+)\)?$/;
const DISARMED = "The program changes the tests' own assertions, so no test can show anything. Leave them as they are.";
const NEVER_RUN = "This test was never run. Its name, or whether it is skipped, depends on the program.";
const ENDED = "The program ended the process before this test was over. Take out any call of process.exit.";

/** What the files of a project are called in feedback. */
export interface Legend {
  /** By their paths in the project. */
  names: ReadonlyMap<string, string>;
  /** The path of the file of tests. */
  tests: string;
  /** An import of the student's that the starter does not provide. It is to blame if the file cannot be loaded. */
  strayImport?: Finding;
}

function framesOf({ stack }: TestError, { names }: Legend): Place[] {
  const lines = stack.split("\n").filter((line) => /^\s*at /.test(line));
  return lines.flatMap((line) => {
    const [, path = "", number, column] = FRAME.exec(line.replace(/^\s*at (async )?/, "")) ?? [];
    const file = names.get(path.replaceAll("\\", "/").replaceAll("%20", " "));
    return file === undefined ? [] : { file, line: Number(number), column: Number(column) };
  });
}

function inOneLine(value: string | undefined): string | undefined {
  return value?.replace(/,?\s*\n\s*(?=[\]}])/g, " ").replace(/\s*\n\s*/g, " ");
}

function unable(text: string, at?: Place): Pick<Run, "events" | "ending"> {
  return { events: [{ kind: "failed", text, unable: true, at: at && [at] }], ending: { reason: "finished" } };
}

/** An error that the code under test threw is a crash, and any other is the test's verdict. */
function failureOf(error: TestError, legend: Legend): Pick<Run, "events" | "ending"> {
  const at = framesOf(error, legend).slice(0, 3);
  const isInProgram = at[0] !== undefined && at[0].file !== legend.names.get(legend.tests);
  const [expected, actual] = [inOneLine(error.expected), inOneLine(error.actual)];
  const whole = error.message.replace(/ \/\/ (Object\.is|deep) equality/, "");
  // Only a first paragraph is shown. With no values to show, the difference is in the later ones.
  const text = expected === undefined && error.isAssertion ? whole.replace(/\n\s*\n/g, "\n") : whole;
  if (isInProgram && !error.isAssertion) return { events: [], ending: { reason: "threw", message: text, at } };
  return {
    events: [{ kind: "failed", text, expected, actual, unable: !error.isAssertion, at }],
    ending: { reason: "finished" },
  };
}

/** For a test that the runner said nothing of. */
function silenceIn({ error, cutShort, tests }: FileOutcome, legend: Legend): Pick<Run, "events" | "ending"> {
  const { strayImport } = legend;
  if (error && strayImport && tests.size === 0) return unable(strayImport.message, strayImport.at);
  if (error) return failureOf(error, legend);
  if (cutShort?.reason === "exited") return unable(ENDED);
  return cutShort ? { events: [], ending: cutShort } : unable(NEVER_RUN);
}

function resultOf(name: string, outcome: FileOutcome, legend: Legend): Pick<Run, "events" | "ending"> {
  const test = outcome.tests.get(name);
  if (outcome.isDisarmed) return unable(DISARMED);
  if (!test) return silenceIn(outcome, legend);
  if (test.status === "failed") return test.error ? failureOf(test.error, legend) : unable("The test fails.");
  return {
    events: [{ kind: "returned", text: test.status === "passed" ? PASSED : SKIPPED }],
    ending: { reason: "finished" },
  };
}

/** The run of the test that a script names, or else of the whole file. */
export function runOf(script: Script, outcome: FileOutcome, legend: Legend): Run {
  const [wanted] = script.calls;
  const all = [...outcome.tests];
  const names =
    wanted === undefined ? all.flatMap(([name, { status }]) => (status === "skipped" ? [] : name)) : [wanted];
  const skipped = all.flatMap(([name, { status }]) => (status === "skipped" ? name : []));
  const events: Event[] = [{ kind: "with", text: script.with ?? "" }];
  const endingWith = (ending: Ending): Run => ({ events, ending, stderr: outcome.printed, loadText: "", skipped });
  for (const name of names) {
    events.push({ kind: "called", text: name });
    if (script.listsTests) continue;
    const result = resultOf(name, outcome, legend);
    events.push(...result.events);
    if (!endedWell(result.ending)) return endingWith(result.ending);
  }
  const isIncomplete = outcome.cutShort !== undefined || (outcome.error !== undefined && all.length === 0);
  if (wanted !== undefined || !isIncomplete) return endingWith({ reason: "finished" });
  const silence = silenceIn(outcome, legend);
  events.push(...silence.events);
  return endingWith(silence.ending);
}
