// Lists what a golden does, and how much of that a run is seen to do.

import { looksTheSame, snapshotsOf } from "./align-page.js";
import type { Alignment } from "./alignment.js";
import { keyLinesOf } from "./decoration.js";
import type { Golden, GoldenFacts, GoldenLine } from "./golden-facts.js";
import { BOUNDARY, likeness, READ, RETURNED, type ShapedLine, shapeOf } from "./shapes.js";

/** One kind of thing that the reference does, such as printing the turn total after a 4, at one place in a golden. */
export interface Deed {
  /** What comes, and after what. A run that is out of step can still show this much. */
  move: string;
  /** The move, with the rule that gives its values. */
  name: string;
  values: string;
  /** For a page, what is watched. */
  watch?: string;
  /** How much it counts among the deeds. It is 1 when absent. */
  worth?: number;
}

/** What one run shows of what the program can do. */
export interface Showing {
  due: Deed[];
  /** The deeds that the run does exactly as the golden does, in the same place. */
  right: Deed[];
  /** The moves that the run makes anywhere. */
  moves: Set<string>;
  /** The decoration that it went past without printing anything like it. */
  skipped: Deed[];
  /** It crashed or had to be stopped at the golden's first roll. */
  fellAtFirstRoll: boolean;
}

/** A rewording that is less alike than this could be any text at all. */
const RECOGNISABLE = 0.4;
const LONGEST_PROMPT = 3;

const goldenDeeds = new WeakMap<Golden, Map<ShapedLine, Deed>>();

function isRecognisable({ shape, ownWords }: ShapedLine): boolean {
  return !ownWords || likeness(shape, shapeOf(ownWords)) >= RECOGNISABLE;
}

/** The watches that each click changes. What a page leaves as it is shows nothing of the program. */
function* changesIn(lines: readonly ShapedLine[]): Iterable<[ShapedLine, string]> {
  const snapshots = snapshotsOf(lines);
  for (const [turn, { click, shown }] of snapshots.entries()) {
    for (const [place, line] of shown.entries())
      if (turn > 0 && !looksTheSame(line, snapshots[turn - 1]?.shown[place])) yield [line, `${click} ${line.watch}`];
  }
}

function* pageDeeds({ keyLines }: Golden): Iterable<[ShapedLine, Deed]> {
  const changes = [...changesIn(keyLines)];
  // A page that is never clicked is judged on what it shows at the start.
  const atStart = keyLines.some(({ kind }) => kind === "clicked") ? [] : keyLines.filter(({ watch }) => watch);
  for (const [line, move] of [...changes, ...atStart.map((shown) => [shown, `${shown.watch}`] as const)]) {
    const name = line.values.length > 0 ? move : `${move} ${line.shape}`;
    yield [line, { move, name, values: line.values.join(), watch: line.watch }];
  }
}

/** Reading is the same move wherever it comes. Otherwise a loop that only reads would seem to do a great deal. */
function moveOf(previous: string, shape: string): string {
  // A value with a subject is the same move wherever it comes, too.
  return shape === READ || shape.endsWith(` ${RETURNED}`) ? shape : `${previous} ${shape}`;
}

function* consoleDeeds({ keyLines }: Golden, facts: GoldenFacts): Iterable<[ShapedLine, Deed]> {
  for (const line of keyLines) {
    // A menu is no great deed, however many lines it takes. Its first line and its prompt stand for it.
    const isMenu = line.shape === READ && line.leadIn.length > LONGEST_PROMPT;
    const leadIn = isMenu ? line.leadIn.toSpliced(1, line.leadIn.length - 2) : line.leadIn;
    for (const before of leadIn) yield [before, { move: before.shape, name: before.shape, values: "" }];
    const move = moveOf(line.previous, line.shape);
    const name = line.shape === READ ? move : `${move} ${facts.valueRuleOf(line)}`;
    if (line.shape !== BOUNDARY && line.worth !== 0)
      yield [line, { move, name, values: line.values.join(), worth: line.worth }];
  }
}

function isPage(lines: readonly ShapedLine[]): boolean {
  return lines.some(({ kind }) => kind === "showed");
}

function deedsOf(golden: Golden, facts: GoldenFacts): Map<ShapedLine, Deed> {
  const deeds =
    goldenDeeds.get(golden) ?? new Map(isPage(golden.lines) ? pageDeeds(golden) : consoleDeeds(golden, facts));
  goldenDeeds.set(golden, deeds);
  return deeds;
}

function movesIn(lines: readonly ShapedLine[], facts: GoldenFacts): Set<string> {
  if (isPage(lines)) return new Set(Array.from(changesIn(lines), ([, move]) => move));
  const moves = new Set<string>();
  let previous = BOUNDARY;
  const known = lines.filter((line) => !facts.isStrange(line));
  for (const { shape, leadIn } of keyLinesOf(known, facts.decoration)) {
    for (const before of leadIn.filter(isRecognisable)) moves.add(before.shape);
    moves.add(moveOf(previous, shape));
    previous = shape;
  }
  return moves;
}

/** The place in a run from which it only pretends to play: it shows a die that it has not rolled. */
function startOfPretence(golden: Golden, run: readonly ShapedLine[], facts: GoldenFacts, heedsDice: boolean): number {
  const firstRoll = golden.lines.findIndex(({ rolls }) => rolls > 0);
  if (firstRoll >= 0 && (run.at(-1)?.rolls === 0 || !heedsDice)) {
    const shown = run.findIndex(({ shape }) => facts.showsDice(shape));
    return run[shown < 0 ? firstRoll : shown]?.index ?? Number.POSITIVE_INFINITY;
  }
  let shown = 0;
  const pretends = ({ shape, rolls, kind }: ShapedLine): boolean =>
    kind === "printed" && facts.showsDice(shape) && ++shown > rolls;
  return run.find(pretends)?.index ?? Number.POSITIVE_INFINITY;
}

/** `heedsDice` is false for a program whose dice always show the same, which can be right only by luck. */
export function showingOf(
  golden: Golden,
  run: readonly ShapedLine[],
  { pairs, decoration, reached, cutOff }: Alignment,
  facts: GoldenFacts,
  heedsDice: boolean,
): Showing {
  const deeds = deedsOf(golden, facts);
  const end = startOfPretence(golden, run, facts, heedsDice);
  const right: ShapedLine[] = pairs.filter((pair) => pair.right && pair.got.index < end).map(({ wanted }) => wanted);
  const lastSeen = (right.at(-1) as GoldenLine | undefined)?.index ?? -1;
  const skipped: ShapedLine[] = [];
  for (const [wanted, got] of decoration) {
    if (got && isRecognisable(got) && got.index < end) right.push(wanted);
    else if (wanted.index < lastSeen) skipped.push(wanted);
  }
  const honest = run.filter(({ index }) => index < end);
  return {
    due: [...deeds.values()],
    right: right.flatMap((line) => deeds.get(line) ?? []),
    fellAtFirstRoll: cutOff && reached.rolls > 0 && reached.rolls === reached.dice.length,
    moves: movesIn(honest, facts),
    skipped: skipped.flatMap((line) => deeds.get(line) ?? []),
  };
}

/** A run that passes does all that its golden does. */
export function showingOfPass(golden: Golden, facts: GoldenFacts): Showing {
  const due = [...deedsOf(golden, facts).values()];
  return { due, right: due, moves: new Set(), skipped: [], fellAtFirstRoll: false };
}
