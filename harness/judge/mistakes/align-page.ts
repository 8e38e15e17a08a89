// Walks a page's run beside its golden, click by click, and notes where each watched thing starts to be wrong.
import type { Alignment, Pair, Setting } from "./alignment.js";
import { type Difference, differenceAt } from "./difference.js";
import type { Golden, GoldenFacts, GoldenLine } from "./golden-facts.js";
import { type ShapedLine, sameValues } from "./shapes.js";
import { SlipFinder } from "./slips.js";

/** The number of dice rolled is compared after each click, as if it were one more watch. */
export const DICE_WATCH = "(dice)";

/** The page after one click, or after loading. */
export interface Snapshot<Shown extends ShapedLine> {
  click: string;
  shown: Shown[];
}

/** A stretch of clicks for which one watch is wrong. */
export interface Spell {
  difference: Difference;
  watch: string;
  first: number;
  last: number;
  /** The watch holds something that later clicks build on, as a total does and a die's face does not. */
  carriesState: boolean;
  /** The watch shows nothing but the latest roll. */
  showsRoll: boolean;
  /** It began with the watch left as it was. */
  isStale: boolean;
  /** It began on a click that one of the two pages ignored, as a page does when the button is disabled. */
  onIgnoredClick: boolean;
}

export interface PageAlignment extends Alignment {
  spells: Spell[];
  watches: Set<string>;
  /** The click before each snapshot. */
  clicks: string[];
  /** The dice that the golden rolls on that click. */
  dice: string[][];
}

export function snapshotsOf<Shown extends ShapedLine>(lines: readonly Shown[]): Snapshot<Shown>[] {
  const snapshots: Snapshot<Shown>[] = [{ click: "", shown: [] }];
  for (const line of lines) {
    if (line.kind === "clicked") snapshots.push({ click: line.text, shown: [] });
    else if (line.kind === "showed") snapshots.at(-1)?.shown.push(line);
  }
  return snapshots.filter(({ shown }) => shown.length > 0);
}

export function looksTheSame(a: ShapedLine, b: ShapedLine | undefined, tolerance: number = 0): boolean {
  return a.shape === b?.shape && sameValues(a.values, b.values, tolerance);
}

/** The same watch of the other side, such as computer-total for player-total, is named alike. */
function familyOf(watch: string): string {
  return watch.replace(/^[^-_]+[-_]|^[a-z]+(?=[A-Z])/, "");
}

interface Moment {
  click: string;
  wanted: GoldenLine;
  got: ShapedLine;
  /** The golden clears it here: it goes back to what it was when the page had loaded. */
  isCleared: boolean;
  /** The run shows what it showed before the click. */
  isStale: boolean;
}

function labelsFor({ click, wanted, got, isCleared, isStale }: Moment, facts: GoldenFacts): Difference["labels"] {
  const watch = wanted.watch ?? "";
  if (click === "") return [`${watch} at the start`, `${watch} not cleared`];
  if (isCleared) return [`${watch} not cleared`];
  if (wanted.values.length > 0 || got.values.length > 0) return [`wrong ${familyOf(watch)}`];
  const instead = facts.isStrange(got) ? "something strange" : got.shape;
  return [
    `${watch} after ${click} is not ${wanted.shape}`,
    `${watch} after ${click} between ${[wanted.shape, instead].sort().join(" and ")}`,
    `${watch} after ${click} is always ${instead}`,
    ...(isStale ? [`${watch} is stale`] : []),
  ];
}

function isIgnored(snapshots: Snapshot<ShapedLine>[], turn: number): boolean {
  const before = snapshots[turn - 1]?.shown;
  return snapshots[turn]?.shown.every((line, place) => looksTheSame(line, before?.[place])) ?? false;
}

export function alignPage(golden: Golden, run: readonly ShapedLine[], setting: Setting): PageAlignment {
  const { facts, tolerance, rollsDue } = setting;
  const [due, seen] = [snapshotsOf(golden.keyLines), snapshotsOf(run)];
  const slips = new SlipFinder(facts);
  const spells: Spell[] = [];
  const pairs: Pair[] = [];
  const open = new Map<string, Spell>();
  let reached = golden.keyLines.at(-1) as GoldenLine;
  let lastingBug: Difference | undefined;
  for (const [turn, { click, shown }] of due.entries()) {
    const [first, own] = [shown[0] as GoldenLine, seen[turn]?.shown];
    if (!own?.[0] || own.length < shown.length) {
      reached = first;
      break;
    }
    const start = { first: turn, last: turn, onIgnoredClick: isIgnored(due, turn) || isIgnored(seen, turn) };
    const goesWrong = (wanted: GoldenLine, place: number): boolean =>
      !open.has(wanted.watch ?? "") && !looksTheSame(wanted, own[place], tolerance);
    // Spare dice that do not put the page right were not wasted, but used.
    const usesSpares = rollsDue(first) > first.rolls && shown.some(goesWrong);
    const surplusRolls = own[0].rolls - rollsDue(first);
    if (surplusRolls !== 0 || usesSpares) {
      const way = surplusRolls > 0 || usesSpares ? "extra-roll" : "missing-roll";
      // Where a watch is wrong too, that shows the fault better than a count of rolls does.
      const place = Math.max(0, shown.findIndex(goesWrong));
      lastingBug = differenceAt(shown[place] ?? first, own[place] ?? own[0], way, `${way} on ${click}`);
      spells.push({
        difference: lastingBug,
        watch: DICE_WATCH,
        carriesState: true,
        showsRoll: false,
        isStale: false,
        ...start,
      });
    }
    for (const [place, wanted] of shown.entries()) {
      const [got, watch] = [own[place] as ShapedLine, wanted.watch ?? ""];
      const right = looksTheSame(wanted, got, tolerance);
      pairs.push({ wanted, got, right });
      const spell = open.get(watch);
      if (right) {
        slips.match(wanted, got);
        open.delete(watch);
      } else if (spell) spell.last = turn;
      else {
        const changes = turn > 0 && !looksTheSame(wanted, due[turn - 1]?.shown[place]);
        const isCleared = changes && looksTheSame(wanted, due[0]?.shown[place]);
        const isStale = turn > 0 && looksTheSame(got, seen[turn - 1]?.shown[place]);
        const labels = labelsFor({ click, wanted, got, isCleared, isStale }, facts);
        const difference = differenceAt(wanted, got, "wrong-value", ...labels);
        const hasValues = wanted.values.length + got.values.length > 0;
        const showsRoll = wanted.values.length > 0 && facts.showsLatestRoll(wanted.shape);
        const carriesState = hasValues && !showsRoll;
        open.set(watch, { difference, watch, carriesState, showsRoll, isStale, ...start });
        spells.push(open.get(watch) as Spell);
      }
    }
    if (lastingBug) {
      reached = first;
      break;
    }
  }
  return {
    differences: [...spells.map(({ difference }) => difference), ...slips.differences],
    pairs,
    decoration: new Map(),
    lastingBug,
    reached,
    cutOff: !lastingBug && seen.length < due.length,
    spells,
    clicks: due.map(({ click }) => click),
    dice: due.map(({ shown }) => shown[0]?.dice ?? []),
    watches: new Set([DICE_WATCH, ...(due[0]?.shown.map(({ watch = "" }) => watch) ?? [])]),
  };
}
