// What later attempts cost, in CodeRunner's notation.

/**
 * Reads CodeRunner's notation: a percent for the second attempt, the third, and so on. The last one repeats, and a
 * closing "..." carries on in equal steps up to 100. Undefined when the text is not a regime.
 */
export function parseRegime(text: string): number[] | undefined {
  const items = text
    .replace(/(\.\.\.|…)\s*$/, " ...")
    .split(/[\s,%]+/)
    .filter(Boolean);
  const continues = items.at(-1) === "...";
  const listed = continues ? items.slice(0, -1) : items;
  if (listed.length === 0 || !listed.every((item) => /^\d+(\.\d{1,2})?$/.test(item) && Number(item) <= 100))
    return undefined;
  const hundredths = listed.map((item) => Math.round(Number(item) * 100));
  if (continues) {
    const [before = Number.NaN, last = Number.NaN] = hundredths.slice(-2);
    if (!(last > before)) return undefined;
    for (let next = last; next < 10_000; ) {
      next = Math.min(10_000, next + last - before);
      hundredths.push(next);
    }
  }
  return hundredths.map((value) => value / 100);
}

/** The percent lost on an attempt, counted from 1. The first is always free. */
export function attemptPenalty(regime: readonly number[], attempt: number): number {
  return attempt <= 1 ? 0 : (regime[Math.min(attempt - 2, regime.length - 1)] ?? 0);
}
