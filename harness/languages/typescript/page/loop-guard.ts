// In a real browser, stops a loop that never gives the page a turn. It would otherwise freeze the tab for good.

const MOST_MILLISECONDS = 3000;
/** A longer gap between two turns is a dialog or a debugger, and no work of the loop's. */
const LONGEST_TURN = 100;
/** With many more than this, the browser would freeze in laying them out. */
const MOST_NEW_ELEMENTS = 20_000;
const TURNS_IN_A_LOOK = 1024;

// The page may replace these later.
const later = setTimeout.bind(globalThis);
const now = performance.now.bind(performance);

/** Gives what compiled code calls at each turn of a loop. */
export function loopGuard(): () => void {
  const elements = document.getElementsByTagName("*");
  let stretch: { busy: number; last: number; turns: number; elements: number } | undefined;
  const begin = (): NonNullable<typeof stretch> => {
    later(() => {
      stretch = undefined;
    });
    return { busy: 0, last: now(), turns: 0, elements: elements.length };
  };

  return () => {
    stretch ??= begin();
    const time = now();
    stretch.busy += Math.min(time - stretch.last, LONGEST_TURN);
    stretch.last = time;
    const isFlooding =
      ++stretch.turns % TURNS_IN_A_LOOK === 0 && elements.length - stretch.elements > MOST_NEW_ELEMENTS;
    if (isFlooding) stretch.busy = MOST_MILLISECONDS;
    if (stretch.busy >= MOST_MILLISECONDS)
      throw new Error("This loop never ends, so it was stopped. Look at its condition.");
  };
}
