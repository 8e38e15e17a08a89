// Walks a page's run beside its golden, click by click, and notes where each watched thing starts to be wrong.
import type { Tolerance } from "../tolerance.js";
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

export function looksTheSame(a: ShapedLine, b: ShapedLine | undefined, tolerance: Tolerance = 0): boolean {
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

/** One click of both pages. */
interface Turn {
  number: number;
  click: string;
  wanted: GoldenLine[];
  got: ShapedLine[];
}

class PageWalk {
  readonly slips: SlipFinder;
  readonly spells: Spell[] = [];
  readonly pairs: Pair[] = [];
  /** The watches that are wrong now. */
  readonly #open = new Map<string, Spell>();

  constructor(
    private readonly due: Snapshot<GoldenLine>[],
    private readonly seen: Snapshot<ShapedLine>[],
    private readonly setting: Setting,
  ) {
    this.slips = new SlipFinder(setting.facts);
  }

  /** A wrong number of rolls, after which nothing more can be compared. */
  compareRolls(turn: Turn): Difference | undefined {
    const { tolerance, rollsDue } = this.setting;
    const { wanted, got, click } = turn;
    const [firstWanted, firstGot] = [wanted[0] as GoldenLine, got[0] as ShapedLine];
    const goesWrong = (line: GoldenLine, place: number): boolean =>
      !this.#open.has(line.watch ?? "") && !looksTheSame(line, got[place], tolerance);
    // Spare dice that do not put the page right were not wasted, but used.
    const usesSpares = rollsDue(firstWanted) > firstWanted.rolls && wanted.some(goesWrong);
    const surplusRolls = firstGot.rolls - rollsDue(firstWanted);
    if (surplusRolls === 0 && !usesSpares) return undefined;
    const way = surplusRolls > 0 || usesSpares ? "extra-roll" : "missing-roll";
    // Where a watch is wrong too, that shows the fault better than a count of rolls does.
    const place = Math.max(0, wanted.findIndex(goesWrong));
    const difference = differenceAt(wanted[place] ?? firstWanted, got[place] ?? firstGot, way, `${way} on ${click}`);
    this.#beginSpell(turn, { difference, watch: DICE_WATCH, carriesState: true, showsRoll: false, isStale: false });
    return difference;
  }

  compareWatches(turn: Turn): void {
    for (const [place, wanted] of turn.wanted.entries()) {
      const [got, watch] = [turn.got[place] as ShapedLine, wanted.watch ?? ""];
      const right = looksTheSame(wanted, got, this.setting.tolerance);
      this.pairs.push({ wanted, got, right });
      const spell = this.#open.get(watch);
      if (right) {
        this.slips.match(wanted, got);
        this.#open.delete(watch);
      } else if (spell) spell.last = turn.number;
      else this.#open.set(watch, this.#goWrong(turn, place));
    }
  }

  #goWrong(turn: Turn, place: number): Spell {
    const { due, seen } = this;
    const { facts } = this.setting;
    const { number, click } = turn;
    const [wanted, got] = [turn.wanted[place] as GoldenLine, turn.got[place] as ShapedLine];
    const changes = number > 0 && !looksTheSame(wanted, due[number - 1]?.shown[place]);
    const isCleared = changes && looksTheSame(wanted, due[0]?.shown[place]);
    const isStale = number > 0 && looksTheSame(got, seen[number - 1]?.shown[place]);
    const labels = labelsFor({ click, wanted, got, isCleared, isStale }, facts);
    const difference = differenceAt(wanted, got, "wrong-value", ...labels);
    const hasValues = wanted.values.length + got.values.length > 0;
    const showsRoll = wanted.values.length > 0 && facts.showsLatestRoll(wanted.shape);
    const carriesState = hasValues && !showsRoll;
    return this.#beginSpell(turn, { difference, watch: wanted.watch ?? "", carriesState, showsRoll, isStale });
  }

  #beginSpell({ number }: Turn, fault: Omit<Spell, "first" | "last" | "onIgnoredClick">): Spell {
    const onIgnoredClick = isIgnored(this.due, number) || isIgnored(this.seen, number);
    const spell = { ...fault, first: number, last: number, onIgnoredClick };
    this.spells.push(spell);
    return spell;
  }
}

export function alignPage(golden: Golden, run: readonly ShapedLine[], setting: Setting): PageAlignment {
  const [due, seen] = [snapshotsOf(golden.keyLines), snapshotsOf(run)];
  const walk = new PageWalk(due, seen, setting);
  let reached = golden.keyLines.at(-1) as GoldenLine;
  let lastingBug: Difference | undefined;
  for (const [number, { click, shown }] of due.entries()) {
    const turn = { number, click, wanted: shown, got: seen[number]?.shown ?? [] };
    const isWhole = turn.got.length >= shown.length;
    if (isWhole) {
      lastingBug = walk.compareRolls(turn);
      walk.compareWatches(turn);
    }
    if (lastingBug || !isWhole) {
      reached = shown[0] as GoldenLine;
      break;
    }
  }
  const { spells, slips, pairs } = walk;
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
