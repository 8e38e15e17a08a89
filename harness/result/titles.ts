// The headings of mistakes.
import { groupBy } from "../collections.js";
import type { Mistake, MistakeKind } from "./result-schema.js";

const TITLES: Record<MistakeKind, string> = {
  wording: "Wording",
  spacing: "Spacing",
  colour: "Colour codes",
  "extra-line": "An extra line",
  "missing-line": "A missing line",
  "line-order": "Lines out of order",
  "wrong-value": "A wrong value",
  "wrong-step": "A wrong step",
  dice: "Wrong dice",
  input: "Reading input",
  crash: "A crash",
  limit: "Never stops",
  "not-run": "Missing",
  "failed-test": "A failed test",
  "missed-bug": "A bug gets through",
  rule: "A rule is broken",
};

/** What sort of mistake it is. Two in one list may share this. */
export function plainTitle({ heading, kind, verdict }: Mistake): string {
  return heading ?? (verdict === "compile-error" ? "Does not compile" : TITLES[kind]);
}

export function mistakeTitle(mistake: Mistake): string {
  return mistake.title ?? plainTitle(mistake);
}

/** A title for each item that no other has. The first detail that tells namesakes apart is added, or else a number. */
export function distinctTitles<Item>(
  items: readonly Item[],
  titleOf: (item: Item) => string,
  details: ((item: Item) => string | undefined)[],
): Map<Item, string> {
  const titles = new Map<Item, string>();
  for (const [title, alike] of groupBy(items, titleOf)) {
    const tellsApart = details.find(
      (detail) => alike.every(detail) && new Set(alike.map(detail)).size === alike.length,
    );
    for (const [place, item] of alike.entries())
      titles.set(item, alike.length === 1 ? title : `${title} ${tellsApart?.(item) ?? `(${place + 1})`}`);
  }
  return titles;
}

export function withOwnTitles(mistakes: readonly Mistake[]): Mistake[] {
  const titles = distinctTitles(mistakes, plainTitle, [
    ({ places: [place] }) => place && `on line ${place.line}`,
    ({ case: name }) => (name ? `in ${name}` : "in a hidden case"),
  ]);
  return mistakes.map((mistake) => ({ ...mistake, title: titles.get(mistake) }));
}
