// What keeps a submission from having a mark, and what else about it staff should see.

import type { Draft } from "../assignment/assignment.js";
import { sharedEnd } from "../files/paths.js";
import { findingText } from "../languages/finding.js";
import type { Result } from "../result/result.js";
import { workIn } from "../submission/starters.js";
import type { Note } from "../submission/submission.js";
import { listedBriefly } from "../words.js";
import type { Prepared } from "./prepare.js";
import type { ProblemOutcome, ReadProblem } from "./problem-result.js";

/** A problem whose earlier result stands has no runs. */
type Graded = ReadProblem & Partial<ProblemOutcome>;
type Doubts = Pick<Result, "notes" | "flags" | "unreadable">;

/** Code of the student's own that no problem's program takes in, while some problem has nothing to show. */
function ungradedCode(outcomes: readonly Graded[], prepared: Prepared, { starter, given }: Draft): string[] {
  const isBare = ({ problem }: Graded): boolean => Boolean(prepared.absence(problem)) || prepared.isUntouched(problem);
  if (!outcomes.some(isBare)) return [];
  const taken = new Set([
    ...[...prepared.found.values()].map(({ path }) => path),
    ...outcomes.flatMap(({ facts }) => (facts.ok ? facts.value.paths : [])),
  ]);
  return workIn(prepared.submission, starter).filter(
    (path) => !taken.has(path) && ![...given.keys()].some((name) => sharedEnd(path, name) > 0),
  );
}

function whyNoMark(
  outcomes: readonly Graded[],
  prepared: Prepared,
  isWhole: boolean,
  ungraded?: string,
): string | undefined {
  const undecided = outcomes
    .flatMap(({ problem }) => prepared.filesOf(problem))
    .flatMap((file) => (file.path === undefined && file.needsStaff ? file.absence : []));
  const obstacles = outcomes.flatMap(({ runs }) =>
    !runs || runs.ok || !runs.finding.obstacle ? [] : findingText(runs.finding),
  );
  const reason = prepared.refusal ?? undecided[0] ?? obstacles[0];
  if (reason || !isWhole) return reason;
  const present = outcomes.filter(({ problem }) => !prepared.absence(problem));
  if (present.every(({ problem }) => prepared.isUntouched(problem)) && ungraded) return ungraded;
  return present.length === 0 ? "None of the assignment's programs is among the files." : undefined;
}

export function doubtsAbout(outcomes: readonly Graded[], prepared: Prepared, draft: Draft, isWhole: boolean): Doubts {
  const notes: Note[] = [
    ...prepared.submission.notes,
    ...[...prepared.found.values()].flatMap((file) => (file.path === undefined ? [] : (file.note ?? []))),
  ];
  const flags = notes.flatMap(({ flag, text }) => (flag ? { code: flag as string, text } : []));
  const strays = isWhole && !prepared.refusal ? ungradedCode(outcomes, prepared, draft) : [];
  const ungraded =
    strays.length > 0 ? `The code in ${listedBriefly(strays)} was not graded: no problem's file uses it.` : undefined;
  const unreadable = whyNoMark(outcomes, prepared, isWhole, ungraded);
  if (ungraded) {
    notes.push({ text: ungraded });
    flags.push({ code: "ungraded-code", text: ungraded });
  }
  for (const { runs } of outcomes)
    if (runs?.ok === false && runs.finding.obstacle === "limit")
      flags.push({ code: "limit", text: findingText(runs.finding) });
  return { notes: notes.map(({ text }) => text), flags, unreadable };
}
