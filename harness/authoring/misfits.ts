// Why a run of the reference cannot be a golden.
import type { Draft } from "../assignment/assignment.js";
import type { KeyPath } from "../assignment/manifest-rules.js";
import type { ProblemSpec } from "../assignment/manifest-schema.js";
import { functionOf } from "../assignment/names.js";
import { ROLE } from "../assignment/roles.js";
import type { PlannedCase } from "../assignment/scripts.js";
import { groupBy } from "../collections.js";
import { isSolved } from "../grading/prepare.js";
import { limitsFor, readingFor } from "../grading/rules-and-limits.js";
import { isText } from "../judge/events-to-lines.js";
import { explainEnding } from "../judge/explain/endings.js";
import { linesOfGolden } from "../judge/judged-lines/rules.js";
import type { Runner } from "../languages/language.js";
import { type Event, endedWell, gaveNoValue, PASSED, type Run, scriptOf } from "../transcript/events.js";
import { count, listed, listedBriefly } from "../words.js";

interface Fault {
  why: string;
  /** Whether `record --fit` mends it. */
  canBeFitted?: boolean;
}

export interface Misfit extends Fault {
  problem: ProblemSpec;
  /** Where the manifest has it, from its problem. */
  key: KeyPath;
  /** That of its case, if it is about one. */
  name?: string;
}

const TELLING: Event["kind"][] = ["printed", "threw", "wrote", "removed", "left"];

function adviceOn({ ending }: Run, { kind }: ProblemSpec): string {
  if (ending.reason === "timeout") return ' If it needs that long, raise "cpuSeconds" under "limits".';
  if (kind === "page" || kind === "tests" || kind === "student-tests") return "";
  if (ending.reason === "exited") return ` If it should, add "exit: ${ending.code}" to the case.`;
  if (ending.reason !== "threw" || !ending.at?.length) return "";
  return kind === "script"
    ? ' If it should, write the step as { throws: "…" }.'
    : ' If it should, add "throws: true" to the case.';
}

/** What went wrong with the reference itself, whatever the case asks for. */
export function failureOf(run: Run, problem: ProblemSpec, draft: Draft, reference: Runner): string | undefined {
  const refused = run.wants?.refused ?? [];
  if (refused.length > 0)
    return `the reference wants ${listed(refused)}, which the sandbox does not give. It must do without, even if it catches the error.`;
  if (run.ending.reason === "no-function")
    return `the reference has no function ${functionOf(problem)} in ${problem.file}. Add it, or correct "function".`;
  const failed = run.events.find((event) => event.kind === "failed");
  if (!failed && endedWell(run.ending)) return undefined;
  const [frame] = (failed ?? run.ending).at ?? [];
  const place = frame && reference.locate(frame);
  const limits = limitsFor(draft.manifest, problem);
  const ending =
    run.ending.reason === "timeout"
      ? `It used up its ${limits.cpuSeconds} s of processor time.`
      : explainEnding(run.ending, limits, draft.starter.conventions.phrases);
  const words = failed?.text ?? ending + adviceOn(run, problem);
  return `the ${isSolved(draft, problem) ? "reference" : "starter"} fails${place ? ` at ${place.file}:${place.line}` : ""}. ${words}`;
}

function inputFault({ events }: Run, planned: PlannedCase): Fault | undefined {
  const [given, used] = [planned.script(), scriptOf(events)];
  const listsDice = `it lists ${count(given.dice.length, "roll")}, and the reference makes`;
  if (used.dice.length > given.dice.length && given.seed === undefined)
    return { why: `${listsDice} more. Add rolls, or a "seed" for the rest.`, canBeFitted: true };
  if (used.dice.length < given.dice.length)
    return { why: `${listsDice} ${used.dice.length}. Take the spare ones out.`, canBeFitted: true };
  if (used.typed.length < given.typed.length && !planned.generated) {
    const why = `it types ${count(given.typed.length, "line")}, and the reference reads ${used.typed.length}. Take the spare ones out.`;
    return { why, canBeFitted: true };
  }
  return used.calls.length < given.calls.length
    ? { why: "the reference ends before its last call. Take that call out." }
    : undefined;
}

