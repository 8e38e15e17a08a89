// A long run of dice, answers or clicks, written briefly: `6*3 (1 2)*2` is 6, 6, 6, 1, 2, 1, 2.

const LONGEST = 100_000;
const TOKEN = /\(|\)(?:\*\d+)?|[^\s,()]+/g;
const REPEATED = /^(.+?)(?:\*(\d+))?$/;
/** A shorter run is clearer when it is written out. */
const SHORTEST_RUN = 4;

/** Undefined when the brackets do not match, a `*` lacks its number, or the list would be too long. */
export function expand(text: string): string[] | undefined {
  const open: string[][] = [[]];
  for (const token of text.match(TOKEN) ?? []) {
    if (token === "(") {
      open.push([]);
      continue;
    }
    const [, word = "", times = "1"] = REPEATED.exec(token) ?? [];
    const items = word === ")" ? (open.pop() ?? []) : [word];
    const list = open.at(-1);
    if (!list || word.includes("*") || list.length + Math.max(1, items.length) * Number(times) > LONGEST)
      return undefined;
    for (let turn = 0; turn < Number(times); turn++) for (const item of items) list.push(item);
  }
  return open.length === 1 ? open[0] : undefined;
}

/** The brief form of a list, or undefined when an item could not be read back from it. */
export function briefly(items: readonly (string | number)[]): string | undefined {
  if (!items.every((item) => /^[^\s,()*]+$/.test(String(item)))) return undefined;
  const words: string[] = [];
  for (let start = 0; start < items.length; ) {
    let end = start + 1;
    while (items[end] === items[start]) end++;
    if (end - start < SHORTEST_RUN) end = start + 1;
    words.push(end - start > 1 ? `${items[start]}*${end - start}` : String(items[start]));
    start = end;
  }
  return words.join(" ");
}
