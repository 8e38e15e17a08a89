// Gathers the differences of all a program's runs into mistakes, and names each.
import { groupByLabels } from "../../collections.js";
import { digest } from "../../digest.js";
import { isSlip, type MistakeKind } from "../../result/result.js";
import type { Run } from "../../transcript/events.js";
import { byCodeUnit } from "../../words.js";
import { type Difference, KIND_OF } from "./difference.js";
import type { GoldenFacts } from "./golden-facts.js";
import type { Played } from "./played.js";

/** One place where a mistake shows. */
export interface Occurrence<Case extends Played> {
  played: Case;
  /** The run that the difference is in. */
  run: Run;
  difference: Difference;
  /** Whether the way that the run ended belongs to this mistake. */
  endsRun: boolean;
}

export interface FoundMistake<Case extends Played> {
  id: string;
  kind: MistakeKind;
  minor: boolean;
  occurrences: Occurrence<Case>[];
}

function mistakeOf<Case extends Played>(occurrences: Occurrence<Case>[]): FoundMistake<Case> {
  const differences = occurrences.map(({ difference }) => difference);
  const roots = differences.some(({ follows }) => !follows)
    ? differences.filter(({ follows }) => !follows)
    : differences;
  const [name = ""] = roots.map(({ labels }) => labels[0]).sort();
  const [kind = "wrong-step"] = roots
    .filter(({ labels }) => labels[0] === name)
    .map(({ way }) => KIND_OF[way])
    .sort();
  return { id: mistakeId(kind, name), kind, minor: differences.every(({ minor }) => minor), occurrences };
}

/** The name is hashed, since it may hold a line of a hidden case. */
export function mistakeId(kind: MistakeKind, name: string): string {
  return `${kind}-${digest(name).slice(0, 8)}`;
}

/** Tests that could not be carried out for one reason are one mistake, whichever group they are in. */
function labelsOfTest({ difference, run }: Occurrence<Played>): string[] {
  const reasons = run.events.flatMap((event) => (event.kind === "failed" && event.unable ? [event.text] : []));
  return [...difference.labels, ...reasons];
}

function asFailedTest<Case extends Played>(mistake: FoundMistake<Case>): FoundMistake<Case> {
  return { ...mistake, kind: "failed-test", id: mistakeId("failed-test", mistake.id) };
}

/** In the order of their ids. */
export function groupedIntoMistakes<Case extends Played>(
  occurrences: readonly Occurrence<Case>[],
  facts: GoldenFacts,
): FoundMistake<Case>[] {
  const areTests = facts.reading.calls === "tests";
  const mistakes = groupByLabels(occurrences, areTests ? labelsOfTest : ({ difference }) => difference.labels)
    .map(mistakeOf)
    .map((mistake) => (areTests && mistake.kind === "wrong-value" ? asFailedTest(mistake) : mistake));
  mistakes.sort((a, b) => byCodeUnit(a.id, b.id));
  const linesOf = ({ occurrences: own }: FoundMistake<Case>): Set<string> =>
    new Set(own.map(({ difference: { shape } }) => facts.examples.get(shape)?.[0]?.watch ?? facts.familyOf(shape)));
  const bugs = mistakes.filter(({ kind, minor }) => !isSlip(kind) && !minor);
  const visible = bugs.filter(({ occurrences: own }) => own.some(({ played }) => !played.secret));
  // A bug that only hidden cases show, in a line that a visible bug already spoils, is most likely that bug again.
  for (const hidden of bugs.filter((bug) => !visible.includes(bug))) {
    const inSameLine = visible.find((bug) => [...linesOf(hidden)].some((line) => linesOf(bug).has(line)));
    // In a script, what one method spoils can show in any other.
    const same = inSameLine ?? (facts.reading.calls === "steps" ? visible[0] : undefined);
    // Nothing is said of a hidden test, so those that fail are told as one.
    const firstHidden = areTests ? bugs.find((bug) => !visible.includes(bug) && bug.occurrences.length > 0) : undefined;
    (same ?? firstHidden)?.occurrences.push(...hidden.occurrences.splice(0));
  }
  return mistakes.filter(({ occurrences: own }) => own.length > 0);
}
