// A run of a student's whole file of tests, as one that passed or failed.
import { ROLE } from "../assignment/roles.js";
import { type Runner, runOnce } from "../languages/language.js";
import { type Event, endedWell, PASSED, type Run, type Script } from "../transcript/events.js";

export const FAILED = "failed";
const WHOLE_FILE: Event = { kind: "called", text: "the student's tests" };
const NO_TESTS: Event = {
  kind: "failed",
  text: "There is no test in this file. Write one with test(…) or it(…).",
  unable: true,
};

/** Of a failure on the right code, the first test that fails is kept. */
function summaryOf(run: Run, script: Script): Run {
  const { events, ending } = run;
  const opening: Event = { kind: "with", text: script.with ?? "" };
  const failure = events.findIndex(({ kind }) => kind === "failed");
  const isSound = endedWell(ending) && failure < 0;
  const hasPassed =
    isSound &&
    ending.reason === "finished" &&
    events.some((event) => event.kind === "returned" && event.text === PASSED);
  if (hasPassed || script.with !== ROLE.subject) {
    const outcome: Event = { kind: "returned", text: hasPassed ? PASSED : FAILED };
    return { ...run, events: [opening, WHOLE_FILE, outcome], ending: { reason: "finished" } };
  }
  const test =
    events.slice(0, failure < 0 ? undefined : failure).findLast(({ kind }) => kind === "called") ?? WHOLE_FILE;
  if (failure >= 0)
    return { ...run, events: [opening, test, events[failure] as Event], ending: { reason: "finished" } };
  return { ...run, events: [opening, test, ...(ending.reason === "finished" ? [NO_TESTS] : [])] };
}

export function summarised(runner: Runner): Runner {
  return {
    ...runner,
    async *runs(sandbox, scripts, options) {
      for (const script of scripts) {
        // Tests that could tell their first run from a later one could fail on every bug without testing anything.
        await sandbox.close();
        yield summaryOf(await runOnce(runner, sandbox, script, options), script);
      }
    },
  };
}
