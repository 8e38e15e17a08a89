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

/** In the order of their ids. */
export function groupedIntoMistakes<Case extends Played>(
  occurrences: readonly Occurrence<Case>[],
  facts: GoldenFacts,
): FoundMistake<Case>[] {
  const mistakes = groupByLabels(occurrences, ({ difference }) => difference.labels).map(mistakeOf);
  mistakes.sort((a, b) => byCodeUnit(a.id, b.id));
  const linesOf = ({ occurrences: own }: FoundMistake<Case>): Set<string> =>
    new Set(own.map(({ difference: { shape } }) => facts.examples.get(shape)?.[0]?.watch ?? facts.familyOf(shape)));
  const bugs = mistakes.filter(({ kind, minor }) => !isSlip(kind) && !minor);
  const visible = bugs.filter(({ occurrences: own }) => own.some(({ played }) => !played.secret));
  // A bug that only hidden cases show, in a line that a visible bug already spoils, is most likely that bug again.
  for (const hidden of bugs.filter((bug) => !visible.includes(bug))) {
    const same = visible.find((bug) => [...linesOf(hidden)].some((line) => linesOf(bug).has(line)));
    same?.occurrences.push(...hidden.occurrences.splice(0));
  }
  return mistakes.filter(({ occurrences: own }) => own.length > 0);
}