function outcomeFault({ events }: Run, planned: PlannedCase): string | undefined {
  const given = planned.script();
  const threw = scriptOf(events).throws ?? [];
  const calm = given.throws?.find((place) => !threw.includes(place));
  if (calm !== undefined) return `${given.calls[calm] ?? "the program"} must throw, and in the reference it does not.`;
  const exit = events.find((event) => event.kind === "exited")?.code ?? 0;
  if (exit !== (planned.exit ?? 0)) return `the exit code must be ${planned.exit}, and the reference's is ${exit}.`;
  const absent = events.find((event) => event.kind === "showed" && event.text.startsWith("(no element"));
  if (absent?.kind === "showed")
    return `the reference page has ${absent.text.slice(1, -1)}. Correct the watch "${absent.name}".`;
  const hasPassed = events.some((event) => event.kind === "returned" && event.text === PASSED);
  const isMissed = given.with !== undefined && given.with !== ROLE.subject && hasPassed;
  return isMissed
    ? "the reference's tests pass on this bug. Add a test that catches it, or make the bug show."
    : undefined;
}

/** A case whose values all hide their data would pass any program. */
function opaqueFault({ events, wants }: Run, { kind }: ProblemSpec): string | undefined {
  const opaqueCalls = wants?.opaque ?? [];
  const isOpaque = (place: number): boolean => {
    const call = events.findLast((event, own) => own < place && event.kind === "called");
    return call?.kind === "called" && opaqueCalls.includes(call.text);
  };
  const tells = (event: Event, place: number): boolean =>
    event.kind === "returned" ? !gaveNoValue(event) && !isOpaque(place) : TELLING.includes(event.kind);
  if (opaqueCalls.length === 0 || events.some(tells)) return undefined;
  const fix = kind === "script" ? "Add a step" : 'Use "kind: script", with a step';
  return `${opaqueCalls[0]} gives a value whose data is all in private fields or in a function, so any other would pass for it. ${fix} that gets the data out of it.`;
}

export function misfitOf(
  run: Run,
  planned: PlannedCase,
  problem: ProblemSpec,
  draft: Draft,
  reference: Runner,
): Fault | undefined {
  const failure = failureOf(run, problem, draft, reference);
  if (failure) return { why: failure };
  const why = outcomeFault(run, planned) ?? opaqueFault(run, problem);
  return inputFault(run, planned) ?? (why === undefined ? undefined : { why });
}

/** One case may well ask for a file that is not there. It is a mistake when the file is there in none. */
export function missingFiles(runs: readonly Run[], { reference, starter }: Draft): string[] {
  const found = new Set(runs.flatMap(({ wants }) => wants?.found ?? []));
  const isBesideCode = (name: string): boolean =>
    [reference, starter].some((own) => own?.files.has(name) || own?.unread.has(name));
  const missed = [...new Set(runs.flatMap(({ wants }) => wants?.missed ?? []))];
  const never = missed.filter((name) => !found.has(name) && (found.size === 0 || isBesideCode(name)));
  if (never.length === 0) return [];
  return [
    `the reference looks for ${listedBriefly(never)}, and no case has that. Put it under "files" in a case, or under "given".`,
  ];
}

/** What only all of a problem's runs together can show. */
export function faultsOfProblem(runs: readonly Run[], problem: ProblemSpec, draft: Draft): string[] {
  const goldens = runs.map(({ events }) => ({ golden: events, hidden: false }));
  const reading = readingFor(draft.manifest, problem, goldens);
  const isJudged = ({ golden }: (typeof goldens)[number]): boolean =>
    linesOfGolden(golden, reading).some((line) => (isText(line) && line.kind !== "called") || line.kind === "rolled");
  const idle = `no case of ${problem.id} has anything to judge, so any program would pass. Check its "kind", "printing" and "match".`;
  return [...missingFiles(runs, draft), ...(goldens.some(isJudged) ? [] : [idle])];
}

/** All of them at once. Cases that fail in just the same way share a line. */
export function misfitsText(misfits: readonly Misfit[], draft: Draft): string {
  const alike = groupBy(misfits, (misfit) => (misfit.canBeFitted ? misfit : `${misfit.problem.id} ${misfit.why}`));
  const lines = [...alike.values()].map((same) => {
    const { problem, key, name, why } = same[0] as Misfit;
    const place = draft.locate(["problems", draft.manifest.problems.indexOf(problem), ...key]);
    const others = same.length > 1 ? ` and ${same.length - 1} more` : "";
    return `${place}: ${name === undefined ? "" : `in case "${name}"${others}, `}${why}`;
  });
  const fittable = misfits.filter(({ canBeFitted }) => canBeFitted).length;
  const fix = `\`dicegrade record --fit\` trims or extends the dice and typing of ${count(fittable, "case")} for you.`;
  return [...lines, ...(fittable > 0 ? [fix] : [])].join("\n");
}
