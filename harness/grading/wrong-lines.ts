// Has the wrong line of each of a program's mistakes looked for, and puts what is found into the mistake's explanation.

import { controlsOf } from "../assignment/names.js";
import { GraderFault } from "../errors.js";
import type { Finding } from "../languages/finding.js";
import { numbersOfRules } from "../repair/clues.js";
import { LineFinder, type WrongLine } from "../repair/line-finder.js";
import { Trials } from "../repair/trials.js";
import { isSlip, type Mistake, type MistakePlace } from "../result/result.js";
import { isSameLine } from "../transcript/events.js";
import { clipped } from "../words.js";
import type { CaseSandbox } from "./case-sandbox.js";
import type { Judged } from "./judged.js";
import type { Prepared } from "./prepare.js";
import { visibleCasesOf } from "./visible-cases.js";

/** A student mends the first few mistakes, and then checks again. */
const MOST_MISTAKES = 6;
/** The first mistake is the one that is shown in full. */
const FIRST_SHARE = 0.7;

async function openFinder(judged: Judged, sandbox: CaseSandbox, prepared: Prepared): Promise<LineFinder | undefined> {
  const { problem } = judged.runs;
  const workbench = await prepared.code.workbench(prepared.pathsOf(problem));
  const facts = await prepared.read(problem);
  if (!workbench || !facts.ok) return undefined;
  const { cases, rules, play, compare } = await visibleCasesOf(judged, sandbox);
  const numbers = [...numbersOfRules(rules), ...facts.value.wholeNumbers()];
  const watches = Object.entries(controlsOf(problem).watch);
  const selectors = Object.fromEntries(watches.map(([name, { selector }]) => [name, selector]));
  const background = { numbers, sides: problem.sides, selectors, reading: judged.runs.setting.reading };
  return new LineFinder(workbench, new Trials(play, problem.kind === "page"), cases, compare, background);
}

function withTypeError(mistake: Mistake, typeErrors: Finding[]): Mistake {
  const [place] = mistake.places;
  const isBlamed = place && ["proved", "guess", "stopped"].includes(place.role ?? "");
  const typeError = isBlamed && typeErrors.find(({ at }) => isSameLine(place, at));
  if (!typeError) return mistake;
  return {
    ...mistake,
    notes: [...mistake.notes, `On line ${place.line}, TypeScript says: ${clipped(typeError.message, 300)}`],
  };
}

function pointing(mistake: Mistake, wrongLine: WrongLine | undefined, prepared: Prepared): Mistake {
  if (!wrongLine) return mistake;
  const { at, isProved, pitfall } = wrongLine;
  const lead = `The ${isProved ? "" : "likely "}cause is on line ${at.line}.`;
  const place: MistakePlace = { ...prepared.quoteSpot(at), role: isProved ? "proved" : "guess", pitfall };
  return {
    ...mistake,
    message: pitfall ? `${mistake.message} ${lead} ${pitfall}` : mistake.message,
    places: [place, ...mistake.places.filter((shown) => shown.role !== "called" || !isSameLine(shown, at))],
  };
}

/**
 * The same mistakes, each with the place to change first among its places. No cost or verdict is touched.
 * `counterparts` says which of `judged`'s mistakes each one is.
 */
export async function withWrongLines(
  mistakes: readonly Mistake[],
  counterparts: readonly ({ id: string } | undefined)[],
  judged: Judged,
  sandbox: CaseSandbox,
  prepared: Prepared,
): Promise<Mistake[]> {
  const sought = mistakes.filter((mistake) => mistake.case !== undefined).slice(0, MOST_MISTAKES);
  if (sought.length === 0) return [...mistakes];
  // This is only advice, so a fault of ours in giving it must not cost the student their mark.
  const doWithout = (error: unknown): undefined => {
    if (!(error instanceof GraderFault)) throw error;
  };
  const hasBugs = sought.some(({ kind }) => !isSlip(kind));
  const typeErrors = (hasBugs ? prepared.typeErrors(judged.runs.problem).catch(doWithout) : Promise.resolve([])).then(
    (errors) => errors?.filter(({ changesRun }) => changesRun) ?? [],
  );
  const lineFinder = await openFinder(judged, sandbox, prepared).catch(doWithout);
  const wrongLines = new Map<Mistake, WrongLine | undefined>();
  for (const mistake of sought) {
    const showsWhereItIs = isSlip(mistake.kind) || mistake.kind === "crash" || mistake.kind === "limit";
    const share = mistake === sought.at(-1) ? 1 : FIRST_SHARE;
    const quest = {
      mistake: counterparts[mistakes.indexOf(mistake)]?.id ?? "",
      showsWhereItIs,
      share: isSlip(mistake.kind) ? share / 3 : share,
      typeErrors,
    };
    wrongLines.set(mistake, await lineFinder?.find(quest).catch(doWithout));
  }
  const errors = await typeErrors;
  return mistakes.map((mistake) => withTypeError(pointing(mistake, wrongLines.get(mistake), prepared), errors));
}
