// Small operations on maps and lists that Node 20 lacks.

export function addTo<Key, Item>(sets: Map<Key, Set<Item>>, key: Key, item: Item): void {
  sets.set(key, (sets.get(key) ?? new Set<Item>()).add(item));
}

export function addOne<Key>(counts: Map<Key, number>, key: Key): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}

export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) appendTo(groups, keyOf(item), item);
  return groups;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Orders two lists of numbers by the first place at which they differ. */
export function byFirstUnequal(a: readonly number[], b: readonly number[]): number {
  return a.map((value, place) => value - (b[place] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

/** The items in groups. Two are in one group when they share a label, directly or through other items. */
export function groupByLabels<Item>(items: readonly Item[], labelsOf: (item: Item) => readonly string[]): Item[][] {
  const parents = new Map<string, string>();
  const rootOf = (label: string): string => {
    let root = label;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) root = parent;
    if (root !== label) parents.set(label, root);
    return root;
  };
  for (const item of items) {
    const [first = "", ...others] = labelsOf(item);
    for (const label of others) if (rootOf(label) !== rootOf(first)) parents.set(rootOf(label), rootOf(first));
  }
  return [...groupBy(items, (item) => rootOf(labelsOf(item)[0] ?? "")).values()];
}

/** The items in their order, cut wherever the key changes. */
export function stretchesOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const stretches: Item[][] = [];
  for (const item of items) {
    const last = stretches.at(-1);
    if (last && keyOf(last[0] as Item) === keyOf(item)) last.push(item);
    else stretches.push([item]);
  }
  return stretches;
}

export function once<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}
