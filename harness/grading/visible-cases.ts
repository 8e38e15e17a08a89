// Hands a program's visible cases to the search for wrong lines, with the means to run and judge them again.

import { judge } from "../judge/judge.js";
import { playedCase } from "../judge/mistakes/played.js";
import type { Play } from "../repair/trials.js";
import type { Compare, VisibleCase } from "../repair/yardstick.js";
import { trialLimits } from "../sandbox/limits.js";
import { printedLength } from "../transcript/events.js";
import type { CaseSandbox } from "./case-sandbox.js";
import type { Judged } from "./judged.js";
import { type PlayedCase, type ProblemRuns, wasKilled } from "./problem-runs.js";

export interface VisibleCases {
  cases: VisibleCase[];
  /** Their hints. */
  rules: string[];
  play: Play;
  compare: Compare;
}

const UNSEEN = { events: 50, characters: 2000 };

function playerFor({ problem, setting, isPlain }: ProblemRuns, sandbox: CaseSandbox): Play {
  return (runner, scripts, goldens, room) => {
    const events = Math.max(...goldens.map(({ length }) => length));
    const characters = Math.max(...goldens.map(printedLength));
    // A golden of tests says nothing of how much they do or print.
    const size =
      problem.kind === "tests" || setting.reading?.ignoresPrinting
        ? { events: events + UNSEEN.events, characters: characters + UNSEEN.characters }
        : { events, characters };
    const limits = trialLimits(setting.limits, size, problem.kind === "page", room === "wide");
    return sandbox.runs(isPlain ? (runner.plain ?? runner) : runner, scripts, false, { limits });
  };
}

/** This is the one way by which cases reach the search, and it lets no hidden one through. */
export async function visibleCasesOf({ runs, finder, found }: Judged, sandbox: CaseSandbox): Promise<VisibleCases> {
  const occurrences = found.flatMap(({ id, occurrences: own }) =>
    own.map((occurrence) => ({ mistake: id, ...occurrence })),
  );
  const origins = new Map<VisibleCase, PlayedCase>();
  for (const played of runs.played.filter(({ secret, verdict }) => !secret && verdict !== "not-run")) {
    const differences = occurrences.filter(({ run }) => run === played.run);
    origins.set({ golden: played.golden, script: played.testCase.script, differences }, played);
  }
  const play = playerFor(runs, sandbox);
  const compare: Compare = (visible, run) => {
    const { testCase, weight, golden } = origins.get(visible) as PlayedCase;
    return finder.differencesIn({
      ...playedCase(golden, run, judge(golden, run, runs.setting), false),
      testCase,
      weight,
    });
  };

  // A run that was stopped from outside does not show how far it got. Under a trial's limits, it stops by itself.
  const killed = [...origins].filter(([, { run }]) => wasKilled(run)).map(([visible]) => visible);
  const again = play(
    runs.runner,
    killed.map(({ script }) => script),
    killed.map(({ golden }) => golden),
    "tight",
  );
  for await (const run of again) {
    if (wasKilled(run) && !run.ending.at) break;
    const visible = killed.shift() as VisibleCase;
    const mistake = visible.differences[0]?.mistake ?? "";
    visible.differences = compare(visible, run).map((difference) => ({ mistake, difference }));
  }
  const cases = [...origins.keys()].filter((visible) => !killed.includes(visible));
  return { cases, rules: [...origins.values()].flatMap(({ testCase }) => testCase.hint ?? []), play, compare };
}
