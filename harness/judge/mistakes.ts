// Gathers the differences of all a program's runs into mistakes: its slips, its unknown words, and its bugs.
import { addOne, groupBy, groupByLabels } from "../collections.js";
import { digest } from "../digest.js";
import { NUMBER } from "../numbers.js";
import type { MistakeKind } from "../result/result.js";
import { errorMessageOf } from "../transcript/events.js";
import { byCodeUnit } from "../words.js";
import type { AnswerKey } from "./answer-key/answer-key.js";
import { losesAResult } from "./compare.js";
import { type Difference, isFault, KIND_OF } from "./difference.js";
import type { Played } from "./played.js";
import { verdictOfEnding } from "./verdict.js";

/** One place where a mistake shows. */
export interface Occurrence<Case extends Played = Played> {
  played: Case;
  difference: Difference;
}

export interface FoundMistake<Case extends Played = Played> {
  id: string;
  occurrences: Occurrence<Case>[];
}

export interface FoundMistakes<Case extends Played> {
  bugs: FoundMistake<Case>[];
  /** Each is one wording of the program's, in the place of one answer. */
  questions: FoundMistake<Case>[];
  slips: FoundMistake<Case>[];
}

type Words = NonNullable<Difference["words"]>;

/** The name is hashed, since it may hold a line of a hidden case. */
export function mistakeId(kind: MistakeKind, name: string): string {
  return `${kind}-${digest(name).slice(0, 12)}`;
}

export function kindOf({ played, difference }: Occurrence): MistakeKind {
  if (difference.way !== "ending") return KIND_OF[difference.way];
  const { ending } = played.run;
  if (ending.reason === "unset" || ending.reason === "no-button") return "wrong-value";
  return verdictOfEnding(ending) === "crash" ? "crash" : "limit";
}

export function casesOf<Case extends Played>({ occurrences }: Pick<FoundMistake<Case>, "occurrences">): Case[] {
  return [...new Set(occurrences.map(({ played }) => played))];
}

/** The same for two programs that go wrong in the same way at the same place, whatever their wording. */
export function signatureOf({ played, difference }: Occurrence): string {
  const { way, expectedAt, got } = difference;
  const what = way === "ending" ? (errorMessageOf(played.run.ending) ?? got) : (got.match(NUMBER)?.join() ?? got);
  return `${played.name} ${way} ${expectedAt} ${what}`;
}

/** Two bugs share an id only if no case tells them apart. What a hidden case put out could be guessed from it, so is left out. */
export function bugId(occurrences: readonly Occurrence[]): string {
  const signatures = occurrences.map((own) => (own.played.secret ? own.played.name : signatureOf(own)));
  const [first] = occurrences.toSorted((a, b) => byCodeUnit(a.played.name, b.played.name));
  return mistakeId(first ? kindOf(first) : "wrong-value", [...new Set(signatures)].sort().join("\n"));
}

export function questionId({ due, own }: Pick<Words, "due" | "own">): string {
  return mistakeId("wrong-value", `${own}\nfor\n${due}`);
}

/** One wording cannot mean two answers. It is asked about for the answer that it stands for most often. */
function meaningsIn(cases: readonly Played[]): Map<string, string> {
  const all = cases.flatMap(({ comparison }) => comparison.misses.flatMap((miss) => miss?.words ?? []));
  const meaningOf = (uses: Words[]): string => {
    const times = new Map<string, number>();
    for (const { due } of uses) addOne(times, due);
    return [...times].sort(([a, aTimes], [b, bTimes]) => bTimes - aTimes || byCodeUnit(a, b))[0]?.[0] ?? "";
  };
  return new Map([...groupBy(all, ({ own }) => own)].map(([own, uses]) => [own, meaningOf(uses)]));
}

/** Faults that show in one case, or that lose results of one kind, may have one cause, and so are one bug. */
function bugsAmong<Case extends Played>(faults: Occurrence<Case>[], key: AnswerKey): FoundMistake<Case>[] {
  const kindsLostIn = ({ golden, comparison }: Played): string[] =>
    key
      .of(golden)
      .results.flatMap(({ kind }, place) => (comparison.misses[place] && !comparison.misses[place].words ? kind : []));
  const labelsOf = ([played, own]: [Case, Occurrence<Case>[]]): string[] => {
    const reasons = played.run.events.flatMap((event) => (event.kind === "failed" && event.unable ? event.text : []));
    return [...new Set([...own.map(({ difference }) => difference.labels[0]), ...kindsLostIn(played), ...reasons])];
  };
  const byCase = [...groupBy(faults, ({ played }) => played)];
  const groups = groupByLabels(byCase, labelsOf).map((group) => group.flatMap(([, own]) => own));
  // Some faults are a separate bug only if they lose a result in a visible case. The others join the first bug.
  const standsAlone = (group: Occurrence<Case>[]): boolean =>
    group.some(({ played }) => !played.secret && losesAResult(played.comparison));
  const [first = [], ...others] = groups.filter(standsAlone);
  const all = [[...first, ...groups.filter((group) => !standsAlone(group)).flat()], ...others];
  return all.filter((group) => group.length > 0).map((occurrences) => ({ id: bugId(occurrences), occurrences }));
}

function slipsAmong<Case extends Played>(slips: Occurrence<Case>[]): FoundMistake<Case>[] {
  return groupByLabels(slips, ({ difference }) => difference.labels).map((occurrences) => {
    const first = occurrences.reduce((a, b) => (b.difference.labels[0] < a.difference.labels[0] ? b : a));
    return { id: mistakeId(kindOf(first), first.difference.labels[0]), occurrences };
  });
}

/** `mayAsk` says whether a person can be asked about some unknown words. If not, they are part of a bug. */
export function findMistakes<Case extends Played>(
  cases: readonly Case[],
  key: AnswerKey,
  mayAsk: (question: string) => boolean,
): FoundMistakes<Case> {
  const meanings = meaningsIn(cases);
  const inOrder = cases.toSorted((a, b) => byCodeUnit(a.name, b.name));
  const all = inOrder.flatMap((played) => played.comparison.differences.map((difference) => ({ played, difference })));
  const questionOf = ({ difference: { words } }: Occurrence): string | undefined =>
    words && meanings.get(words.own) === words.due && mayAsk(questionId(words)) ? questionId(words) : undefined;
  const asked = groupBy(all.filter(questionOf), (own) => questionOf(own) as string);
  const faults = all.filter((own) => isFault(own.difference) && !questionOf(own));
  // A slip that may be a bug's side effect counts only in cases with no bug, or else in those with no wrong step.
  const strayed = new Set(faults.filter((own) => kindOf(own) === "wrong-step").map(({ played }) => played));
  const withBugs = new Set(faults.map(({ played }) => played));
  const doubtful = withBugs.size < cases.length ? withBugs : strayed;
  const isOwnSlip = ({ played, difference }: Occurrence<Case>): boolean =>
    !isFault(difference) && !(difference.mayFollow && doubtful.has(played));
  return {
    bugs: bugsAmong(faults, key),
    questions: [...asked].map(([id, occurrences]) => ({ id, occurrences })),
    slips: slipsAmong(all.filter(isOwnSlip)),
  };
}
