// Tells a function whose every answer is wrong in the same way from one whose answers have nothing to do with the task.
import { groupBy } from "../../collections.js";
import type { Pair } from "./alignment.js";
import type { ShapedLine } from "./shapes.js";

/** Two points are always on a line, and three are by chance. */
const ENOUGH_POINTS = 4;

/** It sorts the inputs into the right groups, and calls them by other names: true for false, or "true" for true. */
function isRenaming(pairs: readonly Pair[]): boolean {
  const kinds = (textOf: (pair: Pair) => string): number => groupBy(pairs, textOf).size;
  const groups = kinds(({ wanted }) => wanted.text);
  const sameGroups =
    kinds(({ got }) => got.text) === groups && kinds(({ wanted, got }) => `${wanted.text}\n${got.text}`) === groups;
  return sameGroups && groups > 1 && pairs.length >= 2 * groups;
}

/** It is always off by the same amount, or by the same factor. */
function isEvenlyOff(pairs: readonly Pair[]): boolean {
  const points = pairs.map(({ wanted, got }) => ({ wanted: Number(wanted.text), got: Number(got.text) }));
  const isSteady = (numbers: number[]): boolean =>
    numbers.every((number) => number !== 0 && Math.abs(number - (numbers[0] ?? 0)) <= 1e-6 * Math.abs(number));
  const gaps = points.map(({ wanted, got }) => got - wanted);
  const factors = points.filter(({ wanted }) => wanted !== 0).map(({ wanted, got }) => got / wanted);
  return new Set(points.map(({ wanted }) => wanted)).size >= ENOUGH_POINTS && (isSteady(gaps) || isSteady(factors));
}

/** It is rounded in another way, or not at all. */
function isRoundedOtherwise(pairs: readonly Pair[]): boolean {
  const decimalsOf = ({ text }: ShapedLine): number => text.split(".")[1]?.length ?? 0;
  const agrees = ({ wanted, got }: Pair): boolean =>
    Math.abs(Number(wanted.text) - Number(got.text)) < 10 ** -Math.min(decimalsOf(wanted), decimalsOf(got));
  const large = pairs.filter(({ wanted }) => Math.abs(Number(wanted.text)) > 1);
  return new Set(large.map(({ wanted }) => wanted.text)).size >= ENOUGH_POINTS && pairs.every(agrees);
}

function itemsIn({ text }: ShapedLine): string[] {
  return text.match(/-?[\p{L}\p{N}]+/gu) ?? [];
}

/** It has the right letters and digits, with other marks round them: ['1', '2'] for [1, 2], or 'AB' for 'A.B.'. */
function isWrittenOtherwise(pairs: readonly Pair[]): boolean {
  const agrees = ({ wanted, got }: Pair): boolean => itemsIn(wanted).join("") === itemsIn(got).join("");
  return new Set(pairs.map(({ wanted }) => itemsIn(wanted).join(""))).size > 1 && pairs.every(agrees);
}

/** Its lists are right, but for one item too many or too few at an end. */
function isOneItemOff(pairs: readonly Pair[]): boolean {
  const lists = pairs.map(({ wanted, got }) => [itemsIn(wanted), itemsIn(got)].sort((a, b) => a.length - b.length));
  const agrees = ([shorter = [], longer = []]: string[][]): boolean =>
    [longer, longer.slice(1), longer.slice(0, -1)].some((items) => items.join() === shorter.join());
  return lists.every(agrees) && lists.filter(([shorter = []]) => shorter.length > 1).length > 1;
}

/** `pairs` are all of the values that the function returned, each with the golden's. */
export function isNearMiss(pairs: readonly Pair[]): boolean {
  return [isRenaming, isEvenlyOff, isRoundedOtherwise, isWrittenOtherwise, isOneItemOff].some((holds) => holds(pairs));
}
