// Which of two states came from the other. Clocks differ and files get touched, so each state lists what it has replaced.

export interface Lineage {
  now: string;
  former: readonly string[];
}

/** What a new state has replaced. */
export function formerAfter(earlier: Lineage | undefined, now: string): string[] | undefined {
  const former = earlier ? [...new Set([...earlier.former, ...(earlier.now === now ? [] : [earlier.now])])] : [];
  return former.length > 0 ? former : undefined;
}

/** Those that none of the others has replaced. If they differ, nothing says which is the later. */
export function latestOf<Item>(items: readonly Item[], lineageOf: (item: Item) => Lineage): Item[] {
  const lineages = items.map(lineageOf);
  const isReplaced = (own: Lineage): boolean =>
    lineages.some(
      (other) => other.former.includes(own.now) && !own.former.includes(other.now) && other.now !== own.now,
    );
  const latest = items.filter((_item, place) => !isReplaced(lineages[place] as Lineage));
  return latest.length > 0 ? latest : [...items];
}

/** What the latest of some states has replaced, once they are joined. */
export function formerOfAll(lineages: readonly Lineage[], now: string): string[] | undefined {
  const former = lineages.flatMap((lineage) => formerAfter(lineage, now) ?? []);
  return former.length > 0 ? [...new Set(former)] : undefined;
}
