// A term's mark: a weighted mean of its assignments, with the lowest dropped.
import { sum } from "../collections.js";

export interface TermPart {
  /** From 0 to 1, or more with extra credit. */
  share: number;
  weight: number;
  canBeDropped: boolean;
}

function meanOf(parts: readonly TermPart[]): number {
  const weight = sum(parts.map((part) => part.weight));
  return weight > 0 ? sum(parts.map((part) => part.share * part.weight)) / weight : 0;
}

/**
 * Drops the parts whose going leaves the best mean. With equal weights, those are the lowest. A part pulls a mean down
 * by its weight times its distance below it, so each round drops the worst by that measure, until the mean stops rising.
 */
export function termMark<Part extends TermPart>(
  parts: readonly Part[],
  drops: number,
): { mean: number; dropped: Part[] } {
  const droppable = parts.filter(({ canBeDropped, weight }) => canBeDropped && weight > 0);
  const amount = Math.min(drops, parts.filter(({ weight }) => weight > 0).length - 1);
  const bestAgainst = (mean: number): { mean: number; dropped: Part[] } => {
    const pull = ({ share, weight }: Part): number => weight * (share - mean);
    const dropped = droppable.toSorted((a, b) => pull(a) - pull(b)).slice(0, Math.max(0, amount));
    return { mean: meanOf(parts.filter((part) => !dropped.includes(part))), dropped };
  };
  let best = bestAgainst(meanOf(parts));
  for (let next = bestAgainst(best.mean); next.mean > best.mean; next = bestAgainst(best.mean)) best = next;
  // Where only high marks can be dropped, dropping must not lower the mark.
  return best.mean < meanOf(parts) - 1e-12 && drops > 0 ? termMark(parts, drops - 1) : best;
}
